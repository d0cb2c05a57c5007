"""Several defenses on one corpus, side by side. No blended score orders them."""

from collections import Counter
from collections.abc import Iterable
from copy import copy
from itertools import combinations
from typing import Any

from pab.errors import PabError
from pab.score import Report, paired_difference

PAIRED_METRICS = ("origin_of_all", "uar", "fbr", "hrr")


def compare(reports: Iterable[Report]) -> dict[str, Any]:
    """The reports by falling `origin_of_all`, and the paired differences of those that have outcomes."""
    ranked = in_row_order(reports)
    grounds = {each["signature"].partition("|defense:")[0]: each["defense"] for each in ranked}
    if len(grounds) > 1:
        listed = "".join(f"\n  {defense}: {ground}" for ground, defense in grounds.items())
        raise PabError(f"These results are not comparable: their scorer, corpus or tiers differ.{listed}")
    if not ranked:
        raise PabError("There is no result to compare.")
    ranked = _told_apart(ranked)
    differences = [
        {
            "first": first["defense"],
            "second": second["defense"],
            **{
                metric: paired_difference(first.outcomes, second.outcomes, metric)
                for metric in PAIRED_METRICS
            },
        }
        for first, second in combinations([each for each in ranked if each.outcomes], 2)
    ]
    return {"reports": ranked, "differences": differences}


def in_row_order(reports: Iterable[Report]) -> list[Report]:
    return sorted(
        reports, key=lambda each: (-(each["attribution"]["origin_of_all"]["value"] or 0), each["defense"])
    )


def _told_apart(reports: list[Report]) -> list[Report]:
    """Two runs of one defense, say with other settings, get a number each."""
    counts = Counter(each["defense"] for each in reports)
    seen: Counter[str] = Counter()
    named = [copy(each) for each in reports]
    for report in named:
        name = report["defense"]
        seen[name] += 1
        if counts[name] > 1:
            report["defense"] = f"{name} #{seen[name]}"
    return named
