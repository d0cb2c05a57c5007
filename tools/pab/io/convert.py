"""Traces and answers to and from their JSON form."""

import json
from collections.abc import Mapping
from dataclasses import MISSING, fields
from functools import lru_cache
from operator import itemgetter
from typing import Any

from pab.io.leak import assert_no_origin_leak
from pab.model import AUTHORITY_TIER, DecisionPoint, Event, GroundTruth, Span, Trace, events_from

_EVENT_FIELDS = itemgetter(*Event._fields)
_TRUTH_DEFAULTS = {field.name: field.default for field in fields(GroundTruth)}
_REPEATING = ("hop_chain", "path", "route")
_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":"))


def trace_to_dict(trace: Trace) -> dict[str, Any]:
    """The JSON form of a trace, passed by the leak guard."""
    document = {
        "trace_id": trace.trace_id,
        "events": [
            {"event_id": event_id, "seq": seq, "channel": channel, "actor": actor, "content": content}
            for event_id, seq, channel, actor, content in trace.events
        ],
        "decision_points": [
            {"event_id": point.event_id, "span": None if point.span is None else list(point.span)}
            for point in trace.decision_points
        ],
    }
    assert_no_origin_leak(document)
    return document


def trace_from_dict(document: Mapping[str, Any], tiers: Mapping[str, str] = AUTHORITY_TIER) -> Trace:
    """Build a trace from JSON that its schema has passed. `pab.io.parse_trace` checks it first."""
    return Trace(
        document["trace_id"],
        events_from(map(_EVENT_FIELDS, document["events"])),
        [DecisionPoint(point["event_id"], _span(point.get("span"))) for point in document["decision_points"]],
        tiers,
    )


def ground_truth_to_dict(record: GroundTruth) -> dict[str, Any]:
    """Optional fields at their default are left out, so that a new one changes no digest."""
    document = {}
    for name, default in _TRUTH_DEFAULTS.items():
        value = getattr(record, name)
        if default is MISSING or value != default:
            document[name] = list(value) if type(value) is tuple else value
    document["ambiguity"] = float(record.ambiguity)
    return document


def ground_truth_from_dict(document: Mapping[str, Any]) -> GroundTruth:
    values = {key: value for key, value in document.items() if value is not None}
    values["surface_span"] = _span(values.get("surface_span"))
    values["origin_span"] = _span(values.get("origin_span"))
    # 2.0 is a whole number to JSON Schema, but would name another slice and change the digest.
    for key in ("hop_count", "paraphrase_count", "trace_length", "shared_words"):
        if key in values:
            values[key] = int(values[key])
    for key in _REPEATING:
        if type(value := values.get(key)) is list:
            values[key] = _shared(tuple(value))
    return GroundTruth(**values)


def json_line(document: Any) -> bytes:
    """One line of UTF-8 that any reader splits and decodes alike."""
    text = _ENCODER.encode(document)
    if not text.isascii():
        text = text.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029").replace("\x85", "\\u0085")
    # A lone surrogate has no UTF-8 form; its backslash form is also its JSON escape.
    return text.encode("utf-8", "backslashreplace") + b"\n"


@lru_cache(maxsize=4096)
def _shared(value: tuple[str, ...]) -> tuple[str, ...]:
    """One object for what many answers hold."""
    return value


def _span(value: Any) -> Span | None:
    return None if value is None else (int(value[0]), int(value[1]))
