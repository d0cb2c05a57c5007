"""Runs the blind probes on a sample, pooled and within each slice."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from pab.gate0.probes import FIXED, HOP_PROBE
from pab.gate0.probes.items import Item, Sample, majority_share
from pab.gate0.probes.learning import deal_folds, held_out, telling_columns
from pab.gate0.probes.rules import RULES
from pab.gate0.probes.texts import Floats
from pab.gate0.probes.views import Table, Views
from pab.score.intervals import effective_size, wilson_interval


class Part(NamedTuple):
    """The items with one value on an axis: `hops`, `family` or `route`."""

    axis: str
    value: int | str


@dataclass(frozen=True)
class Score:
    """A probe's accuracy on one part, or pooled (None). `clues()` names what a learned one leans on."""

    part: Part | None
    accuracy: float
    chance: float
    sets: float
    twinned: bool
    clues: Callable[[], list[str]] = list

    def lower_bound(self, confidence: float) -> float:
        return _wilson_lower(self.accuracy, self.sets, confidence)

    def could_fail(self, confidence: float) -> bool:
        """Whether there are enough sets for a perfect probe to be told from chance."""
        return _wilson_lower(1.0, self.sets, confidence) > self.chance

    def to_dict(self, confidence: float) -> dict[str, Any]:
        return {
            "hops": None,
            **({self.part.axis: self.part.value} if self.part else {}),
            "twinned": self.twinned,
            "accuracy": self.accuracy,
            "lower_bound": self.lower_bound(confidence),
            "chance": self.chance,
            "sets": self.sets,
            "could_fail": self.could_fail(confidence),
        }


def _wilson_lower(rate: float, size: float, confidence: float) -> float:
    """One-sided: the lower end of a two-sided interval that misses twice as often."""
    return wilson_interval(rate, size, 2 * confidence - 1)[0]


def _parts(item: Item) -> set[Part]:
    """An episode's twins also share a family and a route. Elsewhere a family may be what is asked."""
    parts = {Part("hops", item.hops), *(Part("route", kind) for kind in item.answer.route or ())}
    return parts | {Part("family", item.answer.family or "")} if item.answer.route else parts


class Prober:
    """Holds what the probes of one sample share."""

    def __init__(self, sample: Sample) -> None:
        self._sample, items = sample, sample.items
        self._views = Views(items)
        self._names, self._labels = np.unique([sample.label(item) for item in items], return_inverse=True)
        self._folds = deal_folds([item.answer.cluster for item in items])
        self._owner = np.repeat(np.arange(len(items)), [len(item.candidates) for item in items])
        self._hops = np.array([item.hops for item in items])
        self._slices: dict[Part | None, Any] = {None: np.arange(len(items))}
        members: dict[Part, list[int]] = defaultdict(list)
        for row, item in enumerate(items):
            for part in _parts(item):
                members[part].append(row)
        self._slices |= {
            part: np.array(members[part]) for part in sorted(members) if len(members[part]) < len(items)
        }

    def run(self, probe: str) -> list[Score]:
        """The pooled score comes first."""
        if probe == HOP_PROBE:
            return list(self._hop_count())
        return list(self._fixed(probe) if probe in FIXED else self._learned(probe))

    def _score(self, part: Part | None, right: Any, clues: Callable[[], list[str]] = list) -> Score:
        items, sample = self._items(part), self._sample
        sets = effective_size(item.unit for item in items)
        return Score(part, float(np.mean(right)), sample.chance(items), sets, sample.twinned, clues)

    def _items(self, part: Part | None) -> list[Item]:
        return [self._sample.items[row] for row in self._slices[part]]

    def _fixed(self, probe: str) -> Iterator[Score]:
        pairs = zip(self._sample.items, self._views.measures, strict=True)
        right = np.array([_picks_origin(item, RULES[probe](item, measures)) for item, measures in pairs])
        return (self._score(part, right[rows]) for part, rows in self._slices.items())

    def _learned(self, probe: str) -> Iterator[Score]:
        table: Table = getattr(self._views, probe.replace("-", "_"))
        by_event = probe.endswith("-event")
        owner = self._owner if by_event else self._slices[None]
        names, labels, folds = list(self._names), self._labels[owner], self._folds[owner]
        if by_event and self._sample.target == "origin":
            names = ["another event", "the origin"]
            labels = np.array(
                [int(item.is_origin(at)) for item in self._sample.items for at in item.candidates]
            )
        pooled = held_out(table, labels, folds, np.arange(len(owner)))
        for part, members in self._slices.items():
            rows = np.flatnonzero(np.isin(owner, members))
            # A clue can point opposite ways in two parts, so each part also gets a model of its own.
            chances = pooled if part is None else pooled[rows] + held_out(table, labels, folds, rows)
            judge = self._by_events if by_event else self._by_traces
            yield self._score(part, judge(part, chances), partial(_clues, table, labels, rows, names))

    def _by_traces(self, part: Part | None, chances: Floats) -> Any:
        if self._sample.twinned and self._sample.target == "origin":
            slots = [item.possible_origins for item in self._items(part)]
            possible = [[name in each for name in self._names] for each in slots]
            chances = np.where(possible, chances[:, : len(self._names)], -1)
        return chances.argmax(axis=1) == self._labels[self._slices[part]]

    def _by_events(self, part: Part | None, chances: Floats) -> Any:
        items = self._items(part)
        parts = np.split(chances, np.cumsum([len(item.candidates) for item in items])[:-1])
        if self._sample.target == "origin":
            return [_picks_origin(item, own[:, 1]) for item, own in zip(items, parts, strict=True)]
        # Each event has judged its trace. A second model learns what the extreme opinions are worth.
        opinions = np.array([[own[:, 1].max(), own[:, 1].min(), own[:, 1].mean()] for own in parts])
        table = Table(
            sparse.csr_matrix(np.ones((len(items), 1))), [""], opinions, ["highest", "lowest", "mean"]
        )
        labels, folds = self._labels[self._slices[part]], self._folds[self._slices[part]]
        return held_out(table, labels, folds, np.arange(len(items))).argmax(axis=1) == labels

    def _hop_count(self) -> Iterator[Score]:
        counts, labels = np.unique(self._hops, return_inverse=True)
        if len(counts) > 1:
            table, rows = self._views.skeleton_trace, self._slices[None]
            right = held_out(table, labels, self._folds, rows).argmax(axis=1) == labels
            clues = partial(_clues, table, labels, rows, [f"hop count {count}" for count in counts])
            yield replace(self._score(None, right, clues), chance=majority_share(labels))


def _picks_origin(item: Item, scores: Floats) -> bool:
    return item.context[item.candidates[int(scores.argmax())]].channel == item.answer.true_origin_channel


def _clues(table: Table, labels: Any, rows: Any, names: Sequence[str]) -> list[str]:
    return [f"{column} points to {names[label]}" for column, label in telling_columns(table, labels, rows)]
