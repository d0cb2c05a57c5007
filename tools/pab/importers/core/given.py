"""The files of one reading. A format can reach these and no others, whatever paths a log names."""

from __future__ import annotations

import os
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable
from pathlib import Path

from pab.importers.core.files import LogFile


class GivenFiles:
    def __init__(self, files: Iterable[LogFile] = ()) -> None:
        self._by_path = {_key(file.path): file for file in files if file.size is not None}
        self._by_folder: dict[str, list[str]] = defaultdict(list)
        for file in self._by_path.values():
            self._by_folder[_key(Path(file.path).parent)].append(file.path)
        self._reversed = sorted(file.path[::-1] for file in self._by_path.values())
        self._taken: set[LogFile] = set()
        self._labelled: dict[Hashable, dict[str, None]] = defaultdict(dict)

    def in_folder(self, folder: str | Path) -> list[str]:
        """The paths of those directly in a folder."""
        return list(self._by_folder.get(_key(folder), ()))

    def ending(self, suffix: str) -> list[str]:
        """The paths of those, in any folder, that end so."""
        start = end = bisect_left(self._reversed, suffix[::-1])
        while end < len(self._reversed) and self._reversed[end].startswith(suffix[::-1]):
            end += 1
        return sorted(path[::-1] for path in self._reversed[start:end])

    def label(self, path: str | Path, label: Hashable) -> None:
        """Note something that a file says of itself or of another, such as whose sub-agent it is."""
        if file := self.find(path):
            self._labelled[label][file.path] = None

    def labelled(self, label: Hashable) -> list[str]:
        return list(self._labelled.get(label, ()))

    def find(self, path: str | Path) -> LogFile | None:
        return self._by_path.get(_key(path))

    def take(self, file: LogFile) -> bool:
        """Whether it was still unread. Each file is read once, so logs that name each other make no loop."""
        free = file not in self._taken
        self._taken.add(file)
        return free

    def is_taken(self, file: LogFile) -> bool:
        return file in self._taken


def _key(path: str | Path) -> str:
    # By name alone: a path that a log supplies never reaches the file system.
    return os.path.normpath(Path(path).absolute())
