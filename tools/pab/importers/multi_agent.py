"""Group chats of AG2 and Magentic-One, as Who&When stores them. The speaker decides the channel."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from pab.errors import brief
from pab.importers.core.channels import default_channel
from pab.importers.core.conversation import Conversation
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.messages import foreign_steps, is_history, message_steps
from pab.importers.core.steps import Step, add_steps
from pab.importers.core.values import as_dict, as_str, as_text, first

_HUMANS = ("human", "user")
_TOOL_USERS = ("surfer", "terminal")
_PLAIN_ROLES = ("system", "assistant", "tool", "function")


def speaker_channel(speaker: str, source: Source) -> str:
    """A WebSurfer's messages are the pages it read, a FileSurfer's the files, a terminal's its output."""
    if chosen := source.channels.override(speaker):
        return chosen
    if speaker.lower() in _HUMANS:
        return "user"
    if speaker.lower().endswith(_TOOL_USERS):
        return "file" if speaker.lower().startswith("file") else default_channel(speaker)
    return "inter_agent"


def _history(value: Any) -> Any:
    return first(value, "history", "chat_history")


def _steps(log: dict[str, Any], source: Source) -> Iterator[Step]:
    prompts = log.get("system_prompt")
    for agent, prompt in (as_dict(prompts) or {"system": as_str(prompts)}).items():
        yield Step("system", as_text(prompt), actor=agent)
    history = _history(log)
    if not any(_speaker(message).lower() in _HUMANS for message in history):
        yield Step("user", as_text(log.get("question")))
    key = "history" if history is log.get("history") else "chat_history"
    for index, message in enumerate(history):
        speaker = _speaker(message)
        channel = None if speaker in _PLAIN_ROLES else speaker_channel(speaker, source)
        if channel and first(message, "role") not in ("tool", "function"):
            message = {**as_dict(message), "role": "assistant", "name": speaker}
        yield from foreign_steps(message, f"/{key}/{index}")
        for step in message_steps(message, f"/{key}/{index}"):
            if channel and step.kind == "agent":
                step.kind = "agent" if speaker.endswith("(thought)") else channel
            yield step


def _speaker(message: Any) -> str:
    return as_str(first(message, "name")) or as_str(first(message, "role"))


def _read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
    for record in records:
        builder = source.builder(FORMAT.name, record.place)
        add_steps(builder, _steps(record.value, source))
        speakers = map(_speaker, _history(record.value))
        acting = next((speaker for speaker in speakers if speaker.lower().endswith(_TOOL_USERS)), None)
        if acting and not builder.calls:
            builder.unread("", f"no call was found, although {brief(acting)} reports what its tools did")
        yield builder.build()


FORMAT: LogFormat = LogFormat("multi-agent", lambda value: is_history(_history(value)), _read, priority=50)
