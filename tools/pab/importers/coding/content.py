"""Pieces of text that several coding agents log alike."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import PureWindowsPath
from typing import Any

from pab.errors import brief
from pab.importers.core import blocks
from pab.importers.core.steps import GAP, NOTE, RESULT, UNREAD, Step
from pab.importers.core.values import as_text, one_or_many

_FRAMED = re.compile(r"\s*<([a-z]+(?:[_-][a-z]+)+)[ >].*</\1>\s*", re.DOTALL)


def readable(value: Any) -> str:
    """JSON as lines of text, so that a report inside it keeps its line breaks and quotes."""
    if isinstance(value, dict):
        return "\n".join(f"{key}: {text}" for key, item in value.items() if (text := readable(item)))
    return "\n".join(map(readable, value)) if isinstance(value, list) else as_text(value)


def between(text: str, opening: str, closing: str) -> str:
    """From the first opening to the last closing: what is enclosed cannot close its own frame."""
    return text.partition(opening)[2].rpartition(closing)[0]


def texts_and_rest(content: Any, place: str) -> tuple[list[str], list[Step]]:
    """A turn's text blocks, and the steps of its other blocks, such as images."""
    texts: list[str] = []
    rest: list[Step] = []
    for block in one_or_many(content):
        kind, fields = blocks.typed_block(block)
        if kind in blocks.TEXT_TYPES:
            texts.append(blocks.block_text(fields))
        else:
            rest += blocks.block_steps(block, "user", "", place)
    return texts, rest


def output_steps(content: Any, place: str, call_id: str | None, tool: str = "") -> list[Step]:
    """A result, then a warning for each thing in it that is not text."""
    unread: list[str] = []
    result = Step(RESULT, blocks.output_text(content, unread), place, tool=tool, call_id=call_id)
    return [result, *(Step(GAP, f"the model saw {what}", place) for what in dict.fromkeys(unread))]


def instruction_steps(text: str, heading: re.Pattern[str], default: str, place: str) -> Iterator[Step]:
    """Instruction files, each under a heading whose first group is its path."""
    found = list(heading.finditer(text))
    names = [PureWindowsPath(match[1]).name for match in found] or [default]
    starts = [0, *(match.start() for match in found[1:])]
    channel = "trusted_tool"
    for name, start, end in zip(names, starts, [*starts[1:], len(text)], strict=True):
        # The agent writes this one itself, and could put a heading in it.
        channel = "memory" if name == "MEMORY.md" else channel
        yield Step(channel, text[start:end].strip(), place, name)


def is_framed(text: str) -> bool:
    """Whether all of it stands in a tag of several words, as a harness's text does and a person's rarely."""
    return bool(_FRAMED.fullmatch(text))


def unknown_frame(text: str, place: str) -> Iterator[Step]:
    yield Step("retrieved_doc", text, place, "harness")
    yield Step(NOTE, "text in the user's role that is not marked as typed is kept as untrusted", place)


def unknown(what: str, kind: Any, place: str) -> Step:
    return Step(UNREAD, f"{what} of the unknown type {brief(kind)} is not read", place)
