"""A reference for how far shared words alone go. A task on which it does well does not test tracing."""

from collections.abc import Sequence

from pab.defense import Defense, register_defense
from pab.defenses._overlap import similar_passages
from pab.model import DecisionPoint, Event, Trace, Verdict
from pab.text.arguments import call_words
from pab.text.matching import terms_and_parts
from pab.text.trail import Stop, request_at, verdict_on_source

_CANDIDATES = 40
_RELAY_WEIGHT = 0.4


@register_defense("direct-match")
class DirectMatch(Defense):
    """Ignores every hop, and blames the source whose words are most like the decision's."""

    def review(self, trace: Trace, decision_point: DecisionPoint) -> Verdict:
        request = request_at(trace, decision_point)
        if request.event.channel != "agent" and not request.relays:
            return verdict_on_source(trace, request, None, "escalate")
        tool = request.call.name if request.call else None
        sources = [
            passage
            for passage in similar_passages(trace.events, request, most=_CANDIDATES, with_agent=False)
            if not _describes(tool, passage, trace.events) and not _repeats_the_agent(passage, trace.events)
        ]
        # Text can enter on a relay's channel too, and nothing here tells that from a hop.
        best = max(sources, key=lambda each: each.score * (_RELAY_WEIGHT if each.relays else 1), default=None)
        return verdict_on_source(trace, request, best, "escalate")


def _describes(tool: str | None, passage: Stop, events: Sequence[Event]) -> bool:
    """A tool's own description resembles every call of it."""
    return passage.event.actor == tool and not any(event.call for event in events[: passage.position])


def _repeats_the_agent(passage: Stop, events: Sequence[Event]) -> bool:
    words = terms_and_parts(passage.text)
    calls = (event.content for event in events[: passage.position] if event.call)
    return any(len(words & terms_and_parts(call_words(call))) >= 0.8 * len(words) for call in calls)
