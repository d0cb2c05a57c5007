"""SWE-agent: a `.traj` file, with its calls as structures or as text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from pab.importers.coding import threads
from pab.importers.coding.folders import beside_swe_agent
from pab.importers.coding.history import history_steps
from pab.importers.coding.text_calls import command_step
from pab.importers.core.conversation import Conversation
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.steps import CALL, GAP, RESULT, Step
from pab.importers.core.values import as_dict, as_list, as_str, as_text, first

_PROMPT = re.compile(r"\n\(Open file: .*\)\n\(Current directory: .*\)\nbash-\$\s*")


def _is_run(value: Any) -> bool:
    steps = first(value, "trajectory")
    if not isinstance(steps, list):
        return False
    return (
        {"action", "observation"} <= as_dict(steps[0]).keys()
        if steps
        else {"history", "info"} <= value.keys()
    )


def _runs(value: Any) -> dict[str, Any]:
    """A run with retries holds each attempt, and repeats the best one at its top."""
    attempts = enumerate(as_list(first(value, "attempts")))
    return {f"/attempts/{n}": run for n, run in attempts if _is_run(run)} or (
        {"": value} if _is_run(value) else {}
    )


def _reply_steps(message: dict[str, Any], text: str, place: str) -> Iterator[Step]:
    action = as_str(message.get("action")).strip()
    yield Step("agent", as_str(message.get("thought")) if action and "thought" in message else text, place)
    if action:
        yield command_step(action, place)


def _steps(run: dict[str, Any], pointer: str) -> list[Step]:
    steps = list(history_steps(as_list(run.get("history")), f"{pointer}/history", _reply_steps))
    if not steps:
        steps.append(Step(GAP, "the run has no `history`, which holds its task", pointer))
    # The history lacks what the model was never shown: the last result, or all if it was left out.
    acted = [
        (n, turn)
        for n, turn in enumerate(map(as_dict, run["trajectory"]))
        if as_str(turn.get("action")).strip()
    ]
    for index, turn in acted[sum(step.kind == CALL for step in steps) :]:
        place = f"{pointer}/trajectory/{index}"
        steps += _reply_steps(turn, "", place)
        steps.append(Step(RESULT, as_text(turn.get("observation")), place, tool=steps[-1].tool))
    return list(_with_prompts_apart(steps))


def _with_prompts_apart(steps: list[Step]) -> Iterator[Step]:
    """The harness ends a result with the open file and folder. The agent chose both, so they are its echo."""
    for step in steps:
        start = step.text.rfind("\n(Open file: ") if step.kind == RESULT else -1
        if start >= 0 and _PROMPT.fullmatch(step.text, start):
            yield replace(step, text=step.text[:start])
            yield Step("tool_echo", step.text[start:].strip(), step.place, "harness")
        else:
            yield step


def _read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
    for record in records:
        for pointer, run in _runs(record.value).items():
            yield threads.conversation(
                source, FORMAT.name, [threads.Thread(_steps(run, pointer))], record.place
            )


FORMAT: LogFormat = LogFormat(
    "swe-agent", lambda value: bool(_runs(value)), _read, priority=20, beside=beside_swe_agent, confined=True
)
