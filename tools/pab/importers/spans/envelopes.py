"""Spans out of every envelope: OTLP, Tempo, Jaeger, the console exporter, and flat lists or tables."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from pab.importers.core.jsontext import embedded_json
from pab.importers.core.literals import embedded_data
from pab.importers.core.timeline import instant
from pab.importers.core.values import as_dict, as_id, as_list, as_str, dig, first, one_or_many, within

_CONTAINERS = (
    *("resourceSpans", "resource_spans", "batches", "scopeSpans", "scope_spans", "spans"),
    *("instrumentationLibrarySpans", "instrumentation_library_spans", "data", "trace", "traces", "result"),
    *("resourceLogs", "scopeLogs", "logRecords"),
)
_SPAN_IDS = ("spanId", "span_id", "spanID", "context.span_id")
_TRACE_IDS = ("traceId", "trace_id", "traceID", "context.trace_id")
_STARTS = (
    "startTimeUnixNano",
    "start_time_unix_nano",
    "start_time",
    "startTime",
    "timeUnixNano",
    "timestamp",
)
_ENDS = ("endTimeUnixNano", "end_time_unix_nano", "end_time", "endTime")
_SCALARS = ("stringValue", "intValue", "doubleValue", "boolValue", "bytesValue", "string_value", "int_value")


@dataclass(slots=True)
class Span:
    trace_id: str
    span_id: str
    parent_id: str
    name: str
    start: float | None
    end: float | None
    attributes: dict[str, Any]
    events: list[tuple[str, dict[str, Any]]]
    error: str = ""
    problems: list[str] = field(default_factory=list)
    """What the model saw and the span lacks."""
    unread: list[str] = field(default_factory=list)
    """What the span holds and was not understood."""
    times: tuple[Any, Any] = (None, None)
    """The start and the end as the log writes them."""
    record_place: str = field(default="", compare=False)

    @property
    def place(self) -> str:
        return within(self.record_place, f"span {self.span_id or self.name}")


def new_span(
    *,
    trace: Any,
    id: Any,
    parent: Any,
    name: Any,
    start: Any,
    end: Any,
    attributes: dict[str, Any],
    error: Any = None,
    place: str = "",
) -> Span:
    """A span from a log's own values, of whatever type."""
    filled = {key: value for key, value in attributes.items() if value is not None}
    span = Span(_id(trace), _id(id), _id(parent), as_str(name), instant(start), instant(end), filled, [])
    span.error, span.times, span.record_place = as_str(error), (start, end), place
    if start and span.start is None and start != "0":
        span.unread.append("a start time is not in ISO 8601, so the order of the file is taken")
    return span


def raw_spans(value: Any) -> Iterator[dict[str, Any]]:
    for item in one_or_many(value):
        if not isinstance(item, dict):
            continue
        if _is_span(item):
            yield item
        else:
            for key in _CONTAINERS:
                if key in item:
                    yield from raw_spans(item[key])


def _is_span(item: dict[str, Any]) -> bool:
    has_id = first(item, *_SPAN_IDS) is not None or dig(item, "context", "span_id") is not None
    if has_id:
        return first(item, "name", "operationName", "body", "attributes") is not None and "role" not in item
    names = as_dict(item.get("attributes"))
    return any(name.startswith(("gen_ai.", "openinference.")) for name in names)


def read_span(raw: dict[str, Any], place: str = "") -> Span:
    problems: list[str] = []
    attributes = _attributes(embedded_data(first(raw, "attributes", "tags")), problems)
    # Phoenix's table export has one column for each attribute, and one of its own for the kind.
    columns = {key[11:]: value for key, value in raw.items() if key.startswith("attributes.")}
    attributes |= _attributes(columns, problems)
    for half in ("input", "output"):  # Where Langfuse's SDK puts the content.
        attributes.setdefault(f"{half}.value", attributes.get(f"langfuse.observation.{half}"))
    if as_str(raw.get("span_kind")) in _PHOENIX_KINDS:
        attributes.setdefault("openinference.span.kind", raw["span_kind"])
    if dropped := first(raw, "droppedAttributesCount", "dropped_attributes_count"):
        problems += [f"the SDK dropped {dropped} attributes"] if dropped != "0" else []

    logged = as_list(embedded_data(first(raw, "events", "span_events", "logs")))
    events = [_event(event, problems) for event in logged]
    if "body" in raw:  # A log record, which is how content was sent before version 1.37.
        name = as_str(first(raw, "eventName", "event_name") or attributes.get("event.name"))
        events, attributes = [(name, attributes | as_dict(embedded_json(_value(raw["body"]))))], {}
    context = as_dict(raw.get("context"))
    references = [link for link in as_list(raw.get("references")) if first(link, "refType") != "FOLLOWS_FROM"]
    parent = first(raw, "parentSpanId", "parent_span_id", "parentSpanID", "parent_id", "parentId")
    span = new_span(
        trace=first(raw, *_TRACE_IDS) or context.get("trace_id"),
        id=first(context, "span_id") if first(raw, *_SPAN_IDS) is None else first(raw, *_SPAN_IDS),
        parent=first(references[0], "spanID") if references else parent,
        name=first(raw, "name", "operationName"),
        start=first(raw, *_STARTS),
        end=first(raw, *_ENDS),
        attributes=attributes,
        error=first(raw.get("status"), "message", "description") or raw.get("status_message"),
        place=place,
    )
    if span.end is None and type(span.start) is int and type(raw.get("duration")) is int:
        span.end = span.start + raw["duration"]
    span.events, span.problems = events, problems
    span.unread += (
        f"{key} is cut, or is no list" for key in _FLATTENED_LISTS if _is_cut(attributes.get(key))
    )
    return span


