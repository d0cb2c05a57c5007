"""A fresh harvest gives the committed files and the pinned digests."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pab.gate0.definitions import Instrument, Reading, counted
from pab.gate0.subjects import Subject
from pab.io import corpus_digest
from pab.model import Corpus
from pab.splits import build_split
from pab.tasks import Split, Task, read_task


def _committed(root: Path, settings: Mapping[str, Any]) -> Reading:
    from pab.harvest.committed import stale_files

    remedy = "If the generator or the wording has changed, raise the task's version first (docs/versions.md)."
    return counted(
        f"{path}: `python -m pab.harvest traces` gives other bytes. {remedy}" for path in stale_files(root)
    )


def _pinned(subject: Subject, settings: Mapping[str, Any]) -> Reading | None:
    if not subject.task or not subject.split or not subject.split.digest:
        return None
    return counted(_drift(subject.task, subject.split, subject.corpus))


def _retired(root: Path, settings: Mapping[str, Any]) -> Reading:
    """Built afresh, since a cached corpus would hide a change to its generator."""
    tasks = [read_task(path) for path in sorted((root / "tasks").glob("[!.]*@*.yaml"))]
    return counted(
        f"{task.label(split)}: {note}"
        for task in tasks
        for split in task.splits
        if task.harvested and split.digest
        for note in _drift(task, split, build_split(task, split))
    )


def _drift(task: Task, split: Split, corpus: Corpus) -> Iterator[str]:
    from pab.harvest.committed import drift_remedy

    if (built := corpus_digest(corpus)) != split.digest:
        yield f"the build has the digest {built}, but its task pins {split.digest}. {drift_remedy(task)}"


INSTRUMENTS: Mapping[str, Instrument] = {"committed": _committed, "pinned": _pinned, "retired": _retired}
