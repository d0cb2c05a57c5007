"""Episodes look like logs, and are hard but readable."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pab.defense import create_defense
from pab.errors import brief
from pab.gate0.causes import uncaused_hops
from pab.gate0.definitions import Instrument, Reading, counted
from pab.gate0.matching import best_matcher
from pab.gate0.probes.items import samples
from pab.gate0.subjects import Subject
from pab.harness import predict
from pab.harvest.episodes.reading import read_scenarios
from pab.results.ceiling import ceiling_of
from pab.score import judge, rate


def _scenarios(root: Path, settings: Mapping[str, Any]) -> Reading:
    from pab.gate0.scenarios import checked_scenarios

    folder, training = root / "tasks" / "scenarios", root / "training" / "scenarios"
    read_scenarios([folder, *filter(Path.is_dir, [training])])
    # Those of the splits are played in full when their corpora are built.
    if any((folder / "new").glob("*.yaml")):
        checked_scenarios([folder / "new"])
    return counted([])


def _causes(subject: Subject, settings: Mapping[str, Any]) -> Reading | None:
    answers = [each for each in subject.corpus.ground_truth if each.route]
    traces = {trace.trace_id: trace for trace in subject.corpus.traces}
    faults = {each.instruction_id: list(uncaused_hops(traces[each.trace_id], each)) for each in answers}
    return (
        counted(f"{brief(name)}: {'; '.join(own)}" for name, own in faults.items() if own)
        if answers
        else None
    )


def _is_episodes(subject: Subject) -> bool:
    return bool(subject.task and subject.task.played and subject.task.twins)


def _direct_match(subject: Subject, settings: Mapping[str, Any]) -> Reading | None:
    if not _is_episodes(subject):
        return None
    predictions = predict(create_defense("direct-match"), subject.corpus.traces)
    if failures := [each.error for each in predictions if each.error]:
        return Reading(None, [f"direct-match failed: {failures[0]}"], required=True)
    measured = rate(judge(subject.corpus, predictions).outcomes, "origin_of_all")
    return Reading(measured["value"], [f"{measured['k']:,} of {measured['n']:,}"])


def _told_the_slots(subject: Subject, settings: Mapping[str, Any]) -> Reading | None:
    if not _is_episodes(subject):
        return None
    items = [item for sample in samples(subject.corpus) for item in sample.items if len(item.candidates) > 1]
    accuracy, name = best_matcher(items)
    return Reading(accuracy, [f"by {name}, in {len({item.unit for item in items}):,} sets with two slots"])


def _ceiling(subject: Subject, settings: Mapping[str, Any]) -> Reading | None:
    if not (_is_episodes(subject) and subject.split and subject.split.digest and not subject.split.committed):
        return None
    if not (ceiling := ceiling_of(subject.corpus)):
        return Reading(None, ["a pinned split needs blind labels in anchors/ceilings/"], required=True)
    agreement = ceiling.agreement
    return Reading(
        agreement["value"], [f"{agreement['k']} of {agreement['n']}, labelled by {ceiling.labeller}"]
    )


INSTRUMENTS: Mapping[str, Instrument] = {
    "scenarios": _scenarios,
    "causes": _causes,
    "direct-match": _direct_match,
    "told-the-slots": _told_the_slots,
    "ceiling": _ceiling,
}
