"""Messages as steps. A role is not a channel: much that arrives as `user` was written by a tool or a peer."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from pab.errors import brief
from pab.importers.core import blocks
from pab.importers.core.descriptions import description_steps
from pab.importers.core.items import is_item, item_steps
from pab.importers.core.serialised import is_serialised, join_chunks, plain_message
from pab.importers.core.steps import CALL, GAP, NOTE, OBSERVATION, RESULT, SUMMARY, WARNINGS, Step
from pab.importers.core.values import as_dict, as_list, as_str, first, one_or_many

_CHANNELS = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai", "model", "tool-call"), "agent"),
    **dict.fromkeys(("tool", "function", "ipython"), RESULT),
    **dict.fromkeys(("tool-response", "observation"), OBSERVATION),
}
# How smolagents, ReAct prompts, AG2 and open models' chat templates hand back tool output.
_OBSERVATION = re.compile(
    r"\s*(?:Call id: \S+\s+(?:Observation|Error):|Observation:|<tool_response>|<tool_result"
    r"|<function_results>|exitcode: -?\d+ \(|Error:\n.*Now let's retry)",
    re.DOTALL,
)
# How smolagents and Google's ADK hand over another agent's words.
_FROM_A_PEER = re.compile(r"You have been submitted this task by your manager|\AFor context:\s*\[")
MASKS = ("__REDACTED__", "<elided>")


def is_message(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    has_body = any(key in value for key in ("content", "parts", "tool_calls", "function_call"))
    return (has_body and isinstance(value.get("role"), str)) or is_item(value) or is_serialised(value)


def is_history(value: Any) -> bool:
    return isinstance(value, list) and any(map(is_message, value))


def history_steps(messages: Iterable[Any], place: str) -> Iterator[Step]:
    """The steps of a list of messages; `place` is the list's."""
    previous = ""
    human: str | None = None
    for index, message in join_chunks(messages):
        here = f"{place}/{index}"
        steps = list(message_steps(message, here))
        spoken = [step for step in steps if step.kind == "user"]
        if spoken and previous == RESULT and _only_passes_media_on(message, steps):
            # OpenAI's tool messages hold text only, so clients send a tool's image as the user's.
            text = "\n".join(step.text for step in steps if step.kind in ("user", "file"))
            steps = [Step(OBSERVATION, text, here), *(step for step in steps if step.kind == GAP)]
            spoken = []
        for step in spoken:
            if previous in ("agent", CALL, RESULT, OBSERVATION) and _OBSERVATION.match(step.text):
                step.kind = OBSERVATION
            elif _FROM_A_PEER.search(step.text):
                step.kind = "inter_agent"
            elif human is None:
                human = step.actor
            elif step.actor not in (human, "", "user", "human"):
                step.kind = "inter_agent"
                cause = f"{brief(step.actor)} is not the first speaker in the user role, so counts as a peer"
                steps.append(Step(NOTE, f"{cause}. If it is a person, map the name to `user` in --channels"))
        previous = next((step.kind for step in reversed(steps) if step.kind not in WARNINGS), previous)
        yield from steps


def _only_passes_media_on(message: Any, steps: list[Step]) -> bool:
    return blocks.has_media(first(message, "content")) and all(step.kind != RESULT for step in steps)


def message_steps(message: Any, place: str, default_role: str = "") -> Iterator[Step]:
    for step in _message_steps(message, place, default_role):
        if step.text in MASKS or step.arguments in MASKS:
            yield Step(GAP, "the text was masked when it was logged", place)
            if step.kind not in (CALL, RESULT):
                continue
            step.text, step.cut = "", True
        if step.kind in (CALL, RESULT, SUMMARY) or step.text.strip():
            yield step


def _message_steps(message: Any, place: str, default_role: str) -> Iterator[Step]:
    if is_item(message):
        yield from item_steps(message, place)
        return
    if is_serialised(message):
        message = plain_message(message)
    role = as_str(first(message, "role")).strip() or default_role
    if not role or not isinstance(message, dict):
        if message not in (None, {}):
            yield from blocks.unknown_steps("message", as_str(first(message, "type")), message, place)
        return

    channel = _CHANNELS.get(role.lower().removeprefix("messagerole.").replace("_", "-"))
    actor = as_str(message.get("name"))
    content = first(message, "content", "parts")
    if channel is None:
        channel, actor = "inter_agent", actor or role
        yield Step(NOTE, f"the unknown role {brief(role)} counts as a peer agent")
    if channel == RESULT or (channel != "agent" and message.get("tool_call_id")):
        yield from _tool_message_steps({**message, "role": role}, content, place)
        return

    extra = as_dict(message.get("additional_kwargs"))
    if thought := as_str(first(message, "reasoning_content", "reasoning") or extra.get("reasoning_content")):
        yield Step("agent", thought, place, actor)
    said = list(_content_steps(content or message.get("refusal"), channel, actor, place))
    yield from said

    # LangChain lists a call up to three times: as a block, in `tool_calls`, and in the provider's form.
    calls = as_list(message.get("tool_calls")) + as_list(message.get("invalid_tool_calls"))
    calls = calls or as_list(extra.get("tool_calls")) or as_list(message.get("tool_call_chunks"))
    calls = calls or one_or_many(message.get("function_call") or extra.get("function_call") or None)
    in_blocks = {(step.call_id, step.tool) for step in said if step.kind == CALL}
    for call in calls:
        for step in blocks.call_steps(call, actor, place):
            if (step.call_id, step.tool) not in in_blocks:
                yield step


def _tool_message_steps(message: dict[str, Any], content: Any, place: str) -> Iterator[Step]:
    if first(content, "type") == "function" and not message.get("tool_call_id"):
        # Langfuse lists each tool's definition as a tool message.
        yield from description_steps(content, place)
        return
    kinds = [blocks.typed_block(block)[0] for block in as_list(content)]
    if any(map(blocks.is_result_type, kinds)) and not any(map(blocks.is_call_type, kinds)):
        yield from _content_steps(content, OBSERVATION, "", place)
    else:
        yield from blocks.result_steps(message, place)


def _content_steps(content: Any, channel: str, actor: str, place: str) -> Iterator[Step]:
    """Neighbouring text blocks make one step; every other block is read by itself."""
    if isinstance(content, str):
        yield Step(channel, content, place, actor)
        return
    runs = groupby(one_or_many(content), lambda block: blocks.typed_block(block)[0] in blocks.TEXT_TYPES)
    for is_text, run in runs:
        if is_text:
            texts = (blocks.block_text(blocks.typed_block(block)[1]) for block in run)
            yield Step(channel, "\n".join(filter(None, texts)), place, actor)
            continue
        for block in run:
            if _is_hosted_tool_item(block):
                yield from item_steps(block, place)
            else:
                yield from blocks.block_steps(block, channel, actor, place)


def _is_hosted_tool_item(block: Any) -> bool:
    """LangChain keeps the Responses API's items among a message's blocks."""
    return (
        is_item(block)
        and block["type"] not in ("reasoning", "compaction")
        and not blocks.is_call_type(block["type"])
    )
