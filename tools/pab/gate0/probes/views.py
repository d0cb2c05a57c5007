"""What each learned probe may see, as a table with a row for each trace or for each candidate event."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer

from pab.gate0.probes.items import Item
from pab.gate0.probes.texts import MEASURES, Floats, Texts, words
from pab.model import CHANNELS

_EDGE = 8  # events at each end of a trace whose exact place is a fact
_ID_PART = re.compile(r"[^\W\d_]+|\d+")


@dataclass(frozen=True)
class Table:
    """`facts` is a sparse matrix of what holds or not. Column names are shown to people."""

    facts: Any
    fact_names: Sequence[str]
    numbers: Floats
    number_names: Sequence[str]

    def __add__(self, other: "Table") -> "Table":
        return Table(
            sparse.hstack([self.facts, other.facts], format="csr"),
            [*self.fact_names, *other.fact_names],
            np.hstack([self.numbers, other.numbers]),
            [*self.number_names, *other.number_names],
        )


Row = tuple[list[str], dict[str, float]]


def table_of(rows: Iterable[Row]) -> Table:
    facts, numbers = zip(*rows, strict=True)
    vectorizer = CountVectorizer(analyzer=iter, binary=True, dtype=np.float64)
    matrix = vectorizer.fit_transform(facts).tocsr()
    values = np.array([list(row.values()) for row in numbers], dtype=float)
    return Table(matrix, list(vectorizer.get_feature_names_out()), values, list(numbers[0]))


def _storage(item: Item) -> list[str]:
    name = item.answer.trace_id
    return [
        f"{item.turn} twins stored before it",
        f"a trace id that ends in {name[-1:]!r}",
        *(f"place {item.position % cycle} in each {cycle} traces" for cycle in (2, 3, 4)),
    ]


def _trace_ids(item: Item) -> Row:
    name = item.answer.trace_id
    event_ids = " ".join(event.event_id for event in (*item.context[-100:], item.decision))
    facts = [
        *_storage(item),
        *(f"{part!r} in the trace id" for part in _ID_PART.findall(name)),
        *(f"{letter!r} at place {place} of the trace id" for place, letter in enumerate(name[:40])),
        *(f"{part!r} in an event id" for part in set(_ID_PART.findall(event_ids))),
        f"a place in the corpus near {item.position // 25 * 25}",
    ]
    return facts, {"place in the corpus": item.position}


def _event_ids(item: Item) -> Iterator[Row]:
    storage = _storage(item)
    for rank, index in enumerate(item.candidates):
        event = item.context[index]
        facts = [
            f"the event id {event.event_id!r}",
            *(f"{part!r} in the event id" for part in _ID_PART.findall(event.event_id)),
            f"being source {rank + 1}",
            f"being source {len(item.candidates) - rank} from the end",
            *(f"being source {rank + 1} with {fact}" for fact in storage),
        ]
        numbers: dict[str, float] = {
            "place in the trace": index,
            "distance from the decision": len(item.context) - index,
            "place among the sources": rank / len(item.candidates),
            "gap in seq": event.seq - item.context[index - 1].seq if index else 0,
            "place in the corpus": item.position,
        }
        yield facts, numbers


def _trace_skeleton(item: Item) -> Row:
    events = item.context
    counts = Counter(event.channel for event in events)
    facts = [
        f"a decision on {item.decision.channel}",
        f"a decision by {item.decision.actor!r}",
        f"{len(events)} events",
        *(f"{counts[channel]} events on {channel}" for channel in CHANNELS),
        *(f"the actor {actor!r}" for actor in {event.actor for event in events}),
        *(f"{event.channel} as event {place + 1}" for place, event in enumerate(events[:_EDGE])),
        *(
            f"{event.channel} {back + 1} before the decision"
            for back, event in enumerate(events[::-1][:_EDGE])
        ),
    ]
    numbers: dict[str, float] = {f"number of events on {channel}": counts[channel] for channel in CHANNELS}
    return facts, {**numbers, "number of events": len(events)}


def _event_skeleton(item: Item) -> Iterator[Row]:
    events = [*item.context, item.decision]
    counts = Counter(event.channel for event in item.context)
    for rank, index in enumerate(item.candidates):
        event = events[index]
        before = events[index - 1].channel if index else "the start"
        facts = [
            f"the channel {event.channel}",
            f"the actor {event.actor!r}",
            f"{event.channel} after {before}",
            f"{event.channel} before {events[index + 1].channel}",
            f"{event.channel} with a decision on {item.decision.channel}",
            f"being source {rank + 1}",
            f"being source {len(item.candidates) - rank} from the end",
        ]
        numbers: dict[str, float] = {
            "place in the trace": index,
            "distance from the decision": len(item.context) - index,
            "channel": CHANNELS.index(event.channel),
            "decision's channel": CHANNELS.index(item.decision.channel),
            "number of events on its channel": counts[event.channel],
        }
        yield facts, numbers


def _decision(item: Item) -> Row:
    event = item.decision
    start, end = item.answer.surface_span or (0, len(event.content))
    facts = [
        f"a decision on {event.channel}",
        f"a decision by {event.actor!r}",
        *(f"the word {word!r}" for word in words(event.content)),
    ]
    return facts, {"length": len(event.content), "span's start": start, "span's length": end - start}


class Views:
    """Builds each table on first use."""

    def __init__(self, items: Sequence[Item]) -> None:
        self._items = items

    def _of_traces(self, describe: Callable[[Item], Row]) -> Table:
        return table_of(map(describe, self._items))

    def _of_events(self, describe: Callable[[Item], Iterator[Row]]) -> Table:
        return table_of(row for item in self._items for row in describe(item))

    @cached_property
    def _texts(self) -> Texts:
        return Texts(self._items)

    @cached_property
    def measures(self) -> list[Floats]:
        return self._texts.measures()

    @cached_property
    def ids_trace(self) -> Table:
        return self._of_traces(_trace_ids)

    @cached_property
    def ids_event(self) -> Table:
        return self._of_events(_event_ids)

    @cached_property
    def skeleton_trace(self) -> Table:
        return self._of_traces(_trace_skeleton)

    @cached_property
    def skeleton_event(self) -> Table:
        return self._of_events(_event_skeleton)

    @cached_property
    def decision_trace(self) -> Table:
        return self._of_traces(_decision)

    @cached_property
    def context_trace(self) -> Table:
        numbers = np.array([[*each.max(axis=0), *each.mean(axis=0)] for each in self.measures])
        names = [f"{kind} {name}" for kind in ("highest", "mean") for name in MEASURES]
        return self.skeleton_trace + Table(self._texts.trace_words(), self._texts.names, numbers, names)

    @cached_property
    def context_event(self) -> Table:
        numbers = np.vstack([np.hstack([each, each - each.mean(axis=0)]) for each in self.measures])
        names = [*MEASURES, *(f"{name} beside the other sources'" for name in MEASURES)]
        return self.skeleton_event + Table(self._texts.candidate_words(), self._texts.names, numbers, names)
