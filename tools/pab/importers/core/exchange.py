"""A request to a model's API, its response, or both. The last turn is only in the response."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from pab.importers.core.descriptions import description_steps
from pab.importers.core.grounding import grounding_steps
from pab.importers.core.messages import history_steps, is_history, is_message, message_steps
from pab.importers.core.stand_ins import without_stand_ins
from pab.importers.core.steps import CALL, MISSING, NOTE, UNREAD, Step
from pab.importers.core.values import as_dict, as_list, dig, first, one_or_many

_HISTORY_KEYS = ("messages", "input", "contents", "traj", "conversation")
_RESPONSE_MARKS = {"choices", "candidates", "output", "type"}
_SYSTEM_KEYS = ("system", "instructions", "system_instruction", "systemInstruction")
_TOOL_PATHS = (
    *("tools", "functions", "toolConfig/tools", "config/tools"),
    *("optional_params/tools", "model_parameters/tools"),  # LiteLLM's.
)


@dataclass(frozen=True, slots=True)
class Exchange:
    request: Any
    response: Any
    request_place: str = ""
    response_place: str = ""
    whole: Any = None
    """The value that holds the two."""

    @property
    def history(self) -> list[Any]:
        return _history(self.request)[1]

    @property
    def history_place(self) -> str:
        return self.request_place + _history(self.request)[0]


def _history(request: Any) -> tuple[str, list[Any]]:
    if is_history(request):
        return "", request
    request = as_dict(request)
    for key in _HISTORY_KEYS:
        if is_history(request.get(key)):
            return f"/{key}", request[key]
    # Gemini takes a prompt, or turns that name no role.
    contents = request.get("contents")
    if (isinstance(contents, str) and "model" in request) or any(
        first(c, "parts") for c in as_list(contents)
    ):
        return "/contents", [
            {"parts": first(turn, "parts") or turn, "role": "user"} for turn in one_or_many(contents)
        ]
    if isinstance(request.get("input"), str) and any(key in request for key in ("model", "instructions")):
        return "/input", [{"role": "user", "content": request["input"]}]
    return "", []


def is_request(value: Any) -> bool:
    return bool(_history(value)[1])


def is_response(value: Any) -> bool:
    if not isinstance(value, dict) or _RESPONSE_MARKS.isdisjoint(value):
        return False
    return (
        any(first(choice, "message") for choice in as_list(value.get("choices")))
        or is_history(value.get("output"))
        or is_message(dig(value, "output", "message"))
        or any(is_message(first(candidate, "content")) for candidate in as_list(value.get("candidates")))
        or (value.get("type") == "message" and value.get("role") == "assistant" and "model" in value)
    )


def as_exchange(value: Any) -> Exchange:
    """Either half is None where the value does not hold it."""

    request = _find(is_request, value, ("request", "request_body", "body"))
    response = _find(is_response, value, ("response", "response_body"))
    return Exchange(request[0], response[0], request[1], response[1], value)


def _find(test: Callable[[Any], bool], value: Any, keys: tuple[str, ...]) -> tuple[Any, str]:
    if test(value):
        return value, ""
    for key in filter(as_dict(value).get, keys):
        if test(value[key]):
            return value[key], f"/{key}"
        if test(body := first(value[key], "body")):
            return body, f"/{key}/body"
    return None, ""


def system_steps(holder: Any, place: str) -> Iterator[Step]:
    for key in _SYSTEM_KEYS:
        prompt = first(holder, key) or dig(holder, "config", key)
        if is_history(prompt):
            yield from history_steps(prompt, f"{place}/{key}")
        elif prompt:
            content = first(prompt, "parts") or prompt
            yield from message_steps({"role": "system", "content": content}, f"{place}/{key}")


def offered_steps(holder: Any, place: str) -> Iterator[Step]:
    for path in _TOOL_PATHS:
        if tools := dig(holder, *path.split("/")):
            yield from description_steps(tools, f"{place}/{path}")


def request_steps(request: Any, place: str) -> Iterator[Step]:
    yield from system_steps(request, place)
    yield from offered_steps(request, place)
    key, messages = _history(request)
    if key == "/contents":
        messages = [
            {**turn, "role": turn.get("role") or "user"} if first(turn, "parts") else turn
            for turn in messages
        ]
    yield from without_stand_ins(history_steps(messages, place + key))


def response_steps(response: Any, place: str) -> Iterator[Step]:
    for step in _response_steps(response, place):
        if step.kind == CALL and step.time is None:
            step.time = first(response, "created", "created_at", "createTime", "create_time")
        yield step


def _response_steps(response: Any, place: str) -> Iterator[Step]:
    if choices := as_list(first(response, "choices", "candidates")):
        place += "/choices" if response.get("choices") else "/candidates"
        yield from grounding_steps(choices[0], f"{place}/0")
        replies = [first(choice, "message", "content") for choice in choices]
        yield from message_steps(replies[0], f"{place}/0", "assistant")
        if len(choices) > 1:
            others = (step for reply in replies[1:] for step in message_steps(reply, "", "assistant"))
            kind = UNREAD if any(step.kind == CALL for step in others) else NOTE
            yield Step(kind, f"only the first of {len(choices)} choices is read", place)
    elif is_history(first(response, "output")):
        yield from history_steps(response["output"], f"{place}/output")
    elif is_history(response):
        yield from history_steps(response, place)
    else:
        holders = (response, first(response, "content"), dig(response, "output", "message"))
        yield from message_steps(next(filter(is_message, holders), None), place)


def server_history(*halves: Any) -> Iterator[Step]:
    for path in ("previous_response_id", "conversation", "thread/previous_message_id", "cachedContent"):
        if any(isinstance(dig(half, *path.split("/")), str | dict) for half in halves):
            yield Step(MISSING, f"the earlier turns are kept on the server (`{path}`)")
    if any(dig(half, "prompt", "id") for half in halves):
        yield Step(MISSING, "the prompt is kept on the server (`prompt`)")
