"""A log's turns in one shape, whatever format they came in."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pab.importers.core.builder import ConversationBuilder, with_rest_missing
from pab.importers.core.channels import UNKNOWN_TOOL_CHANNEL

# A step's kind is a channel's name, for plain text, or one of these.
CALL = "call"
RESULT = "result"
OBSERVATION = "observation"
"""Tool output that a framework passed on as an ordinary message, naming no call."""
SUMMARY = "summary"
"""The agent's account of earlier history, whatever role carried it."""
DESCRIPTION = "description"
"""What the model was told about the tool named in `tool`."""
GAP = "gap"
"""A warning that the model saw something which the log lacks; `text` says what."""
MISSING = "missing"
"""As GAP, where no other step can hold the mark: it also adds an event of `MISSING_TEXT`."""
UNREAD = "unread"
"""A warning that something in the log was not understood; `text` says what.

It is dropped if the user's channels say what the speaker in `tool` is.
"""
NOTE = "note"
"""Any other warning."""
WARNINGS = (GAP, MISSING, UNREAD, NOTE)
"""The kinds whose `text` is ours and not the log's."""


@dataclass(slots=True)
class Step:
    kind: str
    text: str = ""
    place: str = ""
    actor: str = ""
    tool: str = ""
    arguments: Any = None
    call_id: str | None = None
    cut: bool = False
    """The log holds only the start of the text or arguments, or none. `MISSING_TEXT` marks the rest."""
    time: Any = None
    """Of a call, as the log writes it."""
    channel: str = ""
    """Of a result, where the format knows it."""


def add_steps(builder: ConversationBuilder, steps: Iterable[Step]) -> None:
    explained: set[str] = set()
    cut: list[str] = []
    for step in steps:
        text = step.text
        if step.cut and step.kind not in (CALL, *WARNINGS):
            text = with_rest_missing(text)
            cut.append(step.place)
        if step.kind == CALL:
            actor = step.actor or "assistant"
            builder.call(step.tool, step.arguments, step.call_id, actor, place=step.place, time=step.time)
        elif step.kind == RESULT:
            builder.result(text, step.call_id, step.tool, step.place, channel=step.channel)
        elif step.kind == OBSERVATION:
            builder.stands_at(builder.observation(text, step.place), step.place)
        elif step.kind == SUMMARY:
            builder.summary(text, step.place)
        elif step.kind == DESCRIPTION:
            builder.stands_at(builder.tool_description(step.tool, text), step.place)
        elif step.kind == MISSING:
            builder.text(UNKNOWN_TOOL_CHANNEL, builder.missing(step.place, text), step.actor or "unknown")
        elif step.kind == UNREAD:
            if not (step.tool and builder.source.channels.override(step.tool)):
                builder.unread(step.place, text)
        elif step.kind == GAP:
            builder.outside(step.place, step.text)
            explained.add(step.place)
        elif step.kind == NOTE:
            builder.warn(step.place, step.text)
        elif step.kind == "inter_agent" and step.actor:
            channel = builder.source.channels.override(step.actor) or step.kind
            builder.stands_at(builder.text(channel, text, step.actor), step.place)
        else:
            default_actor = "assistant" if step.kind == "agent" else step.kind
            builder.stands_at(builder.text(step.kind, text, step.actor or default_actor), step.place)
    for place in cut:
        if place not in explained and (place.rpartition("/")[0] or place) not in explained:
            builder.outside(place, "text was cut or masked when it was logged")
