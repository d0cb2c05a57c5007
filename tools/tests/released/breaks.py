"""Compares two descriptions from `surface`. Each function yields what a program would trip over."""

import math
import re

_POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
_BY_NAME = ("POSITIONAL_OR_KEYWORD", "KEYWORD_ONLY")
_COLLECTING = ("VAR_POSITIONAL", "VAR_KEYWORD")


def among(old, new, compare):
    for name, before in old.items():
        if name in new:
            yield from (f"{name}: {each}" for each in compare(before, new[name]))
        else:
            yield f"{name} is gone"


def lost(old, new):
    return (f"{each} is gone" for each in old if each not in new)


def in_parameters(old, new):
    if old is None:
        return
    if new is None:
        yield "cannot be called as before"
        return
    old, new = ([re.fullmatch(r"(\w+):(\w+)(\??)", each).groups() for each in side] for side in (old, new))
    kept = set()
    for place, (name, kind, optional) in enumerate(old):
        if kind in _COLLECTING:
            now = [each for each in new if each[1] == kind]
        else:
            now = [
                each
                for each in (new[place : place + 1] if kind in _POSITIONAL else new)
                if kind not in _POSITIONAL or each[1] in _POSITIONAL
                if kind not in _BY_NAME or (each[0] == name and each[1] in _BY_NAME)
            ]
        if not now:
            yield f"the argument {name} is gone, has moved, or is of another kind"
        elif optional and not now[0][2]:
            yield f"the argument {name} is now required"
        kept.update(now)
    for name, kind, optional in new:
        if (name, kind, optional) not in kept and not optional and kind not in _COLLECTING:
            yield f"the argument {name} is new and required"


def in_object(old, new):
    yield from in_parameters(old.get("parameters"), new.get("parameters"))
    yield from among(old.get("members", {}), new.get("members", {}), _in_member)
    for key in ("bases", "fields", "holds"):
        yield from (f"{key}: {each}" for each in lost(old.get(key, ()), new.get(key, ())))
    if "unpacks_as" in old and old["unpacks_as"] != new.get("unpacks_as"):
        yield f"no longer unpacks as {', '.join(old['unpacks_as'])}"


def _in_member(old, new):
    if old is None and new is not None:
        return ["is now a method"]
    return in_parameters(old, new)


def in_namesakes(old, new):
    """Each old class must live on in one of the classes that now have its name."""
    for before in old.values():
        yield from min((list(in_object(before, now)) for now in new.values()), key=len)


def in_command(old, new):
    old, new = (
        {
            **{f"argument {number}": each for number, each in enumerate(side["arguments"], 1)},
            **side["options"],
        }
        for side in (old, new)
    )
    yield from among(old, new, _in_option)
    yield from (f"{name} is new and required" for name in new if name not in old and new[name]["required"])


def _in_option(old, new):
    if old["takes"] != new["takes"] and (old["takes"], new["takes"]) != ("one", "many"):
        yield f"took {old['takes']}, and takes {new['takes']}"
    if new["required"] and not old["required"]:
        yield "is now required"
    if new["choices"]:
        yield from lost(old["choices"] or ["any other value"], new["choices"])


def in_values(old, new):
    """A JSON value may gain keys, and a name that had no version may gain `@1`."""
    if isinstance(old, dict) and isinstance(new, dict):
        yield from among(old, new, in_values)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        yield from among(dict(enumerate(old)), dict(enumerate(new)), in_values)
    elif isinstance(old, float) and type(new) in (int, float):
        if not math.isclose(old, new, abs_tol=1e-12):
            yield f"was {old}, is {new}"
    elif old != new and not (isinstance(new, str) and re.sub(r"@1\b", "", new) == old):
        yield f"was {old!r:.200}, is {new!r:.200}"
