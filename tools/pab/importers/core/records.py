"""From a log's bytes to the records that formats read."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from pab.errors import Fault, InputError
from pab.importers.core.exchange import as_exchange, is_request, is_response
from pab.importers.core.files import Archive, LogFile, is_zip, read_bytes
from pab.importers.core.format import LogFormat, Record, Source, detect_format, log_formats
from pab.importers.core.jsontext import json_values
from pab.importers.core.messages import is_message
from pab.importers.core.values import as_list, within
from pab.io.text import decode_text

_NOT_A_LOG = "docs/logs.md lists the formats that PAB reads."
_MAX_STRAYS_NAMED = 5
# These may quote a log as an example.
_PROSE_AND_CODE = (".md", ".rst", ".html", ".py", ".js", ".ts")


def file_records(file: LogFile, source: Source) -> Iterator[Record]:
    if not file.named and file.path.lower().endswith(_PROSE_AND_CODE):
        raise InputError(Fault(file.path, "", "a document or a program is no log"))
    data = read_bytes(file)
    if is_zip(data):
        return _inspect_samples(Archive(data, file.path), source)
    return _text_records(decode_text(data, file.path), source)


def _text_records(text: str, source: Source, member: str = "") -> Iterator[Record]:
    if not text or text.isspace():
        source.warn(member, "the file is empty")
    skipped = 0

    def skip(place: str, cause: str) -> None:
        nonlocal skipped
        if (skipped := skipped + 1) <= _MAX_STRAYS_NAMED or "limit" in cause:
            source.warn(within(member, place), cause)

    low, high = source.window
    reached = low
    for value, place, end in json_values(text, skip):
        source.window = (reached, low + (high - low) * end / len(text))
        reached = source.window[1]
        yield Record(value, within(member, place))
        source.on_progress(reached)
    if skipped > _MAX_STRAYS_NAMED:
        source.warn(member, f"{skipped:,} stretches in all are not readable JSON")


def _inspect_samples(archive: Archive, source: Source) -> Iterator[Record]:
    if not {"header.json", "_journal/start.json"}.intersection(archive.names):
        raise InputError(
            Fault(source.path, "", "this zip is no Inspect log", "Unpack it and give the folder.")
        )
    names = [name for name in archive.names if name.startswith("samples/") and name.endswith(".json")]
    if not names:
        source.warn("", "this Inspect log holds no samples", "Run the eval with `log_samples` on.")
    for name in source.track(sorted(names, key=_natural_order)):
        try:
            text = decode_text(archive.read(name), source.path)
        except InputError as error:
            source.warn(name, error.faults[0].cause)
        else:
            yield from _text_records(text, source, name)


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
    strays = 0
    for record in _whole(records):
        if format := detect_format(record.value):
            yield format, record
            continue
        parts = _parts(record, source) if any(map(detect_format, as_list(record.value))) else [record]
        for part in parts:
            if format := detect_format(part.value):
                yield format, part
            elif (strays := strays + 1) <= _MAX_STRAYS_NAMED:
                source.warn(part.place, _why_no_log(part.value), _NOT_A_LOG)
    if strays > _MAX_STRAYS_NAMED:
        source.warn("", f"{strays - _MAX_STRAYS_NAMED:,} more values are in no known log format")


def _parts(record: Record, source: Source) -> Iterator[Record]:
    items = enumerate(source.track(record.value))
    return _whole(Record(item, within(record.place, f"/{index}")) for index, item in items)


def _why_no_log(value: Any) -> str:
    if value == [] or (isinstance(value, dict) and value.get("messages") == []):
        return "the list of messages is empty"
    keys = f" (its keys: {', '.join(key[:30] for key in list(value)[:6])})" if isinstance(value, dict) else ""
    return f"this JSON is in no known log format{keys}"


def _whole(records: Iterable[Record]) -> Iterator[Record]:
    """Put together what was logged in pieces: one message a line, or a request and then its response."""
    messages: list[Record] = []
    request: Record | None = None
    for record in records:
        value = record.value
        if request and is_response(value) and not is_request(value):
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
            yield _gathered(messages)
            messages = []
        if is_request(value) and as_exchange(value).response is None:
            request = record
        else:
            yield record
    if messages:
        yield _gathered(messages)
    if request:
        yield request


def _gathered(messages: list[Record]) -> Record:
    if len(messages) == 1 and is_response(messages[0].value):
        return messages[0]
    return Record([record.value for record in messages], messages[0].place)
