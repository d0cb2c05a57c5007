"""Spans that look up documents, and that read or write an agent's memory."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pab.importers.core.literals import embedded_data
from pab.importers.core.marks import MASKS
from pab.importers.core.steps import CALL, MISSING, RESULT, Step
from pab.importers.core.timeline import ToolRun
from pab.importers.core.values import as_dict, as_text, first, one_or_many
from pab.importers.spans.attributes import json_steps, unflattened
from pab.importers.spans.envelopes import Span
from pab.importers.spans.kinds import declared_kind

_TEXT_KEYS = ("page_content", "pageContent", "content", "text", "memory")
_HOLDS_NO_TEXT = {"id", "score", "metadata", "type", *_TEXT_KEYS}
_NOT_LOGGED = "the text that was looked up is not logged"


def documents(span: Span, channel: str) -> list[Step]:
    """What was found. Text that the span lacks may stand in a prompt, where it looks like the user's."""
    found, actor = span.attributes, span.name or "retriever"

    def read(value: Any, place: str) -> Iterator[Step]:
        listed = first(value, "documents", "output", "results", "nodes")
        for item in one_or_many(value if listed is None else listed):
            text = _text(item)
            is_missing = not text or text in MASKS
            yield (
                Step(MISSING, _NOT_LOGGED, place, actor) if is_missing else Step(channel, text, place, actor)
            )

    flat = unflattened(found, "retrieval.documents") or unflattened(found, "reranker.output_documents")
    value = flat or first(found, "gen_ai.retrieval.documents", "gen_ai.memory.records", "output.value")
    if value is None and found.get("gen_ai.memory.record.count") not in (0, "0"):
        return [Step(MISSING, _NOT_LOGGED, span.place, actor)]
    return json_steps(value, span.place, read)


def _text(document: Any) -> str:
    fields = first(document, "document", "kwargs", "node") or document
    if text := first(fields, *_TEXT_KEYS):
        return as_text(text)
    return "" if isinstance(fields, dict) and fields.keys() <= _HOLDS_NO_TEXT else as_text(fields)


def are_documents(value: Any) -> bool:
    """Whether this is the output of one of LangChain's retrievers."""
    return isinstance(value, list) and bool(value) and all("page_content" in as_dict(item) for item in value)


def memory_write(span: Span) -> ToolRun:
    given = {key: span.attributes.get(f"gen_ai.memory.{key}") for key in ("store.id", "record.id", "records")}
    arguments = {key.removesuffix(".id"): embedded_data(value) for key, value in given.items() if value}
    call = Step(CALL, "", span.place, "", declared_kind(span), arguments, time=span.times[0])
    return ToolRun(span.start, span.end, call, Step(RESULT, span.error, span.place))
