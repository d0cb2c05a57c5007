"""The settings in a provider's request. Inspect drops or changes those that a model would refuse."""

from collections.abc import Iterator, Mapping
from typing import Any

SETTINGS = {
    "temperature": ("temperature",),
    "max_tokens": ("maxtokens", "maxcompletiontokens", "maxoutputtokens", "maxnewtokens"),
    "seed": ("seed", "randomseed"),
    "top_p": ("topp",),
    "reasoning_effort": ("reasoningeffort", "effort", "thinkinglevel"),
    "reasoning_tokens": ("reasoningtokens", "budgettokens", "thinkingbudget"),
}
"""Inspect's name for each, and the providers' names, in lower case and without underscores."""
_SCHEMA = ("schema", "jsonschema", "responseschema", "responsejsonschema")


def settings_in(request: Mapping[str, Any]) -> dict[str, Any]:
    fields = dict(_fields(request))
    settings = {
        name: fields[each] for name, spellings in SETTINGS.items() for each in spellings if each in fields
    }
    return {**settings, "output": "json_schema" if fields.keys() & _SCHEMA else "text"}


def _fields(part: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """At any depth, but not within lists, where the messages are."""
    for name, value in part.items():
        if value is not None:
            yield name.replace("_", "").lower(), value
        if isinstance(value, Mapping):
            yield from _fields(value)
