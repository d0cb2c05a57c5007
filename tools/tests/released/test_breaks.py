"""The comparisons catch each kind of break, and let additions pass."""

from dataclasses import make_dataclass
from typing import NamedTuple

import pytest

from released import breaks, surface


def call_breaks(old, new):
    old, new = (surface.parameters(eval(f"lambda {each}: None")) for each in (old, new))
    return list(breaks.in_parameters(old, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("a, b", "a"),
        ("a, b", "b, a"),
        ("a", "renamed"),
        ("a", "*, a"),
        ("a", "a, /"),
        ("a=1", "a"),
        ("a", "a, b"),
        ("a", "a, *, b"),
        ("a, b=1", "a, new=1, b=1"),
        ("*, a=1", "*, renamed=1"),
        ("*rest", ""),
        ("**settings", "*rest"),
    ],
)
def test_a_changed_signature_is_a_break(old, new):
    assert call_breaks(old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [("a", "a=1, b=1, *, c=1, **more"), ("*, a, b", "b, a"), ("a, /", "renamed"), ("*rest", "*others")],
)
def test_a_wider_signature_is_none(old, new):
    assert call_breaks(old, new) == []


def test_a_dataclass_may_gain_a_field_but_a_tuple_may_not():
    def described(kind):
        kind.__module__ = "pab"
        return surface.describe(kind)

    class Short(NamedTuple):
        a: int

    class Long(NamedTuple):
        a: int
        b: int = 0

    short, long = (described(make_dataclass("Kind", fields)) for fields in (["a"], ["a", ("b", int, 0)]))
    assert list(breaks.in_object(short, long)) == []
    assert "fields: b is gone" in breaks.in_object(long, short)
    assert list(breaks.in_object(described(Short), described(Long))) == ["no longer unpacks as a"]


@pytest.mark.parametrize(
    "change",
    [{"takes": "nothing"}, {"required": True}, {"choices": ["only"]}],
    ids=lambda each: next(iter(each)),
)
def test_a_narrower_flag_is_a_break(change):
    flag = {"takes": "one", "required": False, "choices": []}
    old, new = ({"arguments": [], "options": {"-x": each}} for each in (flag, flag | change))
    assert list(breaks.in_command(old, old)) == []
    assert list(breaks.in_command(old, new))


@pytest.mark.parametrize("change", [{"rate": 0.26}, {"rate": None}, {"rows": [1]}, {"defense": "lineage@2"}])
def test_another_value_is_a_break(change):
    old = {"rate": 0.25, "rows": [1, 2], "defense": "lineage"}
    assert list(breaks.in_values(old, old | {"added": 1, "defense": "lineage@1"})) == []
    assert list(breaks.in_values(old, old | change))
