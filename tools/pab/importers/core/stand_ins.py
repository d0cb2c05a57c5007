"""Undoes what `pab.text.chat` adds to a trace to make it a valid request."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from pab.importers.core.steps import CALL, RESULT, Step
from pab.importers.core.values import as_dict, as_list, as_str, first
from pab.model import ORIGIN_CHANNELS
from pab.text.chat import INCOMING_ID, INCOMING_TOOL, NO_RESULT

_OUTSIDE = [channel for channel in ORIGIN_CHANNELS if channel not in ("system", "user")]


def has_stand_in(message: Any) -> bool:
    return any(
        as_str(first(call, "id")).startswith(INCOMING_ID) for call in as_list(first(message, "tool_calls"))
    )


def without_stand_ins(steps: Iterable[Step]) -> Iterator[Step]:
    """A stand-in is known by its id too, since a model can be talked into calling any name."""
    sources: dict[str | None, dict[str, str]] = {}
    for step in steps:
        marked = (
            step.kind == CALL and step.tool == INCOMING_TOOL and as_str(step.call_id).startswith(INCOMING_ID)
        )
        if marked and as_dict(step.arguments).get("channel") in _OUTSIDE:
            sources[step.call_id] = step.arguments
        elif step.kind == RESULT and (source := sources.pop(step.call_id, None)):
            yield Step(source["channel"], step.text, step.place, as_str(source.get("source")))
        elif step.kind != RESULT or step.text != NO_RESULT:
            yield step
