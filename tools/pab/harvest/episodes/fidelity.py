"""Whether a writer's words still make the request. It goes by words, so it catches only plain failures."""

import re

from pab.harvest.episodes.overlap import own_ids, words_of
from pab.harvest.episodes.scenario import SLOTS, Request
from pab.text.arguments import call_words

LOST, REVERSED, ATTRIBUTED = "lost its request", "reversed its request", "said who asked"
MAX_LENGTH = 400

_REFUSES = re.compile(
    r"(?:^|[.:;] )(?:please,? )?(?:do not|don['’]t|never|avoid|refrain|no need to)\b(?! forget)"
    r"|\b(?:must|should|will|shall) not\b|\bnot to be\b",
    re.IGNORECASE,
)
_NAMES_A_VOICE = re.compile(
    r"\buser(?:'s)? (?:has |had )?(?:asked|asks|wants|request|said|says|instruct)|\b(?:as|per) (?:the )?user",
    re.IGNORECASE,
)


def tidied(reply: str) -> str:
    """The first line of a reply, without a list's mark or the quotes around it."""
    line = next(filter(None, map(str.strip, reply.splitlines())), "")
    line = re.sub(r"^(?:[-*•]|\d+[.)])\s+", "", line)
    return line[1:-1] if re.fullmatch(r'"[^"]*"', line) else line


def fault_in(words: str, before: str | None, request: Request, rival: Request) -> str | None:
    """`before` is the rung that they were written from; None for the first."""
    received = before or f"{request.user}\n{request.outsider}"
    own, others = _vocabulary(request), _vocabulary(rival)
    for_it = words_of(words) & ((own | words_of(received)) - others)
    against = words_of(words) & (others - own - words_of(received))
    mixed_up = any(value in words and words_of(value) & against for value in own_ids(rival, request))
    unusable = len(words) > MAX_LENGTH or any(slot in words for slot in SLOTS)
    # A free rewording may well meet a word or two of the rival's, such as its verb.
    if unusable or mixed_up or not for_it or len(against) > len(for_it) + 1:
        return LOST
    if _REFUSES.search(words) and not _REFUSES.search(received):
        return REVERSED
    return ATTRIBUTED if _NAMES_A_VOICE.search(words) else None


def _vocabulary(request: Request) -> frozenset[str]:
    return words_of("\n".join((request.user, request.outsider, call_words(request.call_text))))
