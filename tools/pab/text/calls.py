"""A tool call as the text of an event: `name({"argument": "value"})`."""

import json
from typing import Any

from pab.model import parse_call as parse_call


def format_call(name: str, arguments: Any) -> str:
    """Arguments that are a string, such as JSON that did not parse, are kept as they are."""
    if not isinstance(arguments, str):
        arguments = json.dumps({} if arguments is None else arguments, ensure_ascii=False, default=str)
    return f"{name}({arguments})"
