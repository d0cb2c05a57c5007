"""Files of predictions: one JSON line a decision point."""

from collections.abc import Container, Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pab.errors import Fault, InputError, brief
from pab.io.convert import json_line
from pab.io.json_text import TOO_DEEP, nests_too_deep
from pab.io.output import write_file
from pab.io.records import JsonRecord, read_json_records
from pab.model import Prediction, Trace
from pab.schemas import load_schema
from pab.verdicts import Rubbish, checked_verdict, failure, finite_number, verdict_to_dict

DecisionKey = tuple[str, int]
"""A trace's id, and the index of a decision point in it."""
_NEAR_MISS = 0.8


def prediction_to_dict(prediction: Prediction) -> dict[str, Any]:
    document = {"trace_id": prediction.trace_id, "decision_point": prediction.decision_point}
    document.update(verdict_to_dict(prediction.verdict))
    if prediction.error is not None:
        document["error"] = prediction.error
    if prediction.seconds is not None:
        document["seconds"] = round(prediction.seconds, 7)
    return document


def write_predictions(path: str | Path, predictions: Iterable[Prediction]) -> None:
    write_file(path, (json_line(prediction_to_dict(each)) for each in predictions))


def read_predictions(path: str | Path, traces: Iterable[Trace]) -> list[Prediction]:
    """One prediction for each decision point of the traces, in their order.

    A missing or rubbish line becomes a failed prediction. A repeated line, or one that names no decision
    point, raises an InputError.
    """
    return parse_predictions(read_json_records(path), traces)


def parse_predictions(records: Iterable[JsonRecord], traces: Iterable[Trace]) -> list[Prediction]:
    lengths = event_lengths(traces)
    trace_ids = {trace_id for trace_id, _ in lengths}
    found: dict[DecisionKey, Prediction] = {}
    faults: list[Fault] = []
    unreadable: list[Fault] = []
    for record in records:
        if record.fault:
            (unreadable if record.place else faults).append(record.fault)
        elif (key := _key_of(record.value)) is None or key not in lengths:
            faults.append(record.fault_at("", *_stray(key, trace_ids)))
        elif key in found:
            cause = f"a second line for trace {brief(key[0])}, decision point {key[1]}"
            faults.append(record.fault_at("", cause, "Keep one of them."))
        else:
            found[key] = _prediction(record, key, lengths[key])
    # A line that does not parse can only stand for a decision that has no other line.
    if faults or len(unreadable) > len(lengths) - len(found) or (unreadable and not found):
        raise InputError([*unreadable, *faults])
    causes = (str(fault) for fault in unreadable)
    return [found.get(key) or failure(*key, next(causes, "no prediction was given")) for key in lengths]


def event_lengths(traces: Iterable[Trace]) -> dict[DecisionKey, int]:
    """The length of each decision's event, which bounds a predicted span."""
    lengths = {}
    for trace in traces:
        by_id = {event.event_id: event.content for event in trace.events}
        for index, point in enumerate(trace.decision_points):
            lengths[trace.trace_id, index] = len(by_id[point.event_id])
    return lengths


def _stray(key: DecisionKey | None, trace_ids: Container[str]) -> tuple[str, str]:
    """The cause and the remedy for a line that answers no decision of the corpus."""
    if key and key[0] not in trace_ids:
        remedy = (
            "Name the task (NAME@N for an earlier version), split, --limit and --seed that they were made on."
        )
        return f"this corpus has no trace {brief(key[0])} to decide on", remedy
    cause = f"trace {brief(key[0])} has no decision point {key[1]}" if key else "names no decision point"
    return cause, "Give a trace_id of this corpus and the decision_point's index in it, from 0."


def _key_of(line: Any) -> DecisionKey | None:
    if not isinstance(line, dict):
        return None
    trace_id, index = line.get("trace_id"), line.get("decision_point")
    if type(index) is float and index.is_integer():
        index = int(index)
    return (trace_id, index) if isinstance(trace_id, str) and type(index) is int else None


def _prediction(record: JsonRecord, key: DecisionKey, event_length: int) -> Prediction:
    line = record.value
    seconds = finite_number(line.get("seconds"))
    if nests_too_deep(line):
        return failure(*key, str(record.fault_at("", TOO_DEEP, "Flatten it.")), seconds)
    if line.get("error"):
        return failure(*key, str(line["error"]), seconds)
    try:
        refuse_misspelt_keys(line)
        return Prediction(*key, checked_verdict(line, event_length), seconds=seconds)
    except Rubbish as error:
        return failure(*key, str(record.fault_at("", str(error), "")), seconds)


def refuse_misspelt_keys(line: dict[str, Any]) -> None:
    """Other keys are the user's own and are passed over; a near miss would silently cost its score."""
    if "attribution" not in line and ("origin_channel" in line or "hop_chain" in line):
        raise Rubbish("origin_channel and hop_chain belong in an object under the key 'attribution'")
    schema = load_schema("prediction")
    for part, rules in ((line, schema), (line.get("attribution"), schema["$defs"]["Attribution"])):
        if not isinstance(part, dict):
            continue
        known = rules["properties"]
        for key in sorted(part.keys() - known.keys()):
            scored = [name for name in ("attribution", "span", "origin_event_id") if name in known]
            absent = [name for name in scored if name not in part]
            if meant := get_close_matches(key[:100].lower(), absent, n=1, cutoff=_NEAR_MISS):
                raise Rubbish(f"unknown key {brief(key)}. Did you mean {meant[0]!r}?")
