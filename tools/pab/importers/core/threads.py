"""The formats of requests and responses: each exchange is a conversation, or goes on with the last one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from pab.errors import brief
from pab.importers.core.conversation import Conversation
from pab.importers.core.exchange import (
    Exchange,
    as_exchange,
    offered_steps,
    request_steps,
    response_steps,
    server_history,
    system_steps,
)
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.messages import foreign_steps, history_steps, is_history, is_message, message_steps
from pab.importers.core.places import CONTINUED
from pab.importers.core.signs import calls_in
from pab.importers.core.steps import CALL, DESCRIPTION, MISSING, UNREAD, WARNINGS, Step, add_steps
from pab.importers.core.values import as_dict, as_id, dig, first, within

_AUTOMATIC_HISTORY = "automatic_function_calling_history"
_RESPONSE_KEYS = ("response", "response_body")


def _exchange_steps(exchange: Exchange) -> Iterator[Step]:
    request, response, place = exchange.request, exchange.response, exchange.response_place
    # Where Gemini's SDK ran the tools itself, the response has the whole history.
    if is_history(run := first(response, _AUTOMATIC_HISTORY)):
        yield from system_steps(request, exchange.request_place)
        yield from offered_steps(request, exchange.request_place)
        yield from history_steps(run, f"{place}/{_AUTOMATIC_HISTORY}")
    elif request is None:
        yield from system_steps(response, place)
        yield from offered_steps(response, place)
        yield Step(MISSING, "this is a response without its request")
    else:
        yield from request_steps(request, exchange.request_place)
        place_of_turns = exchange.history_place
        for index, message in enumerate(exchange.history):
            yield from foreign_steps(message, f"{place_of_turns}/{index}")
    yield from response_steps(response, place) if response else _odd_response_steps(exchange.whole)


def _odd_response_steps(whole: Any) -> Iterator[Step]:
    for key in _RESPONSE_KEYS:
        reply = first(whole, key)
        if is_message(reply) or is_history(reply):
            yield from response_steps(reply, f"/{key}")
        elif is_history(first(reply, "messages")):
            yield from history_steps(reply["messages"], f"/{key}/messages")
        elif isinstance(reply, str) and not reply.lstrip().startswith(("{", "[", "data:", "event:")):
            yield from message_steps({"content": reply}, f"/{key}", "assistant")
        elif reply and not (first(reply, "error") or dig(reply, "body", "error")):
            yield Step(UNREAD, "the response is in no known form, and is not read", f"/{key}")


def _stray_call_steps(exchange: Exchange, steps: list[Step]) -> Iterator[Step]:
    """Loggers keep a reply under all sorts of keys. A copy of a call that was read does no harm."""
    known = {(step.tool, id) for step in steps if step.kind == CALL for id in (step.call_id, None)}
    for pointer, holder in {"": exchange.whole, exchange.request_place: exchange.request}.items():
        for key, value in as_dict(holder).items():
            is_read = any(value is part for part in (exchange.history, exchange.request, exchange.response))
            if not is_read and not known.issuperset(calls_in(value, key)):
                yield Step(UNREAD, f"{brief(key)} holds a call, and is no part of this format", pointer)


def _is_turn(step: Step) -> bool:
    """The agent's own words may come back trimmed or without its reasoning, and its tools may change."""
    return step.kind not in (*WARNINGS, DESCRIPTION, "agent")


def _gist(step: Step) -> tuple[object, ...]:
    return step.kind, step.text, step.tool, step.arguments, step.call_id


@dataclass(slots=True)
class _Thread:
    place: str
    steps: list[Step]
    last: Exchange

    def continued_by(self, exchange: Exchange, steps: list[Step], place: str) -> bool:
        """Take in the next exchange of a client's log, if it goes on with this conversation."""
        if self.last.response is None or exchange.request is None:
            return False
        request = exchange.request
        previous = as_id(
            first(request, "previous_response_id") or dig(request, "thread", "previous_message_id")
        )
        if previous is not None and previous == first(self.last.response, "id"):
            known = {step.text for step in self.steps[:2] if step.kind == "system"}
            new = [step for step in steps if step.kind != "system" or step.text not in known]
        elif (start := self._repeated(steps, request)) is not None:
            new = [step for step in steps[:start] if step.kind == DESCRIPTION] + steps[start:]
        else:
            return False
        for step in new:
            step.place = within(CONTINUED + place, step.place)
        self.steps += new
        self.last = exchange
        return True

    def _repeated(self, steps: list[Step], request: Any) -> int | None:
        """How many of the steps only repeat this conversation; None if they do not repeat and extend it."""
        known = [_gist(step) for step in self.steps if _is_turn(step)]
        offered = [_gist(step) for step in request_steps(request, "") if _is_turn(step)]
        if not (len(offered) > len(known) > 0 and offered[: len(known)] == known):
            return None
        turns = [index for index, step in enumerate(steps) if _is_turn(step)]
        if len(turns) <= len(known):
            return None
        # Between the last known turn and the first new one stand the agent's words, which may be known.
        ended_in_words = (
            next(step for step in reversed(self.steps) if step.kind not in WARNINGS).kind == "agent"
        )
        return turns[len(known)] if ended_in_words else turns[len(known) - 1] + 1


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
            if all(step.kind != UNREAD for step in steps):
                steps += list(_stray_call_steps(exchange, steps))
            if thread and thread.continued_by(exchange, steps, record.place):
                continue
            if thread:
                yield build(thread, source)
            steps[:0] = server_history(exchange.request, exchange.response)
            thread = _Thread(record.place, steps, exchange)
        if thread:
            yield build(thread, source)

    return LogFormat(name, detect, read, priority)
