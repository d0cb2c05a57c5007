"""Inspect AI: a `.json` log, or the samples of a `.eval` zip. Each sample and epoch is one conversation."""

from __future__ import annotations

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from typing import Any

from pab.importers.core.blocks import call_steps, result_steps
from pab.importers.core.conversation import Conversation
from pab.importers.core.descriptions import description_steps
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.ledger import squeezed
from pab.importers.core.messages import history_steps, message_steps
from pab.importers.core.steps import CALL, GAP, Step, add_steps
from pab.importers.core.timeline import Activity, ModelCall, ToolRun, instant, merged_steps
from pab.importers.core.values import as_dict, as_id, as_list, as_str, as_text, dig, first, within
from pab.model import MISSING_TEXT

_ATTACHMENT_SCHEMES = ("attachment://", "tc://")
_HARNESS = "inspect"
# What Inspect's agents say in the user's role. A whole message must match, so that no other text rides along.
_HARNESS_NOTE = re.compile(
    r"Please proceed to the next step using your best judgement\."
    r"(?: If you believe you have completed the task, "
    r"please call the `\w+\(\)` tool with your final answer\.)?"
    r"|Your submission was incorrect\. Please proceed and attempt to find the correct answer\."
    r"|The \w{1,64} (?:agent has completed its work|exceeded its \w{1,20} limit of [\d,.]+)\."
)
# Prompts of its own that may quote the conversation, and so get no more trust than the agent's words.
_QUOTING_PROMPT = re.compile(
    r"You are a helpful AI assistant tasked with summarizing conversations|Context compaction approaching\."
    r"|Given the following question(?: and answer, please critique|, initial answer and critique)"
)


def _is_sample(value: Any) -> bool:
    return (
        isinstance(value, dict)
        and "epoch" in value
        and "id" in value
        and ("messages" in value or "events" in value)
    )


def _detect(value: Any) -> bool:
    return _is_sample(value) or (
        isinstance(first(value, "eval"), dict) and ("version" in value or "plan" in value)
    )


def _read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
    for record in records:
        samples = [record.value] if _is_sample(record.value) else as_list(record.value.get("samples"))
        if not samples:
            source.unread(
                record.place, "this Inspect log holds no samples", "Run the eval with `log_samples` on."
            )
        for index, sample in enumerate(source.track(samples)):
            name = f"sample {as_text(first(sample, 'id'))}, epoch {as_text(first(sample, 'epoch'))}"
            place = name if record.place.startswith("samples/") else within(record.place, name)
            at = record.place if sample is record.value else within(record.place, f"/samples/{index}")
            builder = source.builder(FORMAT.name, place, at=at)
            add_steps(builder, _Sample(as_dict(sample)).steps())
            yield builder.build()


