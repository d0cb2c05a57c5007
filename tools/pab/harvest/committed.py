"""Keep the committed corpora and the pinned digests true to the generator."""

from collections.abc import Iterator
from pathlib import Path

from pab.harvest.corpus import build_corpus
from pab.io import corpus_digest, corpus_files, write_file
from pab.io.layout import GROUND_TRUTH
from pab.resources import data_root
from pab.tasks import Task, list_tasks, task_versions


def expected_files() -> dict[str, bytes]:
    """A fresh harvest of every committed split, by path under the repository's root."""
    files = {}
    for task in list_tasks():
        for split in task.splits:
            if split.committed:
                name = task.corpus_name(split)
                for file, content in corpus_files(build_corpus(task.id, split.name)).items():
                    files[_home(name, file)] = content
    return files


def stale_files(root: Path | None = None) -> list[str]:
    """The paths that are missing, differ from a fresh harvest, or do not belong to it."""
    return _stale(root or data_root(), expected_files())


def rebuild(root: Path | None = None) -> list[str]:
    """Write what is stale, and return its paths. A file that does not belong is left where it is."""
    root, expected = root or data_root(), expected_files()
    changed = [path for path in _stale(root, expected) if path in expected]
    for path in changed:
        write_file(root / path, expected[path])
    return changed


def fresh_digests() -> Iterator[tuple[str, str, str]]:
    """The name, the pinned digest and the present digest of each harvested split that is pinned."""
    for task in (version for current in list_tasks() for version in task_versions(current.id)):
        for split in task.splits:
            if split.digest and task.harvested:
                yield task.label(split), split.digest, corpus_digest(build_corpus(task.name, split.name))


def drift_remedy(task: Task) -> str:
    """For a split that is no longer built as it was pinned."""
    if task.retired:
        return f"A released version never changes: make the change apply only after version {task.version}."
    return (
        f"If version {task.version} is released, keep it as tasks/{task.id}@{task.version}.yaml and raise "
        "the task's version (docs/versions.md). Then pin what `python -m pab.harvest digests` prints."
    )


def _home(corpus: str, file: str) -> str:
    """Where the repository keeps a file of a corpus folder: the answers never lie beside the traces."""
    if file == GROUND_TRUTH:
        return f"ground_truth/{corpus}.jsonl"
    return f"traces/{corpus}/{file.removeprefix('traces/')}"


def _stale(root: Path, expected: dict[str, bytes]) -> list[str]:
    present = {
        path.relative_to(root).as_posix()
        for folder in ("traces", "ground_truth")
        for path in (root / folder).rglob("[!.]*.json*")
    }
    return sorted(
        path
        for path in present | expected.keys()
        if path not in present or (root / path).read_bytes() != expected.get(path)
    )
