"""The chat history of an unattended run. Its user role holds the task, and after that the tools' output."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from pab.importers.coding.content import output_steps, texts_and_rest
from pab.importers.coding.prompts import prompt_steps
from pab.importers.coding.threads import stamped, unknown_dialect
from pab.importers.core.marks import OBSERVATION_OPENING
from pab.importers.core.messages import message_steps
from pab.importers.core.steps import CALL, RESULT, Step
from pab.importers.core.values import as_dict, as_id, as_list, as_str, dig, first

ReplyReader = Callable[[dict[str, Any], str, str], Iterable[Step]]
"""From a reply that holds no call as a structure, its text and its place."""
TurnReader = Callable[[dict[str, Any], str, str], list[Step] | None]
"""The same for a later turn in the user's role. None unless it is known not to be output."""


def history_steps(
    messages: Iterable[Any],
    pointer: str,
    read_reply: ReplyReader,
    read_turn: TurnReader = lambda message, text, place: None,
) -> Iterator[Step]:
    waiting: list[Step] = []
    started = any_call = False
    answered: list[str] = []
    for index, message in enumerate(map(as_dict, messages)):
        place, role = f"{pointer}/{index}", as_str(message.get("role")).strip().lower()
        texts, rest = texts_and_rest(message.get("content"), place)
        text = "\n".join(texts)
        steps: list[Step]
        if message.get("is_demo"):
            steps = [Step("system", text, place, "demonstration")]
        elif role == "assistant":
            steps = list(message_steps(message, place))
            if all(step.kind != CALL for step in steps):
                thoughts = message_steps({**message, "content": ""}, place)
                steps = [*thoughts, *rest, *read_reply(message, text, place)]
            started, waiting = True, [step for step in reversed(steps) if step.kind == CALL]
            any_call = any_call or bool(waiting)
        elif role == "user" and not started:
            steps = [*prompt_steps(text, place), *rest]
        elif role == "user" and (known := read_turn(message, text, place)) is not None:
            steps = known + rest
        elif role in ("user", "tool") and (waiting or role == "tool"):
            call = waiting.pop() if waiting else Step(CALL)
            named = as_id(
                message.get("tool_call_id") or next(iter(as_list(message.get("tool_call_ids"))), None)
            )
            steps = output_steps(message.get("content"), place, named or call.call_id, call.tool)
        elif role == "user" and OBSERVATION_OPENING.match(text):
            steps = [Step(RESULT, text, place), *rest]
        elif role == "user":
            answered.append(place)
            # The harness's answer to a reply that it could not run. It may quote that reply.
            steps = [Step("tool_echo", text, place, "harness"), *rest]
        elif role == "exit":
            steps = [Step(RESULT, text, place, tool=call.tool, call_id=call.call_id) for call in waiting[-1:]]
        else:
            steps = list(_with_nested(message, place))
        yield from stamped(steps, first(message, "timestamp") or dig(message, "extra", "timestamp"))
    yield from () if any_call else map(unknown_dialect, answered)


def _with_nested(message: dict[str, Any], place: str) -> Iterator[Step]:
    """With the Responses API, a whole response stands in the place of a reply."""
    for item in as_list(message.get("output")) if message.get("object") == "response" else [message]:
        yield from message_steps(item, place)
