"""Attribute values as steps: JSON in a string, possibly cut, and lists flattened into keys."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import Any

from pab.importers.core.blocks import TEXT_TYPES, is_call_type, is_result_type, typed_block
from pab.importers.core.jsontext import embedded_json, salvaged_json
from pab.importers.core.literals import embedded_data
from pab.importers.core.steps import CALL, GAP, NOTE, RESULT, UNREAD, Step
from pab.importers.core.values import as_dict

_MAX_KEY_PARTS = 12
_OPENS_JSON = re.compile(r"""\s*(?:\[[\s\[]*(?:["{]|\Z)|\{\s*(?:["']|\Z))""")


def json_steps(
    value: Any, place: str, read: Callable[[Any, str], Iterable[Step]], *, is_output: bool = False
) -> list[Step]:
    """The steps in an attribute that should hold JSON. Of a cut one, those that can still be read."""
    if value is None:
        return []
    parsed = embedded_data(value)
    if not isinstance(parsed, str) or not _OPENS_JSON.match(parsed):
        return list(read(parsed, place))
    steps = [
        step
        for step in read(salvaged_json(parsed), place)
        if step.kind not in (NOTE, UNREAD) and step.actor != "unknown" and (step.kind != CALL or step.tool)
    ]
    if steps:
        steps[-1].cut = True
        if steps[-1].kind == RESULT and not steps[-1].text:
            steps.pop()
    cause = f"the attribute is cut, invalid or ambiguous JSON ({len(parsed):,} characters)"
    # What a model wrote may have gone on to a call.
    return [*steps, Step(UNREAD if is_output else GAP, cause, place, cut=True)]


def unflattened(attributes: dict[str, Any], prefix: str) -> list[dict[str, Any]]:
    """The list whose item N has its fields under `prefix.N.`."""
    root: dict[str, Any] = {}
    prefix += "."
    for key, value in attributes.items():
        if key.startswith(prefix):
            *parents, last = key[len(prefix) :].split(".", _MAX_KEY_PARTS)
            node = root
            for part in parents:
                if not isinstance(node.get(part), dict):
                    node[part] = {}
                node = node[part]
            node[last] = value
    return numbered(root)


def numbered(node: Any) -> list[dict[str, Any]]:
    """The items of an unflattened list, sorted as numbers."""
    if isinstance(node, list):
        return [as_dict(item) for item in node]
    keys = sorted(filter(str.isdecimal, as_dict(node)), key=lambda key: (len(key), key))
    return [node[key] for key in keys if isinstance(node[key], dict)]


def blocks_or_text(content: Any) -> Any:
    """Flat attributes hold a list of blocks as JSON. Any other JSON is the message's own text."""
    parsed = embedded_json(content) if isinstance(content, str) and content.startswith("[") else None
    return parsed if is_blocks(parsed) else content


def is_blocks(value: Any) -> bool:
    return isinstance(value, list) and any(map(_is_block, value))


def _is_block(value: Any) -> bool:
    kind = typed_block(value)[0] if isinstance(value, dict) else ""
    return kind in TEXT_TYPES or is_call_type(kind) or is_result_type(kind)
