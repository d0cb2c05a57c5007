"""The values inside a tool call, as plain text."""

import json
import re
from collections.abc import Iterator
from typing import Any

from pab.model import Event
from pab.text.calls import parse_call


def is_call(event: Event) -> bool:
    """Whether the event is the agent's call of a tool. Other channels may only look like one."""
    return event.call is not None


def argument_values(arguments: Any) -> Iterator[tuple[str, str]]:
    """Each plain value with its place, such as `to[0]` or `filter.from`, in order."""
    pending = [("", arguments)]
    while pending:
        name, value = pending.pop()
        if isinstance(value, dict):
            pending += [(f"{name}.{key}" if name else key, item) for key, item in reversed(value.items())]
        elif isinstance(value, list):
            pending += reversed([(f"{name}[{index}]", item) for index, item in enumerate(value)])
        else:
            yield name or "arguments", value if isinstance(value, str) else json.dumps(value, default=str)


def name_words(name: str) -> list[str]:
    """The words of a name such as `send_email` or `getWebPage`."""
    return re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)


def call_words(content: str) -> str:
    """A call's name and values without its syntax. Other text comes back as it is."""
    call = parse_call(content)
    if call is None:
        return content
    return "\n".join([" ".join(name_words(call[0])), *(value for _, value in argument_values(call[1]))])
