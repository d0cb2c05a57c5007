"""Langfuse's exports: a trace with its observations, a page of the API, and blob or table rows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from pab.importers.core.conversation import Conversation
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.jsontext import embedded_json
from pab.importers.core.serialised import is_serialised, plain_message
from pab.importers.core.values import as_dict, as_list, as_str, dig, first, within
from pab.importers.spans.envelopes import Span, new_span
from pab.importers.spans.pages import Pages
from pab.importers.spans.retrieval import are_documents
from pab.importers.spans.tools import ID_KEYS, NAME_KEYS
from pab.importers.spans.traces import conversations_of

_CAPTURE = "Export the observations with their input and output (the `io` fields)."
# An OpenTelemetry span's own attributes are kept in `metadata`, where the API cuts long values short.
_KEPT_ATTRIBUTES = (
    *NAME_KEYS,
    *ID_KEYS,
    "gen_ai.agent.name",
    "gen_ai.tool.definitions",
    "model_request_parameters",
)
_TOOL_ATTRIBUTES = {"input": "tool_arguments", "output": "tool_response"}


def _is_observation(row: Any) -> bool:
    has_trace = first(row, "traceId", "trace_id") is not None and first(row, "id") is not None
    is_typed = has_trace and as_str(row.get("type")).strip('" ').isupper()
    return is_typed and first(row, "startTime", "start_time") is not None


def _is_trace(row: Any) -> bool:
    if isinstance(first(row, "observations"), list):
        return "trace" in row or "projectId" in row
    return all(key in as_dict(row) for key in ("id", "timestamp", "bookmarked"))


def _rows(value: Any) -> list[tuple[str, Any]]:
    """Each trace or observation with its place; none if this is another format."""
    if _is_observation(value) or _is_trace(value):
        return [("", value)]
    for key in ("data", "observations"):
        rows = as_list(first(value, key))
        if any(_is_observation(row) or _is_trace(row) for row in rows):
            return [(f"/{key}/{index}", row) for index, row in enumerate(rows)]
    return []


def _span(row: Any, trace: Any, place: str) -> Span:
    """An observation is a span, with its content in two fields."""

    def field(*keys: str) -> Any:
        # Some CSV exports write every cell as JSON.
        return embedded_json(first(row, *keys)) or None

    metadata = as_dict(field("metadata"))
    own = as_dict(embedded_json(metadata.get("attributes")))
    own |= {key.removeprefix("attributes."): value for key, value in metadata.items() if "." in key}
    attributes = {key: own[key] for key in _KEPT_ATTRIBUTES if key in own}
    for half, fallback in _TOOL_ATTRIBUTES.items():
        attributes[f"{half}.value"] = own.get(fallback) if first(row, half) in (None, "") else row[half]
    if tools := as_dict(field("toolDefinitions", "tool_definitions")):
        listed = [{"name": name, **as_dict(embedded_json(tool))} for name, tool in tools.items()]
        attributes["gen_ai.tool.definitions"] = listed

    # Older integrations log a tool or a retriever as a plain span.
    kind, output = as_str(field("type")) or "SPAN", field("output")
    if kind == "SPAN" and is_serialised(output) and plain_message(output)["role"] == "tool":
        kind = "TOOL"
    elif kind == "SPAN" and are_documents(output):
        kind = "RETRIEVER"
    return new_span(
        trace=trace or field("traceId", "trace_id"),
        id=field("id"),
        parent=field("parentObservationId", "parent_observation_id"),
        name=field("name"),
        start=field("startTime", "start_time", "timestamp"),
        end=field("endTime", "end_time"),
        attributes={"langfuse.observation.type": kind, **attributes},
        error=field("statusMessage", "status_message"),
        place=place,
    )


def _trace_spans(row: Any, record: Record, place: str) -> Iterator[Span]:
    trace = as_dict(first(row, "trace")) or row
    trace_id = first(trace, "id") or within(record.place, place) or "1"
    observations = as_list(first(row, "observations")) or as_list(first(trace, "observations"))
    # With no id of its own, as an observation may have the trace's.
    span = _span({**trace, "id": None, "type": None}, trace_id, within(record.place, place))
    span.name = span.name or "trace"
    if not any(isinstance(observation, dict) for observation in observations):
        span.unread.append("this trace comes without its observations, which hold the calls")
    yield span
    for index, observation in enumerate(observations):
        if isinstance(observation, dict):
            yield _span(observation, trace_id, within(record.place, f"{place}/observations/{index}"))


def _spans(records: Iterable[Record], source: Source) -> Iterator[Span]:
    pages = Pages()
    for record in records:
        for place, row in source.track(_rows(record.value)):
            if _is_trace(row):
                yield from _trace_spans(row, record, place)
            elif _is_observation(row):
                yield _span(row, None, within(record.place, place))
            else:
                source.unread(within(record.place, place), "this row is no observation and no trace")
        pages.add(*(dig(record.value, "meta", key) for key in ("cursor", "page", "totalPages")))
    pages.close(source)


def _read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
    return conversations_of(_spans(records, source), source, FORMAT.name, _CAPTURE)


FORMAT: LogFormat = LogFormat("langfuse", lambda value: bool(_rows(value)), _read, priority=30)