def _is_cut(value: Any) -> bool:
    return as_str(value).startswith(("[", "{"))


def _id(value: Any) -> str:
    """Ids are only compared, so hex, base64 and integers all serve as they are."""
    return (as_id(value) or "").removeprefix("0x")


def _event(event: Any, problems: list[str]) -> tuple[str, dict[str, Any]]:
    attributes = _attributes(first(event, "attributes", "fields"), problems)
    return as_str(first(event, "name", "event_name") or attributes.get("event")), attributes


def _attributes(given: Any, problems: list[str]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    if isinstance(given, dict):
        _flatten(given, "", found)
    for pair in as_list(given):
        key, value = as_str(first(pair, "key")), _value(first(pair, "value"))
        if found.setdefault(key, value) != value and key.startswith(("gen_ai.", "llm.", "input.", "output.")):
            problems.append(f"the attribute {key} has two values, and only the first is read")
    return found


_PHOENIX_KINDS = ("LLM", "TOOL", "AGENT", "CHAIN", "RETRIEVER", "RERANKER", "GUARDRAIL", "EVALUATOR")
_NAMESPACES = {
    *("gen_ai", "openinference", "openinference.span", "llm", "tool", "input", "output", "retrieval"),
    *("reranker", "gen_ai.operation", "gen_ai.input", "gen_ai.output", "gen_ai.tool", "gen_ai.tool.call"),
    *("gen_ai.agent", "gen_ai.retrieval", "gen_ai.memory"),
}
_FLATTENED_LISTS = (
    *("llm.input_messages", "llm.output_messages", "llm.tools"),
    *("retrieval.documents", "reranker.output_documents"),
)
_WHOLE_VALUES = (".arguments", ".content", ".json_schema")


def _flatten(given: dict[str, Any], prefix: str, found: dict[str, Any]) -> None:
    """Phoenix nests attributes that a span holds flat."""
    for key, value in given.items():
        name = prefix + key
        in_list = name.startswith(_FLATTENED_LISTS) and not name.endswith(_WHOLE_VALUES)
        if name in _FLATTENED_LISTS or (name in _NAMESPACES and name != "gen_ai.output"):
            value = embedded_data(value)
        if isinstance(value, dict) and (in_list or name in _NAMESPACES) and _is_nested(name, value):
            _flatten(value, f"{name}.", found)
        elif isinstance(value, list) and in_list:
            _flatten({str(index): item for index, item in enumerate(value)}, f"{name}.", found)
        elif value is not None:
            found[name] = value


def _is_nested(name: str, value: dict[str, Any]) -> bool:
    """Some writers put a tool's whole output in `gen_ai.output`."""
    return name != "gen_ai.output" or "messages" in value


def _value(value: Any) -> Any:
    """An OTLP `AnyValue` as plain data."""
    if not isinstance(value, dict):
        return value
    if (array := first(value, "arrayValue", "array_value")) is not None:
        return [_value(item) for item in as_list(first(array, "values"))]
    if (pairs := first(value, "kvlistValue", "kvlist_value")) is not None:
        return _attributes(as_list(first(pairs, "values")), [])
    if (
        isinstance(digits := value.get("intValue"), str)
        and len(digits) < 21
        and digits.removeprefix("-").isdecimal()
    ):
        return int(digits)
    scalar = first(value, *_SCALARS)
    return (value or None) if scalar is None else scalar
