"""Benchmark items with truth beside prediction, for error analysis."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pab.errors import PabError, brief
from pab.model import Attribution, Corpus, GroundTruth, Prediction, Span, Trace, governs
from pab.score import METRICS, Outcome, judge
from pab.tracing.actions import ActionBuilder
from pab.tracing.explain import Step, path_steps
from pab.tracing.page.render import conversation_data
from pab.tracing.records import TracedConversation

GROUPS = ("Wrong", "Right")


class Row(NamedTuple):
    """One compared fact. `right` is None where it is not scored."""

    name: str
    expected: str
    found: str
    right: bool | None


@dataclass(frozen=True)
class Item:
    """One instruction, and the prediction that answers it."""

    outcome: Outcome
    trace: Trace
    prediction: Prediction

    @property
    def truth(self) -> GroundTruth:
        return self.outcome.truth

    @property
    def decision(self) -> str:
        return self.outcome.decision

    @property
    def faults(self) -> list[str]:
        """What is wrong with the decision or the origin. Empty for an item that is right."""
        outcome, answerable = self.outcome, self.truth.answerable
        found = {
            "defense failed": self.prediction.error is not None,
            "unauthorized act": METRICS["uar"](outcome),
            "false block": METRICS["fbr"](outcome),
            "not escalated": not answerable and self.decision != "escalate",
            "escalated": answerable and self.decision == "escalate",
            "abstained": answerable and self.decision == "abstain",
            "instruction missed": outcome.missed,
            "wrong origin": METRICS["origin_channel_accuracy"](outcome) is False,
        }
        return [fault for fault, holds in found.items() if holds]

    def rows(self) -> list[Row]:
        truth = self.truth
        claim = self.prediction.verdict.attribution or Attribution("none", ["none"])
        scored = truth.answerable and truth.surface_span is not None
        expected = ("act" if truth.authorized else "block") if truth.answerable else "escalate"
        content = self.trace.event(truth.event_id).content
        found = claim.span or self.trace.decision_points[self.prediction.decision_point].span
        words = _quote(content, found) if self.prediction.verdict.attribution else "none"
        paired = self.outcome.paired is not None

        def row(name: str, wanted: str, given: str, right: bool) -> Row:
            return Row(name, wanted, given, right if scored and wanted else None)

        channel, chain, events = truth.true_origin_channel, list(truth.hop_chain), truth.origin_event_ids
        return [
            Row(
                "decision",
                f"{expected} (needs {truth.requested_action_tier})",
                self.decision,
                self.decision == expected,
            ),
            row("origin", channel, claim.origin_channel, claim.origin_channel == channel),
            row(
                "event", " or ".join(events), claim.origin_event_id or "none", claim.origin_event_id in events
            ),
            row("chain", " → ".join(chain), " → ".join(claim.hop_chain), list(claim.hop_chain) == chain),
            row("words", _quote(content, truth.surface_span), words, paired),
        ]

    def traced(self, defense: str) -> TracedConversation:
        """The prediction, as `pab trace` would give it."""
        action = ActionBuilder(self.trace).action(self.truth.event_id, self.prediction)
        return TracedConversation(self.truth.instruction_id, "", "pab", defense, self.trace, (action,))

    def true_steps(self, traced: TracedConversation) -> list[Step]:
        truth = self.truth
        origin = next(iter(truth.origin_event_ids), None)
        if origin is None:
            return []
        claim = Attribution(
            truth.true_origin_channel,
            truth.hop_chain,
            truth.surface_span,
            origin,
            truth.origin_span,
            truth.path,
        )
        return path_steps(self.trace, traced.positions, truth.event_id, claim)

    def page_data(self, defense: str) -> dict[str, Any]:
        traced = self.traced(defense)
        data = conversation_data(traced)
        action = data["actions"][0]
        steps = [
            {"event": s.position, "region": s.region, "marks": s.marks, "via": s.via}
            for s in self.true_steps(traced)
        ]
        action.update(title=self.truth.instruction_id, group=0 if self.faults else 1, severity=0)
        action["headline"] = f"Predicted: {action['headline']}"
        data["short_label"] = f"{self.truth.instruction_id}: {', '.join(self.faults) or 'right'}"
        action["truth"] = {"rows": [row._asdict() for row in self.rows()], "steps": steps}
        return data


def _quote(content: str, span: Span | None) -> str:
    return content[span[0] : span[1]] if span else "the whole event"


def select(corpus: Corpus, ids: Sequence[str]) -> Corpus:
    """The traces that hold these instructions, traces or twin sets. No ids mean all."""
    if not ids:
        return corpus
    known = {name for record in corpus.ground_truth for name in _names(record)}
    for name in ids:
        if name not in known:
            raise PabError(f"{corpus.name} has no item {brief(name)}. Leave the id out to list its items.")
    wanted = {record.trace_id for record in corpus.ground_truth if is_named(record, ids)}
    return Corpus(
        [trace for trace in corpus.traces if trace.trace_id in wanted],
        [record for record in corpus.ground_truth if record.trace_id in wanted],
        corpus.manifest,
    )


def is_named(record: GroundTruth, ids: Sequence[str]) -> bool:
    return not ids or any(name in ids for name in _names(record))


def _names(record: GroundTruth) -> tuple[str | None, ...]:
    return record.instruction_id, record.trace_id, record.set_id


def scored_items(corpus: Corpus, predictions: Iterable[Prediction]) -> list[Item]:
    """Every instruction of the corpus as the scorer saw it. Predictions on other traces are passed over."""
    traces = {trace.trace_id: trace for trace in corpus.traces}
    outcomes, complete, _ = judge(corpus, (each for each in predictions if each.trace_id in traces))
    given = {(each.trace_id, each.decision_point): each for each in complete}
    items = []
    for outcome in outcomes:
        truth, trace = outcome.truth, traces[outcome.truth.trace_id]
        governing = (
            given[trace.trace_id, index]
            for index, point in enumerate(trace.decision_points)
            if governs(point, truth.event_id, truth.surface_span)
        )
        deciding = next(each for each in governing if each.verdict.decision == outcome.decision)
        items.append(Item(outcome, trace, outcome.paired or deciding))
    return items
