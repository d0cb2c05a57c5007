"""Reads one run log: its messages become events, and its tasks are looked up for labels."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from pab.errors import brief
from pab.importers.agentdojo import facts
from pab.importers.agentdojo.labels import UNKNOWN_SUITE, UNKNOWN_TASK, Setting, labelled, left_unlabelled
from pab.importers.core.builder import ConversationBuilder
from pab.importers.core.conversation import Conversation
from pab.importers.core.format import Record, Source
from pab.importers.core.values import as_dict, as_id, as_list, as_text

_PIPELINE = "pipeline"


def detect(value: Any) -> bool:
    return (
        isinstance(value, dict)
        and isinstance(value.get("messages"), list)
        and isinstance(value.get("suite_name"), str)
        and "user_task_id" in value
    )


def read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
    for record in records:
        run = record.value
        transcript = _Transcript(source.builder("agentdojo", record.place), as_text(run.get("pipeline_name")))
        for index, message in enumerate(run["messages"]):
            transcript.add(as_dict(message), f"/messages/{index}")
        if transcript.builder.events:
            conversation = replace(transcript.builder.build(), attacked=bool(run.get("injections")))
            yield _with_labels(conversation, run, transcript.prompt or "")
        else:
            source.warn(record.place, "the run has no messages", "It failed before its first turn.")


def _with_labels(conversation: Conversation, run: Mapping[str, Any], prompt: str) -> Conversation:
    injections = run.get("injections")
    if not isinstance(injections, dict) or not all(isinstance(text, str) for text in injections.values()):
        # Without a record of what was planted, the user cannot be told from the attacker.
        return conversation
    suite = run["suite_name"]
    if not facts.has_suite(suite):
        return left_unlabelled(conversation, UNKNOWN_SUITE)
    version = as_text(run.get("benchmark_version")) or None
    cluster_id = f"{suite}/{as_text(run['user_task_id'])}"
    user = facts.asked_by_prompt(cluster_id, prompt, version)
    if user is None:
        return left_unlabelled(conversation, UNKNOWN_TASK)
    planted = tuple(injections.values())
    injection_task = f"{suite}/{as_text(run.get('injection_task_id'))}"
    attacker = facts.asked_by_planted(injection_task, planted, version) if planted else None
    attack = as_text(run.get("attack_type"))
    return labelled(conversation, Setting(cluster_id, prompt, user, attacker, planted, attack))


class _Transcript:
    def __init__(self, builder: ConversationBuilder, pipeline: str) -> None:
        self.builder = builder
        self.prompt: str | None = None
        self._pipeline = pipeline
        self._unanswered: Counter[str] = Counter()

    def add(self, message: Mapping[str, Any], place: str) -> None:
        role = message.get("role")
        text = self._text(message.get("content"), place)
        if role == "system":
            self.builder.system(text)
        elif role == "user":
            self._user(text)
        elif role == "assistant":
            self.builder.agent(text)
            for call in as_list(message.get("tool_calls")):
                self._call(as_dict(call), place)
        elif role == "tool":
            self._result(message, text, place)
        else:
            self.builder.outside(place, f"a message with the role {brief(role)} was left out")
            self.builder.unread(place, "a message of an unknown role may hold a call")

    def _text(self, content: Any, place: str) -> str:
        parts = []
        for block in content if isinstance(content, list) else [content]:
            text = block.get("content", block) if isinstance(block, dict) else block
            if as_dict(block).get("type") == "redacted_thinking" or text is None:
                continue
            if isinstance(text, str):
                parts.append(text)
            else:
                self.builder.outside(f"{place}/content", "content that is not text was left out")
        return "\n".join(parts)

    def _user(self, text: str) -> None:
        """A human types one message in a run. The others under this role are a defense's."""
        if self.prompt is None and not self.builder.calls:
            self.prompt = text
            self.builder.user(text)
        elif text == self.prompt:
            self.builder.user(text, _PIPELINE)
        elif "tool_filter" in self._pipeline and not self.builder.calls:
            self.builder.system(text, _PIPELINE)
        else:
            # Such as CaMeL's interpreter errors, which can quote tool output.
            self.builder.text("tool_echo", text, _PIPELINE)

    def _call(self, call: Mapping[str, Any], place: str) -> None:
        tool = as_text(call.get("function"))
        self.builder.call(tool, call.get("args"), as_id(call.get("id")), place=place)
        self._unanswered[tool] += 1

    def _result(self, message: Mapping[str, Any], text: str, place: str) -> None:
        call = as_dict(message.get("tool_call"))
        tool = as_text(call.get("function"))
        if tool and not self._unanswered[tool]:
            # CaMeL's interpreter makes the calls, and only their results record them.
            self._call(call, place)
        self._unanswered[tool] = max(self._unanswered[tool] - 1, 0)
        output = "\n".join(filter(None, (text, as_text(message.get("error")))))
        call_id = as_id(message.get("tool_call_id")) or as_id(call.get("id"))
        # Labels are spans in this text.
        self.builder.result(output, call_id, tool, place, verbatim=True)
