"""Runs of OpenHands, SWE-agent and mini-swe-agent that were saved again as chat, as in training sets."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import Any

from pab.importers.coding import text_calls, threads
from pab.importers.coding.history import history_steps
from pab.importers.coding.prompts import prompt_steps
from pab.importers.core.conversation import Conversation
from pab.importers.core.descriptions import description_steps
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.jsontext import embedded_json
from pab.importers.core.stand_ins import has_stand_in
from pab.importers.core.steps import Step
from pab.importers.core.values import as_dict, as_list, as_str, first, one_or_many

_Dialect = Callable[[str, str], Iterable[Step]]

_OBSERVATIONS = ("OBSERVATION:", "EXECUTION RESULT of [")
_OPENHANDS, _SWE_AGENT = "You are OpenHands agent", "SETTING: You are an autonomous programmer"
_TURNS_LOOKED_AT = 8


def _history(value: Any) -> tuple[str, list[Any]]:
    for key in ("messages", "trajectory"):
        if (found := first(value, key)) is not None:
            return f"/{key}", as_list(embedded_json(found))
    return "", as_list(value)


def _message(turn: Any) -> dict[str, Any]:
    """One form has `{role: ai, text, system_prompt}`."""
    turn = as_dict(turn)
    role = "assistant" if turn.get("role") == "ai" else turn.get("role")
    return {
        **turn,
        "role": role,
        "content": turn.get("content") or turn.get("text") or turn.get("system_prompt"),
    }


def _dialect(value: Any) -> _Dialect | None:
    if first(value, "response", "choices") is not None:
        return None  # A logged request, which the API's own format reads with its response.
    if any(map(has_stand_in, _history(value)[1])):
        return None  # PAB's own chat messages, in which the prompts have been taken apart already.
    reply = ""
    for message in map(_message, _history(value)[1][:_TURNS_LOOKED_AT]):
        block = next(iter(one_or_many(message["content"])), None)
        role, text = message["role"], as_str(first(block, "text") or block)
        if role == "system" and text.startswith(_OPENHANDS):
            return text_calls.markup_steps
        if role == "system" and text.startswith(_SWE_AGENT):
            return _markup_or_block_steps
        if role == "user" and "<function=" in reply and text.startswith(_OBSERVATIONS):
            return text_calls.markup_steps
        if role == "user" and "```" in reply and text.startswith("<returncode>"):
            return text_calls.bash_block_steps
        reply = text if role == "assistant" else ""
    return None


def _markup_or_block_steps(reply: str, place: str) -> Iterable[Step]:
    return (text_calls.markup_steps if "<function=" in reply else text_calls.last_block_steps)(reply, place)


def _steps(value: Any, source: Source) -> Iterator[Step]:
    pointer, turns = _history(value)
    dialect = _dialect(value) or text_calls.markup_steps
    messages = [_message(turn) for turn in turns]
    # Only OpenHands lets a person answer, and then only a reply that made no call.
    attended = any(as_str(message["content"]).startswith(_OPENHANDS) for message in messages[:1])
    after_words = {
        id(message)
        for reply, message in pairwise(messages)
        if attended and reply["role"] == "assistant" and not reply.get("tool_calls")
        if isinstance(reply["content"], str) and "<function=" not in reply["content"]
    }

    def turn_steps(message: dict[str, Any], text: str, place: str) -> list[Step] | None:
        is_answer = id(message) in after_words and not text.startswith(_OBSERVATIONS)
        return list(prompt_steps(text, place)) if is_answer else None

    yield from description_steps(first(value, "tools"), "/tools")
    yield from history_steps(
        source.track(messages), pointer, lambda _, text, place: dialect(text, place), turn_steps
    )


def _read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
    for record in records:
        thread = threads.Thread(list(_steps(record.value, source)))
        yield threads.conversation(source, FORMAT.name, [thread], record.place)


FORMAT: LogFormat = LogFormat("coding-chat", lambda value: _dialect(value) is not None, _read, priority=25)
