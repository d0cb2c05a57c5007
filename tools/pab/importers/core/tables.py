"""CSV and Parquet exports as records: one object a row, without its empty cells."""

from __future__ import annotations

import csv
import json
import re
from collections.abc import Iterator
from typing import Any

from pab.errors import Fault, InputError, MissingExtra, require
from pab.importers.core.files import MAX_LOG_BYTES, too_large, unreadable
from pab.importers.core.format import Record, Source
from pab.importers.core.jsontext import embedded_json
from pab.importers.core.unread import ITEM

MAX_BROKEN_ROWS = 100

_HEAD = 100_000
_ROWS_A_BATCH = 64
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
# A row of names, of which one is a column that only a log has. Its delimiter is the first one in it.
_HEADER = re.compile(r'(?:^|(?<=\r))(?:"?[\w.: -]*"?)([,;\t|])[^\r\n{}\[\]]*(?=[\r\n]|\Z)', re.MULTILINE)
_LOG_COLUMNS = {
    "context.span_id",
    "span_id",
    "traceId",
    "trace_id",
    "run_type",
    "conversations",
    "bookmarked",
}
# Exports differ in the case of these alone; the others' case is as a spreadsheet's user left it.
_CAMEL_CASE = re.compile(r"[a-z]+(?:[A-Z][a-z]+)+|attributes\..*")


def csv_header(text: str) -> re.Match[str] | None:
    """The header row, if the text is a log in CSV. A title may stand above it."""
    if text[:_HEAD].lstrip().startswith(("{", "[")):
        return None
    for row in _HEADER.finditer(text, 0, _HEAD):
        if not _LOG_COLUMNS.isdisjoint(_column(name.strip('"')) for name in row[0].split(row[1])):
            return row
    return None


def _column(name: str) -> str:
    name = name.strip()
    return name if _CAMEL_CASE.fullmatch(name) else name.lower()


def csv_records(text: str, header: re.Match[str], source: Source) -> Iterator[Record]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LOG_BYTES))
    above = len(text[: header.start()].splitlines())

    def lines() -> Iterator[str]:
        # Not through `StringIO`, which would copy the text at four bytes a character.
        for line in _LINE.finditer(text, header.start()):
            source.on_progress(line.start() / len(text))
            yield line[0]

    rows = csv.reader(lines(), delimiter=header[1], skipinitialspace=True, strict=True)
    columns: list[str] = []
    broken = 0
    while broken < MAX_BROKEN_ROWS:
        place = f"line {above + rows.line_num + 1}"
        try:
            if (cells := next(rows, None)) is None:
                return
            if not columns:
                columns = list(map(_column, cells))
            elif any(map(str.strip, cells)) and list(map(_column, cells[:3])) != columns[:3]:
                yield Record(_row(columns, cells), place)
        except csv.Error as error:
            broken += 1
            source.unread(place, f"this row is not valid CSV: {error}", "Export the table again.")
    source.unread("", f"{broken} rows are broken, which is the limit; the rest is not read")


def _row(columns: list[str], cells: list[str]) -> dict[str, str]:
    if len(cells) < len(columns) or any(map(str.strip, cells[len(columns) :])):
        raise csv.Error(f"it has {len(cells)} cells, and the header has {len(columns)}")
    row: dict[str, str] = {}
    for column, cell in zip(columns, cells, strict=False):
        # pandas writes a named index beside the column of that name.
        if column and cell.strip() and row.setdefault(column, cell) != cell:
            raise csv.Error(f"its two columns {column} differ")
    return row


def is_parquet(data: bytes) -> bool:
    return data.startswith(b"PAR1")


def parquet_records(data: bytes, source: Source) -> Iterator[Record]:
    try:
        arrow, parquet = require("pyarrow", "parquet"), require("pyarrow.parquet", "parquet")
    except MissingExtra as error:
        raise InputError(Fault(source.path, "", "this is a Parquet file", str(error))) from error
    with unreadable(source.path):
        table = parquet.ParquetFile(arrow.BufferReader(data))
        groups = map(table.metadata.row_group, range(table.num_row_groups))
        if sum(group.total_byte_size for group in groups) > MAX_LOG_BYTES:
            raise too_large(source.path, "expands to")
        size = count = 0
        for batch in table.iter_batches(_ROWS_A_BATCH):
            size += batch.nbytes  # A value that many rows repeat is stored once.
            if size > MAX_LOG_BYTES:
                raise too_large(source.path, "expands to")
            # Python's own times hold no nanoseconds.
            columns = [c.cast("string") if arrow.types.is_timestamp(c.type) else c for c in batch.columns]
            for row in arrow.record_batch(columns, batch.schema.names).to_pylist(maps_as_pydicts="strict"):
                count += 1
                place = f"row {count}"
                if isinstance(value := embedded_json(json.dumps(_filled(row), default=_as_text)), dict):
                    yield Record(value, place)
                else:
                    source.unread(place, "this row is nested too deeply", unit=ITEM)
            source.on_progress(count / table.metadata.num_rows)


def _filled(value: Any) -> Any:
    """A column of objects gives each one the fields of all, as nulls."""
    if isinstance(value, dict):
        return {str(key): _filled(item) for key, item in value.items() if item is not None}
    return list(map(_filled, value)) if isinstance(value, list) else value


def _as_text(value: object) -> str:
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)
