"""JSON as logs hold it: inside a string, cut short, or among other output."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import jiter

from pab.errors import brief
from pab.io.json_text import BrokenJson, after_gap, line_and_column, value_at

MAX_BROKEN_VALUES = 100

_OPENER = r'(?:\{\s*(?:["}]|\Z)|\[\s*(?:[\[{"\]]|\Z))'
_VALUE_HERE = re.compile(_OPENER)
_VALUE_AT_A_LINE_START = re.compile(rf"(?<=[\r\n])\ufeff?(?={_OPENER})")
_SPREAD_OVER_LINES = re.compile(r'\[[ \t]*(?:\{[ \t]*)?[\r\n]|\{[ \t]*[\r\n]+"')
_FILLED_LINE = re.compile(r"\S[^\n]*")
_PROSE_KEYS = {"content", "text", "result", "response", "output"}
_ESCAPE = re.compile(r"\\\\|\\u(?:d[89ab]..\\ud[c-f]..|(?!d[89a-f]|00[01].|0022|005c)....)", re.IGNORECASE)


def embedded_json(value: Any) -> Any:
    """The value that a string encodes, even twice over; anything else, unchanged."""
    for _ in range(2):
        if not isinstance(value, str) or not (text := value.strip()).startswith(("{", "[", '"')):
            break
        try:
            decoded, end = value_at(text, 0, logged=True)
        except BrokenJson:
            break
        if end < len(text):
            break
        value = decoded
    return value


def unescaped_json(text: str) -> str:
    """JSON text with its `\\u` escapes as the letters they stand for, so that words match. Else unchanged."""
    if "\\u" not in text or embedded_json(text) is text:
        return text
    return _ESCAPE.sub(lambda found: found[0] if found[0] == "\\\\" else json.loads(f'"{found[0]}"'), text)


def salvaged_json(text: str) -> Any:
    """As much as can be told of JSON that was cut short, or None. Prose may end early; a name never does."""
    data = text.encode(errors="replace")
    try:
        value = last = jiter.from_json(data, partial_mode="trailing-strings", catch_duplicate_keys=True)
        key = ""
        while last and isinstance(last, dict | list):
            key, last = next(reversed(last.items())) if isinstance(last, dict) else (key, last[-1])
        if key not in _PROSE_KEYS:
            value = jiter.from_json(data, partial_mode="on")
    except ValueError:
        return None
    # Once more through the parser, for its limits and its way with NaN.
    value = embedded_json(json.dumps(value))
    return value if isinstance(value, dict | list) else None


class LoggedValue(NamedTuple):
    value: Any
    line: int
    start: int
    end: int


def json_values(text: str, on_skip: Callable[[int, str, int], None]) -> Iterator[LoggedValue]:
    """Each value of a log. `on_skip(line, cause, lines)` hears of everything left out."""
    line, counted, broken = 1, 0, 0
    position = after_gap(text, 0)
    while position < len(text):
        line += text.count("\n", counted, position)
        counted, gives_up = position, False
        if not _VALUE_HERE.match(text, position):
            cause = f"text that is not JSON: {brief(text[position : position + 40].splitlines()[0])}"
        else:
            try:
                value, end = value_at(text, position, logged=True)
            except BrokenJson as error:
                cause = _describe(error, text)
                if (broken := broken + 1) == MAX_BROKEN_VALUES:
                    cause = f"{broken} values are broken, which is the limit; the rest is not read"
                # What opens a line inside a broken document is a fragment, not the next value.
                gives_up = broken == MAX_BROKEN_VALUES or bool(_SPREAD_OVER_LINES.match(text, position))
            else:
                yield LoggedValue(value, line, position, end)
                position = after_gap(text, end)
                continue
        following = None if gives_up else _VALUE_AT_A_LINE_START.search(text, position + 1)
        position = following.end() if following else len(text)
        on_skip(line, cause, sum(1 for _ in _FILLED_LINE.finditer(text, counted, position)))


def _describe(error: BrokenJson, text: str) -> str:
    at = error.position
    if at is None:
        return error.cause
    if "unterminated" in error.cause or after_gap(text, at) == len(text):
        return "the JSON that starts here is cut short"
    line, column = line_and_column(text, at)
    return f"what starts here is {error.cause} at line {line}, column {column}"
