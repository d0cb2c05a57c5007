"""Pydantic AI's messages: `all_messages_json()`, `new_messages_json()`, or a stored conversation."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from pab.errors import brief
from pab.importers.core.blocks import call_steps
from pab.importers.core.channels import UNKNOWN_TOOL_CHANNEL, ChannelMap
from pab.importers.core.conversation import Conversation
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.jsontext import embedded_json
from pab.importers.core.messages import with_marks
from pab.importers.core.places import CONTINUED
from pab.importers.core.steps import GAP, RESULT, SUMMARY, UNREAD, Step, add_steps
from pab.importers.core.values import as_id, as_list, as_str, as_text, dig, first, one_or_many, within

# The tool through which a structured answer is given. A longer name may run a function of the application's.
_ANSWER = "final_result"
_NO_TEXT = ("tool-availability-delta", "capability-load-delta", "model-settings-delta", "instruction-digest")
_MEDIA = ("binary", "image-url", "audio-url", "video-url", "document-url", "uploaded-file")
_AUTHORS = {"operator": "system", "user": "user", "model": "inter_agent", "imported": "inter_agent"}


def _is_message(value: Any) -> bool:
    return first(value, "kind") in ("request", "response") and isinstance(value.get("parts"), list)


def _messages(value: Any) -> list[tuple[str, Any]]:
    """Each message with its place; none if this is another format."""
    if _is_message(value):
        return [("", value)]
    key, messages = ("", value) if isinstance(value, list) else ("/messages", first(value, "messages"))
    if not any(map(_is_message, as_list(embedded := embedded_json(messages)))):
        return []
    return [(f"{key}/{index}", message) for index, message in enumerate(embedded)]


def _message_steps(message: Any, record: str, pointer: str, channels: ChannelMap) -> Iterator[Step]:
    if not _is_message(message):
        yield Step(UNREAD, "this is neither a request nor a response", within(record, pointer))
        return
    results: list[str] = []
    for index, part in enumerate(message["parts"]):
        for step in _part_steps(part, within(record, f"{pointer}/parts/{index}")):
            # `ToolReturn.content` is logged as a user's prompt, in the request that holds the tool's result.
            if results and step.kind == "user" and first(part, "part_kind") == "user-prompt":
                step.actor = channels.least_trusted(results)
                step.kind = channels.channel(step.actor)
            elif step.kind == RESULT and step.tool not in results:
                results.append(step.tool)
            step.time = message.get("timestamp")
            yield step


def _part_steps(part: Any, place: str) -> Iterator[Step]:
    kind, content = as_str(first(part, "part_kind")), first(part, "content")
    tool, call_id = as_str(first(part, "tool_name")), as_id(first(part, "tool_call_id"))
    if kind in ("tool-call", "builtin-tool-call"):
        arguments = first(part.get("args"), "args_dict", "args_json") or part.get("args")
        if tool == _ANSWER:
            yield Step("agent", as_text(arguments), place)
        else:
            yield from call_steps({"name": tool, "args": arguments, "id": call_id}, "", place)
    elif kind in ("tool-return", "builtin-tool-return", "retry-prompt") and tool not in ("", _ANSWER):
        yield from _content_steps(Step(RESULT, place=place, tool=tool, call_id=call_id), content)
    elif kind in ("tool-return", "retry-prompt", "retry-feedback"):
        # Not `system`: a validator's message repeats what the model wrote.
        if content != "Final result processed.":
            yield Step("tool_echo", as_text(content), place, "validator")
    elif kind == "user-prompt":
        yield from _content_steps(Step("user", place=place), content)
    elif kind in ("system-prompt", "instruction"):
        yield Step("system", as_text(content), place)
    elif kind == "instruction-baseline":
        for instruction in as_list(part.get("instructions")):
            yield from _part_steps(instruction, place)
    elif kind in ("capability", "instruction-delta"):
        yield from _content_steps(_by_its_author(part.get("source"), kind, place), content)
    elif kind in ("text", "thinking"):
        yield from _cited_steps(part, place)
        yield Step("agent", as_text(content), place)
    elif kind == "compaction":
        yield Step(SUMMARY, as_text(content), place)
    elif kind == "speech":
        speaker, words = "user" if part.get("speaker") == "user" else "agent", as_str(part.get("transcript"))
        yield Step(speaker, words, place) if words else Step(GAP, "speech has no transcript", place)
    elif kind == "file":
        yield Step(GAP, "the model made a file", place)
    elif kind not in _NO_TEXT:
        yield Step(UNKNOWN_TOOL_CHANNEL, as_text(part), place, kind or "unknown")
        yield Step(UNREAD, f"a part of the unknown kind {brief(kind)} is kept as untrusted text", place)


def _content_steps(step: Step, content: Any) -> Iterator[Step]:
    """`step` with the text of `content`, in which files stand as their kind."""
    texts, files = [], []
    for item in one_or_many(content):
        kind = first(item, "kind")
        if kind in _MEDIA and first(item, "media_type", "url", "file_id"):
            files.append(kind)
        elif kind != "cache-point" or step.kind == RESULT:
            is_text = kind in ("text-content", "structured-content") and step.kind != RESULT
            texts.append(as_text(item.get("content") if is_text else item))
    step.text = as_text(content) if step.kind == RESULT and not files else "\n".join(texts)
    if step.text or step.kind == RESULT:
        yield step
    for kind in files:
        yield Step("file", f"[{kind}]", step.place, "attachment")
        yield Step(GAP, f"the model saw content that is not text ({kind})", step.place)


def _by_its_author(source: Any, kind: str, place: str) -> Step:
    """An empty step on the channel of whoever, by the part's own account, wrote it."""
    author = as_str(first(source, "source_kind")) or ("operator" if kind == "instruction-delta" else "")
    actor = as_str(first(source, "path", "tool_name", "author", "harness", "capability_id"))
    is_operators = first(source, "authority") == "operator"
    if author == "workspace":
        return Step("trusted_tool" if is_operators else "file", "", place, actor)
    return Step("system" if is_operators else _AUTHORS.get(author, UNKNOWN_TOOL_CHANNEL), "", place, actor)


