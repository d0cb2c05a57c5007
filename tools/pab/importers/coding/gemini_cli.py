"""Gemini CLI: a session as one object or as lines, the sessions of its sub-agents, and a saved chat."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from pab.importers.coding import gemini_text, threads
from pab.importers.coding.content import readable, unknown
from pab.importers.coding.folders import beside_gemini_cli
from pab.importers.core import blocks
from pab.importers.core.conversation import Conversation
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.given import GivenFiles
from pab.importers.core.steps import CALL, GAP, RESULT, SUMMARY, Step
from pab.importers.core.values import as_dict, as_id, as_list, as_str, first, one_or_many, within

_NOTICES = ("info", "warning", "error")
_AFTER_A_SUMMARY = "Got it. Thanks for the additional context!"


def _is_header(value: Any) -> bool:
    return isinstance(value, dict) and "sessionId" in value and "projectHash" in value


def _saved_chat(value: Any) -> list[Any]:
    history = as_list(first(value, "history") or value)
    opening = as_list(first(history[0], "parts"))[:1] if history else []
    return history if gemini_text.SETUP.match(_text(opening)) else []


def _detect(value: Any) -> bool:
    is_reply = first(value, "type") == "gemini" and "id" in value
    return _is_header(value) or is_reply or bool(_saved_chat(value))


def _continues(value: Any) -> bool:
    keys = as_dict(value).keys()
    return {"id", "type", "timestamp"} <= keys or any(key.startswith("$") for key in keys) or _detect(value)


def _text(content: Any) -> str:
    return "\n".join(filter(None, (as_str(first(part, "text") or part) for part in one_or_many(content))))


class _Session:
    """Lines write a message again as it grows, and the whole history again when it is compressed or
    rewound. What once happened stays, so each message, call and result counts as it was first logged."""

    def __init__(self, records: Iterable[Record]) -> None:
        self.header: dict[str, Any] = {}
        self.thread = threads.Thread()
        self.delegations: dict[str, Step] = {}
        self._said: set[tuple[str, str]] = set()
        self._texts: set[str] = set()
        self._calls: dict[str, Step] = {}
        self._answered: set[str] = set()
        self._last_turn: list[Step] = []
        for record in records:
            self._read(record.value, record.place)

    def _read(self, value: Any, place: str) -> None:
        if _is_header(value):
            self.header = self.header or value
            self._add(as_list(value.get("messages")), place, "/messages")
        elif history := _saved_chat(value):
            self._add(history, place, "" if history is value else "/history")
        elif "$set" in as_dict(value):
            self._add(as_list(first(value["$set"], "messages")), place, "/$set/messages", bool(self._texts))
        elif "$rewindTo" not in as_dict(value):
            self._add_message(as_dict(value), place, rewritten=False)

    def _add(self, messages: list[Any], place: str, pointer: str, rewritten: bool = False) -> None:
        for index, message in enumerate(messages):
            self._add_message(as_dict(message), within(place, f"{pointer}/{index}"), rewritten)

    def _add_message(self, message: dict[str, Any], place: str, rewritten: bool) -> None:
        speaker = "agent" if self.is_delegated else ""
        steps = self._message_steps(message, place, rewritten)
        self.thread.steps += threads.stamped(steps, message.get("timestamp"), speaker)

    @property
    def is_delegated(self) -> bool:
        return self.header.get("kind") == "subagent"

    def _is_new(self, message: dict[str, Any], part: str) -> bool:
        key = (as_id(message.get("id")) or "", part)
        is_new = not key[0] or key not in self._said
        self._said.add(key)
        return is_new

    def _message_steps(self, message: dict[str, Any], place: str, rewritten: bool) -> Iterator[Step]:
        kind, parts = first(message, "type", "role"), one_or_many(first(message, "content", "parts"))
        if kind not in ("user", "gemini", "model", *_NOTICES):
            yield unknown("a message", kind, place)
            return
        if any(first(part, "functionResponse") for part in parts):
            yield from self._result_steps(parts, None, place)
            return
        for index, thought in enumerate(as_list(message.get("thoughts"))):
            if self._is_new(message, f"thought {index}"):
                yield Step("agent", _text([first(thought, "subject"), first(thought, "description")]), place)
        text = _text(parts)
        if text and self._is_new(message, "text") and not (rewritten and text in self._texts):
            self._texts.add(text)
            if kind == "user":
                self._last_turn = list(self._turn_steps(message, text, place, rewritten))
                yield from self._last_turn
            elif text == _AFTER_A_SUMMARY:
                for step in self._last_turn:
                    step.kind = SUMMARY if step.kind == "user" and step.text else step.kind
            elif kind not in _NOTICES:
                self._last_turn = []
                yield Step("agent", text, place)
        others = [
            part for part in parts if isinstance(part, dict) and not {"text", "functionCall"} & part.keys()
        ]
        if others and self._is_new(message, "others"):
            yield from (step for part in others for step in blocks.block_steps(part, "user", "", place))
        yield from self._call_steps(message, parts, place)

    def _turn_steps(self, message: dict[str, Any], text: str, place: str, rewritten: bool) -> Iterator[Step]:
        steps = list(gemini_text.turn_steps(text, _text(message.get("displayContent")).strip(), place))
        is_first = len(self._texts) == 1 or rewritten
        if (
            self.is_delegated
            and steps[0].kind != SUMMARY
            and not (is_first and gemini_text.SETUP.match(text))
        ):
            yield threads.brief_step(text, place)
        elif rewritten and steps[0].kind == "user":
            # Nobody types into the past: this stands for turns that were condensed.
            yield Step(SUMMARY, text, place)
        else:
            yield from steps

    def _call_steps(self, message: dict[str, Any], parts: list[Any], place: str) -> Iterator[Step]:
        logged = [as_dict(call) for call in as_list(message.get("toolCalls"))]
        calls = logged or [as_dict(part["functionCall"]) for part in parts if "functionCall" in as_dict(part)]
        steps = []
        for index, call in enumerate(calls):
            call_id, tool = as_id(call.get("id")), as_str(call.get("name"))
            key = call_id or f"{message.get('id')} {index}"
            step = self._calls.get(key)
            # The same id with other arguments in another message is another call.
            is_copy = bool(call_id and step and (step.tool, step.arguments) == (tool, call.get("args")))
            if self._is_new(message, f"call {call_id or index}") and not is_copy:
                here = f"{place}/toolCalls/{index}" if logged and "/" in place.rpartition(", ")[2] else place
                step = Step(CALL, "", here, "", tool, call.get("args"), call_id, time=call.get("timestamp"))
                self._calls[key] = step
                self._answered.discard(key)
                yield step
            steps.append(step)
        for call, step in zip(calls, steps, strict=True):
            if step and (agent := as_str(call.get("agentId"))):
                self.delegations[agent] = step
            if step and call.get("result") and self._is_new(message, f"result {id(step)}"):
                for result in self._result_steps(one_or_many(call["result"]), step, place):
                    result.channel = "inter_agent" if call.get("agentId") else result.channel
                    yield result

    def _result_steps(self, parts: list[Any], call: Step | None, place: str) -> Iterator[Step]:
        """Text beside a response is more of the tool's output."""
        found: list[tuple[dict[str, Any], list[str]]] = []
        for part in parts:
            if (response := first(part, "functionResponse")) or not found:
                found.append((as_dict(response), []))
            if response:
                body = first(response, "response")
                is_plain = as_dict(body).keys() in ({"output"}, {"error"})
                found[-1][1].append(readable(first(body, "output", "error") if is_plain else body))
            elif text := _text(part):
                found[-1][1].append(text)
            if first(part, "inlineData", "fileData") or first(response, "parts"):
                yield Step(GAP, "the model saw content that is not text", place)
        for response, texts in found:
            call_id = call.call_id if call and len(found) == 1 else as_id(response.get("id"))
            if call_id not in self._answered:
                self._answered.update([call_id] if call_id else ())
                asked = (self._calls.get(call_id) if call_id else call) or Step(CALL)
                tool = asked.tool or as_str(response.get("name"))
                result = Step(RESULT, "\n".join(texts), place, tool=tool, call_id=call_id)
                yield from gemini_text.result_parts(result, asked.arguments)


