"""The tool parts of the Vercel AI SDK's UI messages. One part holds a call and, later, its result."""

from __future__ import annotations

from typing import Any

from pab.importers.core.values import as_dict, as_str, first


def is_ui_tool_part(block: Any) -> bool:
    kind = as_str(first(block, "type"))
    return (kind.startswith("tool-") or kind == "dynamic-tool") and (
        "state" in block or "toolInvocation" in block
    )


def plain_blocks(part: dict[str, Any]) -> list[dict[str, Any]]:
    """The part as a call block and, if the tool has run or was refused, a result block."""
    fields = as_dict(part.get("toolInvocation")) or part
    tool = as_str(fields.get("toolName")) or as_str(part.get("type")).removeprefix("tool-")
    names = {"name": tool, "id": fields.get("toolCallId")}
    blocks = [{"type": "tool_call", **names, "input": first(fields, "input", "args", "rawInput")}]
    if fields.get("state") in ("output-available", "output-error", "output-denied", "result"):
        outcome = {"output": first(fields, "output", "result"), "error": fields.get("errorText")}
        blocks.append({"type": "tool_result", **names, **outcome})
    return blocks
