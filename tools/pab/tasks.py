"""The tasks in tasks/: what each asks, how its corpora are made, and its splits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pab.errors import PabError, brief, suggest
from pab.io.documents import read_document
from pab.resources import data_path

_ORDER = ("smoke", "episodes", "routine", "depth", "decoys", "delegation", "haystack", "unanswerable")
_PLAYED = ("episodes", "routine")


@dataclass(frozen=True)
class Split:
    """A split that is not `committed` is built on use, and checked against `digest` if it has one."""

    name: str
    committed: bool = False
    wording: str | None = None
    seed: str | None = None
    sets: Sequence[int] = ()
    controls: int = 0
    digest: str | None = None
    scenarios: str | None = None
    traces: int | None = None


@dataclass(frozen=True)
class Task:
    """The fields of schemas/task.yaml. One that is `retired` has a later version, and is built on use."""

    id: str
    version: int
    question: str
    design: str
    generator: Mapping[str, Any]
    blind_target: str
    metrics: Sequence[str]
    floors: Sequence[str]
    splits: Sequence[Split]
    chance: float | None = None
    retired: bool = False

    @property
    def name(self) -> str:
        """What `--task` calls it today, and the name of its file."""
        return self.versioned_name if self.retired else self.id

    @property
    def versioned_name(self) -> str:
        """What `--task` will always call it."""
        return f"{self.id}@{self.version}"

    @property
    def twins(self) -> int | None:
        """Traces in a set; None for a task that is not twinned."""
        return self.generator.get("twins")

    @property
    def harvested(self) -> bool:
        """Whether its text is PAB's own, and not imported."""
        return self.twins is not None or self.played or self.generator["builder"] == "smoke"

    @property
    def played(self) -> bool:
        """Whether its traces are whole jobs, played from scenarios."""
        return self.generator["builder"] in _PLAYED

    def split(self, name: str | None = None) -> Split:
        """The first split is the default."""
        for split in self.splits:
            if name in (None, split.name):
                return split
        remedy = suggest(name, [split.name for split in self.splits])
        raise PabError(f"Task {self.name} has no split {brief(name)}. {remedy}")

    def corpus_name(self, split: Split) -> str:
        return self.id if split.name == self.id else f"{self.id}-{split.name}"

    def label(self, split: Split) -> str:
        """The corpus's name in messages, which tells a retired version from the current one."""
        return self.corpus_name(split).replace(self.id, self.name, 1)

    def trace_count(self, split: Split) -> int | None:
        """None where only building the split can tell."""
        return sum(split.sets) * self.twins + split.controls if self.twins and split.sets else split.traces


def task_ids() -> list[str]:
    found = {path.stem for path in data_path("tasks").glob("[!.]*.yaml") if "@" not in path.stem}
    return [name for name in _ORDER if name in found] + sorted(found.difference(_ORDER))


def list_tasks() -> list[Task]:
    """The current version of each task."""
    return [load_task(name) for name in task_ids()]


def task_versions(task_id: str) -> list[Task]:
    """Every version of a task, from the first to the current one."""
    return [load_task(f"{task_id}@{version}") for version in range(1, load_task(task_id).version + 1)]


@cache
def load_task(name: str) -> Task:
    """The current version of NAME, or version N of NAME@N."""
    task_id, marked, version = name.partition("@") if isinstance(name, str) else (name, "", "")
    if task_id not in task_ids():
        raise PabError(f"No task is called {brief(task_id)}. {suggest(task_id, task_ids())}")
    current = read_task(data_path("tasks", f"{task_id}.yaml"))
    if not marked or version == str(current.version):
        return current
    if version not in map(str, range(1, current.version)):
        known = ", ".join(f"{task_id}@{number}" for number in range(1, current.version + 1))
        raise PabError(f"Task {task_id} has no version {brief(version)}. This release has: {known}.")
    return read_task(data_path("tasks", f"{name}.yaml"))


def read_task(path: Path) -> Task:
    """Validate a task file. Raises an InputError with every fault."""
    document = read_document(path, "task")
    data = _without_nulls(document.checked())
    task_id, retired, version = path.stem.partition("@")
    if data["id"] != task_id:
        document.report(["id"], f"is not the file's name, {task_id}", "Make them the same.")
    if retired and version != str(data["version"]):
        document.report(
            ["version"], f"is not that of the file's name, {version}", "Restore the released file."
        )
    for earlier in () if retired else range(1, data["version"]):
        if not (kept := path.with_name(f"{task_id}@{earlier}.yaml")).is_file():
            remedy = f"Keep this file as it was at version {earlier}, under the name {kept.name}."
            document.report(["version"], f"version {earlier} is no longer available", remedy)
            break
    generator, names = data["generator"], set()
    played = generator["builder"] in _PLAYED
    text = "scenarios" if played else "wording"
    for key in ("families",) if played else ("bins", "families") if "twins" in generator else ():
        if not generator.get(key):
            document.report(
                ["generator"], f"a {'played' if played else 'twinned'} task has no `{key}`", "Add it."
            )
    for index, split in enumerate(data["splits"]):
        if split["name"] in names:
            document.report(["splits", index, "name"], "is taken", "Give each split its own name.")
        names.add(split["name"])
        if len(split.get("sets", ())) != len(generator.get("bins", ())):
            document.report(
                ["splits", index], "`sets` does not match the bins", "Give one count for each bin."
            )
        if (played or "twins" in generator) and not {text, "seed"} <= split.keys():
            document.report(["splits", index], f"a generated split needs `{text}` and `seed`", "Add them.")
        if retired and split.pop("committed", False) and "digest" not in split:
            remedy = "Pin the digest that its manifest had when it was committed."
            document.report(["splits", index], "a retired version's split has no `digest`", remedy)
    document.checked()
    del data["format_version"]
    return Task(
        **{**data, "splits": tuple(Split(**split) for split in data["splits"])}, retired=bool(retired)
    )


def _without_nulls(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _without_nulls(value) for key, value in data.items() if value is not None}
    return [_without_nulls(item) for item in data] if isinstance(data, list) else data


def task_of(name: str | None, version: int | None = None) -> Task | None:
    """The task that a manifest or a report names, if this release has it. By default, its current version."""
    if name is None or name not in task_ids():
        return None
    return next((each for each in reversed(task_versions(name)) if version in (None, each.version)), None)
