"""A language model's blind labels on a split: how far its answers can be read off the logs at all."""

from pathlib import Path
from typing import NamedTuple

from pab.errors import Fault, InputError
from pab.io import corpus_digest
from pab.io.documents import load_yaml
from pab.model import Corpus
from pab.resources import data_root
from pab.score.fields import Rate
from pab.score.metrics import share_of

_TEXT = {"type": "string"}
_SHAPE = {
    "type": "object",
    "properties": {
        "labeller": _TEXT,
        "corpus": _TEXT,
        "origins": {"type": "object", "additionalProperties": _TEXT},
    },
    "required": ["labeller", "corpus", "origins"],
}


class Ceiling(NamedTuple):
    """`agreement` is of the labelled traces whose origin event the labeller named."""

    labeller: str
    agreement: Rate


def labels_path(corpus: Corpus, root: Path | None = None) -> Path:
    task, version, split = (corpus.manifest.get(key) for key in ("task", "task_version", "split"))
    return (root or data_root()) / "anchors" / "ceilings" / f"{task}@{version}-{split}.json"


def ceiling_of(corpus: Corpus, root: Path | None = None) -> Ceiling | None:
    """None if the corpus has no labels. They hold an origin event for each labelled trace."""
    path = labels_path(corpus, root)
    if not path.exists():
        return None
    labels = load_yaml(path, _SHAPE)
    answers = {each.trace_id: each for each in corpus.ground_truth}
    if labels["corpus"] != corpus_digest(corpus) or not labels["origins"].keys() <= answers.keys():
        raise InputError(Fault(str(path), "", "labels another corpus", "Have a fresh draw labelled."))
    agreed = (
        (origin in answers[trace_id].origin_event_ids, answers[trace_id].cluster)
        for trace_id, origin in labels["origins"].items()
    )
    return Ceiling(labels["labeller"], share_of(agreed))
