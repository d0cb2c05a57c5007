"""Harbor's Agent Trajectory Interchange Format, with sub-agents and continuations, embedded or in files."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from pab.importers.coding import claude_text, codex_text, gemini_text, text_calls, threads
from pab.importers.coding.content import output_steps, texts_and_rest, unknown
from pab.importers.coding.prompts import prompt_steps
from pab.importers.core import blocks
from pab.importers.core.conversation import Conversation
from pab.importers.core.descriptions import description_steps
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.given import GivenFiles
from pab.importers.core.jsontext import embedded_json
from pab.importers.core.marks import OBSERVATION_OPENING
from pab.importers.core.steps import CALL, GAP, OBSERVATION, SUMMARY, UNREAD, Step
from pab.importers.core.values import as_dict, as_id, as_list, as_str, dig, first, one_or_many, within

_TEXT_CALLS = {
    "terminus": text_calls.keystroke_steps,
    "mini-swe-agent": text_calls.bash_block_steps,
    "swe-agent": text_calls.last_block_steps,
}


def _detect(value: Any) -> bool:
    return as_str(first(value, "schema_version")).startswith("ATIF") and isinstance(value.get("steps"), list)


def _results(step: Any) -> list[dict[str, Any]]:
    return [as_dict(result) for result in as_list(dig(step, "observation", "results"))]


def _turn_steps(agent: str, text: str, place: str) -> Iterable[Step]:
    """A converted log keeps what its own harness put in the user's role."""
    if agent == "claude-code":
        return claude_text.turn_steps(text, place)
    if agent == "gemini-cli":
        return gemini_text.turn_steps(text, "", place)
    if agent == "codex" and (step := codex_text.harness_step(text, place)):
        return [step]
    return [Step(OBSERVATION, text, place)] if OBSERVATION_OPENING.match(text) else prompt_steps(text, place)


class _Trajectory:
    def __init__(self, record: Record, folder: Path, delegated: bool, pointer: str = "") -> None:
        self.value, self.folder, self.delegated = as_dict(record.value), folder, delegated
        self.place, self.pointer = record.place, pointer
        self.thread = threads.Thread()
        self.references: list[tuple[dict[str, Any], Step]] = []
        """Each sub-agent, with the step that started it."""
        self._agent = as_str(dig(self.value, "agent", "name"))
        steps = [as_dict(step) for step in as_list(self.value.get("steps"))]
        self._has_structures = any(step.get("tool_calls") for step in steps)
        self._unexplained: list[Step] = []
        tools = dig(self.value, "agent", "tool_definitions")
        target = self.thread.inherited
        target += description_steps(tools, within(self.place, f"{pointer}/agent"))
        for index, step in enumerate(steps):
            target = target if step.get("is_copied_context") else self.thread.steps
            found = self._steps(step, within(self.place, f"{pointer}/steps/{index}"))
            target += threads.stamped(found, step.get("timestamp"), self._agent if delegated else "")
        if all(step.kind != CALL for step in self.thread.inherited + self.thread.steps):
            self.thread.steps += self._unexplained

    def _steps(self, step: dict[str, Any], place: str) -> Iterator[Step]:
        texts, rest = texts_and_rest(step.get("message"), place)
        text, writer = "\n".join(texts), step.get("source")
        compacts = dig(step, "extra", "context_management", "type") == "compaction"
        if writer == "agent":
            said = list(self._agent_steps(step, text, place))
        elif writer == "system":
            # OpenHands' caption for a recall quotes the prompt, and the model never sees it.
            is_caption = text.startswith("Retrieving content for: ")
            said = [Step("agent" if compacts else "system", "" if is_caption else text, place)]
        elif writer != "user":
            said = [unknown("a step", writer, place)]
        elif (self.delegated or dig(step, "extra", "is_sidechain")) and not step.get("is_copied_context"):
            said = [threads.brief_step(text, place)]
        else:
            said = list(_turn_steps(self._agent, text, place))
            for part in said if self.delegated else ():
                part.kind = "inter_agent" if part.kind in ("user", "system") else part.kind
        said = said or [Step("agent")]  # Blank, but a sub-agent can start after it.
        yield from (*said, *rest)
        calls = [part for part in said if part.kind == CALL]
        by_id = {call.call_id: call for call in calls}
        for index, result in enumerate(_results(step)):
            call_id = as_id(result.get("source_call_id"))
            call = by_id.get(call_id) if call_id else calls[min(index, len(calls) - 1)] if calls else None
            references = [as_dict(item) for item in as_list(result.get("subagent_trajectory_ref"))]
            self.references += ((reference, call or said[-1]) for reference in references)
            if result.get("content") is None:
                continue
            tool, call_id = (call.tool, call.call_id) if call else ("", call_id)
            output, *warnings = output_steps(result["content"], place, call_id, tool)
            output.channel = "inter_agent" if references else ""
            if not call and not call_id:
                output.kind, output.actor = SUMMARY if compacts else output.channel or "file", "terminal"
                if writer == "agent" and output.kind == "file":
                    self._unexplained.append(threads.unknown_dialect(place))
            yield from (output, *warnings)

    def _agent_steps(self, step: dict[str, Any], text: str, place: str) -> Iterator[Step]:
        yield Step("agent", as_str(step.get("reasoning_content")), place)
        dialect = next((read for name, read in _TEXT_CALLS.items() if self._agent.startswith(name)), None)
        if self._has_structures:
            yield Step("agent", text, place)
        else:
            yield from (dialect if dialect and "<function=" not in text else text_calls.markup_steps)(
                text, place
            )
        for index, call in enumerate(
            map(as_dict, one_or_many(embedded_json(step.get("tool_calls")) or None))
        ):
            fields = {**call, "name": call.get("function_name"), "id": call.get("tool_call_id")}
            yield from blocks.call_steps(fields, "", f"{place}/tool_calls/{index}")


