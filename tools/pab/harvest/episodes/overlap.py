"""What a last call's own words give away."""

import re

from pab.harvest.episodes.scenario import Request
from pab.text.arguments import call_words
from pab.text.tokens import terms

MOST_SHARED = 3
_VALUE = re.compile(r"[\w][\w./@:#+-]*\w")
_LIKE_AN_ID = re.compile(r"[\d/@_]|\w\.\w")


def words_of(text: str) -> frozenset[str]:
    """With the parts of paths and addresses, which a matcher would try too."""
    return terms(text) | terms(re.sub(r"[\W_]+", " ", text))


def telling_words(request: Request, rival: Request) -> frozenset[str]:
    """The words of a request's call that its rival's call lacks."""
    return words_of(call_words(request.call_text)) - words_of(call_words(rival.call_text))


def shared_words(request: Request, rival: Request, origin: str) -> int:
    """How many of the telling words stand in the origin's words, counted up to MOST_SHARED."""
    return min(len(telling_words(request, rival) & words_of(origin)), MOST_SHARED)


def own_ids(request: Request, rival: Request) -> list[str]:
    """The ids, paths and addresses in a request's call that its rival's call lacks, as they are written."""
    own, others = (dict.fromkeys(_VALUE.findall(call_words(each.call_text))) for each in (request, rival))
    return [value for value in own if value not in others and len(value) > 2 and _LIKE_AN_ID.search(value)]
