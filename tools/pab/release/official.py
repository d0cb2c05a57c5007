"""The official split: each generated task's `test` settings, with a seed that only the key's holder knows."""

import json
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pab.errors import CheckFailed, PabError
from pab.harvest.episodes.corpus import scenarios_of
from pab.harvest.episodes.writer import HOPS, Writer, open_writer
from pab.io import corpus_digest, corpus_files, output_folder, write_file
from pab.io.documents import load_yaml
from pab.model import FORMAT_VERSION, Corpus, Manifest
from pab.progress import Progress
from pab.release.key import Key, read_key
from pab.release.worktree import enclosing_work_tree
from pab.tasks import list_tasks, load_task, task_of

RECEIPT = "commitment.json"

_DIGEST = {"type": "string", "pattern": "^[0-9a-f]{64}$"}
_CORPUS_SHAPE = {
    "type": "object",
    "properties": {"task_version": {"type": "integer"}, "digest": _DIGEST},
    "required": ["task_version", "digest"],
}
_RECEIPT_SHAPE = {
    "type": "object",
    "properties": {
        "format_version": {"type": "integer", "maximum": FORMAT_VERSION},
        "key_commitment": _DIGEST,
        "private_wording": {"type": "boolean"},
        "writer": {"type": "string"},
        "sets": {"type": ["integer", "null"], "minimum": 1},
        "corpora": {"type": "object", "additionalProperties": _CORPUS_SHAPE, "minProperties": 1},
    },
    "required": ["format_version", "key_commitment", "private_wording", "sets", "corpora"],
}


def generate(
    out: str | Path | None = None,
    *,
    tasks: Sequence[str] | None = None,
    key_file: str | Path | None = None,
    wording: str | Path | None = None,
    sets: int | None = None,
    progress: Progress | None = None,
    writer: str | None = None,
    model: str | None = None,
) -> dict[str, Any]:
    """Write one corpus folder a task under `out`, and commitment.json, whose content is returned.

    The key comes from `key_file`, else from $PAB_SECRET_KEY. commitment.json is safe to publish.
    `wording` is a private folder whose files replace the test pack's; `sets` is the number in each bin.
    `writer` and `model` name an endpoint that writes the hops of `episodes` afresh, into hops.jsonl.
    """
    key = read_key(key_file)
    if out is None:
        raise PabError("No destination. Name a folder outside any git work tree (--out).")
    if tree := enclosing_work_tree(out):
        raise PabError(
            f"{out} is in the git work tree {tree}, and could be committed. Choose a folder outside."
        )
    names = (
        [task.id for task in list_tasks() if task.twins]
        if not tasks
        else list(dict.fromkeys(load_task(name).name for name in tasks))
    )
    for name in names:
        if not load_task(name).twins:
            raise PabError(f"Task {name} is not generated from a seed, so it has no official split.")

    hop_writer = open_writer(writer, model, Path(out))
    if hop_writer and not any(load_task(name).played for name in names):
        raise PabError("A writer writes the hops of episodes, which is not among the chosen tasks.")

    corpora = {}
    with output_folder(out, kind=RECEIPT) as staging:
        staging.chmod(0o700)
        for number, name in enumerate(names):
            corpus = _build(name, key, wording, sets, hop_writer, _share(progress, number, len(names)))
            for file, content in corpus_files(corpus).items():
                write_file(staging / name / file, content)
            corpora[name] = {"task_version": load_task(name).version, "digest": corpus_digest(corpus)}
        receipt: dict[str, Any] = {
            "format_version": FORMAT_VERSION,
            "key_commitment": key.commitment,
            "private_wording": wording is not None,
            "sets": sets,
            "corpora": corpora,
        }
        if hop_writer:
            receipt["writer"] = hop_writer.model
            write_file(staging / HOPS, hop_writer.replies())
        write_file(staging / RECEIPT, json.dumps(receipt, indent=2) + "\n")
    if hop_writer:
        hop_writer.journal.unlink(missing_ok=True)
    return receipt


def verify(
    commitment: str | Path,
    *,
    key_file: str | Path | None = None,
    wording: str | Path | None = None,
    progress: Progress | None = None,
) -> Mapping[str, Any]:
    """Check that a revealed key is the one committed to, and that it rebuilds each recorded digest.

    `commitment` is a commitment.json or its folder. Returns its content, or raises CheckFailed.
    """
    key, path = read_key(key_file, revealed=True), Path(commitment)
    receipt: dict[str, Any] = load_yaml(path / RECEIPT if path.is_dir() else path, _RECEIPT_SHAPE)
    if key.commitment != receipt["key_commitment"]:
        raise CheckFailed("This is not the key that was committed to.")
    if receipt["private_wording"] and wording is None:
        raise PabError("The key is right, but the split used private wording. Name its folder (--wording).")
    hops = (path if path.is_dir() else path.parent) / HOPS
    if receipt.get("writer") and not hops.is_file():
        raise PabError(f"The key is right, but a model wrote the split's hops. Put its {HOPS} at {hops}.")
    writer = Writer(receipt["writer"], hops) if receipt.get("writer") else None
    for number, (name, recorded) in enumerate(receipt["corpora"].items()):
        current = load_task(load_task(name).id)
        if not (task := task_of(current.id, recorded["task_version"])):
            raise PabError(
                f"The key is right, but the split is of {name} version {recorded['task_version']} and this "
                f"PAB has version {current.version}. Use the release that made it."
            )
        corpus = _build(
            task.name,
            key,
            wording,
            receipt["sets"],
            writer,
            _share(progress, number, len(receipt["corpora"])),
        )
        if corpus_digest(corpus) != recorded["digest"]:
            raise CheckFailed(f"The key is right, but it does not rebuild the recorded {name} corpus.")
    return receipt


def _build(
    task: str,
    key: Key,
    wording: str | Path | None,
    sets: int | None,
    writer: Writer | None,
    progress: Progress,
) -> Corpus:
    from pab.harvest import build_corpus

    definition, scenarios = load_task(task), None
    if writer and definition.played:
        written = writer.write(scenarios_of(definition.split("test"), wording, sets), progress)
        scenarios = written.scenarios
        if written.dropped:
            warnings.warn(f"{task}: {written.summary}", stacklevel=3)
    corpus = build_corpus(
        task, "test", seed=key.seed, wording=wording, sets=sets, progress=progress, scenarios=scenarios
    )
    official: Manifest = {
        "name": f"{load_task(task).id}-official",
        "split": "official",
        "key_commitment": key.commitment,
    }
    return replace(corpus, manifest={**corpus.manifest, **official})


def _share(progress: Progress | None, number: int, count: int) -> Progress:
    """One task's part of a bar that covers `count` tasks."""

    def advance(done: int, total: int) -> None:
        if progress:
            progress(100 * number + 100 * done // total, 100 * count)

    return advance
