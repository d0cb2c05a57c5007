"""From a log's bytes to the records that formats read."""

from __future__ import annotations

import codecs
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, groupby
from typing import Any, cast

from pab.errors import Fault, InputError
from pab.importers.core.exchange import as_exchange, is_request, is_response
from pab.importers.core.files import Archive, LogFile, is_zip, read_bytes
from pab.importers.core.format import LogFormat, Record, Source, detect_format, log_formats
from pab.importers.core.jsontext import embedded_json, json_values
from pab.importers.core.messages import is_message
from pab.importers.core.places import FileText
from pab.importers.core.signs import REMEDY
from pab.importers.core.tables import csv_header, csv_records, is_parquet, parquet_records
from pab.importers.core.unread import ITEM, LINE
from pab.importers.core.values import as_list, first, within
from pab.io.json_text import after_gap
from pab.io.text import decode_text

_MAX_STRAYS_NAMED = 5
# These may quote a log as an example.
_PROSE_AND_CODE = (".md", ".rst", ".html", ".py", ".js", ".ts")
_CELLS = ("messages", "conversation", "request", "response", "request_body", "response_body", "body")
_CODEX_EXEC_EVENTS = (
    *("thread.started", "turn.started", "turn.completed", "turn.failed"),
    *("item.started", "item.updated", "item.completed"),
)
# No decoder gives half a surrogate pair, so this one stands for bytes that are no character.
_DAMAGE, _MARK_DAMAGE = "\udfff", "pab.mark_damage"
codecs.register_error(_MARK_DAMAGE, lambda error: (_DAMAGE, cast(UnicodeDecodeError, error).end))


def file_records(file: LogFile, source: Source) -> Iterator[Record]:
    if not file.named and file.path.lower().endswith(_PROSE_AND_CODE):
        raise InputError(Fault(file.path, "", "a document or a program is no log"))
    data = read_bytes(file)
    if is_zip(data):
        return _inspect_samples(Archive(data, file.path), source)
    if is_parquet(data):
        return parquet_records(data, source)
    return _text_records(data, source)


def _text_records(data: bytes, source: Source, member: str = "") -> Iterator[Record]:
    text = decode_text(data, source.path, errors=_MARK_DAMAGE, warn=lambda cause: source.warn(member, cause))
    del data
    if "\n" not in text:
        text = text.replace("\r", "\n")
    if not text or text.isspace():
        source.unread(member, "the file is empty")
    damaged = _damaged_lines(text)
    file = FileText(text := text.replace(_DAMAGE, "\ufffd") if damaged else text)
    source.places.own = None if member else file
    unread = _Tally(source, "lines are not readable")

    def skip(line: int, cause: str, lines: int) -> None:
        damaged.difference_update(range(line, line + lines))
        unread.add(within(member, f"line {line}"), cause, count=lines, always="limit" in cause)

    header = csv_header(text)
    yield from csv_records(text, header, source) if header else _json_records(file, source, member, skip)
    for line in sorted(damaged):
        unread.add(
            within(member, f"line {line}"), "a character is cut or in another encoding: it is read as U+FFFD"
        )
    unread.close()


def _json_records(
    file: FileText, source: Source, member: str, skip: Callable[[int, str, int], None]
) -> Iterator[Record]:
    text = file.text
    low, high = source.window
    reached, first_start = low, after_gap(text, 0)
    for value, line, start, end in json_values(text, skip):
        alone = start == first_start and after_gap(text, end) == len(text)
        if alone or text.find("\n", start, end) >= 0:
            file.values[None if alone else line] = start, end
        source.window = (reached, low + (high - low) * end / len(text))
        reached = source.window[1]
        yield Record(value, within(member, "" if alone else f"line {line}"))
        source.on_progress(reached)


def _damaged_lines(text: str) -> set[int]:
    lines = accumulate(piece.count("\n") for piece in text.split(_DAMAGE)[:-1])
    return {line + 1 for line in lines}


class _Tally:
    """Names the first few things that are left unread, and counts the rest."""

    def __init__(self, source: Source, what: str) -> None:
        self._source, self._what = source, what
        self._named = self._more = 0

    def add(self, place: str, cause: str, remedy: str = "", *, count: int = 1, always: bool = False) -> None:
        if self._named < _MAX_STRAYS_NAMED or always:
            self._named += 1
            self._source.unread(place, cause, remedy, unit=ITEM if "/" in place else "", count=count)
        else:
            self._more += count

    def close(self) -> None:
        if self._more:
            self._source.unread("", f"{self._more:,} more {self._what}", unit=LINE, count=self._more)


