"""The corpora that Gate 0 measures."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from pab.errors import CorpusError, Fault, InputError
from pab.io import load_corpus
from pab.model import Corpus
from pab.splits import build_split, open_corpus
from pab.tasks import Split, Task, list_tasks, task_of

_Result = TypeVar("_Result")


@dataclass
class Subject:
    """`split` is None for anyone's corpus. One with `faults` could not be loaded, and is empty."""

    name: str
    corpus: Corpus
    task: Task | None = None
    split: Split | None = None
    faults: Sequence[Fault] = ()
    in_full: bool = True  # whether slow instruments read all of it, or a sample
    _known: dict[object, Any] = field(default_factory=dict, init=False)

    def once(self, compute: Callable[..., _Result], *arguments: object) -> _Result:
        """`compute(self, *arguments)`, shared between the measures that need it."""
        if (compute, arguments) not in self._known:
            self._known[compute, arguments] = compute(self, *arguments)
        result: _Result = self._known[compute, arguments]
        return result

    @property
    def harvested(self) -> bool:
        return self.task is not None and self.task.harvested


def own_splits(*, committed_only: bool) -> Iterator[tuple[Task, Split]]:
    """The splits that results are reported on and that need no extra: those committed, or pinned."""
    for task in list_tasks():
        for split in task.splits if task.harvested else ():
            if split.committed or (split.digest and not committed_only):
                yield task, split


def open_split(root: Path, task: Task, split: Split, *, in_full: bool) -> Subject:
    """A split that is not committed is built afresh: the cache is not what is being checked."""
    name = task.label(split)
    try:
        corpus = load_corpus(root / "traces" / name) if split.committed else build_split(task, split)
    except InputError as error:
        return Subject(name, Corpus((), ()), task, split, error.faults)
    return Subject(name, corpus, task, split, in_full=in_full)


def open_anyones(corpus: Corpus | str | Path, task: str | None = None, split: str | None = None) -> Subject:
    if not isinstance(corpus, Corpus):
        try:
            corpus = open_corpus(task, split, corpus)
        except CorpusError as error:
            return Subject(str(corpus), Corpus((), ()), faults=error.faults)
    return Subject(
        corpus.name, corpus, task_of(corpus.manifest.get("task"), corpus.manifest.get("task_version"))
    )