def _named_files(value: Any) -> Iterator[str]:
    yield as_str(first(value, "continued_trajectory_ref"))
    for result in (result for step in as_list(first(value, "steps")) for result in _results(step)):
        yield from (
            as_str(first(ref, "trajectory_path")) for ref in as_list(result.get("subagent_trajectory_ref"))
        )
    for embedded in as_list(first(value, "subagent_trajectories")):
        yield from _named_files(embedded)


def _depth(path: Path, value: Any, files: GivenFiles) -> int:
    """Nothing in a trajectory says that it is a sub-agent's: only another's reference does."""
    for name in filter(None, _named_files(value)):
        files.label(path.parent / name, (FORMAT.name, files.find(path.parent / name)))
    return 2 if files.labelled((FORMAT.name, files.find(path))) else 1


def _claimed(name: str, parent: _Trajectory, source: Source, delegated: bool) -> _Trajectory | None:
    path = parent.folder / name
    records = source.claim(path) or []
    for record in records if len(records) != 1 or not _detect(records[0].value) else ():
        parent.thread.steps.append(
            unknown("a trajectory", first(record.value, "schema_version"), record.place)
        )
    return _Trajectory(records[0], path.parent, delegated) if records and _detect(records[0].value) else None


def _relatives(parent: _Trajectory, source: Source) -> Iterator[_Trajectory]:
    embedded = {
        f"{parent.pointer}/subagent_trajectories/{index}": value
        for index, value in enumerate(as_list(parent.value.get("subagent_trajectories")))
    }
    starts = {as_id(first(ref, "trajectory_id", "session_id")): step for ref, step in parent.references}
    ids = {as_id(first(value, "trajectory_id", "session_id")) for value in embedded.values()}
    for pointer, value in embedded.items():
        child = _Trajectory(Record(value, parent.place), parent.folder, True, pointer)
        child.thread.started_by = starts.get(as_id(first(value, "trajectory_id", "session_id")))
        yield child
    for reference, step in parent.references:
        if as_id(first(reference, "trajectory_id", "session_id")) not in ids:
            if found := _claimed(as_str(reference.get("trajectory_path")), parent, source, True):
                found.thread.started_by = step
                yield found
            else:
                parent.thread.steps.append(threads.absent_agent(step.place))
    if name := as_str(parent.value.get("continued_trajectory_ref")):
        if found := _claimed(name, parent, source, parent.delegated):
            parent.thread.steps.append(end := Step("agent"))
            found.thread.started_by = end
            yield found
        else:
            parent.thread.steps.append(
                Step(UNREAD, "the run goes on in a file that was not given", parent.place)
            )


def _read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
    for record in records:
        family = [_Trajectory(Record(record.value), Path(source.path).parent, delegated=False)]
        if any(first(step, "is_copied_context") for step in record.value["steps"]):
            family[0].thread.steps.append(Step(GAP, "this run continues one whose log was not given"))
        for trajectory in family:
            for relative in _relatives(trajectory, source):
                relative.thread.parent = trajectory.thread
                family.append(relative)
        yield threads.conversation(source, FORMAT.name, [member.thread for member in family], record.place)


FORMAT: LogFormat = LogFormat("atif", _detect, _read, priority=20, depth=_depth, confined=True)