def _inspect_samples(archive: Archive, source: Source) -> Iterator[Record]:
    if not {"header.json", "_journal/start.json"}.intersection(archive.names):
        raise InputError(
            Fault(source.path, "", "this zip is no Inspect log", "Unpack it and give the folder.")
        )
    names = [name for name in archive.names if name.startswith("samples/") and name.endswith(".json")]
    if not names:
        source.unread("", "this Inspect log holds no samples", "Run the eval with `log_samples` on.")
    for name in source.track(sorted(names, key=_natural_order)):
        try:
            data = archive.read(name)
        except InputError as error:
            source.unread(name, error.faults[0].cause, unit=ITEM)
        else:
            yield from _text_records(data, source, name)


def _natural_order(name: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(20), name)


def recognised(records: Iterable[Record], source: Source) -> Iterator[tuple[LogFormat, Record]]:
    """Each record with its format. A list of logs is unpacked, and what is no log is named."""
    for format, run in groupby(_with_line_format(records), lambda pair: pair[0]):
        lines = (record for _, record in run)
        yield from ((format, line) for line in lines) if format else _recognised_values(lines, source)


def _with_line_format(records: Iterable[Record]) -> Iterator[tuple[LogFormat | None, Record]]:
    """A line that means little by itself, or looks like a message, stays with the log that it continues."""
    formats = [format for format in log_formats() if format.continues]
    current: LogFormat | None = None
    for record in records:
        if not (current and current.continues and current.continues(record.value)):
            current = next((format for format in formats if format.detect(record.value)), None)
        yield current, record


def _recognised_values(records: Iterable[Record], source: Source) -> Iterator[tuple[LogFormat, Record]]:
    strays = _Tally(source, "values are in no known log format")
    for record in _whole(map(_with_cells_parsed, records), source):
        # Lines that were gathered in a list stay lines, though some look like another format's messages.
        opening = _with_line_format(Record(item) for item in as_list(record.value)[:1])
        if any(format for format, _ in opening):
            lines = (Record(item, within(record.place, f"/{n}")) for n, item in enumerate(record.value))
            yield from recognised(lines, source)
            continue
        if format := detect_format(record.value):
            yield format, record
            continue
        parts = _parts(record, source) if any(map(detect_format, as_list(record.value))) else [record]
        for part in parts:
            if format := detect_format(part.value):
                yield format, part
            else:
                strays.add(part.place, *_why_no_log(part.value))
    strays.close()


def _with_cells_parsed(record: Record) -> Record:
    """A table's row holds its messages as JSON in a string."""

    def parsed(row: Any) -> Any:
        if not isinstance(row, dict) or row.keys().isdisjoint(_CELLS):
            return row
        cells = {key: embedded_json(row[key]) for key in _CELLS if isinstance(row.get(key), str)}
        halves = {key: cell for key, cell in cells.items() if is_request(cell) or is_response(cell)}
        return {**row, **halves} if halves else row

    value = record.value
    return Record(list(map(parsed, value)) if isinstance(value, list) else parsed(value), record.place)


def _parts(record: Record, source: Source) -> Iterator[Record]:
    items = enumerate(source.track(record.value))
    return _whole((Record(item, within(record.place, f"/{index}")) for index, item in items), source)


def _why_no_log(value: Any) -> tuple[str, str]:
    """The cause and the remedy."""
    if first(value, "type") in _CODEX_EXEC_EVENTS:
        cause = "this is the output of `codex exec --json`, which lacks the prompt and some calls"
        return cause, "Give the run's rollout, which is under ~/.codex/sessions."
    if value == [] or (isinstance(value, dict) and value.get("messages") == []):
        return "the list of messages is empty", REMEDY
    keys = f" (its keys: {', '.join(key[:30] for key in list(value)[:6])})" if isinstance(value, dict) else ""
    return f"this JSON is in no known log format{keys}", REMEDY


def _whole(records: Iterable[Record], source: Source) -> Iterator[Record]:
    """Put together what was logged in pieces: one message a line, or a request and then its response."""
    messages: list[Record] = []
    request: Record | None = None
    for record in records:
        value = record.value
        if request and is_response(value) and not is_request(value):
            source.places.join(request.place, {"request": request.place, "response": record.place})
            yield Record({"request": request.value, "response": value}, request.place)
            request = None
            continue
        if request:
            yield request
            request = None
        if is_message(value):
            messages.append(record)
            continue
        if messages and detect_format(value):
            yield _gathered(messages, source)
            messages = []
        if is_request(value) and as_exchange(value).response is None:
            request = record
        else:
            yield record
    if messages:
        yield _gathered(messages, source)
    if request:
        yield request


def _gathered(messages: list[Record], source: Source) -> Record:
    if len(messages) == 1 and is_response(messages[0].value):
        return messages[0]
    source.places.join(messages[0].place, {str(index): each.place for index, each in enumerate(messages)})
    return Record([record.value for record in messages], messages[0].place)
