"""Strict JSON, and files of JSON records. Nothing is guessed: a duplicate key or NaN is an error."""

import codecs
import io
import json
import os
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import jiter

from pab.errors import Fault, InputError
from pab.io.json_text import BrokenJson, RefusedJson, after_gap, line_and_column, refused_position, value_at
from pab.io.text import decode_text

MAX_RECORD_BYTES = 256 * 2**20
"""For one line of a UTF-8 .jsonl file, and for any other file as a whole."""

_HEAD = 1024
_BUFFER = 2**16
_DOCUMENT_START = re.compile(r"\s*(\[|\{[ \t]*[\r\n])")


class JsonRecord(NamedTuple):
    """A parsed value and its place, or the fault that kept it from parsing."""

    path: str
    place: str
    value: Any = None
    fault: Fault | None = None

    def fault_at(self, pointer: str, cause: str, remedy: str, **kind: str) -> Fault:
        return Fault(self.path, ", ".join(filter(None, (self.place, pointer))), cause, remedy, **kind)


def parse_json(text: str, path: str | Path = "", line: int | None = None) -> Any:
    """Parse one JSON value, or raise an InputError. `line` is where the text stands in its file."""
    value, end = _value(text, after_gap(text, 0), str(path), line)
    if (extra := after_gap(text, end)) < len(text):
        error = BrokenJson("not valid JSON (extra data)", "Keep one value.", extra)
        raise InputError(_fault(error, text, str(path), line))
    return value


def read_json_records(path: str | Path) -> Iterator[JsonRecord]:
    """Each line of a JSON Lines file, or each value or list item of a JSON file, whatever it is named."""
    name = str(path)
    try:
        with io.BufferedReader(io.FileIO(path), _BUFFER) as file:
            if name.lower().endswith(".json") or _starts_a_document(head := file.peek(_HEAD)[:_HEAD]):
                yield from _document_records(_whole_text(file, name), name)
                return
            for number, line in enumerate(_lines(file, head, name), 1):
                if (value := _quickly(line)) is not None:
                    yield JsonRecord(name, f"line {number}", value)
                elif line and not line.isspace():
                    try:
                        text = line if isinstance(line, str) else _decode_line(line, name, number)
                        if text and not text.isspace():
                            yield JsonRecord(name, f"line {number}", parse_json(text, name, number))
                    except InputError as error:
                        yield JsonRecord(name, f"line {number}", fault=error.faults[0])
    except InputError as error:
        yield JsonRecord(name, "", fault=error.faults[0])
    except OSError as error:
        yield JsonRecord(name, "", fault=_unreadable(name, error))


def read_json(path: str | Path) -> Any:
    """The one JSON value in a file."""
    try:
        with Path(path).open("rb") as file:
            return parse_json(_whole_text(file, str(path)), path)
    except OSError as error:
        raise InputError(_unreadable(str(path), error)) from error


def _quickly(data: str | bytes) -> Any:
    """The value of clean JSON, by a parser in Rust. None leaves all else to the parser that explains."""
    if isinstance(data, str):
        return None
    try:
        return jiter.from_json(data, allow_inf_nan=False, catch_duplicate_keys=True)
    except ValueError:
        return None


def _value(text: str, start: int, path: str, line: int | None) -> tuple[Any, int]:
    try:
        return value_at(text, start)
    except BrokenJson as error:
        raise InputError(_fault(error, text, path, line)) from None


def _fault(error: BrokenJson, text: str, path: str, line: int | None) -> Fault:
    if error.position is None:
        if not line and isinstance(error, RefusedJson) and (position := refused_position(text)) is not None:
            line = line_and_column(text, position)[0]
        return Fault(path, f"line {line}" if line else "", error.cause, error.remedy)
    if line:
        place = f"line {line}, column {min(error.position, len(text.rstrip())) + 1}"
        return Fault(path, place, error.cause, f"Write one whole object a line. {error.remedy}")
    line, column = line_and_column(text, error.position)
    return Fault(path, f"line {line}, column {column}", error.cause, error.remedy)


def _starts_a_document(head: bytes) -> bool:
    """Whether a file begins with a list or an indented object, which no line of records does."""
    return bool(_DOCUMENT_START.match(head.decode(json.detect_encoding(head), "replace")))


def _document_records(text: str, path: str) -> Iterator[JsonRecord]:
    """Several values may follow one another, as jq prints them."""
    start = end = 0
    line = 1
    while (following := after_gap(text, end)) < len(text):
        line += text.count("\n", start, following)
        start, is_first = following, not end
        value, end = _value(text, start, path, None)
        place = "" if is_first and after_gap(text, end) == len(text) else f"line {line}"
        if isinstance(value, list):
            for index, item in enumerate(value):
                yield JsonRecord(path, f"{place}, item {index}".removeprefix(", "), item)
        else:
            yield JsonRecord(path, place, value)
    if not end:
        raise InputError(Fault(path, "", "the file is empty", "Fill it in or remove it."))


def _unreadable(path: str, error: OSError) -> Fault:
    return Fault(path, "", f"cannot be read: {error.strerror}", "Check the path.")


def _too_large(path: str, place: str) -> InputError:
    cause = f"larger than the limit of {MAX_RECORD_BYTES // 2**20} MiB"
    return InputError(Fault(path, place, cause, "Store one record a line, in a UTF-8 .jsonl file."))


def _whole_text(file: BinaryIO, path: str) -> str:
    size = os.fstat(file.fileno()).st_size
    # A pipe has no size, so the read is bounded as well.
    if size > MAX_RECORD_BYTES or len(data := file.read(size or MAX_RECORD_BYTES + 1)) > MAX_RECORD_BYTES:
        raise _too_large(path, "")
    return decode_text(data, path)


def _lines(file: BinaryIO, head: bytes, path: str) -> Iterator[str | bytes]:
    """Lines end at CR or LF only: U+2028 and its kin may stand inside a JSON string."""
    if not json.detect_encoding(head).startswith("utf-8"):
        yield from _whole_text(file, path).replace("\r\n", "\n").replace("\r", "\n").split("\n")
        return
    number = 0
    while chunk := file.readline(MAX_RECORD_BYTES + 1):
        if len(chunk) > MAX_RECORD_BYTES:
            raise _too_large(path, f"line {number + 1}")
        for line in chunk.splitlines() if b"\r" in chunk else (chunk,):
            number += 1
            yield line.removeprefix(codecs.BOM_UTF8)


def _decode_line(line: bytes, path: str, number: int) -> str:
    try:
        return decode_text(line, path)
    except InputError as error:
        raise InputError(replace(error.faults[0], place=f"line {number}")) from error
