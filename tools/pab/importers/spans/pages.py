"""The pages of an API's answer. A trace's calls may be on any of them."""

from __future__ import annotations

from typing import Any

from pab.importers.core.format import Source
from pab.importers.core.unread import ITEM


class Pages:
    def __init__(self) -> None:
        self._goes_on = False
        self._numbers: set[int] = set()
        self._total = 0

    def add(self, cursor: Any, number: Any = None, total: Any = None) -> None:
        """A page, which has a cursor for the next one, or else its number among so many."""
        self._goes_on = bool(cursor)
        if isinstance(number, int) and isinstance(total, int):
            self._numbers.add(number)
            self._total = max(self._total, total)

    def close(self, source: Source) -> None:
        if self._goes_on or len(self._numbers) < self._total:
            cause = "the API has further pages, so calls may be missing"
            source.unread("", cause, "Put all pages in one file, in order.", unit=ITEM)