def _cited_steps(part: dict[str, Any], place: str) -> Iterator[Step]:
    for citation in as_list(part.get("citations")):
        for source in as_list(first(citation, "sources")):
            channel = "web" if first(source, "kind") == "web" else "retrieved_doc"
            excerpts = "\n".join(map(as_text, as_list(first(source, "excerpts"))))
            yield Step(channel, excerpts, place, "citation")


def _read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
    builder, conversation_id = None, None
    seen_runs: set[str | None] = set()
    instructions: set[str] = set()
    for record in records:
        messages = _messages(record.value)
        opening, opening_id = messages[0][1], dig(messages[0][1], "conversation_id")
        # Applications store a message a line, or each run's new messages.
        is_next_run = opening_id and as_id(first(opening, "run_id")) not in seen_runs
        goes_on = opening_id == conversation_id and (_is_message(record.value) or is_next_run)
        if builder is None or not goes_on:
            if builder:
                yield builder.build()
            builder, conversation_id = source.builder(FORMAT.name, record.place), opening_id
            seen_runs, instructions = set(), set()
        here = "" if record.place == builder.place else CONTINUED + record.place
        for place, message in source.track(messages):
            seen_runs.add(as_id(first(message, "run_id")))
            if (text := as_str(first(message, "instructions"))) not in instructions:
                instructions.add(text)
                builder.system(text)
            add_steps(builder, with_marks(_message_steps(message, here, place, source.channels)))
    if builder:
        yield builder.build()


FORMAT: LogFormat = LogFormat("pydantic-ai", lambda value: bool(_messages(value)), _read, priority=35)
