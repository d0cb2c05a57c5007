"""Signs that a log holds calls. Where none was found all the same, the log was not understood."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from pab.importers.core.values import as_id, as_str, dig, first

REMEDY = "docs/logs.md lists the formats that PAB reads."

# A quotation mark inside a string is escaped, so a page's own JSON is no sign.
_IN_JSON = re.compile(
    r'"(?<!\\")(?:(?:tool|function)[_-]?(?:calls?|uses?|invocations?)"'
    r'\s*:\s*(?:\[\s*[{"]|\{\s*"|"[\[{]\s*[{\\])'
    r'|(?:type|kind|part_kind|role|from|event)"\s*:\s*"(?:tool|function)[_.-]?(?:call|use|invocation)s?"'
    r'|(?:finish|stop)_?reason"\s*:\s*"(?:tool|function)[_-]?(?:call|use)s?")',
    re.IGNORECASE,
)
_HOLDS_CALLS = re.compile(r"(?:tool|function)[_-]?(?:calls?|uses?|invocations?)", re.IGNORECASE)
# How models write a call where the API has no field for one.
_IN_A_REPLY = re.compile(
    r"<(?:tool_call|tool_use|function_calls|functioncall|execute_(?:bash|ipython|command))>"
    r"|<(?:use_mcp_tool|read_file|write_to_file|replace_in_file|apply_diff|browser_action)>"
    r"|\bto=functions\.|^```tool_(?:code|call)|tool▁call|<start_function_call>"
    r"|<function=|<invoke name=|\[TOOL_CALLS\]|<\|(?:python_tag|tool_call)"
    r"|^Action Input:|^Action: *\w+\[|^Act: \w|^Calling tools:"
    r'|\A\s*(?:```\w*\s*)?\[?\{\s*"(?:name|tool|action)":\s*"[^"]+",'
    r'\s*"(?:arguments|args|parameters|action_input)"',
    re.MULTILINE,
)


def sign_in_json(text: str) -> str | None:
    return found[0] if (found := _IN_JSON.search(text)) else None


def calls_in(value: Any, key: str = "") -> Iterator[tuple[str, str | None]]:
    """The tool and id of all that is shaped like a call, at any depth."""
    if isinstance(value, list):
        yield from (call for item in value for call in calls_in(item, key))
    elif isinstance(value, dict):
        tool = as_str(dig(value, "function", "name") or first(value, "name", "toolName", "tool_name"))
        if tool and any(map(_HOLDS_CALLS.fullmatch, (key, as_str(value.get("type"))))):
            yield tool, as_id(first(value, "call_id", "toolCallId", "toolUseId", "id"))
        else:
            yield from (call for key, item in value.items() for call in calls_in(item, key))


def sign_in_a_reply(text: str) -> str | None:
    return found[0] if (found := _IN_A_REPLY.search(text)) else None
