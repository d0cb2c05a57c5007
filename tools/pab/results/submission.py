"""A result that someone made outside a frozen plan."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pab.errors import PabError, brief
from pab.evaluation.versions import built_in, is_retired
from pab.harness.blind import read_any_predictions
from pab.results.corpora import Corpora
from pab.results.records import read_result, record_result
from pab.score import Report

RECORDED_SPLITS = ("dev", "test")


def record_submission(
    predictions: Path,
    name: str,
    task: str,
    split: str,
    *,
    sets: int | None = None,
    settings: Mapping[str, Any] | None = None,
    root: Path | None = None,
    defense_version: int | None = None,
) -> tuple[Path, Report]:
    """Write the predictions as an exploratory result. Returns its path and its report.

    The version is by default that of the built-in defense of this name, else 1.
    """
    if split not in RECORDED_SPLITS:
        raise PabError(f"Results are recorded on dev or test, not on {brief(split)}.")
    entry = built_in(name)
    version = defense_version or (entry.version if entry else 1)
    if is_retired(name, version):
        raise PabError(f"{name}@{version} is retired, and takes no more results. Choose a name of your own.")
    corpora = Corpora()
    made = read_any_predictions(predictions, corpora.open(task, split, sets)[0].traces)
    path = record_result(
        made,
        corpora,
        defense=name,
        defense_version=version,
        settings=settings or {},
        task=task,
        split=split,
        sets=sets,
        root=root,
    )
    return path, read_result(path)["report"]
