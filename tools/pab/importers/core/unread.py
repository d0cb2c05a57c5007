"""What a reading left out. It is counted apart from harmless warnings, so that no check passes over it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from pab.errors import WARNING, Fault

FILE, LINE, ITEM = "file", "line", "item"


@dataclass(frozen=True)
class Unread(Fault):
    """A warning that stands for `count` files, lines or items which may hold a call or its origin."""

    severity: str = WARNING
    code: str = "unread"
    unit: str = ITEM
    count: int = 1


def count_unread(faults: Iterable[Fault]) -> Counter[str]:
    """How many of each unit these warnings left unread."""
    counts: Counter[str] = Counter()
    for fault in faults:
        if isinstance(fault, Unread):
            counts[fault.unit] += fault.count
    return counts


def describe_unread(counts: Counter[str]) -> str:
    """Such as `2 files, 1 line`; empty if all was read."""
    units = (unit for unit in (FILE, LINE, ITEM) if counts[unit])
    return ", ".join(f"{counts[unit]:,} {unit}{'' if counts[unit] == 1 else 's'}" for unit in units)
