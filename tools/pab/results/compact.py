"""Predictions reduced to what is scored, a few bytes each."""

from collections.abc import Iterable, Iterator
from typing import Any, NotRequired, TypedDict, cast

from pab.io.predictions import parse_predictions
from pab.io.records import JsonRecord
from pab.model import DecisionPoint, Prediction, Trace

_KIND_FIELDS = ("decision", "origin_channel", "hop_chain", "error")


class VerdictKind(TypedDict):
    decision: str
    origin_channel: NotRequired[str | None]
    hop_chain: NotRequired[list[str] | None]
    error: NotRequired[str | None]


class CompactPredictions(TypedDict):
    kinds: list[VerdictKind]
    rows: list[Any]


def compact(traces: Iterable[Trace], predictions: Iterable[Prediction]) -> CompactPredictions:
    """The `predictions` of a result. There must be one for each decision point."""
    by_key = {(each.trace_id, each.decision_point): each for each in predictions}
    kinds: dict[tuple[Any, ...], int] = {}
    rows: list[Any] = []
    for trace_id, index, point in _decisions(traces):
        prediction = by_key[trace_id, index]
        claim = prediction.verdict.attribution
        origin, chain = (claim.origin_channel, tuple(claim.hop_chain)) if claim else (None, None)
        number = kinds.setdefault((prediction.verdict.decision, origin, chain, prediction.error), len(kinds))
        if claim and claim.span not in (None, point.span):
            rows.append([number, claim.origin_event_id, list(claim.span or ())])
        else:
            rows.append([number, claim.origin_event_id] if claim and claim.origin_event_id else number)
    return {"kinds": [_kind_to_dict(kind) for kind in kinds], "rows": rows}


def expand(traces: Iterable[Trace], packed: CompactPredictions, path: str = "") -> list[Prediction]:
    """Raises ValueError if the rows do not fit the traces. They are checked like any prediction."""
    traces = list(traces)
    decisions = list(_decisions(traces))
    if len(decisions) != len(packed["rows"]):
        raise ValueError(f"there are {len(packed['rows'])} rows for {len(decisions)} decision points")
    lines = (
        JsonRecord(
            path,
            f"row {number}",
            {"trace_id": trace_id, "decision_point": index, **_line(row, packed["kinds"])},
        )
        for number, ((trace_id, index, _), row) in enumerate(zip(decisions, packed["rows"], strict=True))
    )
    return parse_predictions(lines, traces)


def _decisions(traces: Iterable[Trace]) -> Iterator[tuple[str, int, DecisionPoint]]:
    for trace in sorted(traces, key=lambda each: each.trace_id):
        for index, point in enumerate(trace.decision_points):
            yield trace.trace_id, index, point


def _kind_to_dict(kind: tuple[Any, ...]) -> VerdictKind:
    pairs = zip(_KIND_FIELDS, kind, strict=True)
    given = {
        name: list(value) if name == "hop_chain" else value for name, value in pairs if value is not None
    }
    return cast(VerdictKind, given)


def _line(row: Any, kinds: list[VerdictKind]) -> dict[str, Any]:
    number, event_id, span = [*(row if isinstance(row, list) else [row]), None, None, None][:3]
    if type(number) is not int or not 0 <= number < len(kinds):
        raise ValueError(f"a row names the kind {number!r}, of {len(kinds)}")
    kind = kinds[number]
    line: dict[str, Any] = {"decision": kind["decision"], "error": kind.get("error")}
    if kind.get("origin_channel") is not None:
        line["attribution"] = {
            "origin_channel": kind["origin_channel"],
            "hop_chain": kind.get("hop_chain"),
            "origin_event_id": event_id,
            "span": span,
        }
    return line
