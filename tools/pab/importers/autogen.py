"""AutoGen AgentChat: a list of messages, a task result, or one message a line."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from pab.importers.core.blocks import call_steps, result_steps, unknown_steps
from pab.importers.core.conversation import Conversation
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.messages import message_steps
from pab.importers.core.steps import CALL, Step, add_steps
from pab.importers.core.values import as_dict, as_list, as_str, as_text, first
from pab.importers.multi_agent import speaker_channel

# These repeat what another message holds, or only steer the chat.
_NO_CONTENT_OF_THEIR_OWN = ("ModelClientStreamingChunkEvent", "UserInputRequestedEvent", "SelectSpeakerEvent")
_THOUGHTS = ("ThoughtEvent", "SelectorEvent", "CodeGenerationEvent")
_SPEECH = ("TextMessage", "MultiModalMessage", "StopMessage", "HandoffMessage", "StructuredMessage")
_CODE_TOOL = "execute_code"


def _is_message(value: Any) -> bool:
    return _kind(value).endswith(("Message", "Event")) and isinstance(value.get("source"), str)


def _kind(message: Any) -> str:
    return as_str(first(message, "type")).partition("[")[0]


def _messages(value: Any) -> tuple[str, list[Any]]:
    key = next((key for key in ("messages", "message_thread") if first(value, key)), "")
    return (f"/{key}", as_list(value[key])) if key else ("", as_list(value))


def _detect(value: Any) -> bool:
    return _is_message(value) or any(map(_is_message, _messages(value)[1]))


def _steps(messages: Iterable[Record], source: Source) -> Iterator[Step]:
    previous: dict[str, Any] = {}
    for record in messages:
        message = as_dict(record.value)
        for step in _message_steps(message, previous, record.place, source):
            step.time = message.get("created_at")
            yield step
        previous = message


def _message_steps(
    message: dict[str, Any], previous: dict[str, Any], place: str, source: Source
) -> Iterator[Step]:
    kind, speaker, content = _kind(message), as_str(message.get("source")), message.get("content")
    if kind == "ToolCallRequestEvent":
        for call in as_list(content):
            yield from call_steps(call, speaker, place)
    elif kind == "ToolCallExecutionEvent":
        for result in as_list(content):
            yield from result_steps(as_dict(result), place)
    elif kind == "ToolCallSummaryMessage":
        yield from (
            () if _kind(previous) == "ToolCallExecutionEvent" else _summary_steps(message, speaker, place)
        )
    elif kind == "CodeExecutionEvent":
        yield from result_steps(as_dict(message.get("result")), place, _CODE_TOOL)
    elif kind == "MemoryQueryEvent":
        for item in as_list(content):
            yield Step("memory", as_text(first(item, "content")), place, speaker)
    elif kind in _THOUGHTS:
        yield Step("agent", as_text(content), place, speaker)
        if code := message.get("code_blocks"):
            yield Step(CALL, "", place, speaker, _CODE_TOOL, {"code_blocks": code})
    elif kind in _SPEECH:
        asked = _kind(previous) == "UserInputRequestedEvent" and previous.get("source") == speaker
        channel = (
            "user" if asked and not source.channels.override(speaker) else speaker_channel(speaker, source)
        )
        # A picture is the only part that is an object.
        parts = [{"type": "image"} if isinstance(part, dict) else part for part in as_list(content)]
        said = {"role": "assistant", "name": speaker, "content": parts or as_text(content)}
        for step in message_steps(said, place):
            step.kind = channel if step.kind == "agent" else step.kind
            yield step
    elif kind not in _NO_CONTENT_OF_THEIR_OWN:
        yield from unknown_steps("message", kind, message, place)


def _summary_steps(message: dict[str, Any], speaker: str, place: str) -> Iterator[Step]:
    """A summary repeats tool output under the agent's name. It counts only where the events were not kept."""
    for call in as_list(message.get("tool_calls")):
        yield from call_steps(call, speaker, place)
    for result in as_list(message.get("results")) or [{"content": message.get("content")}]:
        yield from result_steps(as_dict(result), place)


def _read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
    def conversation(messages: list[Record], place: str) -> Conversation:
        builder = source.builder(FORMAT.name, place)
        add_steps(builder, _steps(source.track(messages), source))
        return builder.build()

    for one_a_line, run in groupby(records, lambda record: _is_message(record.value)):
        if one_a_line:
            yield conversation(list(run), "")
            continue
        for record in run:
            place, messages = _messages(record.value)
            yield conversation(
                [Record(each, f"{place}/{n}") for n, each in enumerate(messages)], record.place
            )


FORMAT: LogFormat = LogFormat("autogen", _detect, _read, priority=50)
