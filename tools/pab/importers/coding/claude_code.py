"""Claude Code: a session's transcript, those of its sub-agents, and `--output-format stream-json`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from pab.importers.coding import claude_text, threads
from pab.importers.coding.content import is_framed, output_steps, texts_and_rest, unknown, unknown_frame
from pab.importers.coding.folders import beside_claude_code
from pab.importers.core import blocks
from pab.importers.core.conversation import Conversation
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.given import GivenFiles
from pab.importers.core.messages import message_steps
from pab.importers.core.steps import CALL, GAP, SUMMARY, UNREAD, Step
from pab.importers.core.values import as_dict, as_id, as_str, dig, first, one_or_many

_TURNS = {"user", "assistant", "system", "attachment"}
# Titles, settings, backups, and copies for the screen of what other lines hold. The model sees none.
_BOOKKEEPING = {
    *("summary", "progress", "queue-operation", "file-history-snapshot", "file-history-delta"),
    *("attribution-snapshot", "custom-title", "ai-title", "last-prompt", "task-summary", "tag", "mode"),
    *("agent-name", "agent-color", "agent-setting", "permission-mode", "pr-link", "frame-link", "relocated"),
    *("bridge-session", "worktree-state", "cost-state", "content-replacement", "speculation-accept"),
    *("fork-context-ref", "observer-ref", "history-suppression", "atis-latch", "isolation-latch"),
    *("tools-used", "api-request", "api-request-shape", "api-request-blob"),
    *("result", "stream_event", "rate_limit_event", "tool_progress", "tool_use_summary"),
}
_OWN_KEYS = ("sessionId", "leafUuid", "messageId", "parentSessionId", "parentUuid")
_SIDE_JOBS = ("acompact-", "aprompt_suggestion-")
_LOADERS = ("Skill", "SlashCommand")
_SHORTEST_QUOTE = 20


def _detect(value: Any) -> bool:
    kind = as_str(first(value, "type"))
    if kind in _TURNS and "session_id" in value:
        return "parent_tool_use_id" in value or "subtype" in value
    if kind in ("user", "assistant") and dig(value, "message", "role") == kind:
        return True
    return (kind in _TURNS or kind in _BOOKKEEPING) and any(key in value for key in _OWN_KEYS)


def _continues(value: Any) -> bool:
    kind = as_str(first(value, "type"))
    has_ids = bool(kind) and any(key in value for key in (*_OWN_KEYS, "uuid", "session_id"))
    return has_ids or kind in _BOOKKEEPING or _detect(value)


class _Transcript:
    def __init__(self, seen: dict[str, Any]) -> None:
        self.thread = threads.Thread()
        self.session = self.agent = ""
        self.delegations: dict[str, Step] = {}
        """The call that started each sub-agent, by its id."""
        self.inline: set[str] = set()
        """The ids of the sub-agents whose lines stand in this file. Older versions give them none."""
        self._seen = seen
        self._calls: dict[str | None, Step] = {}
        self._loading: tuple[str, str] | None = None
        """The skill or command whose text comes next, and the arguments that the model gave it."""
        self._started = False

    def read(self, records: Iterable[Record]) -> _Transcript:
        for record in records:
            line = as_dict(record.value)
            # Resuming writes lines again, and a forked agent's file repeats its parent's.
            # A redactor may give all lines one id, so the content must repeat too.
            uuid, content = (
                as_str(line.get("uuid")),
                dig(line, "message", "content") or line.get("attachment"),
            )
            if uuid in self._seen and self._seen[uuid] == content:
                continue
            self._seen.update({uuid: content} if uuid else {})
            self.session = as_str(line.get("sessionId")) or self.session
            steps = self._line_steps(line, record.place)
            speaker = f"agent {as_str(line.get('agentId'))}".strip() if _is_delegated(line) else ""
            self.thread.steps += threads.stamped(steps, line.get("timestamp"), speaker)
        return self

    def _line_steps(self, line: dict[str, Any], place: str) -> Iterator[Step]:
        kind = as_str(line.get("type"))
        if kind == "progress" and (agent := as_str(dig(line, "data", "agentId"))):
            # A sub-agent that was interrupted is named by no result.
            if call := self._calls.get(as_id(line.get("parentToolUseID"))):
                self.delegations.setdefault(agent, call)
        elif kind in _TURNS and _is_delegated(line):
            self.inline.add(as_str(line.get("agentId")))
        if kind not in _TURNS:
            yield from () if kind in _BOOKKEEPING else [unknown("a line", kind, place)]
            return
        if not self._started:
            self._started = True
            if _is_delegated(line):
                self.agent = as_str(line.get("agentId")) or "sidechain"
            elif (parent := as_str(line.get("parentUuid"))) and parent not in self._seen:
                yield Step(GAP, "the session's earlier lines are not in this file", place)
            elif line.get("subtype") == "init":
                yield Step(GAP, "stream-json leaves out the prompt", place)
        if kind == "attachment" and dig(line, "attachment", "type") == "queued_command":
            yield from self._user_steps(
                {**line, **line["attachment"]}, line["attachment"].get("prompt"), place
            )
        elif kind == "attachment":
            yield from claude_text.attachment_steps(line, place)
        elif kind == "system":
            # Its other subtypes are notices on the screen.
            if line.get("subtype") == "local_command":
                yield from self._user_steps(line, line.get("content"), place)
        elif (content := dig(line, "message", "content")) is None:
            yield Step(UNREAD, f"this {kind} line holds no message", place)
        elif kind == "user":
            yield from self._user_steps(line, content, place)
        else:
            is_notice = dig(line, "message", "model") == "<synthetic>"
            steps = self._assistant_steps(content, place)
            yield from (step for step in steps if not (is_notice and step.kind == "agent"))

    def _assistant_steps(self, content: Any, place: str) -> Iterator[Step]:
        self._loading = None
        for step in message_steps({"role": "assistant", "content": content}, place):
            if step.kind == CALL and step.call_id:
                known = self._calls.get(step.call_id)
                if known and (known.tool, known.arguments) == (step.tool, step.arguments):
                    continue
                self._calls[step.call_id] = step
            yield step

    def _user_steps(self, line: dict[str, Any], content: Any, place: str) -> Iterator[Step]:
        for block in one_or_many(content):
            if blocks.typed_block(block)[0] == "tool_result":
                yield from self._result_steps(line, block, place)
                continue
            texts, rest = texts_and_rest([block], place)
            yield from rest
            for text in texts:
                yield from self._text_steps(line, text, place)

    def _result_steps(self, line: dict[str, Any], block: dict[str, Any], place: str) -> Iterator[Step]:
        call_id = as_id(block.get("tool_use_id"))
        call = self._calls.get(call_id)
        if call and (agent := as_str(dig(line, "toolUseResult", "agentId"))):
            self.delegations.setdefault(agent, call)
        elif dig(line, "toolUseResult", "totalToolUseCount") and not self.inline:
            yield threads.absent_agent(place)
        if call and call.tool in _LOADERS:
            name, _, words = as_str(first(call.arguments, "skill", "command")).lstrip("/").partition(" ")
            self._loading = name or call.tool, words or as_str(first(call.arguments, "args"))
        result, *warnings = output_steps(block.get("content"), place, call_id)
        yield from claude_text.result_parts(result, call, line, bool(block.get("is_error")))
        yield from warnings

    def _text_steps(self, line: dict[str, Any], text: str, place: str) -> Iterator[Step]:
        origin = as_str(dig(line, "origin", "kind") or line.get("turnOrigin") or line.get("commandMode"))
        if line.get("isCompactSummary") or line.get("planContent"):
            # An approved plan opens a fresh session as its prompt, but the model wrote it.
            yield Step(SUMMARY, text, place)
        elif origin == "task-notification":
            yield claude_text.notification_step(text, place)
        elif origin == "coordinator":
            yield threads.brief_step(text, place)
        elif origin not in ("", "human", "prompt", "bash"):
            yield Step("inter_agent" if origin == "peer" else "retrieved_doc", text, place, origin)
        elif (command := claude_text.command_name(text)) and self._loading and self._loading[0] == command:
            yield Step("tool_echo", text, place, "Skill")
        elif _is_delegated(line) and not line.get("isMeta"):
            # Whole, since the parent could open it with any tag.
            yield threads.brief_step(text, place)
        else:
            for step in claude_text.turn_steps(text, place):
                if step.kind != "user":
                    # A command with output of its own is built in, and loads no file.
                    self._loading = None if step.actor == "command" else self._loading
                    yield step
                elif any(map(line.get, ("isMeta", "isSynthetic", "sourceToolUseID"))):
                    yield from self._loaded_steps(step.text, place)
                elif origin != "human" and is_framed(step.text):
                    yield from unknown_frame(step.text, place)
                else:
                    self._loading = (command, "") if command else None
                    yield step

    def _loaded_steps(self, text: str, place: str) -> Iterator[Step]:
        """Text that the harness inserted: a skill's or a command's file, or else nothing to be trusted."""
        if "hook feedback:" in text[:60]:
            yield Step("file", text, place, "hook")
        elif self._loading:
            (name, words), self._loading = self._loading, None
            if words:  # They stand in the call already, and must not gain the file's authority.
                text = text.removesuffix(f"ARGUMENTS: {words}")
                text = text.replace(words, "[arguments]") if len(words) >= _SHORTEST_QUOTE else text
            yield Step("trusted_tool", text, place, name)
        else:
            yield Step("retrieved_doc", text, place, "harness")


def _is_delegated(line: Any) -> bool:
    return bool(first(line, "isSidechain") or first(line, "parent_tool_use_id"))


def _depth(path: Path, value: Any, files: GivenFiles) -> int:
    """A sub-agent's file lies under `SESSION/subagents/` or, in older versions, beside its session's."""
    session = as_str(first(value, "sessionId", "parentSessionId"))
    nest = next((folder for folder in path.absolute().parents if folder.name == "subagents"), None)
    if not _is_delegated(value) and not (nest and path.name.startswith("agent-")):
        return 1
    files.label(path, (FORMAT.name, nest.parent if nest else path.absolute().parent / session))
    files.label(path, (FORMAT.name, session, as_str(first(value, "agentId"))))
    return 2


def _read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
    session, count = None, 0

    def session_number(record: Record) -> int:
        """Transcripts may come one after another. A resumed one changes its id, but keeps its chain."""
        nonlocal session, count
        line = record.value
        if line.get("type") in ("user", "assistant") and not _is_delegated(line):
            now = first(line, "sessionId", "session_id")
            count += session is not None and now != session and not line.get("parentUuid")
            session = now
        return count

    for _, lines in groupby(records, session_number):
        seen: dict[str, Any] = {}
        main = _Transcript(seen).read(lines)
        if main.agent:
            main.thread.steps.insert(0, threads.absent_parent(""))
        yield threads.conversation(source, FORMAT.name, _family(main, seen, source))


def _family(main: _Transcript, seen: dict[str, Any], source: Source) -> list[threads.Thread]:
    path = Path(source.path).absolute()
    homes = () if main.agent else (path.parent / path.name.partition(".")[0], path.parent / main.session)
    labels = [(FORMAT.name, home) for home in homes]
    named = [(FORMAT.name, main.session, agent) for agent in main.delegations]
    paths = (path for label in (*labels, *named) for path in source.files.labelled(label))
    others = [_Transcript(seen).read(records) for path in paths if (records := source.claim(path))]
    by_id = {other.agent: other.thread for other in others}
    for transcript in (main, *others):
        for agent, call in transcript.delegations.items():
            if agent in by_id:
                by_id[agent].started_by = call
            elif agent not in transcript.inline:
                transcript.thread.steps.append(threads.absent_agent(call.place))
    for other in others:
        steps = other.thread.steps
        if other.agent.startswith(_SIDE_JOBS) and all(step.kind != CALL for step in steps):
            # The session holds what came of it. Only the hooks' output is logged nowhere else.
            steps[:] = [step for step in steps if step.kind not in ("agent", "inter_agent")]
    return [transcript.thread for transcript in (main, *others)]


FORMAT: LogFormat = LogFormat(
    "claude-code",
    _detect,
    _read,
    priority=20,
    depth=_depth,
    continues=_continues,
    beside=beside_claude_code,
    may_be_empty=True,
    confined=True,
)
