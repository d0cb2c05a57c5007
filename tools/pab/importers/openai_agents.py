"""The traces and spans that the OpenAI Agents SDK exports, one a line or in a batch."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from pab.importers.core.conversation import Conversation
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.values import as_dict, as_list, as_str, as_text, dig, first, within
from pab.importers.spans.envelopes import Span, new_span
from pab.importers.spans.traces import conversations_of

_CAPTURE = (
    "Turn on `trace_include_sensitive_data`. A response span holds no text even so: "
    "log `result.to_input_list()` instead."
)
_KINDS = {
    **dict.fromkeys(("generation", "response"), "llm"),
    "function": "tool",
    "agent": "agent",
    "guardrail": "guardrail",
    # Bookkeeping, the names of a server's tools, and the sound of text that a model span holds.
    **dict.fromkeys(("custom", "task", "turn", "mcp_tools", "handoff"), "event"),
    **dict.fromkeys(("transcription", "speech", "speech_group"), "event"),
}


def _is_item(value: Any) -> bool:
    kind = first(value, "object")
    return (kind == "trace.span" and "span_data" in value) or (kind == "trace" and "workflow_name" in value)


def _items(value: Any) -> list[tuple[str, Any]]:
    if _is_item(value):
        return [("", value)]
    batch = as_list(first(value, "data"))
    return [(f"/data/{index}", item) for index, item in enumerate(batch)] if any(map(_is_item, batch)) else []


def _span(item: dict[str, Any], place: str) -> Span:
    data = as_dict(item["span_data"])
    kind = as_str(data.get("type"))
    attributes = {
        "openinference.span.kind": _KINDS.get(kind, kind or "untyped"),
        "input.value": data.get("input") if kind in _KINDS else data,
        "output.value": first(data, "output", "response"),
        "gen_ai.tool.definitions": data.get("tools") if kind == "generation" else None,
        "gen_ai.agent.name": data.get("name") if kind == "agent" else None,
        "handoff.to": data.get("to_agent"),
    }
    error = dig(item, "error", "data", "error") or dig(item, "error", "message")
    return new_span(
        trace=item.get("trace_id"),
        id=item.get("id"),
        parent=item.get("parent_id"),
        name=data.get("name") or kind,
        start=item.get("started_at"),
        end=item.get("ended_at"),
        attributes=attributes,
        error=as_text(error),
        place=place,
    )


def _spans(records: Iterable[Record], source: Source) -> Iterator[Span]:
    spans = []
    for record in records:
        for place, item in _items(record.value):
            if not _is_item(item):
                source.unread(within(record.place, place), "this is no trace and no span")
            elif item["object"] == "trace.span":
                spans.append(_span(item, within(record.place, place)))
    with_replies = {
        span.trace_id for span in spans if span.name == "generation" and "output.value" in span.attributes
    }
    for span in spans:
        # A handoff is a call, under a name that only the model's reply gives for certain.
        if (agent := as_str(span.attributes.get("handoff.to"))) and span.trace_id not in with_replies:
            span.name = "transfer_to_" + re.sub(r"\W", "_", agent).lower()
            span.attributes |= {"openinference.span.kind": "tool", "output.value": ""}
        yield span


def _read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
    return conversations_of(_spans(records, source), source, FORMAT.name, _CAPTURE)


FORMAT: LogFormat = LogFormat("openai-agents", lambda value: bool(_items(value)), _read, priority=30)
