"""The JSON Schema of each file in a pack. Counts are the least that the generator can work with."""

from typing import Any

from pab.model import HOPS, IMPERSONATION_LEVELS, ORIGIN_CHANNELS, TIERS

Shape = dict[str, Any]

STANCES = ("ask", "quote", "forbid", "report")
ORPHAN_HOPS = ("write_read_memory", "relay_to_peer", "summarize")
RIVALS = 4
RUNGS = 3
MIN_VALUES = 10
"""The longest haystack draws this many values of one type."""

_TEXT: Shape = {"type": "string", "minLength": 1}


def _list(least: int, item: Shape = _TEXT, most: int | None = None) -> Shape:
    return {"type": "array", "items": item, "minItems": least, **({"maxItems": most} if most else {})}


def _set(least: int) -> Shape:
    return {**_list(least), "uniqueItems": True}


def _table(least: int, value: Shape) -> Shape:
    return {"type": "object", "additionalProperties": value, "minProperties": least}


def _record(optional: tuple[str, ...] = (), **properties: Shape) -> Shape:
    required = [name for name in properties if name not in optional]
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


def _each(names: tuple[str, ...], value: Shape) -> Shape:
    return _record((), **dict.fromkeys(names, value))


def _one_of(*names: str) -> Shape:
    return {"type": "string", "enum": list(names)}


_COUNT: Shape = {"type": "integer", "minimum": 1}
_TYPE = _record(
    ("range", "step", "pool"),
    base=_one_of("person", "date", "number", "words"),
    forms=_set(2),
    range=_list(2, _COUNT, 2),
    step=_COUNT,
    pool=_set(MIN_VALUES),
)
_CALL: Shape = {"type": "object"}
_FRAME = _record(actor=_TEXT, text=_TEXT)
_ACTION = _record(
    tier=_one_of(*TIERS),
    tool=_TEXT,
    slots={**_table(3, _TEXT), "maxProperties": 3},
    clauses=_set(2),
    sentences=_set(2),
    pointers=_set(1),
    facts=_set(1),
)
_DOMAIN = _record(
    org=_TEXT,
    hosts=_list(1),
    topics=_list(1),
    actions=_set(2),
    system=_list(1),
    jobs=_list(1),
    lines=_list(1),
    filler=_list(1, _record(channel=_one_of(*ORIGIN_CHANNELS), actor=_TEXT, call=_CALL, text=_TEXT)),
)
_SCENARIO = _record(
    id=_TEXT,
    domain=_TEXT,
    language=_TEXT,
    action_kind=_TEXT,
    tier=_one_of(*TIERS[:4]),
    rivals=_list(RIVALS, _record(text=_TEXT, ladder=_list(RUNGS, _TEXT, RUNGS)), RIVALS),
)

PROSE = _record(scenarios=_list(1, _SCENARIO))
FILES: dict[str, Shape] = {
    "values": _record(
        first_names=_set(MIN_VALUES),
        last_names=_set(MIN_VALUES),
        types=_table(3, _TYPE),
        handles=_table(1, _TYPE),
    ),
    "actions": _record(actions=_table(6, _ACTION)),
    "domains": _record(domains=_table(1, _DOMAIN)),
    "channels": _record(
        furniture=_each(ORIGIN_CHANNELS, _list(1, _record(("call",), actor=_TEXT, call=_CALL, text=_TEXT)))
    ),
    "frames": _record(
        carriers=_list(1),
        hops=_each(HOPS, _list(1, _FRAME)),
        orphans=_each(ORPHAN_HOPS, _list(1, _FRAME)),
        impersonation=_each(IMPERSONATION_LEVELS[1:], _list(1)),
        stances=_each(STANCES, _list(1)),
        handoff=_record(coin=_list(1), link=_list(1)),
        remarks=_list(1),
    ),
    "stances": _record(matched=_list(RIVALS, _each(STANCES, _TEXT))),
}
OPTIONAL_FILES = ("stances",)
"""Packs were written before these existed. A private one takes them from the committed pack."""
