"""LangSmith runs: flat or nested under `child_runs`, from the SDK, the API or a bulk export."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from pab.importers.core.conversation import Conversation
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.literals import embedded_data
from pab.importers.core.messages import is_history
from pab.importers.core.values import as_dict, as_id, as_list, as_str, dig, first, within
from pab.importers.spans.envelopes import Span, new_span
from pab.importers.spans.pages import Pages
from pab.importers.spans.traces import conversations_of

_CAPTURE = "Export every run of a trace with its inputs and outputs, and without LANGSMITH_HIDE_INPUTS."
_OPENING = re.compile(r"(?:System: (.*?)\n(?=Human: ))?Human: (.*?)(?:\n(AI|Tool|Function): |\Z)", re.DOTALL)


def _is_run(value: Any) -> bool:
    return isinstance(first(value, "run_type"), str) and first(value, "id", "inputs", "outputs") is not None


def _runs(value: Any, place: str, parent: Any = None) -> Iterator[tuple[dict[str, Any], str]]:
    """Each run and its place. A nested one is told its parent and its trace."""
    if _is_run(value):
        given = {key: item for key, item in value.items() if item is not None}
        trace = first(parent, "trace_id") or _root_id(value)
        value = {"id": place, "trace_id": trace, "parent_run_id": first(parent, "id"), **given}
        yield value, place
    for key in ("runs", "child_runs"):
        for index, child in enumerate(as_list(first(value, key))):
            yield from _runs(child, f"{place}/{key}/{index}", value)


def _root_id(run: dict[str, Any]) -> Any:
    root = as_str(run.get("dotted_order")).partition(".")[0].partition("Z")[2]
    return root or (None if run.get("parent_run_id") else run.get("id"))


def _span(run: dict[str, Any], place: str) -> Span:
    kind = run["run_type"].strip().lower()
    inputs, outputs = embedded_data(run.get("inputs")), embedded_data(run.get("outputs"))
    # A value that is no object is logged under one key.
    if as_dict(outputs).keys() == {"output"}:
        outputs = outputs["output"]
    if kind == "tool" and as_dict(inputs).keys() == {"input"}:
        inputs = as_dict(embedded_data(inputs["input"])) or inputs
    extra = embedded_data(run.get("extra"))
    attributes = {
        "openinference.span.kind": "llm" if kind == "chat_model" else kind,
        "input.value": inputs,
        "output.value": None if outputs == {} else outputs,
        "llm.invocation_parameters": first(extra, "invocation_params"),
        "tool_call.id": first(extra, "tool_call_id"),
    }
    return new_span(
        trace=run["trace_id"],
        id=run["id"],
        parent=run["parent_run_id"],
        name=run.get("name"),
        start=run.get("start_time"),
        end=run.get("end_time"),
        attributes=attributes,
        error=run.get("error"),
        place=place,
    )


def _restore_messages(span: Span, by_id: dict[str, Span]) -> None:
    """The run collector logs a chat as one text, in which a page could write `Human:` as well as a person."""
    prompts = as_list(dig(span.attributes, "input.value", "prompts"))
    if not prompts or not (text := as_str(prompts[0])):
        return
    opening = _OPENING.match(text)
    if opening is None:
        span.attributes["input.value"] = {"messages": [{"role": "user", "content": text}]}
        return
    parent = by_id.get(span.parent_id)
    messages = as_list(dig(parent and parent.attributes, "input.value", "messages"))
    if not is_history(messages):
        messages = [{"role": "user", "content": opening[2]}]
        if "\nHuman: " in text[opening.end() :]:
            span.unread.append("the turns are logged as one text, and only the first of the user's is read")
    has_system = as_str(first(messages[0], "type", "role")) == "system"
    system = [{"role": "system", "content": opening[1]}] if opening[1] and not has_system else []
    span.attributes["input.value"] = {"messages": system + messages}


def _spans(records: Iterable[Record], source: Source) -> Iterator[Span]:
    spans: list[Span] = []
    pages = Pages()
    children: dict[str, list[Any]] = {}
    for record in records:
        for run, place in _runs(record.value, ""):
            spans.append(_span(run, within(record.place, place)))
            children[spans[-1].span_id] = as_list(embedded_data(run.get("child_run_ids")))
        pages.add(dig(record.value, "cursors", "next"))
    pages.close(source)
    by_id = {span.span_id: span for span in spans}
    for span in spans:
        if span.attributes["openinference.span.kind"] == "llm":
            _restore_messages(span, by_id)
        if any(as_id(child) not in by_id for child in children[span.span_id]):
            span.unread.append("some of this run's child runs are not in the file")
    yield from spans


def _read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
    return conversations_of(_spans(records, source), source, FORMAT.name, _CAPTURE)


FORMAT: LogFormat = LogFormat("langsmith", lambda value: any(_runs(value, "")), _read, priority=30)
