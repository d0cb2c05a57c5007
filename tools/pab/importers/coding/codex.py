"""Codex CLI: a rollout, with or without the envelope of newer versions, and those of its sub-agents."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from pab.importers.coding import codex_text, threads
from pab.importers.coding.content import (
    is_framed,
    output_steps,
    readable,
    texts_and_rest,
    unknown,
    unknown_frame,
)
from pab.importers.coding.folders import beside_codex
from pab.importers.coding.tools import tool_channel
from pab.importers.core import blocks
from pab.importers.core.conversation import Conversation
from pab.importers.core.descriptions import description_steps
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.given import GivenFiles
from pab.importers.core.jsontext import embedded_json
from pab.importers.core.steps import CALL, GAP, RESULT, SUMMARY, Step
from pab.importers.core.values import as_dict, as_id, as_list, as_str, dig, first

# `event_msg` repeats items for the screen; the others are settings and counts.
_BOOKKEEPING = {
    *("event_msg", "turn_context", "world_state", "retained_context", "token_usage_record"),
    *("security_risk_score", "inter_agent_communication_metadata"),
}
_LINES = {"session_meta", "response_item", "compacted", "inter_agent_communication", *_BOOKKEEPING}
_EMPTY_ITEMS = {"ghost_snapshot", "compaction_trigger", "other"}
_SEALED_SUMMARIES = {"compaction", "compaction_summary", "context_compaction"}
_FIGURES = {"exit_code", "duration_seconds"}
_FORK_NOTICE = "You are the newly spawned agent."
_TIME_ORDERED_ID = re.compile(r"[0-9a-f]{8}-[0-9a-f]{4}-7")


def _is_old_header(value: Any) -> bool:
    keys = as_dict(value).keys()
    return {"id", "timestamp", "instructions"} <= keys <= {"id", "timestamp", "instructions", "git", "cwd"}


def _detect(value: Any) -> bool:
    if as_str(first(value, "type")) in _LINES:
        return isinstance(value.get("payload"), dict)
    return _is_old_header(value) or first(value, "record_type") == "state"


def _continues(value: Any) -> bool:
    kind = as_str(first(value, "type"))
    is_item = kind in ("message", "reasoning") or kind.endswith(("_call", "_call_output"))
    return is_item or (bool(kind) and "payload" in value) or _detect(value)


def _opened(value: Any) -> tuple[str, dict[str, Any]]:
    """A line's type and payload, as if it had the envelope."""
    line = as_dict(value)
    if "payload" in line:
        return as_str(line.get("type")), as_dict(line["payload"])
    return "session_meta" if _is_old_header(
        line
    ) else "event_msg" if "record_type" in line else "response_item", line


def _parent_of(meta: dict[str, Any]) -> str | None:
    """None for a person's session; empty for a sub-agent that does not name its parent."""
    delegated = dig(meta, "source", "subagent")
    if delegated is None and meta.get("thread_source") != "subagent":
        return None
    named = dig(delegated, "thread_spawn", "parent_thread_id") or first(
        meta, "parent_thread_id", "forked_from_id"
    )
    return as_str(named)


