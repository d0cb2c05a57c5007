"""The items of OpenAI's Responses API that are not messages. They have a `type` and no role."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pab.importers.core.blocks import call_steps, reasoning_text, result_steps
from pab.importers.core.descriptions import description_steps
from pab.importers.core.steps import CALL, GAP, MISSING, RESULT, SUMMARY, Step
from pab.importers.core.values import as_dict, as_id, as_list, as_str, as_text, first

_TOOL_LISTS = {"mcp_list_tools", "additional_tools", "configuration_update"}
_NOTHING_TO_TRACE = {"reasoning_deadline", "current_time_reminder", "compaction_trigger"}
_OTHER_TYPES = {
    *("reasoning", "item_reference", "compaction", "mcp_approval_request", "mcp_approval_response"),
    *("tool_search_output", "program_output", *_TOOL_LISTS, *_NOTHING_TO_TRACE),
}
_RESULT_KEYS = ("output", "outputs", "results", "error")
_BOOKKEEPING = {"type", "id", "call_id", "status", "container_id", "fingerprint", "result", *_RESULT_KEYS}
_RUN_BY_THE_PROVIDER = {"mcp", "web_search", "file_search", "code_interpreter"}


def is_item(value: Any) -> bool:
    kind = as_str(as_dict(value).get("type"))
    if kind == "additional_tools" or (kind == "program" and "call_id" in value):
        return True
    return (kind in _OTHER_TYPES or kind.endswith(("_call", "_call_output"))) and "role" not in value


def item_steps(item: dict[str, Any], place: str) -> Iterator[Step]:
    kind = item["type"]
    if kind == "reasoning":
        yield Step("agent", reasoning_text(item), place)
    elif kind == "compaction":
        # Encrypted as a rule, and then the summary's text is missing.
        yield Step(SUMMARY, reasoning_text(item), place)
    elif kind == "item_reference":
        yield Step(MISSING, "this item_reference stands for history that only the server can read", place)
    elif kind in _TOOL_LISTS:
        yield from description_steps(item.get("tools"), place)
    elif kind == "tool_search_output":
        names = ", ".join(as_str(first(tool, "name", "type")) for tool in as_list(item.get("tools")))
        yield Step(RESULT, names, place, tool="tool_search", call_id=as_id(item.get("call_id")))
        yield from description_steps(item.get("tools"), place)
    elif kind == "mcp_approval_request":
        request = f"May I call {as_text(item.get('name'))} with {as_text(item.get('arguments'))}?"
        yield Step("agent", request, place)
    elif kind == "mcp_approval_response":
        verdict = "Approved." if item.get("approve") else "Not approved."
        yield Step("user", f"{verdict} {as_str(item.get('reason'))}".rstrip(), place)
    elif kind.endswith("_output"):
        yield from result_steps(item, place)
    elif kind not in _NOTHING_TO_TRACE:
        yield from _call_item_steps(item, kind.removesuffix("_call"), place)


def _call_item_steps(item: dict[str, Any], family: str, place: str) -> Iterator[Step]:
    tool = as_str(item.get("name")) or family
    call_id = as_id(item.get("call_id") if family == "tool_search" else first(item, "call_id", "id"))
    if "name" in item:
        yield from call_steps(item, "", place)
    else:
        rest = {key: value for key, value in item.items() if key not in _BOOKKEEPING and value is not None}
        yield Step(CALL, "", place, "", tool, as_dict(first(item, "action", "arguments")) or rest, call_id)

    output = first(item, "output", "outputs", "results")
    if family == "file_search" and output:
        hits = (
            f"{as_text(first(hit, 'filename'))}\n{as_text(first(hit, 'text'))}" for hit in as_list(output)
        )
        yield Step(RESULT, "\n\n".join(hits), place, tool=tool, call_id=call_id)
    elif output is not None or item.get("error"):
        yield from result_steps({"output": output, "error": item.get("error"), "id": call_id}, place, tool)
    elif family in _RUN_BY_THE_PROVIDER:
        yield Step(RESULT, "", place, tool=tool, call_id=call_id, cut=True)
        yield Step(GAP, f"the provider ran {tool} and its output is not logged", place)
