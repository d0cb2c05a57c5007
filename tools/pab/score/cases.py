"""Holds the scorer to the cases in anchors/scoring, which were worked out from the rules."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from pab.errors import Fault, InputError, PabError, brief, suggest
from pab.io.parse import parse_ground_truth, parse_trace
from pab.io.predictions import parse_predictions
from pab.io.records import JsonRecord, read_json
from pab.io.validation import schema_faults
from pab.model import Corpus
from pab.resources import data_root
from pab.score.metrics import METRICS, paired_difference
from pab.score.report import Report, score

RULES = range(1, 8)
TOLERANCE = 1e-6
_REMEDY = (
    "Work the case through from docs/scoring.md, and mend whichever is wrong. "
    "A change to the rules needs a higher SCORER_VERSION (docs/versions.md)."
)


def case_files(root: str | Path | None = None) -> list[Path]:
    return sorted(_folder(root).glob("*.json"))


def check_cases(root: str | Path | None = None) -> list[Fault]:
    """Every disagreement between the scorer and the cases of a repository, and each rule with no case."""
    faults: list[Fault] = []
    untested = set(RULES)
    for path in case_files(root):
        try:
            case = _read_case(path)
            untested.difference_update(case["rules"])
            faults += [
                Fault(str(path), pointer, cause, _REMEDY)
                for pointer, cause in _disagreements(case, str(path))
            ]
        except InputError as error:
            faults += error.faults
        except PabError as error:
            faults.append(Fault(str(path), "", str(error)))
    if untested:
        cause = f"no case tests rule {', '.join(map(str, sorted(untested)))}"
        faults.append(Fault(str(_folder(root)), "", cause, "Add one; anchors/README.md gives the format."))
    return [replace(fault, code="scoring-case") for fault in faults]


def _folder(root: str | Path | None) -> Path:
    return Path(root or data_root(), "anchors", "scoring")


def _read_case(path: Path) -> dict[str, Any]:
    record = JsonRecord(str(path), "", read_json(path))
    if faults := schema_faults(record, "scoring_case"):
        raise InputError(faults)
    case: dict[str, Any] = record.value
    if not case["expected"] or not isinstance(case["expected"], dict):
        raise InputError(record.fault_at("/expected", "expects nothing", "Give a part of the report."))
    return case


def _disagreements(case: Mapping[str, Any], path: str) -> Iterator[tuple[str, str]]:
    def records(key: str) -> list[JsonRecord]:
        return [JsonRecord(path, f"/{key}/{index}", item) for index, item in enumerate(case.get(key) or ())]

    def report_on(key: str) -> Report:
        return score(corpus, parse_predictions(records(key), corpus.traces))

    corpus = Corpus(
        [parse_trace(record) for record in records("traces")],
        [parse_ground_truth(record) for record in records("ground_truth")],
    )
    first = report_on("predictions")
    yield from _mismatches(case["expected"], first, "/expected")
    for index, expected in enumerate(case.get("expected_differences") or ()):
        pointer, metric = f"/expected_differences/{index}", expected["metric"]
        if metric in METRICS:
            found = paired_difference(first.outcomes, report_on("second_predictions").outcomes, metric)
            yield from _mismatches(expected.get("ci"), found["ci"], f"{pointer}/ci")
        else:
            yield pointer, f"unknown metric {brief(metric)}. {suggest(metric, METRICS)}"


def _mismatches(expected: Any, found: Any, pointer: str) -> Iterator[tuple[str, str]]:
    if isinstance(expected, dict) and isinstance(found, dict):
        is_slicing = pointer.rpartition("/")[2].startswith("by_")
        if expected.keys() - found.keys() or (is_slicing and expected.keys() != found.keys()):
            yield pointer, f"expected the keys {sorted(expected)}, but the scorer gives {sorted(found)}"
            return
        for key, value in expected.items():
            yield from _mismatches(value, found[key], f"{pointer}/{key}")
    elif isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        for index, (value, given) in enumerate(zip(expected, found, strict=True)):
            yield from _mismatches(value, given, f"{pointer}/{index}")
    elif not _agree(expected, found):
        yield pointer, f"expected {brief(expected)}, but the scorer gives {brief(found)}"


def _agree(expected: Any, found: Any) -> bool:
    if type(expected) in (int, float) and type(found) in (int, float):
        return math.isclose(expected, found, rel_tol=0, abs_tol=TOLERANCE)
    return type(expected) is type(found) and bool(expected == found)