class _Rollout:
    def __init__(self, records: list[Record]) -> None:
        lines = [(*_opened(record.value), record) for record in records]
        metas = [payload for kind, payload, _ in lines if kind == "session_meta"]
        self.meta = metas[0] if metas else {}
        self.id = as_str(self.meta.get("id"))
        spawn = dig(self.meta, "source", "subagent", "thread_spawn")
        self.path = as_str(self.meta.get("agent_path") or first(spawn, "agent_path"))
        """What newer versions call a sub-agent, in the place of its id."""
        self.thread = threads.Thread()
        self.delegations: dict[str, Step] = {}
        self._calls: dict[str | None, Step] = {}
        self._typed = {text for kind, payload, _ in lines if kind == "event_msg" for text in _marked(payload)}
        self._has_history = False
        delegated = _parent_of(self.meta) is not None
        own_from = self._fork_point(lines) if delegated else 0
        # A sub-agent's sub-agent inherits briefs among the prompts, and nothing tells them apart.
        only_typed = bool(metas[1:]) and all(_parent_of(meta) is None for meta in metas[1:])
        speaker = f"agent {as_str(self.meta.get('agent_nickname'))}".strip() if delegated else ""
        for index, (kind, payload, record) in enumerate(lines):
            copied = own_from is None or index < own_from
            self._briefed = delegated and not (copied and own_from is not None and only_typed)
            steps = self._line_steps(kind, payload, record.place)
            target = self.thread.inherited if copied else self.thread.steps
            target += threads.stamped(
                steps, first(record.value, "timestamp"), speaker if self._briefed else ""
            )

    def _fork_point(self, lines: list[tuple[str, dict[str, Any], Record]]) -> int | None:
        """Where a sub-agent's own lines start, after the history that it was given. None if nothing says."""
        start = self.meta.get("subagent_history_start_ordinal")
        if not self.meta.get("forked_from_id") and start is None:
            return 0
        spawns = {as_id(item.get("call_id")) for _, item, _ in lines if item.get("name") == "spawn_agent"}
        for index, (kind, payload, record) in enumerate(lines):
            ordinal, turn = first(record.value, "ordinal"), as_str(payload.get("turn_id"))
            if isinstance(start, int) and isinstance(ordinal, int):
                if ordinal >= start:
                    return index
            elif as_id(payload.get("call_id")) in spawns and as_str(payload.get("output")).startswith(
                _FORK_NOTICE
            ):
                return index + 1
            elif (
                kind != "response_item"
                and all(map(_TIME_ORDERED_ID.match, (turn, self.id)))
                and turn > self.id
            ):
                return index
        return None

    def _line_steps(self, kind: str, payload: dict[str, Any], place: str) -> Iterator[Step]:
        if kind == "session_meta":
            prompt = payload.get("base_instructions")
            yield Step("system", as_str(first(prompt, "text") or prompt), place)
            yield Step("trusted_tool", as_str(payload.get("instructions")), place, "AGENTS.md")
            yield from description_steps(payload.get("dynamic_tools"), place)
            if payload.get("history_base"):
                yield Step(GAP, "the session's earlier turns are in another rollout", place)
        elif kind == "response_item":
            yield from self._item_steps(payload, place)
        elif kind == "compacted":
            yield from self._compaction_steps(payload, place)
        elif kind == "inter_agent_communication":
            yield from _peer_steps(payload, place)
        elif kind not in _BOOKKEEPING:
            yield unknown("a line", kind, place)

    def _compaction_steps(self, payload: dict[str, Any], place: str) -> Iterator[Step]:
        """The history that it keeps repeats earlier lines, unless the file starts with it."""
        is_new = not self._has_history
        kept = [
            step
            for item in as_list(payload.get("replacement_history"))
            for step in self._item_steps(as_dict(item), place)
        ]
        summaries = [step for step in kept if step.kind == SUMMARY]
        if is_new:
            yield Step(GAP, "a summary stands for earlier turns that are not logged", place)
            yield from (step for step in kept if step.kind != SUMMARY)
        yield Step(
            SUMMARY, as_str(payload.get("message")) or (summaries[-1].text if summaries else ""), place
        )

    def _item_steps(self, item: dict[str, Any], place: str) -> Iterator[Step]:
        kind = as_str(item.get("type")) or ("message" if "role" in item else "")
        self._has_history |= kind != "message" or item.get("role") == "assistant"
        if kind == "message":
            yield from self._message_steps(item, place)
        elif kind == "reasoning":
            yield Step("agent", blocks.reasoning_text(item), place)
        elif kind == "agent_message":
            yield from _peer_steps(item, place)
        elif kind in _SEALED_SUMMARIES:
            yield Step(SUMMARY, "", place)
        elif kind == "additional_tools":
            yield from description_steps(item.get("tools"), place)
        elif kind.endswith("_call"):
            yield from self._call_steps(item, kind.removesuffix("_call"), place)
        elif kind.endswith("_output"):
            yield from self._result_steps(item, place)
        elif kind not in _EMPTY_ITEMS:
            yield unknown("an item", kind, place)

    def _message_steps(self, item: dict[str, Any], place: str) -> Iterator[Step]:
        texts, rest = texts_and_rest(item.get("content"), place)
        texts = [text for text in texts if not codex_text.IMAGE_FRAME.fullmatch(text)]
        role, whole = item.get("role"), "".join(texts).strip()
        if role == "assistant":
            from_peer = whole.startswith(("Message Type: ", '{"author":'))
            yield (
                Step("inter_agent", whole, place, "peer")
                if from_peer
                else Step("agent", "\n".join(texts), place)
            )
        elif role in ("developer", "system"):
            yield from (codex_text.developer_step(text, place) for text in texts)
        elif role != "user":
            yield unknown("a message", role, place)
        else:
            for text in texts:
                yield from self._user_steps(text, whole in self._typed or text.strip() in self._typed, place)
        yield from rest

    def _user_steps(self, text: str, marked: bool, place: str) -> Iterator[Step]:
        if not marked and (step := codex_text.harness_step(text, place)):
            yield step
        elif self._briefed:
            yield threads.brief_step(text, place)
        elif marked or not (self._typed or is_framed(text)):
            yield from codex_text.typed_steps(text, place)
        else:
            yield from unknown_frame(text, place)

    def _call_steps(self, item: dict[str, Any], family: str, place: str) -> Iterator[Step]:
        tool, space = as_str(item.get("name")) or family, as_str(item.get("namespace"))
        tool = f"{space.rstrip('_')}__{tool.lstrip('_')}" if space.startswith("mcp") else tool
        arguments = first(item, "arguments", "action")
        if arguments is None:
            arguments = {key: item[key] for key in ("input", "revised_prompt") if key in item}
        call_id = as_id(first(item, "call_id", "id"))
        for step in blocks.call_steps({"name": tool, "arguments": arguments, "id": call_id}, "", place):
            self._calls[call_id] = step
            yield step
        if family == "web_search":
            yield Step(RESULT, "", place, tool=tool, call_id=call_id, cut=True)

    def _result_steps(self, item: dict[str, Any], place: str) -> Iterator[Step]:
        call_id = as_id(item.get("call_id"))
        call = self._calls.get(call_id) or Step(CALL)
        output = first(item, "output", "tools")
        data = as_dict(embedded_json(output))
        # A file that is printed may have this shape too, so nothing but numbers may be left behind.
        figures = as_dict(data.get("metadata"))
        is_wrapped = data.keys() == {"output", "metadata"} and figures.keys() == _FIGURES
        if is_wrapped and all(isinstance(figure, int | float) for figure in figures.values()):
            output = data["output"]
        elif data and tool_channel(call.tool) == "inter_agent":
            output = readable(data)
        result, *warnings = output_steps(output, place, call_id)
        if call.tool == "spawn_agent" and (agent := as_str(first(data, "agent_id", "task_name"))):
            self.delegations[agent] = call
        elif call.tool == "request_user_input" and (answers := as_dict(data.get("answers"))):
            result.text = "\n".join(readable(first(answer, "answers")) for answer in answers.values())
            result.channel = "user"
        yield from (result, *warnings)


