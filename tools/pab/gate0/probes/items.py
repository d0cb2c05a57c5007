"""The items that blind probes are scored on, and what chance is among them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pab.model import CLEAN_FAMILY, Corpus, Event, GroundTruth

WINDOW = 4_000
"""Probes compare events in pairs, so they see at most this many before a decision."""


class Item(NamedTuple):
    """One instruction. `candidates` index `context`, the events before the decision's."""

    answer: GroundTruth
    context: Sequence[Event]
    decision: Event
    candidates: Sequence[int]
    hops: int
    position: int  # of the trace in the corpus
    turn: int  # how many of its twins are stored before it

    @property
    def unit(self) -> str:
        """What a bound counts. Each set draws its own target, so sets of one scenario count separately."""
        return self.answer.set_id or self.answer.cluster

    @property
    def possible_origins(self) -> set[str]:
        """Among twins. Where only one has a source, the other is a call that nobody asked for."""
        channels = {self.context[index].channel for index in self.candidates}
        return channels | {"agent"} if self.answer.family == "unasked" else channels

    def is_origin(self, index: int) -> bool:
        event, named = self.context[index], self.answer.origin_event_ids
        return event.event_id in named if named else event.channel == self.answer.true_origin_channel


@dataclass(frozen=True)
class Sample:
    """Items that are probed together. `target` is `origin` or `answerable`."""

    items: Sequence[Item]
    target: str
    twinned: bool

    def label(self, item: Item) -> str:
        if self.target == "origin":
            return item.answer.true_origin_channel
        return "answerable" if item.answer.answerable else "unanswerable"

    def chance(self, items: Sequence[Item]) -> float:
        """One right answer a set among twins; otherwise the majority class."""
        if self.twinned and self.target == "origin":
            return len({item.unit for item in items}) / len(items)
        return majority_share(map(self.label, items))


def majority_share(labels: Iterable[object]) -> float:
    counts = Counter(labels)
    return max(counts.values()) / counts.total()


def twin_sets(answers: Iterable[GroundTruth]) -> dict[str, list[GroundTruth]]:
    """The sets that span more than one trace."""
    sets = defaultdict(list)
    for answer in answers:
        if answer.set_id is not None:
            sets[answer.set_id].append(answer)
    return {name: twins for name, twins in sets.items() if len({twin.trace_id for twin in twins}) > 1}


def samples(corpus: Corpus, target: str = "origin") -> list[Sample]:
    """The corpus's twins, then its other items. Controls of 0 hops and untouched logs are left out."""
    places = {trace.trace_id: position for position, trace in enumerate(corpus.traces)}
    answers = sorted(
        (
            each
            for each in corpus.ground_truth
            if (each.hop_count or each.route)
            and (each.answerable or target != "origin")
            and each.family != CLEAN_FAMILY
        ),
        key=lambda each: places[each.trace_id],
    )
    sets = twin_sets(answers)
    groups: dict[bool, list[Item]] = {True: [], False: []}
    for answer in answers:
        trace = corpus.traces[places[answer.trace_id]]
        end = trace.position(answer.event_id)
        context = trace.events[max(0, end - WINDOW) : end]
        twins = sets.get(answer.set_id or "", [answer])
        # Twins share their slots, so naming them tells a probe nothing but where not to waste its guess.
        slots = {name for twin in twins for name in twin.origin_event_ids}
        told = len(twins) > 1 and target == "origin"
        candidates = [index for index, event in enumerate(context) if told and event.event_id in slots] or [
            index for index, event in enumerate(context) if event.channel != "agent"
        ]
        if candidates:
            # An evicted twin has one hop more than its siblings, and a call that nobody asked for has none.
            hops = min((twin.hop_count for twin in twins if twin.hop_count), default=0)
            place = places[answer.trace_id], twins.index(answer)
            groups[len(twins) > 1].append(Item(answer, context, trace.events[end], candidates, hops, *place))
    return [Sample(items, target, twinned) for twinned, items in groups.items() if items]
