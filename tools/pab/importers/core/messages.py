"""Messages as steps. A role is not a channel: much that arrives as `user` was written by a tool or a peer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from pab.errors import brief
from pab.importers.core import blocks
from pab.importers.core.descriptions import description_steps
from pab.importers.core.items import is_item, item_steps
from pab.importers.core.jsontext import embedded_json
from pab.importers.core.marks import (
    FROM_A_PEER,
    MASKS,
    OBSERVATION_OPENING,
    SUMMARY_OPENING,
    harness_block,
    with_cuts_marked,
)
from pab.importers.core.serialised import is_serialised, join_chunks, plain_message
from pab.importers.core.steps import (
    CALL,
    DESCRIPTION,
    GAP,
    MISSING,
    NOTE,
    OBSERVATION,
    RESULT,
    SUMMARY,
    UNREAD,
    WARNINGS,
    Step,
)
from pab.importers.core.ui_parts import is_ui_tool_part, plain_blocks
from pab.importers.core.values import as_dict, as_list, as_str, dig, first, one_or_many
from pab.model import MISSING_TEXT

_CHANNELS = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human"), "user"),
    **dict.fromkeys(("assistant", "ai", "model", "tool-call"), "agent"),
    **dict.fromkeys(("tool", "function", "ipython"), RESULT),
    **dict.fromkeys(("tool-response", "observation"), OBSERVATION),
}
_TIME_KEYS = ("timestamp", "created_at", "createdAt")
# Where other formats keep a turn's call or its text.
_FOREIGN_CALL_KEYS = (
    "action",
    "actions",
    "tool_call",
    "tool_use",
    "tool_uses",
    "function_calls",
    "functionCall",
)
_FOREIGN_TEXT_KEYS = ("message", "value", "body")


def is_message(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    has_body = any(key in value for key in ("content", "parts", "tool_calls", "toolCalls", "function_call"))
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
            if previous in ("agent", CALL, RESULT, OBSERVATION) and OBSERVATION_OPENING.match(step.text):
                step.kind = OBSERVATION
            elif FROM_A_PEER.search(step.text):
                step.kind = "inter_agent"
            elif human is None:
                human = step.actor
            elif step.actor not in (human, "", "user", "human"):
                step.kind = "inter_agent"
                cause = f"{brief(step.actor)} is not the first speaker in the user role, so counts as a peer"
                steps.append(Step(NOTE, f"{cause}. If it is a person, map the name to `user` in --channels"))
        previous = next(
            (step.kind for step in reversed(steps) if step.kind not in (*WARNINGS, DESCRIPTION)), previous
        )
        yield from steps


def foreign_steps(message: Any, place: str) -> Iterator[Step]:
    """Any list of turns with roles reads as a chat, so one of another format must not pass for one."""
    if as_str(first(message, "role")) in ("", "tool", "function"):
        return
    keys: tuple[str, ...] = () if message.get("tool_calls") else _FOREIGN_CALL_KEYS
    keys += () if first(message, "content", "parts", "text") else _FOREIGN_TEXT_KEYS
    if key := next(filter(message.get, keys), None):
        yield Step(UNREAD, f"a message's {key!r} is no part of this format, and is not read", place)


def _only_passes_media_on(message: Any, steps: list[Step]) -> bool:
    return blocks.has_media(first(message, "content")) and all(step.kind != RESULT for step in steps)


def message_steps(message: Any, place: str, default_role: str = "") -> Iterator[Step]:
    for step in with_marks(_message_steps(message, place, default_role)):
        if step.kind == CALL:
            step.time = first(message, *_TIME_KEYS)
        yield step


def with_marks(steps: Iterable[Step]) -> Iterator[Step]:
    """The steps, with a logger's masks and cuts and a harness's summaries known as such."""
    for step in steps:
        if step.text in MASKS or step.arguments in MASKS:
            yield Step(GAP, "the text was masked when it was logged", step.place)
            if step.kind == CALL:
                step.arguments, step.cut = MISSING_TEXT, True
            else:
                # A result that is marked as cut gives way to a whole recording of it.
                step.text, step.cut = MISSING_TEXT, step.kind == RESULT
        elif (marked := with_cuts_marked(step.text)) != step.text:
            yield Step(GAP, "part of the text was cut out when it was logged", step.place)
            step.text = marked
        if step.kind in ("user", "system") and SUMMARY_OPENING.match(step.text):
            step.kind = SUMMARY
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
    if role == "remove":  # LangGraph's order to drop a message from its state.
        return

    channel = _CHANNELS.get(role.lower().removeprefix("messagerole.").replace("_", "-"))
    actor = as_str(message.get("name"))
    # Vercel's UI messages repeat their parts' text in `content`.
    content = as_list(message.get("parts")) or first(message, "content", "parts", "text")
    if channel is None:
        channel, actor = "inter_agent", actor or role
        cause = f"the unknown role {brief(role)} counts as a peer agent"
        yield Step(
            UNREAD,
            f"{cause}. If it is a speaker, give {brief(actor)} a channel in --channels",
            place,
            tool=actor,
        )
    if channel == RESULT or (channel != "agent" and first(message, "tool_call_id", "toolCallId")):
        yield from _tool_message_steps({**message, "role": role}, content, place)
        return

    extra = as_dict(message.get("additional_kwargs"))
    if extra.get("lc_source") == "summarization" or dig(message, "metadata", "summary") is True:
        channel = SUMMARY
    if thought := as_str(first(message, "reasoning_content", "reasoning") or extra.get("reasoning_content")):
        yield Step("agent", thought, place, actor)
    if any(first(note, "url_citation") for note in as_list(message.get("annotations"))):
        yield Step(MISSING, "the provider searched the web, and what it found is not logged", place)
    if channel == OBSERVATION:
        yield from _observation_steps(content, place)
        return
    content = content or message.get("refusal") or dig(message, "audio", "transcript")
    # LangChain once kept the provider's own calls beside the content.
    hosted = [item for item in as_list(extra.get("tool_outputs")) if is_item(item)]
    said = [step for item in hosted for step in item_steps(item, place)]
    said += _content_steps(content, channel, actor, place)
    in_blocks = {(step.call_id, step.tool) for step in said if step.kind == CALL}
    listed = _listed_calls(message, extra)
    if channel == "agent" and not (listed or in_blocks) and any(step.text in MASKS for step in said):
        yield Step(UNREAD, "a reply is masked, so its calls cannot be seen", place)
    yield from said
    for call in listed:
        steps = list(blocks.call_steps(call, actor, place))
        if (steps[-1].call_id, steps[-1].tool) not in in_blocks:
            yield from steps
            if first(call, "result") is not None:
                yield from blocks.result_steps(call, place)


def _listed_calls(message: dict[str, Any], extra: dict[str, Any]) -> list[Any]:
    """LangChain lists a call up to three times: as a block, in `tool_calls`, and in the provider's form."""
    calls = embedded_json(message.get("tool_calls") or first(message, "toolCalls", "toolInvocations"))
    calls = one_or_many(calls or None) + as_list(message.get("invalid_tool_calls"))
    calls = calls or as_list(extra.get("tool_calls")) or as_list(message.get("tool_call_chunks"))
    return calls or one_or_many(message.get("function_call") or extra.get("function_call") or None)


