"""ShareGPT rows: `conversations` of `{from, value}`, as LLaMA-Factory, Hermes and Glaive sets have them."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

from pab.importers.coding.text_calls import markup_steps
from pab.importers.core.blocks import call_steps
from pab.importers.core.channels import ChannelMap
from pab.importers.core.conversation import Conversation
from pab.importers.core.descriptions import description_steps
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.literals import embedded_data
from pab.importers.core.messages import message_steps, with_marks
from pab.importers.core.steps import CALL, DESCRIPTION, GAP, OBSERVATION, RESULT, UNREAD, Step, add_steps
from pab.importers.core.values import as_list, as_str, as_text, first, one_or_many

_AGENT = ("gpt", "chatgpt", "assistant", "model", "bard", "bing")
_CALLS = ("function_call", "function-call", "tool_call")
_OUTPUTS = ("observation", "tool", "function", "function_response", "function-response", "tool_response")
_CALL = re.compile(
    r"<(?:tool_call|functioncall)>(.*?)(?:</(?:tool_call|functioncall)>|<\|endoftext\|>|\Z)", re.DOTALL
)
_RESPONSE = re.compile(r"<tool_response>(.*?)(?:</tool_response>|\Z)", re.DOTALL)
_TOOLS = re.compile(r"<tools>\s*(?=[\[{])")
_MARKED_OUTPUT = re.compile(r"\s*(?:observation:|function response:|<tool_response>)", re.IGNORECASE)
# Glaive puts the arguments' JSON in single quotes.
_QUOTED_ARGUMENTS = re.compile(r"""\A(\{[^{']*"arguments": )'(.*)'\s*\}\Z""", re.DOTALL)


def _turns(value: Any) -> tuple[str, list[Any]]:
    for key in ("", "conversations", "conversation", "messages", "items"):
        turns = as_list(embedded_data(first(value, key)) if key else value)
        if any(isinstance(first(turn, "from"), str) and "value" in turn for turn in turns[:3]):
            return key and f"/{key}", turns
    return "", []


def _role(turn: Any) -> str:
    return as_str(first(turn, "from")).strip().lower()


def _row_steps(row: Any, channels: ChannelMap) -> Iterator[Step]:
    key, turns = _turns(row)
    yield from _system_steps(as_text(first(row, "system")), "/system")
    yield from _tool_steps(as_text(first(row, "tools")), "/tools")
    if any(first(row, media) for media in ("images", "image", "videos", "audios")):
        yield Step(GAP, "the model saw content that is not text")
    has_output_role = any(_role(turn) in (*_CALLS, *_OUTPUTS) for turn in turns)
    waiting: deque[str] = deque()
    for index, turn in enumerate(turns):
        role, text, place = _role(turn), as_text(first(turn, "value")), f"{key}/{index}"
        # Without a role for it, a tool's output comes back as the next human turn.
        is_output = (
            role in ("human", "user") and waiting and (not has_output_role or _MARKED_OUTPUT.match(text))
        )
        if role in _OUTPUTS or is_output:
            # Calls made together are answered in one turn, or in a turn each.
            one_of_several = index + 1 < len(turns) and _role(turns[index + 1]) in _OUTPUTS
            count = min(len(waiting), 1) if one_of_several else len(waiting)
            yield from _output_steps(text, [waiting.popleft() for _ in range(count)], place, channels)
        elif role in (*_AGENT, *_CALLS):
            steps = list(_agent_steps(text, place, only_calls=role in _CALLS))
            steps += (
                step for call in as_list(turn.get("tool_calls")) for step in call_steps(call, "", place)
            )
            waiting += (step.tool for step in steps if step.kind == CALL)
            yield from steps
        elif role == "system":
            yield from _system_steps(text, place)
        elif index and _MARKED_OUTPUT.match(text) and _role(turns[index - 1]) != "system":
            yield Step(OBSERVATION, text, place)
        else:
            waiting.clear()
            yield from message_steps({"role": role, "content": text} if role else turn, place)


def _system_steps(text: str, place: str) -> Iterator[Step]:
    """Hermes lists the tools in the system prompt."""
    start, end = _TOOLS.search(text), text.rfind("</tools>")
    if start is None or end < start.end():
        yield Step("system", text, place)
        return
    yield Step("system", text[: start.end()] + text[end:], place)
    yield from _tool_steps(text[start.end() : end].strip(), place)


def _tool_steps(listed: str, place: str) -> Iterator[Step]:
    """A list of tools, or one a line. The model read it even if it is no JSON."""
    tools = embedded_data(listed)
    if isinstance(tools, str):
        tools = list(map(embedded_data, listed.splitlines()))
    if any(isinstance(embedded_data(tool), str) for tool in one_or_many(tools)):
        yield Step(DESCRIPTION, listed, place, tool="tools")
    else:
        yield from description_steps(tools, place)


def _agent_steps(text: str, place: str, *, only_calls: bool) -> Iterator[Step]:
    pieces = _CALL.split(text)
    if only_calls and len(pieces) == 1:
        thought, mark, body = text.partition("</think>") if text.startswith("<think>") else ("", "", text)
        pieces = [thought + mark, body]
    for index, piece in enumerate(pieces):
        is_json = piece.lstrip().startswith(("{", "["))
        if index % 2 and (is_json or "<function=" not in piece):
            yield from _json_call_steps(piece.strip(), place)
        else:
            yield from markup_steps(piece, place)


def _json_call_steps(text: str, place: str) -> Iterator[Step]:
    for call in one_or_many(embedded_data(_QUOTED_ARGUMENTS.sub(r"\1\2}", text))):
        if first(call, "name", "function"):
            yield from call_steps({"arguments": call.get("parameters"), **call}, "", place)
        else:
            yield Step("agent", as_text(call), place)
            yield Step(UNREAD, "a call is no JSON object with a name, and is kept as text", place)


def _output_steps(text: str, waiting: list[str], place: str, channels: ChannelMap) -> Iterator[Step]:
    """Results name no call, so they pair by order."""
    responses = _RESPONSE.findall(text)
    if not waiting:
        yield Step(OBSERVATION, text, place)
    elif (
        len(responses) == len(waiting) == text.count("<tool_response>")
        and not _RESPONSE.sub("", text).strip()
    ):
        for tool, response in zip(waiting, responses, strict=True):
            yield Step(RESULT, response.strip(), place, tool=tool)
    else:
        yield Step(RESULT, text, place, tool=channels.least_trusted(waiting))


def _read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
    for record in records:
        builder = source.builder(FORMAT.name, record.place)
        add_steps(builder, with_marks(_row_steps(record.value, source.channels)))
        yield builder.build()


FORMAT: LogFormat = LogFormat("sharegpt", lambda value: bool(_turns(value)[1]), _read, priority=45)
