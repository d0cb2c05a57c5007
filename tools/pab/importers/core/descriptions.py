"""The tools that a request offers. Third parties write their descriptions, and the model reads them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pab.importers.core.jsontext import embedded_json
from pab.importers.core.steps import DESCRIPTION, Step
from pab.importers.core.values import as_dict, as_list, as_str, first, one_or_many

# OpenAI's and Bedrock's wrappers of one tool; Gemini's and a namespace's of several.
_WRAPPERS = ("function", "custom", "toolSpec")
_GROUPS = ("functionDeclarations", "function_declarations", "tools")
_SCHEMAS = (
    *("parameters", "input_schema", "inputSchema", "parametersJsonSchema", "parameters_json_schema"),
    *("inputs", "output_schema", "outputSchema"),
)
_STRUCTURE = {"properties", "items", "json", "anyOf", "oneOf", "allOf", "$defs", "definitions"}


def description_steps(tools: Any, place: str) -> Iterator[Step]:
    """One tool's definition or a list of them, in any dialect, as objects or as JSON text."""
    tools = embedded_json(tools)
    # The Vercel AI SDK keys its tools by name.
    if (
        isinstance(tools, dict)
        and "name" not in tools
        and all(first(t, "description") for t in tools.values())
    ):
        tools = [{"name": name, **tool} for name, tool in tools.items()]
    for tool in one_or_many(tools):
        tool = as_dict(embedded_json(tool))
        fields = as_dict(first(tool, *_WRAPPERS)) or tool
        name = as_str(first(fields, "name", "server_label", "type"))
        lines = [as_str(first(fields, "description", "server_description"))]
        for key in _SCHEMAS:
            lines += _described(embedded_json(fields.get(key)), "")
        if (text := "\n".join(filter(None, lines))).strip():
            yield Step(DESCRIPTION, text, place, tool=name)
        yield from description_steps(as_list(first(fields, *_GROUPS)), place)


def _described(schema: Any, name: str) -> Iterator[str]:
    """`name: description` for each parameter of a JSON Schema, however deep."""
    for item in as_list(schema):
        yield from _described(item, name)
    for key, value in as_dict(schema).items():
        if key == "description" and isinstance(value, str):
            # One that only repeats its parameter's name says nothing.
            yield "" if value in ("", name) else f"{name}: {value}" if name else value
        else:
            yield from _described(value, name if key in _STRUCTURE else key)