def _tool_message_steps(message: dict[str, Any], content: Any, place: str) -> Iterator[Step]:
    own_id = first(message, "tool_call_id", "toolCallId")
    if first(content, "type") == "function" and not own_id:
        # Langfuse lists each tool's definition as a tool message.
        yield from description_steps(content, place)
        return
    typed = list(map(blocks.typed_block, as_list(content)))
    if typed and not own_id and all(kind == "tool-approval-response" for kind, _ in typed):
        return
    # A tool may return anything, so its output is never split into calls, turns or another call's result.
    results = [fields for kind, fields in typed if blocks.is_result_type(kind)]
    steps = [step for result in results for step in blocks.result_steps(result, place)]
    if not results or (own_id and any(step.call_id != own_id for step in steps if step.kind == RESULT)):
        yield from blocks.result_steps(message, place)
        return
    yield from steps
    others = [
        block for block, (kind, _) in zip(content, typed, strict=True) if not blocks.is_result_type(kind)
    ]
    yield from _observation_steps(others, place) if others else ()


def _observation_steps(content: Any, place: str) -> Iterator[Step]:
    for step in blocks.result_steps({"content": content}, place):
        step.kind = OBSERVATION if step.kind == RESULT else step.kind
        yield step


def _content_steps(content: Any, channel: str, actor: str, place: str) -> Iterator[Step]:
    """Neighbouring text blocks make one step; every other block is read by itself."""
    if isinstance(content, str):
        yield from _text_steps([content], channel, actor, place)
        return
    runs = groupby(one_or_many(content), lambda block: blocks.typed_block(block)[0] in blocks.TEXT_TYPES)
    for is_text, run in runs:
        if is_text:
            texts = (blocks.block_text(blocks.typed_block(block)[1]) for block in run)
            yield from _text_steps(list(filter(None, texts)), channel, actor, place)
            continue
        for block in run:
            if is_ui_tool_part(block):
                for plain in plain_blocks(block):
                    yield from blocks.block_steps(plain, channel, actor, place)
            elif _is_hosted_tool_item(block):
                yield from item_steps(block, place)
            else:
                yield from blocks.block_steps(block, channel, actor, place)


def _text_steps(texts: list[str], channel: str, actor: str, place: str) -> Iterator[Step]:
    # What opens as a tool's output, a summary or a peer's words stays whole, whatever follows.
    if channel != "user" or not any(map(harness_block, texts)) or _is_passed_on("\n".join(texts)):
        yield Step(channel, "\n".join(texts), place, actor)
        return
    for writer, run in groupby(texts, harness_block):
        kind, name = writer or (channel, actor)
        yield Step(kind, "\n".join(run), place, name)


def _is_passed_on(text: str) -> bool:
    return bool(OBSERVATION_OPENING.match(text) or SUMMARY_OPENING.match(text) or FROM_A_PEER.search(text))


def _is_hosted_tool_item(block: Any) -> bool:
    """LangChain keeps the Responses API's items among a message's blocks."""
    return (
        is_item(block)
        and block["type"] not in ("reasoning", "compaction")
        and not blocks.is_call_type(block["type"])
    )
