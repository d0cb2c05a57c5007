"""PAB's own traces. They keep their ids, channels and decision points."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from pab.errors import CorpusError, OriginLeakError
from pab.importers.core.conversation import Conversation, ToolCall
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.jsontext import embedded_json
from pab.importers.core.values import as_dict, as_list, first
from pab.io.parse import parse_trace
from pab.io.records import JsonRecord
from pab.model import DecisionPoint, Event, Trace

_MAX_FAULTS_NAMED = 5


def _detect(value: Any) -> bool:
    events = as_list(first(value, "events"))
    return first(value, "trace_id") is not None and (
        "decision_points" in value or any("channel" in as_dict(event) for event in events[:1])
    )


def _call(event: Event) -> ToolCall:
    if event.call is None:
        return ToolCall(event.event_id, "", {})
    name = event.call.name
    # Read as a log's JSON, which keeps NaN as a word.
    return ToolCall(event.event_id, name, embedded_json(event.content[len(name) + 1 : -1]) or {})


def _conversation(given: Trace, record: Record, source: Source) -> Conversation:
    events = {event.event_id: event for event in given.events}
    points = given.decision_points or [
        DecisionPoint(event.event_id) for event in given.events if _call(event).tool
    ]
    trace = replace(given, trace_id=source.unique_id(given.trace_id), decision_points=points)
    calls = tuple(
        replace(_call(events[point.event_id]), line=source.places.locate(record.place, point.event_id)[1])
        for point in points
    )
    return Conversation(source.path, FORMAT.name, trace, calls, record.place)


def _read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
    for record in records:
        # A corpus must list its decision points; in a log, the tool calls stand in for them.
        document = {"decision_points": [], **record.value}
        try:
            trace = parse_trace(JsonRecord(source.path, record.place, document))
        except OriginLeakError:
            raise
        except CorpusError as error:
            for number, fault in enumerate(error.faults[:_MAX_FAULTS_NAMED]):
                cause = f"this PAB trace is malformed: {fault.cause}"
                source.unread(fault.place, cause, fault.remedy, count=int(number == 0))
        else:
            yield _conversation(trace, record, source)


FORMAT: LogFormat = LogFormat("pab", _detect, _read, priority=15)
