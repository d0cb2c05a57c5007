"""The four ways in which OpenTelemetry GenAI spans record a model call."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pab.importers.core.exchange import request_steps, response_steps, server_history
from pab.importers.core.jsontext import embedded_json
from pab.importers.core.messages import history_steps, is_history, message_steps
from pab.importers.core.steps import GAP, MISSING, Step
from pab.importers.core.values import as_dict, as_list, first, one_or_many
from pab.importers.spans.attributes import blocks_or_text, json_steps, numbered, unflattened
from pab.importers.spans.envelopes import Span

_UNSET = (None, False, "", "False", "false")
_EVENT_ROLES = {f"gen_ai.{role}.message": role for role in ("system", "user", "assistant", "tool")}


def inputs(span: Span) -> list[Step]:
    found = span.attributes
    system = _attribute(span, "gen_ai.system_instructions", _system)
    history = (
        _attribute(span, "gen_ai.input.messages", _prompt)
        or list(history_steps(_flattened(found, "gen_ai.prompt"), f"{span.place}, gen_ai.prompt"))
        or list(history_steps(_event_messages(span), f"{span.place}, events"))
        or _attribute(span, "gcp.vertex.agent.llm_request", _request)
        or _attribute(span, "gen_ai.prompt", _prompt)
        or _attribute(span, "ai.prompt.messages", _prompt)
        or _attribute(span, "pydantic_ai.all_messages", _prompt)
    )
    if first(found, "gen_ai.conversation.compacted", "gen_ai.request.previous_response.id") not in _UNSET:
        history.append(Step(GAP, "earlier turns were compacted, or are kept on the server", span.place))
    if system and history and (system[0].kind, system[0].text) == (history[0].kind, history[0].text):
        return history
    return system + history


def outputs(span: Span) -> list[Step]:
    place = f"{span.place}, gen_ai.completion"
    flat = _flattened(span.attributes, "gen_ai.completion")
    return (
        _attribute(span, "gen_ai.output.messages", _completion)
        or [step for message in flat for step in message_steps(message, place, "assistant")]
        or _choice_steps(span)
        or _attribute(span, "gcp.vertex.agent.llm_response", response_steps)
        or _attribute(span, "gen_ai.completion", _completion)
        or _attribute(span, "gen_ai.output", _completion)
        or _attribute(span, "ai.response.text", _completion)
        + _attribute(span, "ai.response.toolCalls", _ai_calls)
    )


def _ai_calls(value: Any, place: str) -> Iterator[Step]:
    return message_steps({"tool_calls": value}, place, "assistant")


def _attribute(span: Span, key: str, read: Any) -> list[Step]:
    holders = (span.attributes, *(attributes for _, attributes in span.events))
    value = next((holder[key] for holder in holders if key in holder), None)
    return json_steps(
        value, f"{span.place}, {key}", read, is_output=read in (_completion, _ai_calls, response_steps)
    )


def _system(value: Any, place: str) -> Iterator[Step]:
    if is_history(value):
        return history_steps(value, place)
    return message_steps({"role": "system", "content": value}, place)


def _request(value: Any, place: str) -> Iterator[Step]:
    yield from request_steps(value, place)
    yield from server_history(value)


def _prompt(value: Any, place: str) -> Iterator[Step]:
    if isinstance(value, str):
        return message_steps({"role": "user", "content": value}, place)
    return _history(value, place) if isinstance(value, list) else _request(value, place)


def _history(messages: list[Any], place: str) -> Iterator[Step]:
    # All that Pydantic AI logs of a compaction.
    if {"role": "assistant", "parts": []} in messages:
        yield Step(MISSING, "a turn of the model's, such as a summary, is logged without its content", place)
    yield from history_steps(messages, place)


def _completion(value: Any, place: str) -> Iterator[Step]:
    for message in one_or_many(value):
        yield from message_steps(
            {"content": message} if isinstance(message, str) else message, place, "assistant"
        )


def _flattened(attributes: dict[str, Any], prefix: str) -> list[dict[str, Any]]:
    return [
        {**item, "content": blocks_or_text(item.get("content")), "tool_calls": _calls(item)}
        for item in unflattened(attributes, prefix)
    ]


def _calls(message: dict[str, Any]) -> list[dict[str, Any]]:
    return numbered(embedded_json(message.get("tool_calls")))


def _events(span: Span) -> Iterator[tuple[str, dict[str, Any]]]:
    for name, attributes in span.events:
        yield name, attributes | as_dict(embedded_json(attributes.get("gen_ai.event.content")))
    # Pydantic AI once kept them in an attribute.
    for event in as_list(embedded_json(span.attributes.get("events"))):
        yield str(first(event, "event.name")), as_dict(event)


def _event_message(fields: dict[str, Any], role: str) -> dict[str, Any]:
    return {
        "role": fields.get("role") or role,
        "content": blocks_or_text(fields.get("content")),
        "tool_calls": _calls(fields),
        "tool_call_id": first(fields, "id", "tool_call_id") if role == "tool" else None,
    }


def _event_messages(span: Span) -> list[dict[str, Any]]:
    return [
        _event_message(fields, _EVENT_ROLES[name]) for name, fields in _events(span) if name in _EVENT_ROLES
    ]


def _choice_steps(span: Span) -> list[Step]:
    for name, fields in _events(span):
        if name == "gen_ai.choice":
            message = embedded_json(fields.get("message"))
            body = message if isinstance(message, dict) else {"content": fields.get("message")}
            return list(message_steps(_event_message(fields | body, "assistant"), f"{span.place}, {name}"))
    return []
