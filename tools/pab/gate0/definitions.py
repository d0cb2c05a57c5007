"""The checks as gate0/ defines them, and what their modules hand back."""

import importlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pab.errors import FATAL, Fault, InputError, suggest
from pab.io.documents import read_document
from pab.resources import data_path

_MODULES = "pab.gate0.checks"


@dataclass(frozen=True)
class Reading:
    """A measure's value. With none, it is skipped for the reason in `notes`, or fails if `required`.

    `bound` stands in where the data gives none. A reading that is not `gated` is only reported.
    """

    value: float | None
    notes: Sequence[str] = ()
    bound: float | None = None
    gated: bool = True
    required: bool = False
    slices: Sequence[Mapping[str, Any]] = ()


def counted(problems: Iterable[object]) -> Reading:
    notes = [str(problem) for problem in problems]
    return Reading(len(notes), notes)


def from_faults(faults: Sequence[Fault]) -> Reading:
    """A warning says that something could not be checked, so warnings alone are a skip."""
    fatal = [fault for fault in faults if fault.severity == FATAL]
    return counted(fatal) if fatal or not faults else Reading(None, [str(fault) for fault in faults])


def holds_data(folder: Path) -> bool:
    return any(path.is_file() and path.name != "README.md" for path in folder.rglob("[!.]*"))


Instrument = Callable[[Any, Mapping[str, Any]], Reading | None]
"""Takes the repository's root or a Subject, and the check's settings. Gives None where it does not apply."""


@dataclass(frozen=True)
class Measure:
    id: str
    title: str
    subject: str
    comparison: str
    reason: str
    bound: float | None = None
    quick: bool = False
    background: bool = False


@dataclass(frozen=True)
class PlantedFault:
    id: str
    fault: str
    caught_by: Sequence[str]
    names: str = ""


@dataclass(frozen=True)
class Check:
    id: str
    order: int
    holds: str
    measures: Sequence[Measure]
    planted: Sequence[PlantedFault]
    settings: Mapping[str, Any] = field(default_factory=dict)

    @property
    def module(self) -> str:
        return f"{_MODULES}.{self.id.replace('-', '_')}"

    @property
    def instruments(self) -> Mapping[str, Instrument]:
        found: Mapping[str, Instrument] = importlib.import_module(self.module).INSTRUMENTS
        return found


def load_checks(folder: Path | None = None) -> list[Check]:
    """Data and code must match one to one, so that no check can drop out unnoticed."""
    folder = folder or data_path("gate0")
    checks = [_read_check(path) for path in sorted(folder.glob("[!.]*.yaml"))]
    modules = {f"{_MODULES}.{path.stem}" for path in Path(__file__).with_name("checks").glob("[!_.]*.py")}
    if missing := sorted(modules - {check.module for check in checks}):
        raise InputError(Fault(str(folder), "", f"no file defines {name}", "Restore it.") for name in missing)
    return sorted(checks, key=lambda check: check.order)


def _read_check(path: Path) -> Check:
    document = read_document(path, "gate0")
    data = _given(document.checked())
    check = Check(
        data["id"],
        data["order"],
        data["holds"],
        [Measure(**_given(each)) for each in data["measures"]],
        [PlantedFault(**_given(each)) for each in data["planted"]],
        _given(data.get("settings", {})),
    )
    measures = [measure.id for measure in check.measures]
    if check.id != path.stem or not find_spec(check.module):
        document.report(
            ["id"], "must name this file and a module", f"Add one to {_MODULES}, or correct the id."
        )
    elif sorted(measures) != sorted(check.instruments):
        remedy = f"List each of these once: {', '.join(check.instruments)}."
        document.report(["measures"], f"are not those of {check.module}", remedy)
    for index, planted in enumerate(check.planted):
        for name in set(planted.caught_by).difference(measures):
            document.report(["planted", index, "caught_by"], f"{name} is no measure", suggest(name, measures))
    document.checked()
    return check


def _given(record: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in record.items() if value is not None}
