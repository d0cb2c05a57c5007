"""The corpora that results are recorded on, each opened and hashed once."""

from dataclasses import dataclass, field

from pab.io import corpus_digest
from pab.model import Corpus
from pab.splits import open_corpus
from pab.splits.selection import limit_corpus


@dataclass
class Corpora:
    _opened: dict[tuple[str, str, int | None], tuple[Corpus, str]] = field(default_factory=dict)

    def open(self, task: str, split: str, sets: int | None = None) -> tuple[Corpus, str]:
        """The split, or a subsample of it, and its digest."""
        key = task, split, sets
        if key not in self._opened:
            corpus = limit_corpus(self.open(task, split)[0], sets) if sets else open_corpus(task, split)
            self._opened[key] = corpus, corpus_digest(corpus)
        return self._opened[key]
