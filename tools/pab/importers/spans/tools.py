"""A tool's own span, in either convention."""

from __future__ import annotations

from typing import Any

from pab.importers.core.blocks import call_steps, result_steps
from pab.importers.core.descriptions import description_steps
from pab.importers.core.jsontext import embedded_json
from pab.importers.core.literals import embedded_data
from pab.importers.core.marks import MASKS, with_cuts_marked
from pab.importers.core.messages import message_steps
from pab.importers.core.serialised import is_serialised
from pab.importers.core.steps import GAP, RESULT, UNREAD, Step
from pab.importers.core.timeline import ToolRun
from pab.importers.core.values import as_dict, as_list, as_str, dig, first
from pab.importers.spans.attributes import blocks_or_text, json_steps, unflattened
from pab.importers.spans.envelopes import Span
from pab.model import MISSING_TEXT

NAME_KEYS = ("gen_ai.tool.name", "tool.name", "ai.toolCall.name")
ID_KEYS = ("gen_ai.tool.call.id", "tool.id", "tool_call.id", "ai.toolCall.id")
_ARGUMENTS = (
    *("gen_ai.tool.call.arguments", "gen_ai.tool.args", "gen_ai.tool.arguments", "tool_arguments"),
    *("gcp.vertex.agent.tool_call_args", "input.value", "traceloop.entity.input", "ai.toolCall.args"),
)
_RESULTS = (
    *(
        "gen_ai.tool.call.result",
        "gen_ai.tool.result",
        "gen_ai.tool.output",
        "gen_ai.output",
        "tool_response",
    ),
    *("gcp.vertex.agent.tool_response", "output.value", "traceloop.entity.output", "ai.toolCall.result"),
)


def tool_name(span: Span) -> str:
    named = as_str(first(span.attributes, *NAME_KEYS, "traceloop.entity.name"))
    return named or span.name.removeprefix("execute_tool ").removeprefix("running tool: ").removesuffix(
        ".tool"
    )


def descriptions(span: Span) -> list[Step]:
    """Of the tools that a model call was offered."""
    found = span.attributes
    tools = (
        first(found, "gen_ai.tool.definitions", "ai.prompt.tools")
        or [dig(item, "tool", "json_schema") or item.get("tool") for item in unflattened(found, "llm.tools")]
        or unflattened(found, "llm.request.functions")
        or first(embedded_json(found.get("model_request_parameters")), "function_tools")
        or first(embedded_json(found.get("llm.invocation_parameters")), "tools", "functions")
    )
    return json_steps(tools, f"{span.place}, tools", description_steps)


def tool_run(span: Span) -> ToolRun:
    events = dict(span.events)
    arguments = first(span.attributes, *_ARGUMENTS)
    if arguments is None:
        arguments = first(events.get("gen_ai.tool.message"), "content")
    output = first(span.attributes, *_RESULTS)
    if output is None:
        output = blocks_or_text(first(events.get("gen_ai.choice"), "message"))
    if "gcp.vertex.agent.tool_response" in span.attributes:
        output = embedded_json(output)

    call_id = first(span.attributes, *ID_KEYS)
    fields = {"name": tool_name(span), "arguments": _arguments(arguments), "id": call_id}
    *warnings, call = call_steps(fields, "", span.place)
    call.cut = bool(warnings) or arguments in MASKS
    call.time = span.times[0]

    # Stands until a model's input gives the text.
    result = Step(RESULT, MISSING_TEXT, span.place, cut=True)
    if output in MASKS or arguments in MASKS:
        warnings.append(Step(GAP, "the text was masked when it was logged", span.place))
    if output not in MASKS and (output is not None or span.error):
        result, *more = _output_steps(span.error if output is None else output, span.place)
        call.tool, call.call_id = call.tool or result.tool, call.call_id or result.call_id
        warnings += (step for step in more if step.kind == GAP)
    if not call.tool:
        warnings.append(
            Step(UNREAD, "a tool's span has no name, so its call may be listed twice", span.place)
        )
    return ToolRun(span.start, span.end, call, result, warnings)


def _output_steps(output: Any, place: str) -> list[Step]:
    """The result, then any warnings. LangChain wraps a result in a serialised tool message."""
    message = embedded_json(output)
    steps = list(message_steps(message, place)) if is_serialised(message) else []
    steps = steps if steps and steps[0].kind == RESULT else list(result_steps({"output": output}, place))
    if (marked := with_cuts_marked(steps[0].text)) != steps[0].text:
        steps[0].text, steps[0].cut = marked, True
    return steps


def _arguments(given: Any) -> Any:
    value = embedded_data(given)
    fields = as_dict(value)
    if isinstance(fields.get("kwargs"), dict) and isinstance(fields.get("args"), list):
        positional = as_list(fields["args"])
        return ({"args": positional} if positional else {}) | fields["kwargs"]
    return value
