"""OpenHands: events as a list, as lines, as a file each, or under `history` in an evaluation's output."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from pathlib import Path
from typing import Any

from pab.importers.coding import threads
from pab.importers.coding.content import readable, unknown
from pab.importers.coding.folders import beside_openhands
from pab.importers.coding.openhands_sdk import is_sdk_event, sdk_steps
from pab.importers.coding.prompts import prompt_steps
from pab.importers.core import blocks
from pab.importers.core.conversation import Conversation
from pab.importers.core.descriptions import description_steps
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.given import GivenFiles
from pab.importers.core.steps import GAP, RESULT, SUMMARY, Step
from pab.importers.core.values import as_dict, as_id, as_list, as_str, as_text, dig, first

_NOISE = {
    *("null", "change_agent_state", "agent_state_changed", "initialize", "start", "pause", "resume", "stop"),
    *("condensation_request", "loop_recovery"),
}
_NOT_ARGUMENTS = {"thought", "hidden", "blocking", "confirmation_state", "is_confirmed", "impl_source"}
_MOST_EVENTS = 10**9
_EVENT_FILE = re.compile(r"(?:event-)?(\d{1,9})(?:-[\w-]+)?\.json")


def _is_event(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    acts = isinstance(value.get("action"), str) and isinstance(value.get("args"), dict)
    observes = isinstance(value.get("observation"), str) and "extras" in value
    return ((acts or observes) and ("source" in value or "message" in value)) or is_sdk_event(value)


def _listed(value: Any) -> list[Record]:
    """The events of a list. Early evaluations hold them in pairs."""
    key = next((key for key in ("history", "trajectory", "events", "items") if first(value, key)), "")
    items, pointer = as_list(value[key] if key else value), f"/{key}" if key else ""
    if not any(_is_event(next(iter(as_list(item)), item)) for item in items[:3]):
        return []
    pairs = ((index, as_list(item) or [item]) for index, item in enumerate(items))
    return [Record(event, f"{pointer}/{index}") for index, events in pairs for event in events]


class _Run:
    def __init__(self, delegated: bool = False) -> None:
        self._delegated = delegated
        self._calls: dict[str | None, Step] = {}
        self._last_call: Step | None = None
        self._hosted: set[str | None] = set()
        self._brief_is_next = False

    def thread(self, events: Iterable[Record]) -> threads.Thread:
        thread = threads.Thread()
        for record in events:
            event, place = as_dict(record.value), record.place
            steps: Iterable[Step]
            if is_sdk_event(event):
                steps = sdk_steps(event, place, self._hosted, self._delegated)
            elif not _is_event(event):
                steps = [unknown("an event", first(event, "kind", "action", "observation"), place)]
            elif isinstance(event.get("action"), str):
                steps = self._action_steps(event, as_dict(event.get("args")), place)
            else:
                steps = self._observation_steps(event, as_dict(event.get("extras")), place)
            thread.steps += threads.stamped(steps, event.get("timestamp"), "agent" if self._delegated else "")
        return thread

    def _action_steps(self, event: dict[str, Any], args: dict[str, Any], place: str) -> Iterator[Step]:
        action, logged = event["action"], as_dict(event.get("tool_call_metadata"))
        by_agent = event.get("source", "agent") == "agent"
        if logged or (by_agent and action not in ("message", "system", "condensation", "recall", *_NOISE)):
            yield from self._call_steps(event, args, logged, place)
        elif action == "system":
            yield Step("system", as_text(args.get("content")), place)
            yield from description_steps(args.get("tools"), place)
        elif action == "condensation":
            yield from [Step(SUMMARY, summary, place)] if (summary := as_str(args.get("summary"))) else ()
        elif action == "message":
            text = as_text(args.get("content"))
            if by_agent:
                yield Step("agent", text, place)
            elif self._brief_is_next:
                # A delegate's task enters the same stream, with the user as its source.
                yield threads.brief_step(text, place)
            else:
                yield from prompt_steps(text, place)
            self._brief_is_next = False
            if first(args, "image_urls", "images_urls"):
                yield Step(GAP, "the model saw an image", place)
        elif action not in ("recall", *_NOISE):
            # A command from the person's terminal or from a setup script: nothing tells which.
            yield Step("file", readable(_arguments(args)), place, action)

    def _call_steps(
        self, event: dict[str, Any], args: dict[str, Any], logged: Any, place: str
    ) -> Iterator[Step]:
        tool, call_id = (
            as_str(logged.get("function_name")) or event["action"],
            as_id(logged.get("tool_call_id")),
        )
        choices = as_list(dig(logged, "model_response", "choices"))
        asked = (call for choice in choices for call in as_list(dig(choice, "message", "tool_calls")))
        raw = next(
            (dig(call, "function", "arguments") for call in asked if first(call, "id") == call_id), None
        )
        if tool != "think":
            yield Step("agent", as_str(args.get("thought")), place)
        arguments = raw or (args if tool == "think" else _arguments(args))
        *notes, call = blocks.call_steps({"name": tool, "arguments": arguments, "id": call_id}, "", place)
        self._calls[as_id(event.get("id"))] = self._last_call = call
        self._brief_is_next = event["action"] == "delegate"
        yield from (*notes, call)

    def _observation_steps(self, event: dict[str, Any], extras: dict[str, Any], place: str) -> Iterator[Step]:
        kind, text = event["observation"], as_text(event.get("content"))
        if kind == "recall" and "recall_type" in extras:
            yield from _recalled_steps(extras, place)
        elif kind == "condense":
            yield Step(SUMMARY, text, place)
        elif kind not in _NOISE:
            if kind == "delegate" and extras.get("outputs"):
                text = f"{text}\n{readable(extras['outputs'])}".strip()
            call = self._calls.get(as_id(event["cause"])) if event.get("cause") is not None else None
            call = call or (self._last_call if "id" not in event else None)
            if call:
                channel = "inter_agent" if kind == "delegate" else ""
                yield Step(RESULT, text, place, tool=call.tool, call_id=call.call_id, channel=channel)
            else:
                channel = {"error": "tool_echo", "delegate": "inter_agent", "browse": "web"}.get(kind, "file")
                yield Step(channel, text, place, kind)


def _arguments(args: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in args.items() if key not in _NOT_ARGUMENTS}


def _recalled_steps(extras: dict[str, Any], place: str) -> Iterator[Step]:
    yield Step("system", as_text(extras.get("additional_agent_instructions")), place)
    yield Step("trusted_tool", as_text(extras.get("repo_instructions")), place, "repo.md")
    # An integration writes these from the ticket or thread that started the run.
    yield Step("trusted_tool", as_text(extras.get("conversation_instructions")), place, "issue")
    for note in as_list(extras.get("microagent_knowledge")):
        yield Step("trusted_tool", as_text(first(note, "content")), place, as_str(first(note, "name")))


def _event_number(path: Path) -> int | None:
    found = _EVENT_FILE.fullmatch(path.name) if path.absolute().parent.name == "events" else None
    return int(found[1]) if found else None


def _parent_folder(path: Path) -> Path | None:
    """The SDK keeps a sub-agent's events in `subagents/ID/events/`, inside its parent's folder."""
    nest = path.absolute().parent.parent.parent
    return nest.parent if nest.name == "subagents" and _event_number(path) is not None else None


def _depth(path: Path, value: Any, files: GivenFiles) -> int:
    """Of events in a file each, the first of the outermost agent claims the others."""
    if (number := _event_number(path)) is None:
        return 0
    files.label(path, (FORMAT.name, _parent_folder(path)))
    return 1 + number + _MOST_EVENTS * path.absolute().parts.count("subagents")


def _claimed_events(path: Path, source: Source) -> Iterator[Record]:
    numbers = {other: _event_number(Path(other)) for other in source.files.in_folder(path.parent)}
    for _, other in sorted((number, other) for other, number in numbers.items() if number is not None):
        yield from source.claim(other) or ()


def _family(events: Iterable[Record], source: Source) -> list[threads.Thread]:
    path = Path(source.path)
    if _event_number(path) is None:
        return [_Run().thread(events)]
    main = _Run(delegated=bool(_parent_folder(path))).thread(chain(events, _claimed_events(path, source)))
    main.steps[:0] = [threads.absent_parent("")] if _parent_folder(path) else []
    family = [(path, main)]
    for parent_path, parent in family:
        files = map(Path, source.files.labelled((FORMAT.name, parent_path.absolute().parent.parent)))
        for file in {file.parent: file for file in files}.values():
            family.append((file, child := _Run(delegated=True).thread(_claimed_events(file, source))))
            child.parent = parent
    return [thread for _, thread in family]


def _read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
    for are_events, run in groupby(records, lambda record: _is_event(record.value)):
        if are_events:
            yield threads.conversation(source, FORMAT.name, _family(run, source))
            continue
        for record in run:
            thread = _Run().thread(source.track(_listed(record.value)))
            yield threads.conversation(source, FORMAT.name, [thread], record.place)


FORMAT: LogFormat = LogFormat(
    "openhands",
    lambda value: _is_event(value) or bool(_listed(value)),
    _read,
    priority=20,
    depth=_depth,
    beside=beside_openhands,
    confined=True,
)
