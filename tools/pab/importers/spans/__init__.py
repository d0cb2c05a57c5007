"""OpenTelemetry spans, in the GenAI conventions or OpenInference's. Each trace is one conversation."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from pab.importers.core.conversation import Conversation
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.spans.envelopes import raw_spans, read_span
from pab.importers.spans.traces import conversations_of


def _read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
    spans = (
        read_span(raw, record.place)
        for record in records
        for raw in source.track(list(raw_spans(record.value)))
    )
    return conversations_of(spans, source)


def _detect(value: object) -> bool:
    # A list is unpacked by the reader, as it may hold other logs too.
    return isinstance(value, dict) and next(raw_spans(value), None) is not None


FORMAT = LogFormat("spans", _detect, _read, priority=40)
