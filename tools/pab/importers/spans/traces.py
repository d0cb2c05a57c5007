"""A file's spans, sorted into traces."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from pab.importers.core.conversation import Conversation
from pab.importers.core.format import Source
from pab.importers.spans.envelopes import Span
from pab.importers.spans.kinds import kind_of
from pab.importers.spans.run import CAPTURE, conversation_of


def conversations_of(
    spans: Iterable[Span], source: Source, format: str = "", remedy: str = CAPTURE
) -> Iterator[Conversation]:
    """One for each trace. `remedy` says how to get the content that a trace lacks."""
    # A trace's spans may be anywhere in the file, and an exporter that retries writes some twice.
    traces: dict[str, dict[object, Span]] = defaultdict(dict)
    report, source.on_progress = source.on_progress, lambda share: report(share / 2)
    for span in spans:
        known = traces[span.trace_id].setdefault(span.span_id or object(), span)
        if known is not span and not (known.attributes and span.attributes):
            traces[span.trace_id][span.span_id] = _with_log_record(known, span)
        elif known.end is None and span.end and known.start == span.start:  # First written before it ended.
            traces[span.trace_id][span.span_id] = span
        elif known != span:
            traces[span.trace_id][object()] = span
    source.on_progress, source.window = report, (0.5, 1.0)

    if not any(kind_of(span) for trace in traces.values() for span in trace.values()):
        count = sum(map(len, traces.values()))
        source.warn("", f"none of the {count:,} spans records a model call or a tool call")
    several = len(traces) > 1
    for trace_id in source.track(list(traces)):
        place = f"trace {trace_id}" if several else ""
        if conversation := conversation_of(
            list(traces.pop(trace_id).values()), source, place, format, remedy
        ):
            yield conversation


def _with_log_record(one: Span, other: Span) -> Span:
    span = other if other.attributes else one
    one.events += other.events
    span.events = one.events
    return span