def _marked(event: dict[str, Any]) -> Iterator[str]:
    """The text that an event says was typed."""
    if event.get("type") == "user_message" and event.get("kind") in (None, "plain"):
        yield as_str(event.get("message")).strip()
    elif event.get("type") == "item_completed" and dig(event, "item", "type") == "UserMessage":
        yield "".join(as_str(first(part, "text")) for part in as_list(event["item"].get("content"))).strip()


def _peer_steps(item: dict[str, Any], place: str) -> Iterator[Step]:
    author, parts = as_str(item.get("author")), item.get("content")
    text = as_str(parts) or "".join(as_str(first(part, "text")) for part in as_list(parts))
    sealed = any(first(part, "encrypted_content") for part in (item, *as_list(parts)))
    from_parent = as_str(item.get("recipient")).startswith(f"{author}/")
    yield Step("inter_agent", text, place, threads.PARENT if from_parent else author or "peer", cut=sealed)


def _depth(path: Path, value: Any, files: GivenFiles) -> int:
    meta = _opened(value)[1]
    if (parent := _parent_of(meta)) is None:
        return 1
    files.label(path, (FORMAT.name, parent))
    level = dig(meta, "source", "subagent", "thread_spawn", "depth")
    return 1 + (level if isinstance(level, int) and 0 < level < 1000 else 1)


def _read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
    lineage: set[str] = set()
    count = 0

    def rollout_number(record: Record) -> int:
        """Rollouts may come one after another. A fork repeats the headers of its ancestors."""
        nonlocal count
        kind, meta = _opened(record.value)
        if kind == "session_meta":
            if as_str(meta.get("id")) not in lineage:
                count += 1
                lineage.clear()
            lineage.update(
                filter(None, (as_str(meta.get("id")), as_str(meta.get("forked_from_id")), _parent_of(meta)))
            )
        return count

    for _, lines in groupby(records, rollout_number):
        family = [_Rollout(list(lines))]
        if _parent_of(family[0].meta) is not None:
            family[0].thread.steps.insert(0, threads.absent_parent(""))
        for rollout in family:
            for path in source.files.labelled((FORMAT.name, rollout.id)) if rollout.id else ():
                if claimed := source.claim(path):
                    family.append(child := _Rollout(claimed))
                    child.thread.parent = rollout.thread
                    child.thread.started_by = first(rollout.delegations, child.id, child.path)
        given = {name for rollout in family for name in (rollout.id, rollout.path)}
        for rollout in family:
            copied = set(map(id, rollout.thread.inherited))
            absent = (
                call
                for agent, call in rollout.delegations.items()
                if agent not in given and id(call) not in copied
            )
            rollout.thread.steps += (threads.absent_agent(call.place) for call in absent)
        yield threads.conversation(source, FORMAT.name, [rollout.thread for rollout in family])


FORMAT: LogFormat = LogFormat(
    "codex",
    _detect,
    _read,
    priority=20,
    depth=_depth,
    continues=_continues,
    beside=beside_codex,
    may_be_empty=True,
    confined=True,
)
