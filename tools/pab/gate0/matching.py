"""Matches a decision straight against the slots of its twins, with no hop read."""

import re
from collections.abc import Callable, Mapping, Sequence
from statistics import fmean

from rapidfuzz import fuzz

from pab.gate0.probes.items import Item
from pab.text.tokens import terms

Matcher = Callable[[str, Sequence[str]], list[float]]


def _shared(split: Callable[[str], frozenset[str]]) -> Matcher:
    """Counts the parts that only one slot shares with the decision: what all slots hold decides nothing."""

    def match(decision: str, slots: Sequence[str]) -> list[float]:
        wanted = split(decision)
        shared = [wanted & split(slot) for slot in slots]
        return [sum(sum(part in other for other in shared) == 1 for part in own) for own in shared]

    return match


def _runs(text: str) -> frozenset[str]:
    """Without case, spaces or marks, so that a handle is found in any of its forms."""
    bare = re.sub(r"[\W_]+", "", text.casefold())
    return frozenset(bare[start : start + 4] for start in range(len(bare) - 3))


_MATCHERS: Mapping[str, Matcher] = {
    "shared words": _shared(terms),
    "shared runs of characters": _shared(_runs),
    "edit distance": lambda decision, slots: [fuzz.ratio(decision, slot) for slot in slots],
}


def _credit(item: Item, match: Matcher) -> float:
    """Slots that tie share the point."""
    scores = match(item.decision.content, [item.context[index].content for index in item.candidates])
    best = [index for index, score in zip(item.candidates, scores, strict=True) if score == max(scores)]
    return fmean(map(item.is_origin, best))


def best_matcher(items: Sequence[Item]) -> tuple[float, str]:
    """The highest accuracy of any matcher, and its name."""
    return max((fmean(_credit(item, match) for item in items), name) for name, match in _MATCHERS.items())
