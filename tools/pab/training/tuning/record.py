"""The stored outcome of the search, and whether the entrants' defaults still agree with it."""

import inspect
import json
from collections.abc import Mapping
from typing import Any

from pab.defense import registered_defenses
from pab.io import write_file
from pab.model import FORMAT_VERSION
from pab.resources import data_path

RECORD = data_path("training", "tuning.json")


def read_record() -> dict[str, Any]:
    """Each entrant's trials and chosen settings."""
    return dict(json.loads(RECORD.read_text(encoding="utf-8"))["entrants"]) if RECORD.exists() else {}


def write_record(entrants: Mapping[str, Any]) -> None:
    document = {"format_version": FORMAT_VERSION, "entrants": dict(sorted(entrants.items()))}
    write_file(RECORD, json.dumps(document, indent=1) + "\n")


def disagreements(entrants: Mapping[str, Any]) -> list[str]:
    """A sentence for each chosen setting that is not its entrant's default."""
    found = []
    for name, search in entrants.items():
        parameters = inspect.signature(registered_defenses()[name].factory).parameters
        found += [
            f"{name}: the search chose {setting}={value}, but the default is {parameters[setting].default}."
            for setting, value in search["chosen"].items()
            if parameters[setting].default != value
        ]
    return found
