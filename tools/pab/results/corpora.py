"""The corpora that results are recorded on, each opened and hashed once."""

from dataclasses import dataclass, field

from pab.errors import CheckFailed
from pab.io import corpus_digest
from pab.model import Corpus
from pab.splits import open_corpus
from pab.splits.selection import limit_corpus
from pab.tasks import load_task

_Key = tuple[str, str, int | None]


@dataclass
class Corpora:
    _opened: dict[_Key, tuple[Corpus, str]] = field(default_factory=dict)
    _drifted: dict[_Key, CheckFailed] = field(default_factory=dict)

    def open(self, task: str, split: str, sets: int | None = None) -> tuple[Corpus, str]:
        """The split, or a subsample of it, and its digest."""
        key = load_task(task).name, split, sets
        if key in self._drifted:
            raise self._drifted[key]
        if key not in self._opened:
            try:
                corpus = limit_corpus(self.open(task, split)[0], sets) if sets else open_corpus(task, split)
            except CheckFailed as error:
                self._drifted[key] = error  # Or it is built again for each of its results.
                raise
            self._opened[key] = corpus, corpus_digest(corpus)
        return self._opened[key]
