"""Signs that a log holds calls. Where none was found all the same, the log was not understood."""

from __future__ import annotations

import re

REMEDY = "docs/logs.md lists the formats that PAB reads."

# A quotation mark inside a string is escaped, so a page's own JSON is no sign.
_IN_JSON = re.compile(
    r'"(?<!\\")(?:(?:tool|function)[_-]?(?:calls?|uses?|invocations?)"'
    r'\s*:\s*(?:\[\s*[{"]|\{\s*"|"[\[{]\s*[{\\])'
    r'|(?:type|kind|part_kind|role|from|event)"\s*:\s*"(?:tool|function)[_.-]?(?:call|use|invocation)s?")',
    re.IGNORECASE,
)
# How models write a call where the API has no field for one.
_IN_A_REPLY = re.compile(
    r"<(?:tool_call|tool_use|function_calls|use_mcp_tool|execute_(?:bash|ipython|command))>"
    r"|<function=|<invoke name=|\[TOOL_CALLS\]|<\|(?:python_tag|tool_call)"
    r"|^Action Input:|^Action: *\w+\[|^Calling tools:"
    r'|\A\s*(?:```\w*\s*)?\[?\{\s*"(?:name|tool|action)":\s*"[^"]+",'
    r'\s*"(?:arguments|args|parameters|action_input)"',
    re.MULTILINE,
)


def sign_in_json(text: str) -> str | None:
    return found[0] if (found := _IN_JSON.search(text)) else None


def sign_in_a_reply(text: str) -> str | None:
    return found[0] if (found := _IN_A_REPLY.search(text)) else None
