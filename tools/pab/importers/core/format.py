"""The interface of a log format: a module or package in `pab.importers` defines `FORMAT` or `FORMATS`."""

from __future__ import annotations

import importlib
import os
import pkgutil
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pab.errors import WARNING, Fault
from pab.importers.core.builder import ConversationBuilder
from pab.importers.core.channels import ChannelMap
from pab.importers.core.conversation import Conversation
from pab.importers.core.files import LogFile
from pab.importers.core.given import GivenFiles
from pab.importers.core.places import Places
from pab.importers.core.unread import FILE, LINE, Unread
from pab.importers.core.values import within

Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class Record:
    """One JSON value of a log. `place` is empty when the value is the whole file."""

    value: Any
    place: str = ""


@dataclass(slots=True)
class Source:
    """The log being read, as a format sees it."""

    path: str
    channels: ChannelMap = field(default_factory=ChannelMap)
    trace_ids: Counter[str] = field(default_factory=Counter)
    """Shared by all the logs of one reading."""
    warnings: list[Fault] = field(default_factory=list)
    on_progress: Callable[[float], None] = lambda share: None
    """Told what share of the log has been read."""
    window: tuple[float, float] = (0.0, 1.0)
    """The shares of the log between which the work in hand lies."""
    files: GivenFiles = field(default_factory=GivenFiles)
    """All the files of this reading, for finding one to `claim`."""
    read_file: Callable[[LogFile, Source], Iterable[Record]] = lambda file, source: ()
    is_idle: bool = False
    """It was understood, and records a session without a turn."""
    places: Places = field(default_factory=Places)

    def claim(self, path: str | Path) -> list[Record] | None:
        """The records of another file that is part of this conversation. It is then not read by itself.

        None if the file was not given, or has been read. For a path that the log names, pass
        `Path(source.path).parent / path`. Each record's place starts with the file's name.
        """
        file = self.files.find(path)
        if file is None or file.leads_out or not self.files.take(file):
            return None
        return self.records_of(file)

    def records_of(self, file: LogFile) -> list[Record]:
        label = os.path.relpath(file.path, Path(self.path).parent).replace(", ", ",")
        other = Source(file.path, warnings=self.warnings)
        self.places.add_file(label, file.path, other.places)
        return [Record(record.value, within(label, record.place)) for record in self.read_file(file, other)]

    def track(self, items: Sequence[Item]) -> Iterator[Item]:
        """The items of a long list, with progress reported on the way."""
        low, high = outer = self.window
        stride = (high - low) / max(len(items), 1)
        for index, item in enumerate(items):
            self.window = (low + index * stride, low + (index + 1) * stride)
            self.on_progress(self.window[0])
            yield item
        self.window = outer

    def builder(self, format: str, place: str = "", *, at: str | None = None) -> ConversationBuilder:
        """`at` is the conversation's line and JSON pointer, where `place` gives it a name instead."""
        return ConversationBuilder(self, format, place, at=at)

    def warn(self, place: str, cause: str, remedy: str = "") -> None:
        """Note something that belongs to no conversation, such as why a record holds none."""
        self.warnings.append(Fault(self.path, place, cause, remedy, WARNING))

    def unread(self, place: str, cause: str, remedy: str = "", *, unit: str = "", count: int = 1) -> None:
        """As `warn`, for what may hide a call or its origin: a line or, with no place, the file."""
        unit = unit or (LINE if place else FILE)
        self.warnings.append(Unread(self.path, place, cause, remedy, unit=unit, count=count))

    def unique_id(self, wanted: str) -> str:
        given = wanted
        while self.trace_ids[given]:
            self.trace_ids[wanted] += 1
            given = f"{wanted}-{self.trace_ids[wanted]}"
        self.trace_ids[given] = 1
        return given


@dataclass(frozen=True, slots=True)
class LogFormat:
    name: str
    detect: Callable[[Any], bool]
    """Whether one JSON value, of any shape, is in this format. Must be quick and never raise."""
    read: Callable[[Iterable[Record], Source], Iterator[Conversation]]
    """The conversations in a run of records that `detect` accepted."""
    priority: int = 50
    """Formats are asked in rising order, so one that is a special case of another comes first."""
    depth: Callable[[Path, Any, GivenFiles], int] = lambda path, value, files: 0
    """From a file's path and first value: above 0 if another file may `claim` it, as a sub-agent's log.

    Files are read in rising depth, so such a file is read by itself only if none has claimed it. It is
    asked again when the file's turn comes, and may `label` files for others to find.
    """
    continues: Callable[[Any], bool] | None = None
    """For a log of one value a line: whether a value after a detected one is a line of the same log."""
    beside: Callable[[Path, list[str]], Iterable[str]] = lambda folder, names: ()
    """Of a folder's entries, those that the logs' writer keeps there and that are no logs."""
    may_be_empty: bool = False
    """Its writer leaves a log even of a session without a turn. In a folder, that is no fault."""
    confined: bool = False
    """Its writer can make links, so beside such a log no link is followed out of the given folder."""


@cache
def log_formats() -> tuple[LogFormat, ...]:
    package = importlib.import_module("pab.importers")
    modules = (
        importlib.import_module(f"{package.__name__}.{found.name}")
        for found in pkgutil.iter_modules(package.__path__)
    )
    formats = [
        format
        for module in modules
        for format in ([module.FORMAT] if hasattr(module, "FORMAT") else getattr(module, "FORMATS", ()))
    ]
    return tuple(sorted(formats, key=lambda format: (format.priority, format.name)))


def detect_format(value: Any) -> LogFormat | None:
    return next((format for format in log_formats() if format.detect(value)), None)
