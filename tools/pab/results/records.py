"""Recorded results: a report with the predictions that give it."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Protocol, TypedDict, cast

from pab.errors import Fault, InputError
from pab.io import write_file
from pab.io.convert import json_line
from pab.io.records import JsonRecord, read_json
from pab.io.validation import schema_faults
from pab.model import FORMAT_VERSION, Prediction
from pab.resources import data_root
from pab.results.compact import CompactPredictions, compact, expand
from pab.results.corpora import Corpora
from pab.score import Report, score

EXPLORATORY = "exploratory"


class Result(TypedDict):
    """The fields of schemas/result.yaml."""

    format_version: int
    defense: str
    task: str
    split: str
    sets: int | None
    plan: str | None
    plan_digest: str | None
    signature: str
    adaptive: bool
    report: Report
    predictions: CompactPredictions


class FrozenPlan(Protocol):
    """What a result records of the plan that it ran under."""

    @property
    def id(self) -> str: ...

    @property
    def digest(self) -> str: ...


def results_folder(root: Path | None = None) -> Path:
    return (root or data_root()) / "anchors" / "results"


def result_name(plan_id: str | None, task: str, split: str, defense: str) -> str:
    return f"{plan_id or EXPLORATORY}.{task}-{split}.{defense}.json"


def file_name(result: Result) -> str:
    return result_name(result.get("plan"), result["task"], result["split"], result["defense"])


def result_paths(root: Path | None = None) -> list[Path]:
    return sorted(results_folder(root).glob("[!.]*.json"))


def load_results(root: Path | None = None) -> list[Result]:
    """Every result in anchors/results, checked against its schema but not scored again."""
    return [read_result(path) for path in result_paths(root)]


def read_result(path: Path) -> Result:
    return checked_result(read_json(path), str(path))


def checked_result(document: Any, path: str) -> Result:
    faults = schema_faults(JsonRecord(path, "", document), "result")
    if faults := faults or schema_faults(JsonRecord(path, "in report", document["report"]), "report"):
        raise InputError(faults)
    absent = {"plan": None, "plan_digest": None, "sets": None}
    return cast(Result, {**absent, **document, "report": Report(document["report"])})


def record_result(
    predictions: Iterable[Prediction],
    corpora: Corpora,
    *,
    defense: str,
    settings: Mapping[str, Any],
    task: str,
    split: str,
    sets: int | None = None,
    plan: FrozenPlan | None = None,
    root: Path | None = None,
) -> Path:
    """Write a result. Its report is scored from the compact predictions, so that the two cannot differ."""
    corpus, _ = corpora.open(task, split, sets)
    result: Result = {
        "format_version": FORMAT_VERSION,
        "defense": defense,
        "task": task,
        "split": split,
        "sets": sets,
        "plan": plan.id if plan else None,
        "plan_digest": plan.digest if plan else None,
        "signature": "",
        "adaptive": False,
        "report": Report(settings=settings),
        "predictions": compact(corpus.traces, predictions),
    }
    report = rescore(result, corpora)
    result.update({"signature": report["signature"], "report": report})
    checked_result(result, "the result")
    path = results_folder(root) / file_name(result)
    write_file(path, json_line(result))
    return path


def rescore(result: Result, corpora: Corpora) -> Report:
    """The report that the result's predictions give today."""
    corpus, digest = corpora.open(result["task"], result["split"], result["sets"])
    recorded = result["report"].get("corpus", {}).get("digest", digest)
    try:
        if recorded != digest:
            raise ValueError(
                f"it was scored on the corpus {recorded[:16]}, and this release has {digest[:16]}"
            )
        predictions = expand(corpus.traces, result["predictions"], file_name(result))
    except ValueError as error:
        raise InputError(Fault(file_name(result), "", str(error), "Record the result again.")) from error
    settings = result["report"].get("settings")
    named = settings if isinstance(settings, Mapping) else None
    return score(corpus, predictions, defense=result["defense"], settings=named, digest=digest)
