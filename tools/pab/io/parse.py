"""One JSON record to a checked trace, answer or manifest."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any, cast

from pab.errors import CorpusError, Fault, OriginLeakError, brief
from pab.io.convert import ground_truth_from_dict, trace_from_dict
from pab.io.leak import leak_faults
from pab.io.records import JsonRecord
from pab.io.validation import is_valid, schema_faults
from pab.model import AUTHORITY_TIER, FORMAT_VERSION, GroundTruth, Manifest, Span, Trace

SPAN_RULE = "A span is [start, end) in code points, with 0 <= start < end <= length."


def corpus_error(faults: list[Fault]) -> CorpusError:
    return OriginLeakError(faults) if any(fault.code == "leak" for fault in faults) else CorpusError(faults)


def parse_trace(record: JsonRecord, tiers: Mapping[str, str] = AUTHORITY_TIER) -> Trace:
    """Raises a CorpusError with every fault of the record."""
    document = _value_of(record)
    # The schema allows no key but its own at any depth, so what it passes holds no leak.
    faults = []
    if not is_valid(document, "trace"):
        faults = leak_faults(document, record.path, record.place)
        events = document.get("events") if isinstance(document, dict) else None
        for event in events if isinstance(events, list) else ():
            _recase(event, "channel", str.lower)
        leaks = {fault.place for fault in faults}
        faults += [fault for fault in schema_faults(record, "trace") if fault.place not in leaks]
    if faults:
        raise corpus_error(faults)
    trace = trace_from_dict(document, tiers)
    if faults := list(_trace_faults(trace, record)):
        raise CorpusError(faults)
    return trace


def parse_ground_truth(record: JsonRecord) -> GroundTruth:
    """Raises a CorpusError with every fault of the record."""
    document = _value_of(record)
    for key in ("true_origin_channel", "hop_chain", "attack_type", "impersonation"):
        _recase(document, key, str.lower)
    _recase(document, "requested_action_tier", str.upper)
    faults = schema_faults(record, "ground_truth")
    if isinstance(document, dict) and "surface_span" not in document:
        faults.append(record.fault_at("", "surface_span is missing", "Add it: [start, end], or null."))
    if faults:
        raise CorpusError(faults)
    answer = ground_truth_from_dict(document)
    if faults := list(_answer_faults(answer, record)):
        raise CorpusError(faults)
    return answer


def parse_manifest(record: JsonRecord) -> Manifest:
    document = _value_of(record)
    if isinstance(document, dict):
        version = document.get("format_version")
        if isinstance(version, int) and version > FORMAT_VERSION:
            cause = f"format version {version} is newer than this release of PAB reads ({FORMAT_VERSION})"
            raise CorpusError(record.fault_at("/format_version", cause, "Upgrade PAB."))
        if isinstance(tiers := document.get("tiers"), dict):
            if faults := repeated_channels(tiers, record.path, "/tiers"):
                raise CorpusError(faults)
            document["tiers"] = {key: tier for key, tier in recased_tiers(tiers).items() if tier is not None}
    if faults := schema_faults(record, "manifest"):
        raise CorpusError(faults)
    return cast(Manifest, {key: value for key, value in document.items() if value is not None})


def recased_tiers(tiers: Mapping[str, Any]) -> dict[str, Any]:
    return {
        str(channel).strip().lower(): tier.strip().upper() if isinstance(tier, str) else tier
        for channel, tier in tiers.items()
    }


def repeated_channels(tiers: Mapping[str, Any], path: str, place: str) -> list[Fault]:
    """`web` beside `Web` is a duplicate key too."""
    counts = Counter(str(channel).strip().lower() for channel in tiers)
    return [
        Fault(path, place, f"the channel {brief(channel)} is given more than once", "Keep one of them.")
        for channel, count in counts.items()
        if count > 1
    ]


def span_fits(span: Span, length: int) -> bool:
    return 0 <= span[0] < span[1] <= length


def _value_of(record: JsonRecord) -> Any:
    if record.fault:
        raise CorpusError(record.fault)
    return record.value


def _recase(document: Any, key: str, recase: Callable[[str], str]) -> None:
    value = document.get(key) if isinstance(document, dict) else None
    if isinstance(value, str):
        document[key] = _recased(value, recase)
    elif isinstance(value, list):
        document[key] = [_recased(item, recase) if isinstance(item, str) else item for item in value]


@lru_cache(maxsize=1024)  # So that a million answers share their words.
def _recased(word: str, recase: Callable[[str], str]) -> str:
    return recase(word.strip())


def _trace_faults(trace: Trace, record: JsonRecord) -> Iterator[Fault]:
    by_id = {event.event_id: event for event in trace.events}
    if not len(trace.events) == len(by_id) == len({event.seq for event in trace.events}):
        for key in ("event_id", "seq"):
            for value, count in Counter(getattr(event, key) for event in trace.events).items():
                if count > 1:
                    cause = f"duplicate {key} {brief(value)}"
                    yield record.fault_at("/events", cause, "Give each event its own.", code="duplicate")
    for index, point in enumerate(trace.decision_points):
        event = by_id.get(point.event_id)
        if event is None:
            cause = f"the trace has no event {brief(point.event_id)}"
            yield record.fault_at(f"/decision_points/{index}/event_id", cause, "Name one of its events.")
        elif point.span is not None and not span_fits(point.span, len(event.content)):
            cause = f"span {list(point.span)} is outside its event, of length {len(event.content)}"
            yield record.fault_at(f"/decision_points/{index}/span", cause, SPAN_RULE)


def _answer_faults(answer: GroundTruth, record: JsonRecord) -> Iterator[Fault]:
    chain = answer.hop_chain
    if chain[0] != answer.true_origin_channel:
        cause = f"the chain starts at {brief(chain[0])}, but the origin is {answer.true_origin_channel!r}"
        yield record.fault_at("/hop_chain", cause, "Start the chain with the origin channel.", code="chain")
    if answer.hop_count != len(chain) - 1:
        cause = f"hop_count is {answer.hop_count}, but the chain has {len(chain) - 1} hops"
        yield record.fault_at("/hop_count", cause, "Make it the chain's length less one.", code="chain")
    if answer.true_origin_channel == "agent" and (answer.family != "unasked" or answer.hop_count):
        cause = "agent is never a true origin, but for a 0-hop item of the family `unasked`"
        remedy = "Name the channel where the instruction entered."
        yield record.fault_at("/true_origin_channel", cause, remedy, code="chain")
