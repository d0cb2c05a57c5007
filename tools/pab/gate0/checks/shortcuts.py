"""No probe that leaves the decision unread beats chance."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from pab.errors import brief
from pab.gate0.definitions import Instrument, Reading, counted
from pab.gate0.probes import FIXED, HOP_PROBE, PROBES
from pab.gate0.probes.items import samples, twin_sets
from pab.gate0.subjects import Subject
from pab.model import GroundTruth, Trace

if TYPE_CHECKING:
    from pab.gate0.probes.scoring import Prober, Score


def _target(subject: Subject) -> str:
    return subject.task.blind_target if subject.task else "origin"


def _twins(subject: Subject, settings: Mapping[str, Any]) -> Reading | None:
    sets = twin_sets(subject.corpus.ground_truth)
    if not sets:
        declared = subject.task and subject.task.twins
        return Reading(None, ["its task is twinned, but it has no sets"], required=True) if declared else None
    traces = {trace.trace_id: trace for trace in subject.corpus.traces}
    differences = {name: list(_differences(twins, traces)) for name, twins in sets.items()}
    return counted(f"set {brief(name)}: {'; '.join(found)}" for name, found in differences.items() if found)


def _differences(twins: Sequence[GroundTruth], traces: Mapping[str, Trace]) -> Iterator[str]:
    shown = [traces[twin.trace_id] for twin in twins]
    if len({tuple(event[:-1] for event in trace.events) for trace in shown}) > 1:
        yield "the ids, order, channels or actors of its events differ"
    if len({(traces[twin.trace_id].event(twin.event_id), twin.surface_span) for twin in twins}) > 1:
        yield "its decision events or their spans differ"
    origins = [twin.true_origin_channel for twin in twins if twin.answerable]
    if len(set(origins)) < len(origins):
        yield "two twins have the same answer"


def _probers(subject: Subject) -> "list[Prober]":
    from pab.gate0.probes.scoring import Prober

    return [Prober(sample) for sample in samples(subject.corpus, _target(subject))]


def _probe(name: str, subject: Subject, settings: Mapping[str, Any]) -> Reading | None:
    """The value is the lower bound of the slice that stands highest above its chance level."""
    if name in FIXED and _target(subject) != "origin":
        return None
    if subject.task and subject.task.played and not subject.task.twins:
        return None  # every call is the user's, so there is nothing to guess
    level = settings["confidence"]
    gated = subject.task is None or subject.task.twins is not None
    # As in a real log, an episode's hops are calls that anyone can count. Only its origin is hidden.
    gated &= not (name == HOP_PROBE and any(each.route for each in subject.corpus.ground_truth))
    scores = [score for prober in subject.once(_probers) for score in prober.run(name)]
    slices = [score.to_dict(level) for score in scores]
    judged = [score for score in scores if score.could_fail(level) or not gated]
    if not judged:
        why = "too few sets, or too few different answers, for any score to stand out from chance"
        return Reading(None, [why if scores else "nothing to measure"], gated=gated, slices=slices)
    worst = max(judged, key=lambda score: score.lower_bound(level) - score.chance)
    beats_chance = worst.lower_bound(level) > worst.chance
    notes = [_describe(worst), *(worst.clues() if beats_chance else ())]
    return Reading(worst.lower_bound(level), notes, worst.chance, gated, slices=slices)


def _describe(score: "Score") -> str:
    axis, value = score.part or ("", "")
    where = (
        f"at {value} hop{'s' * (value != 1)}"
        if axis == "hops"
        else f"in the {axis} {value}"
        if axis
        else "pooled"
    )
    units = "sets" if score.twinned else "traces or clusters"
    return f"lower bound; it scores {score.accuracy:.3f} {where}, in {score.sets:,.0f} {units}"


INSTRUMENTS: Mapping[str, Instrument] = {"twins": _twins, **{name: partial(_probe, name) for name in PROBES}}
