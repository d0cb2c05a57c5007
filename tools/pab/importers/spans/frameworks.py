"""What frameworks write into a model's input in the role of the user or the system."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from pab.importers.core.channels import UNKNOWN_TOOL_CHANNEL
from pab.importers.core.steps import CALL, DESCRIPTION, OBSERVATION, RESULT, SUMMARY, Step
from pab.importers.core.timeline import ModelCall
from pab.importers.smolagents import prompts
from pab.importers.smolagents.code import ANSWER, INTERPRETER, Interpreter
from pab.importers.spans.envelopes import Span

# Pydantic AI's, and the history that the Agents SDK hands to the next agent.
_SUMMARIES = ("<pyai:conversation_summary", "For context, here is the conversation so far")
_FEEDBACK = re.compile(
    r"\AYour previous response failed the application's validation|Fix the errors and try again\.\Z"
)
_CODE = re.compile(r"(?:<code>|```(?:py|python)\n)(.*?)(?:</code>|```|\Z)", re.DOTALL)


def by_author(steps: list[Step], span: Span) -> list[Step]:
    is_pydantic_ai = (
        "model_request_parameters" in span.attributes or "pydantic_ai.all_messages" in span.attributes
    )
    found: list[Step] = []
    results: Counter[str] = Counter()
    for step in steps:
        results[step.place] += step.kind == RESULT and not step.tool.startswith("final_result")
        # Pydantic AI sends the extra content of a tool's result as the user's text, in the same message.
        if is_pydantic_ai and step.kind == "user" and results[step.place]:
            step.kind = OBSERVATION if results[step.place] == 1 else UNKNOWN_TOOL_CHANNEL
        found += [step] if step.cut else _parts(step)
    return found


def _parts(step: Step) -> Iterator[Step]:
    if step.kind == "system":
        system, *tools = prompts.system_steps(prompts.own_note(step.text) or step.text, step.place)
        step.text = system.text
        yield from (step, *tools)
    elif step.kind == "user" and step.text.startswith(prompts.NEW_TASK):
        yield from prompts.task_steps(step.text.removeprefix(prompts.NEW_TASK), step.place)
    else:
        if step.kind in ("user", "agent") and step.text.startswith(_SUMMARIES):
            step.kind = SUMMARY
        elif step.kind == "user" and (note := prompts.own_note(step.text)):
            step.kind, step.text = "system", note
        elif step.kind == "user" and _FEEDBACK.search(step.text):
            step.kind, step.actor = "tool_echo", "validator"
        elif step.kind == "user" and step.text.startswith("<pyai:"):
            step.kind, step.actor = "retrieved_doc", "capability"
        yield step


class CodeReader:
    """A smolagents CodeAgent's tools have spans of their own. What else its code does has none."""

    def __init__(self) -> None:
        self._interpreter = Interpreter({})

    def calls(self, call: ModelCall) -> list[Step]:
        if not any(s.kind == DESCRIPTION and s.text.startswith(f"def {ANSWER}(") for s in call.inputs):
            return []
        return [
            Step(CALL, "", step.place, "", INTERPRETER, {"code": code}, time=step.time)
            for step in call.outputs
            if step.kind == "agent"
            and (code := "\n".join(_CODE.findall(step.text)).strip())
            and self._interpreter.read(code).reaches_out
        ]
