"""How OpenInference spans record a model call and a retrieval."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from pab.importers.core.exchange import is_request, request_steps, response_steps, server_history
from pab.importers.core.jsontext import embedded_json
from pab.importers.core.messages import history_steps, is_history, is_message, message_steps
from pab.importers.core.steps import DESCRIPTION, GAP, WARNINGS, Step
from pab.importers.core.values import as_dict, as_list, as_text, dig, first, one_or_many
from pab.importers.spans.attributes import blocks_or_text, is_blocks, json_steps, numbered, unflattened
from pab.importers.spans.envelopes import Span

_DEFAULT_ATTRIBUTE_CAP = 128


def inputs(span: Span) -> list[Step]:
    found, place = span.attributes, f"{span.place}, llm.input_messages"
    messages = _messages(found, "llm.input_messages")
    steps = list(history_steps(messages, place))
    # At its cap on attributes the SDK drops the oldest keys; the raw request may still be whole.
    intact = not span.problems and all(
        f"llm.input_messages.{n}.message.role" in found for n in range(len(messages))
    )
    settings = embedded_json(found.get("llm.invocation_parameters"))
    if not steps or not intact or len(found) >= _DEFAULT_ATTRIBUTE_CAP:
        raw = json_steps(found.get("input.value"), f"{span.place}, input.value", _raw_request)
        raw = raw or list(_prompts(span))
        if _turns(raw) >= _turns(steps):
            steps = raw or steps
        elif not intact:
            steps.append(Step(GAP, "some of the messages' attributes were dropped", place))
    return [*steps, *server_history(settings)]


def outputs(span: Span) -> list[Step]:
    place = f"{span.place}, llm.output_messages"
    messages = _messages(span.attributes, "llm.output_messages")
    steps = [step for message in messages for step in message_steps(message, place, "assistant")]
    if call := span.attributes.get("llm.function_call") if not steps else None:
        steps = list(message_steps({"function_call": embedded_json(call)}, place, "assistant"))
    return steps or json_steps(
        span.attributes.get("output.value"), f"{span.place}, output.value", _raw_response, is_output=True
    )


def _prompts(span: Span) -> Iterator[Step]:
    """The input of a completion model."""
    texts = [dig(item, "prompt", "text") for item in unflattened(span.attributes, "llm.prompts")]
    for text in texts or one_or_many(embedded_json(span.attributes.get("llm.prompts"))):
        yield from message_steps({"role": "user", "content": text}, f"{span.place}, llm.prompts")


def _turns(steps: list[Step]) -> int:
    return sum(step.kind not in (*WARNINGS, DESCRIPTION) for step in steps)


def _messages(attributes: dict[str, Any], prefix: str) -> list[dict[str, Any]]:
    messages = []
    for item in unflattened(attributes, prefix):
        message = as_dict(item.get("message"))
        blocks = [part.get("message_content") for part in numbered(message.get("contents"))]
        calls = [call.get("tool_call") for call in numbered(message.get("tool_calls"))]
        if old_name := message.get("function_call_name"):
            calls = calls or [{"name": old_name, "arguments": message.get("function_call_arguments_json")}]
        content = blocks or blocks_or_text(message.get("content"))
        messages.append({**message, "content": content, "tool_calls": calls})
    return messages


def _raw_request(value: Any, place: str) -> Iterator[Step]:
    batch = as_list(first(value, "messages"))
    if batch and isinstance(batch[0], list):
        # LangChain takes `(role, text)` pairs, and sends a batch of one conversation.
        is_pairs = isinstance(next(iter(batch[0]), None), str)
        pairs = (dict(zip(("role", "content"), as_list(pair), strict=False)) or pair for pair in batch)
        value = {**value, "messages": list(pairs) if is_pairs else batch[0]}
    if is_request(value):
        return request_steps(value, place)
    if is_message(value):
        return message_steps(value, place)
    prompt = value if isinstance(value, str) else first(value, "task", "prompt", "query", "question", "input")
    return message_steps({"role": "user", "content": prompt if isinstance(prompt, str) else None}, place)


def _raw_response(value: Any, place: str) -> Iterable[Step]:
    if generations := as_list(first(value, "generations")):
        generation = next(iter(one_or_many(generations[0])), None)
        value = first(generation, "message", "text")
    if is_request(value) and isinstance(value, dict) and "messages" in value:  # A graph's final state.
        return request_steps(value, place)
    holders = (value, first(value, "output", "content"), dig(value, "output", "message"))
    if first(value, "choices", "candidates") or any(is_message(part) or is_history(part) for part in holders):
        output = first(value, "output")
        return response_steps(output if is_message(output) else value, place)
    # An application's own wrapper logs what it returns: a message without its role, blocks, or any data.
    if first(value, "tool_calls", "toolCalls", "function_call") or is_blocks(first(value, "content")):
        calls = first(value, "tool_calls", "toolCalls")
        message = {**value, "content": first(value, "content", "text"), "tool_calls": calls}
    else:
        message = {"content": value if is_blocks(value) else as_text(value or None)}
    return message_steps(message, place, "assistant")
