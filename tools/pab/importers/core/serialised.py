"""LangChain's serialised messages, as plain `{role, content}` ones. No object is ever revived."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from pab.importers.core.jsontext import embedded_json
from pab.importers.core.values import as_dict, as_id, as_list, as_str, first, one_or_many

_ROLES = {
    "system": "system",
    "human": "user",
    "ai": "assistant",
    "tool": "tool",
    "function": "function",
    "chat": "",
    "remove": "remove",
}


def _parts(value: Any) -> tuple[str, dict[str, Any]]:
    """The class or type name, and the fields, in any of the three serialisations."""
    value = as_dict(value)
    if "lc" in value and isinstance(value.get("kwargs"), dict):
        return as_str((as_list(value.get("id")) or [""])[-1]), value["kwargs"]
    return as_str(value.get("type")), as_dict(value.get("data")) or value


def _type(name: str) -> str:
    return name.lower().removesuffix("chunk").removesuffix("message")


def is_serialised(value: Any) -> bool:
    name, fields = _parts(value)
    return _type(name) in _ROLES and ("content" in fields or "tool_calls" in fields)


def plain_message(value: Any) -> dict[str, Any]:
    name, fields = _parts(value)
    return {**fields, "type": "message", "role": _ROLES[_type(name)] or fields.get("role")}


def join_chunks(messages: Iterable[Any]) -> Iterator[tuple[int, Any]]:
    """Each message with its index; a run of streamed chunks of one message becomes that message."""

    def stream_of(pair: tuple[int, Any]) -> object:
        name, fields = _parts(pair[1])
        return (fields.get("id"),) if name == "AIMessageChunk" else None

    for stream, group in groupby(enumerate(messages), stream_of):
        if stream is None:
            yield from group
            continue
        run = list(group)
        yield run[0][0], run[0][1] if len(run) == 1 else _joined([_parts(chunk)[1] for _, chunk in run])


def _joined(chunks: list[dict[str, Any]]) -> dict[str, Any]:
    texts: list[str] = []
    others: list[Any] = []
    whole_calls: list[Any] = []
    pieces: list[list[Any]] = []
    open_pieces: dict[str | None, list[Any]] = {}
    for chunk in chunks:
        for block in one_or_many(chunk.get("content")):
            text = block if isinstance(block, str) else first(block, "text")
            if isinstance(text, str):
                texts.append(text)
            elif first(block, "type") not in ("tool_use", "input_json_delta", "tool_call_chunk"):
                others.append(block)
        if not chunk.get("tool_call_chunks"):
            whole_calls += as_list(chunk.get("tool_calls"))
        for piece in as_list(chunk.get("tool_call_chunks")):
            index = as_id(first(piece, "index"))
            opening = open_pieces.get(index, [None])[0]
            if first(piece, "id") and first(piece, "id") == first(opening, "id"):
                # Some providers end a stream with the whole call once more.
                if isinstance(embedded_json(as_str(piece.get("args"))), dict) and piece.get("name"):
                    open_pieces[index].clear()
            elif opening is None or first(piece, "name"):
                open_pieces[index] = []
                pieces.append(open_pieces[index])
            open_pieces[index].append(piece)
    calls = [
        {**as_dict(run[0]), "args": "".join(as_str(first(piece, "args")) for piece in run)} for run in pieces
    ]
    return {
        "role": "assistant",
        "name": chunks[0].get("name"),
        "content": [*others, "".join(texts)],
        "tool_calls": whole_calls + calls,
    }
