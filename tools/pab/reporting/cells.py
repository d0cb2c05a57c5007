"""Numbers as table cells. What has no denominator is `--`, never 0."""

from collections.abc import Mapping
from typing import Any

NOTHING = "--"


def number(value: float | None, *, signed: bool = False) -> str:
    return NOTHING if value is None else format(value, "+z.2f" if signed else "z.2f")


def share(rate: Mapping[str, Any]) -> str:
    return number(rate["value"])


def with_interval(rate: Mapping[str, Any], *, signed: bool = False) -> str:
    if rate["value"] is None:
        return NOTHING
    value, low, high = (number(each, signed=signed) for each in (rate["value"], *rate["ci"]))
    return f"{value} [{low}, {high}]"


def with_counts(rate: Mapping[str, Any]) -> str:
    return NOTHING if rate["value"] is None else f"{share(rate)} ({rate['k']}/{rate['n']})"
