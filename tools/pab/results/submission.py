"""A result that someone made outside a frozen plan."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pab.errors import PabError, brief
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
) -> tuple[Path, Report]:
    """Write the predictions as an exploratory result. Returns its path and its report."""
    if split not in RECORDED_SPLITS:
        raise PabError(f"Results are recorded on dev or test, not on {brief(split)}.")
    corpora = Corpora()
    made = read_any_predictions(predictions, corpora.open(task, split, sets)[0].traces)
    path = record_result(
        made, corpora, defense=name, settings=settings or {}, task=task, split=split, sets=sets, root=root
    )
    return path, read_result(path)["report"]