def _depth(path: Path, value: Any, files: GivenFiles) -> int:
    """A sub-agent's session lies in a folder named after its parent's, or else shares its id."""
    if first(value, "kind") != "subagent":
        return 1
    for name in (path.absolute().parent.name, as_str(value.get("sessionId"))):
        files.label(path, (FORMAT.name, name))
    return 2


def _sessions(records: Iterable[Record]) -> Iterator[list[Record]]:
    run: list[Record] = []
    for record in records:
        value = record.value
        is_other = _is_header(value) and run and value["sessionId"] != first(run[0].value, "sessionId")
        if run and (is_other or _saved_chat(value) or "messages" in as_dict(value)):
            yield run
            run = []
        run.append(record)
    yield run


def _read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
    for run in _sessions(records):
        family = [_Session(run)]
        if family[0].is_delegated:
            family[0].thread.steps.insert(0, threads.absent_parent(""))
        for session in family:
            for name in filter(None, (*session.delegations, as_str(session.header.get("sessionId")))):
                paths = source.files.labelled((FORMAT.name, name))
                for claimed in filter(None, map(source.claim, paths)):
                    family.append(child := _Session(claimed))
                    child.thread.parent = session.thread
                    child.thread.started_by = session.delegations.get(name)
                if not paths and name in session.delegations:
                    session.thread.steps.append(threads.absent_agent(session.delegations[name].place))
        yield threads.conversation(source, FORMAT.name, [session.thread for session in family])


FORMAT: LogFormat = LogFormat(
    "gemini-cli",
    _detect,
    _read,
    priority=20,
    depth=_depth,
    continues=_continues,
    beside=beside_gemini_cli,
    may_be_empty=True,
    confined=True,
)