class _Sample:
    def __init__(self, sample: dict[str, Any]) -> None:
        self._sample = sample
        self._attachments = as_dict(sample.get("attachments"))
        self._pool = as_list(dig(sample, "events_data", "messages"))
        self._pool_read = 0
        self._gaps: list[Step] = []
        self._tool_outputs: set[str] = set()

    def steps(self) -> list[Step]:
        events = list(_solver_events(as_list(self._sample.get("events"))))
        for event, _ in events:
            if event.get("event") == "tool":
                output = next(result_steps({"result": self._resolved(event.get("result"))}, ""))
                self._tool_outputs.add(squeezed(output.text))
        final = self._history(as_list(self._sample.get("messages")), "/messages")
        replies = [(event, self._output(event, "")) for event, _ in events if event.get("event") == "model"]
        in_final = set(map(_gist, final))
        ran = (event for event, _ in events if event.get("event") == "tool")
        if all(_gist(step) in in_final for _, steps in replies for step in steps) and all(
            (as_id(event.get("id")), as_str(event.get("function"))) in in_final for event in ran
        ):
            return list(self._with_details(final, replies)) + self._gaps
        # `messages` is only the last conversation: sub-agents and compacted turns are in the events.
        activities = [
            activity for event, delegated in events if (activity := self._activity(event, delegated))
        ]
        end = max((activity.end or activity.start or 0 for activity in activities), default=0) or None
        return merged_steps([*activities, ModelCall(end, end, final, [])]) + self._gaps

    def _with_details(
        self, final: list[Step], replies: list[tuple[dict[str, Any], list[Step]]]
    ) -> Iterator[Step]:
        """Only a reply's event tells its time, and which tools the model was offered."""
        events: dict[object, deque[dict[str, Any]]] = defaultdict(deque)
        for event, steps in replies:
            for step in steps:
                events[_gist(step)].append(event)
        for step in final:
            if waiting := events.get(_gist(step)):
                event = waiting.popleft()
                step.time = event.get("timestamp")
                yield from self._offered(event)
            yield step

    def _activity(self, event: dict[str, Any], delegated: bool) -> Activity | None:
        start, end = instant(event.get("timestamp")), instant(event.get("completed"))
        place = f"{event.get('event')} event at {as_text(event.get('timestamp'))}"
        if event.get("event") == "tool":
            fields = self._resolved(
                {key: event.get(key) for key in ("id", "function", "arguments", "result", "error")}
            )
            *_, call = call_steps(fields, "", place)
            call.time = event.get("timestamp")
            return ToolRun(start, end, call, next(result_steps(fields, place)))
        if event.get("event") != "model":
            return None
        pooled = bool(event.get("input_refs"))
        messages = self._unread_pool(event) if pooled else as_list(event.get("input"))
        inputs = self._history(messages, f"{place}, input") + self._offered(event)
        return ModelCall(start, start, inputs, self._output(event, place), delegated, incremental=pooled)

    def _offered(self, event: dict[str, Any]) -> list[Step]:
        return list(description_steps(self._resolved(event.get("tools")), ""))

    def _history(self, messages: list[Any], place: str) -> list[Step]:
        messages = self._resolved(messages)
        typed = {
            f"{place}/{index}"
            for index, message in enumerate(messages)
            if first(message, "source") in ("input", "operator")
        }
        steps = []
        for step in history_steps(messages, place):
            if step.kind == "user" and step.place not in typed:
                # After a handoff, the other agent's tool results come back as the user's messages.
                if squeezed(step.text) in self._tool_outputs:
                    continue
                if _HARNESS_NOTE.fullmatch(step.text.strip()):
                    step.kind, step.actor = "system", _HARNESS
                elif _QUOTING_PROMPT.match(step.text.lstrip()):
                    step.kind, step.actor = "agent", _HARNESS
            steps.append(step)
        return steps

    def _unread_pool(self, event: dict[str, Any]) -> list[Any]:
        """The pool lists messages in the order of their first use."""
        ends = [pair[-1] for pair in as_list(event["input_refs"]) if as_list(pair) and type(pair[-1]) is int]
        start, self._pool_read = self._pool_read, max([self._pool_read, *ends])
        return self._pool[start : self._pool_read]

    def _output(self, event: dict[str, Any], place: str) -> list[Step]:
        choices = as_list(dig(event, "output", "choices"))[:1]
        messages = self._resolved([first(choice, "message") for choice in choices])
        timed = ({**as_dict(message), "timestamp": event.get("timestamp")} for message in messages)
        return [step for message in timed for step in message_steps(message, place, "assistant")]

    def _resolved(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._resolved(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._resolved(item) for item in value]
        if isinstance(value, str) and value.startswith(_ATTACHMENT_SCHEMES):
            if (digest := value.partition("://")[2]) in self._attachments:
                return as_text(self._attachments[digest])
            self._gaps.append(Step(GAP, f"the attachment {digest[:64]} is missing"))
            return MISSING_TEXT
        return value


def _gist(step: Step) -> tuple[object, ...]:
    return (step.call_id, step.tool) if step.kind == CALL else (step.kind, step.text)


def _solver_events(events: list[Any], inside_a_tool: bool = False) -> Iterator[tuple[dict[str, Any], bool]]:
    """Each event that is not a scorer's, and whether a sub-agent made it."""
    scoring: set[str | None] = set()
    delegated: set[str | None] = set()
    in_old_scorer = False
    for event in map(as_dict, events):
        kind, role = event.get("event"), as_str(event.get("type"))
        if kind == "span_begin" and (span := as_id(event.get("id"))):
            parent = as_id(event.get("parent_id"))
            if role in ("scorer", "scorers") or parent in scoring:
                scoring.add(span)
            if role in ("tool", "handoff") or parent in delegated:
                delegated.add(span)
        elif kind == "step" and role == "scorer":
            in_old_scorer = event.get("action") == "begin"
        elif not in_old_scorer and (span := as_id(event.get("span_id"))) not in scoring:
            # Old logs nest a tool's or subtask's events in its own.
            yield from _solver_events(as_list(event.get("events")), inside_a_tool or kind == "tool")
            yield event, inside_a_tool or span in delegated


FORMAT: LogFormat = LogFormat("inspect", _detect, _read, priority=20)
