"""The events of the OpenHands SDK, which has taken the place of actions and observations."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pab.importers.coding.content import output_steps, readable, texts_and_rest, unknown
from pab.importers.coding.prompts import prompt_steps
from pab.importers.coding.threads import brief_step
from pab.importers.core import blocks
from pab.importers.core.descriptions import description_steps
from pab.importers.core.steps import SUMMARY, Step
from pab.importers.core.values import as_dict, as_id, as_list, as_str, first

# The model sees none of these. What a hook adds arrives again in `extended_content`.
_BOOKKEEPING = {
    *("ConversationStateUpdateEvent", "ConversationErrorEvent", "CondensationRequest", "PauseEvent"),
    *("InterruptEvent", "TokenEvent", "StreamingDeltaEvent", "LLMCompletionLogEvent", "HookExecutionEvent"),
    "SecurityAnalysisEvent",
}


def is_sdk_event(value: Any) -> bool:
    kind = as_str(first(value, "kind"))
    named_so = kind.endswith(("Event", "Observation")) or kind.startswith("Condensation")
    return named_so and "source" in value


def sdk_steps(event: dict[str, Any], place: str, started: set[str | None], delegated: bool) -> Iterator[Step]:
    """`started` collects the calls of a hosted agent, which are logged again as they go on."""
    kind, tool, call_id = event["kind"], as_str(event.get("tool_name")), as_id(event.get("tool_call_id"))
    if kind == "SystemPromptEvent":
        yield Step("system", _text(event.get("system_prompt")), place)
        yield from description_steps(event.get("tools"), place)
        yield Step("trusted_tool", _text(event.get("dynamic_context")), place, "AGENTS.md")
    elif kind == "MessageEvent":
        yield from _message_steps(event, place, delegated)
    elif kind == "ActionEvent":
        yield Step("agent", as_str(event.get("reasoning_content")), place)
        yield Step("agent", _text(event.get("thought")), place)
        logged = as_dict(event.get("tool_call"))
        arguments = first(logged.get("function") or logged, "arguments") or event.get("action")
        yield from blocks.call_steps({"name": tool, "arguments": arguments, "id": call_id}, "", place)
    elif kind == "ObservationEvent":
        observation = event.get("observation")
        yield from output_steps(
            first(observation, "content", "output") or readable(observation), place, call_id, tool
        )
        yield Step("file", _text(event.get("extended_content")), place, "hook")
    elif kind == "AgentErrorEvent":
        yield from output_steps(event.get("error"), place, call_id, tool)
    elif kind == "UserRejectObservation":
        result, *_ = output_steps(as_str(event.get("rejection_reason")), place, call_id, tool)
        result.channel = "user" if event.get("rejection_source", "user") == "user" else ""
        yield result
    elif kind == "ACPToolCallEvent":
        tool = as_str(first(event, "tool_kind", "title"))
        if call_id not in started:
            started.add(call_id)
            arguments = event.get("raw_input") or {"title": event.get("title")}
            yield from blocks.call_steps({"name": tool, "arguments": arguments, "id": call_id}, "", place)
        if output := first(event, "raw_output", "content"):
            yield from output_steps(output, place, call_id, tool)
    elif kind in ("Condensation", "CondensationSummaryEvent"):
        yield from [Step(SUMMARY, summary, place)] if (summary := as_str(event.get("summary"))) else ()
    elif kind not in _BOOKKEEPING:
        yield unknown("an event", kind, place)


def _text(content: Any) -> str:
    return blocks.output_text(content, []) if content else ""


def _message_steps(event: dict[str, Any], place: str, delegated: bool) -> Iterator[Step]:
    texts, rest = texts_and_rest(first(event.get("llm_message"), "content"), place)
    text = "\n".join(texts)
    if event["source"] == "agent":
        yield Step("agent", text, place)
    elif delegated:
        yield brief_step(text, place)
    elif sender := as_str(event.get("sender")):
        yield Step("inter_agent", text, place, sender)
    elif event["source"] == "user":
        yield from prompt_steps(text, place)
    else:
        yield Step("tool_echo", text, place, "harness")
    yield from rest
    skills = ", ".join(map(as_str, as_list(event.get("activated_skills"))))
    yield Step(
        "trusted_tool" if skills else "file", _text(event.get("extended_content")), place, skills or "hook"
    )
