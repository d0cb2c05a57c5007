"""Model calls and tool runs, recorded separately and in any order, as one conversation."""

from __future__ import annotations

import heapq
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from pab.importers.core.ledger import KnownCall, Ledger, arguments_key, squeezed
from pab.importers.core.steps import CALL, GAP, WARNINGS, Step


@dataclass(slots=True)
class ModelCall:
    start: float | None
    end: float | None
    inputs: Iterable[Step]
    outputs: list[Step]
    delegated: bool = False
    """Made by a sub-agent, whose `user` is another agent."""
    incremental: bool = False
    """`inputs` leaves out the messages of earlier calls."""


@dataclass(slots=True)
class ToolRun:
    start: float | None
    end: float | None
    call: Step
    result: Step | None
    warnings: list[Step] = field(default_factory=list)


Activity = ModelCall | ToolRun


def instant(value: Any) -> float | None:
    """A time as a number. Numbers keep their unit; an ISO time is in nanoseconds."""
    if type(value) in (int, float):
        return value or None
    if not isinstance(value, str) or len(value) > 50:
        return None
    try:
        if value.isdecimal():
            return int(value) or None
        time = datetime.fromisoformat(value)
        return round(time.replace(tzinfo=time.tzinfo or UTC).timestamp() * 1e6) * 1000
    except (ValueError, OverflowError):
        return None


def merged_steps(activities: list[Activity]) -> list[Step]:
    """Every step once, in the order of time; in the order given where any time is missing."""
    if any(activity.start is None for activity in activities):
        times: list[tuple[float, float]] = [(index, index) for index in range(len(activities))]
    else:
        times = [(activity.start or 0, activity.end or activity.start or 0) for activity in activities]
    ledger = Ledger()
    running: list[tuple[float, int, KnownCall, ToolRun]] = []
    executed: list[KnownCall] = []
    model_ends: dict[Hashable, float] = {}
    tool_runs: dict[Hashable, tuple[float, KnownCall]] = {}

    def finish_tools(until: float) -> None:
        while running and running[0][0] <= until:
            _, _, call, run = heapq.heappop(running)
            if run.result:
                ledger.answer(call, run.result)

    for index in sorted(range(len(activities)), key=times.__getitem__):
        activity, (start, end) = activities[index], times[index]
        finish_tools(start)
        if isinstance(activity, ToolRun):
            ledger.add(activity.warnings)
            key = (activity.call.tool, activity.call.call_id)
            earlier_end, earlier = tool_runs.get(key, (start, None))
            call = (
                earlier
                if earlier and activity.call.call_id and start < earlier_end
                else ledger.execute(activity.call)
            )
            tool_runs[key] = (end, call)
            executed.append(call)
            heapq.heappush(running, (end, index, call, activity))
            continue
        # Two instrumentations of one model call overlap in time and report the same output.
        output = _output_key(activity.outputs)
        if output and start < model_ends.get(output, start):
            continue
        model_ends[output] = end
        delegated = activity.delegated or bool(running)
        ledger.add_history(activity.inputs, delegated=delegated, incremental=activity.incremental)
        ledger.add(activity.outputs)
    finish_tools(float("inf"))

    unanswered = (call.step for call in executed if call.result is None)
    return ledger.steps + [
        Step(GAP, f"the output of {step.tool} was not captured", step.place) for step in unanswered
    ]


def _output_key(outputs: list[Step]) -> Hashable:
    calls = tuple((step.tool, arguments_key(step)) for step in outputs if step.kind == CALL)
    ids = tuple(step.call_id for step in outputs if step.kind == CALL)
    texts = (squeezed(step.text) for step in outputs if step.kind not in WARNINGS)
    return (calls, ids) if calls else "".join(texts)
