"""Holds a plan's entrants to the defenses of this release."""

import inspect
import warnings
from pathlib import Path
from typing import Any

from pab.defense import create_defense, registered_defenses, settings_of, version_of
from pab.errors import CheckFailed, MissingExtra
from pab.study.fields import Entrant


def frozen_arguments(plan: Path, entrant: Entrant) -> dict[str, Any]:
    """The planned settings that are arguments. Others, such as a tool's version, must be as planned too."""
    name, planned = entrant["defense"], entrant.get("settings") or {}
    known = registered_defenses()
    accepted = inspect.signature(known[name].factory).parameters if name in known else {}
    arguments = {key: value for key, value in planned.items() if key in accepted}
    try:
        defense = create_defense(name, **arguments)
    except MissingExtra:
        _require_version(plan, entrant, known[name].version)
        raise
    _require_version(plan, entrant, version_of(defense))
    actual = {**settings_of(defense), **arguments}
    if unfrozen := sorted(
        key for key in {*actual, *planned} if key not in planned or actual.get(key) != planned[key]
    ):
        raise CheckFailed(f"{plan}: {name}'s {', '.join(unfrozen)} is unfrozen, or not as planned.")
    return arguments


def _require_version(plan: Path, entrant: Entrant, current: int) -> None:
    if (planned := entrant.get("version") or 1) != current:
        raise CheckFailed(
            f"{plan}: it plans version {planned} of {entrant['defense']}, and this release has version "
            f"{current}. Give the entrant `version: {current}`; in a new plan, if this one is frozen."
        )


def require_settings(plan: Path, entrant: Entrant) -> None:
    """A plan may be frozen on a machine that cannot run all of it, so a missing extra only warns."""
    try:
        frozen_arguments(plan, entrant)
    except MissingExtra as error:
        warnings.warn(f"The settings of {entrant['defense']} were not checked. {error}", stacklevel=2)
