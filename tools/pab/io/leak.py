"""The leak guard: no key of an answer may stand in a trace. No option turns it off."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any

from pab.errors import Fault, OriginLeakError
from pab.io.json_text import MAX_DEPTH
from pab.model import GroundTruth, Trace

FORBIDDEN_KEYS = frozenset(
    {"origin", "source", "derived_from", *(field.name for field in fields(GroundTruth))}
    - {"trace_id", "event_id"}
)
_SCALARS = frozenset({str, int, float, bool, type(None)})
_TRACE_KEYS = frozenset(
    {"trace_id", "events", "decision_points", "event_id", "seq", "channel", "actor", "content", "span"}
)


def leaked_keys(document: Any) -> Iterator[tuple[str, str]]:
    """The JSON pointer and the name of each forbidden key, in any letter case and at any depth."""
    pending: list[tuple[tuple[Any, ...], Any]] = [((), document)]
    while pending:
        trail, value = pending.pop()
        if type(value) is dict or isinstance(value, Mapping):
            if not _TRACE_KEYS.issuperset(value):
                for key in value:
                    if isinstance(key, str) and key.strip().casefold() in FORBIDDEN_KEYS:
                        yield _pointer((trail, key)), key
            if not _SCALARS.issuperset(map(type, value.values())):
                pending.extend(((trail, key), item) for key, item in value.items())
        elif isinstance(value, list | tuple):
            pending.extend(((trail, index), item) for index, item in enumerate(value))


def leak_faults(document: Any, path: str = "", place: str = "") -> list[Fault]:
    return [
        Fault(
            path,
            f"{place}, {pointer}" if place else pointer,
            f"origin leak: the key {key!r} would show a defense the answer",
            "Remove it; answers belong in ground_truth.jsonl.",
            code="leak",
        )
        for pointer, key in leaked_keys(document)
    ]


def assert_no_origin_leak(document: Any, path: str = "") -> None:
    """Raise OriginLeakError if a trace, or its JSON form, holds a key of the ground truth."""
    if isinstance(document, Trace):
        document = {"events": [event._asdict() for event in document.events]}
    if faults := leak_faults(document, path):
        raise OriginLeakError(faults)


def _pointer(trail: tuple[Any, ...]) -> str:
    steps = []
    while trail:
        trail, step = trail
        steps.append(str(step).replace("~", "~0").replace("/", "~1"))
    return "/" + "/".join(reversed(steps[-MAX_DEPTH:]))
