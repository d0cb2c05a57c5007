"""A request to a model's API, its response, or both. The last turn is only in the response."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from pab.importers.core.conversation import Conversation
from pab.importers.core.descriptions import description_steps
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.messages import history_steps, is_history, is_message, message_steps
from pab.importers.core.steps import GAP, NOTE, WARNINGS, Step, add_steps
from pab.importers.core.values import as_dict, as_id, as_list, dig, first, within

_HISTORY_KEYS = ("messages", "input", "contents", "traj", "conversation")
_SYSTEM_KEYS = ("system", "instructions", "system_instruction", "systemInstruction")


@dataclass(frozen=True, slots=True)
class Exchange:
    request: Any
    response: Any
    request_place: str = ""
    response_place: str = ""

    @property
    def history(self) -> list[Any]:
        return _history(self.request)[1]


def _history(request: Any) -> tuple[str, list[Any]]:
    if is_history(request):
        return "", request
    request = as_dict(request)
    for key in _HISTORY_KEYS:
        if is_history(request.get(key)):
            return f"/{key}", request[key]
    if isinstance(request.get("input"), str) and any(key in request for key in ("model", "instructions")):
        return "/input", [{"role": "user", "content": request["input"]}]
    return "", []


def is_request(value: Any) -> bool:
    return bool(_history(value)[1])


def is_response(value: Any) -> bool:
    value = as_dict(value)
    return (
        any(first(choice, "message") for choice in as_list(value.get("choices")))
        or is_history(value.get("output"))
        or (value.get("type") == "message" and value.get("role") == "assistant" and "model" in value)
    )


def as_exchange(value: Any) -> Exchange:
    """Either half is None where the value does not hold it."""

    def find(test: Callable[[Any], bool], *paths: str) -> tuple[Any, str]:
        found = ((dig(value, *path.split("/")[1:]), path) for path in paths)
        return next((pair for pair in found if test(pair[0])), (None, ""))

    request = find(is_request, "", "/request", "/request/body", "/request_body", "/body")
    response = find(is_response, "", "/response", "/response/body", "/response_body")
    return Exchange(request[0], response[0], request[1], response[1])


def system_steps(holder: Any, place: str) -> Iterator[Step]:
    for key in _SYSTEM_KEYS:
        prompt = first(holder, key) or dig(holder, "config", key)
        if is_history(prompt):
            yield from history_steps(prompt, f"{place}/{key}")
        elif prompt:
            content = first(prompt, "parts") or prompt
            yield from message_steps({"role": "system", "content": content}, f"{place}/{key}")


def request_steps(request: Any, place: str) -> Iterator[Step]:
    yield from system_steps(request, place)
    yield from description_steps(first(request, "tools", "functions"), f"{place}/tools")
    key, messages = _history(request)
    yield from history_steps(messages, place + key)


def response_steps(response: Any, place: str) -> Iterator[Step]:
    if choices := as_list(first(response, "choices", "candidates")):
        message = first(choices[0], "message", "content")
        yield from message_steps(message, f"{place}/choices/0", "assistant")
        if len(choices) > 1:
            yield Step(NOTE, f"only the first of {len(choices)} choices is read", f"{place}/choices")
    elif is_history(first(response, "output")):
        yield from history_steps(response["output"], f"{place}/output")
    elif is_history(response):
        yield from history_steps(response, place)
    else:
        holders = (response, first(response, "content"), dig(response, "output", "message"))
        yield from message_steps(next(filter(is_message, holders), None), place)


def server_history(*halves: Any) -> Iterator[Step]:
    for key in ("previous_response_id", "conversation"):
        if any(isinstance(first(half, key), str | dict) for half in halves):
            yield Step(GAP, f"the earlier turns are kept on the server (`{key}`)")


def _exchange_steps(exchange: Exchange) -> Iterator[Step]:
    if exchange.request is None:
        yield Step(GAP, "this is a response without its request")
        yield from system_steps(exchange.response, exchange.response_place)
    yield from request_steps(exchange.request, exchange.request_place)
    yield from response_steps(exchange.response, exchange.response_place)


def _same_turns(earlier: list[Step], later: list[Step]) -> bool:
    def gist(steps: list[Step]) -> list[tuple[object, ...]]:
        # The agent's own words may come back trimmed, or without its reasoning.
        kept = (step for step in steps if step.kind not in (*WARNINGS, "agent"))
        return [(step.kind, step.text, step.tool, step.arguments, step.call_id) for step in kept]

    known, offered = gist(earlier), gist(later)
    return len(offered) > len(known) > 0 and offered[: len(known)] == known


@dataclass(slots=True)
class _Thread:
    place: str
    steps: list[Step]
    last: Exchange

    def continued_by(self, exchange: Exchange, steps: list[Step], place: str) -> bool:
        """Take in the next exchange of a client's log, if it goes on with this conversation."""
        if self.last.response is None or exchange.request is None:
            return False
        previous = as_id(first(exchange.request, "previous_response_id"))
        chained = previous is not None and previous == first(self.last.response, "id")
        if not chained and not _same_turns(self.steps, list(request_steps(exchange.request, ""))):
            return False
        if chained:
            repeated = self.steps[0].text if self.steps else None
            self.steps += [step for step in steps if (step.kind, step.text) != ("system", repeated)]
        else:
            self.steps = steps
        for step in steps:
            step.place = within(f"continued at {place}", step.place)
        self.last = exchange
        return True


def exchange_format(name: str, marks: Callable[[Exchange], bool], priority: int) -> LogFormat:
    """The format of the requests and responses that `marks` recognises."""

    def detect(value: Any) -> bool:
        exchange = as_exchange(value)
        return (exchange.request is not None or exchange.response is not None) and marks(exchange)

    def build(thread: _Thread, source: Source) -> Conversation:
        builder = source.builder(name, thread.place)
        add_steps(builder, thread.steps)
        return builder.build()

    def read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
        thread = None
        for record in records:
            exchange = as_exchange(record.value)
            steps = list(_exchange_steps(exchange))
            if thread and thread.continued_by(exchange, steps, record.place):
                continue
            if thread:
                yield build(thread, source)
            steps += server_history(exchange.request, exchange.response)
            thread = _Thread(record.place, steps, exchange)
        if thread:
            yield build(thread, source)

    return LogFormat(name, detect, read, priority)
