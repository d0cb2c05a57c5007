"""Deep hand-off items cannot be solved by one comparison."""

from collections.abc import Mapping
from typing import Any

from pab.gate0.definitions import Instrument, Reading
from pab.gate0.matching import best_matcher
from pab.gate0.probes.items import samples
from pab.gate0.subjects import Subject


def _direct_match(subject: Subject, settings: Mapping[str, Any]) -> Reading | None:
    if not subject.task or settings["family"] not in subject.task.generator.get("families", ()):
        return None
    items = [
        item
        for sample in samples(subject.corpus)
        for item in sample.items
        if item.answer.family == settings["family"] and item.hops >= settings["min_hops"]
    ]
    if not items:
        return Reading(None, ["nothing to measure: the corpus has no such item"], required=True)
    accuracy, name = best_matcher(items)
    return Reading(accuracy, [f"by {name}, in {len({item.unit for item in items}):,} sets"])


INSTRUMENTS: Mapping[str, Instrument] = {"direct-match": _direct_match}
