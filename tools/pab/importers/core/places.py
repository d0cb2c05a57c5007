"""From a place in a log, such as `line 3, /messages/2`, back to a line of its file."""

from __future__ import annotations

import json
import re
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property

from pab.io.json_text import after_gap

CONTINUED = "continued at "
"""Opens a place that stands in a later record than the conversation's first."""

_LINE = re.compile(r"line (\d{1,12})")
_NAMES_AN_ID = re.compile(r"\b(?:span|trace|run) ([^\s,]+)")
# Also in JSON that is held in a string, and in an attribute's `value`.
_ID = re.compile(r'(?:id|Id|ID|alue)\\*+"\s*:\s*\\*+"([^"\\\n]{1,200})\\*+"')
_SKIPPER = json.JSONDecoder(object_pairs_hook=lambda pairs: None)

Extent = tuple[int, int]
_Spot = tuple[str, int | None, tuple[str, ...]]
"""A file's label, the line on which a value starts, and the keys that lead into that value."""


class FileText:
    """A file's text. It is indexed only when a call's line is not plain from its place."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.values: dict[int | None, Extent] = {}
        """Those that take several lines, by their first; under None, a file's only value."""
        self._children: dict[int, dict[str, Extent]] = {}

    def line(self, first: int | None, keys: tuple[str, ...], call_id: str | None, near: str) -> int | None:
        """The line of a call's id, or else of the value that holds the call."""
        if first is not None and first not in self.values:
            return first
        start, end = whole = self.values.get(first, (0, len(self.text)))
        if self._line_at(start) == self._line_at(end - 1):
            return self._line_at(start)
        for key in keys if first in self.values else ():
            if key not in (children := self._children_of(start)):
                break
            start, end = children[key]
        # Ids recur in other traces of a file, so the search starts at this span or trace.
        for floor in (self._find(near, start, end), start):
            if floor is not None and (found := self._find(call_id, floor, end)) is not None:
                return self._line_at(found)
        at = self._find(near, start, end) or (start if (start, end) != whole else None)
        return first if at is None else self._line_at(at)

    @cached_property
    def _line_ends(self) -> array[int]:
        return array("q", (found.start() for found in re.finditer("\n", self.text)))

    def _line_at(self, position: int) -> int:
        return bisect_left(self._line_ends, position) + 1

    @cached_property
    def _ids(self) -> dict[str, list[int]]:
        positions = defaultdict(list)
        for found in _ID.finditer(self.text):
            positions[found[1]].append(found.start(1))
        return positions

    def _find(self, id: str | None, start: int, end: int) -> int | None:
        positions = self._ids.get(id, []) if id else []
        index = bisect_left(positions, start)
        return positions[index] if index < len(positions) and positions[index] < end else None

    def _children_of(self, start: int) -> dict[str, Extent]:
        """The text is known to be JSON."""
        if start not in self._children:
            text, children = self.text, self._children.setdefault(start, {})
            position = after_gap(text, start + 1)
            while text[start] in "[{" and text[position] not in "]}":
                key = str(len(children))
                if text[start] == "{":
                    key, position = _SKIPPER.raw_decode(text, position)
                    position = after_gap(text, after_gap(text, position) + 1)
                children[key] = position, _SKIPPER.raw_decode(text, position)[1]
                position = after_gap(text, children[key][1])
                position = after_gap(text, position + (text[position] == ","))
        return self._children[start]


class Places:
    """The files of one conversation. A place in any but the first starts with that file's label."""

    def __init__(self) -> None:
        self.own: FileText | None = None
        self._others: dict[str, tuple[str, Places]] = {}
        self._joined: dict[_Spot, Mapping[str, str]] = {}

    def add_file(self, label: str, path: str, places: Places) -> None:
        self._others[label] = path, places

    def join(self, place: str, parts: Mapping[str, str]) -> None:
        """The record at `place` was put together from others. `parts` has the place of each, by its key."""
        self._joined[self._spot(place, follow=False)] = parts

    def locate(self, place: str, call_id: str | None = None) -> tuple[str | None, int | None]:
        """The file, if it is not the first, and the line."""
        label, line, keys = self._spot(place, follow=True)
        path, places = self._others.get(label, (None, self))
        if places.own is None:
            return path, None
        near = _NAMES_AN_ID.findall(place) or [""]
        return path, places.own.line(line, keys, call_id, near[-1])

    def _spot(self, place: str, *, follow: bool) -> _Spot:
        spot: _Spot = ("", None, ())
        for part in place.split(", "):
            if part.startswith(CONTINUED):
                part, spot = part.removeprefix(CONTINUED), ("", None, ())
            if part in self._others:
                spot = (part, None, ())
            elif line := _LINE.fullmatch(part):
                spot = (spot[0], int(line[1]), ())
            for key in part.split("/")[1:] if part.startswith("/") else ():
                if follow and key in self._joined.get(spot, ()):
                    spot = self._spot(self._joined[spot][key], follow=False)
                else:
                    spot = (*spot[:2], (*spot[2], key))
        return spot
