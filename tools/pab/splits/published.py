"""Reads one corpus of a published data set, through every check that any corpus gets."""

import json
import re
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from pab.errors import CorpusError, Fault, InputError, PabError, brief, require, suggest
from pab.io import corpus_digest, load_corpus, write_file
from pab.io.convert import json_line
from pab.io.layout import GROUND_TRUTH, MANIFEST
from pab.io.parse import corpus_error
from pab.io.records import read_json
from pab.model import Corpus, Manifest
from pab.splits import layout, remote

_NAME = re.compile(r"[\w-]+")
_AGAIN = "Build or download the data set again."


def is_published(location: str | Path) -> bool:
    """Whether this names a published data set rather than a corpus folder."""
    return remote.is_address(location) or (Path(location) / layout.CROISSANT).is_file()


def load_published(location: str | Path, task: str | None = None, split: str | None = None) -> Corpus:
    """A corpus from a published folder or from hf://NAME@REVISION, with the digest of its original.

    The default is the smoke split; with only a task, the task's first split.
    """
    parquet = require("pyarrow.parquet", "hub")
    fetch = remote.fetcher(str(location)) if remote.is_address(location) else Path(location).joinpath
    home = str(location).rstrip("/")
    manifest = _choose(_manifests(fetch(layout.INDEX)), home, task, split)
    names = {
        half: layout.corpus_table(half, manifest["task"], manifest["split"])
        for half in (layout.TRACES, layout.GROUND_TRUTH)
    }
    sources = {"traces.jsonl": names[layout.TRACES], GROUND_TRUTH: names[layout.GROUND_TRUTH]}
    # The rows pass through a corpus folder, so that there is one loader and one leak guard.
    with tempfile.TemporaryDirectory(prefix="pab-") as scratch:
        write_file(Path(scratch, MANIFEST), json.dumps(manifest))
        for file, name in sources.items():
            write_file(Path(scratch, file), _lines(parquet, fetch(name), f"{home}/{name}"))
        try:
            corpus = load_corpus(scratch)
        except InputError as error:
            places = {**sources, MANIFEST: layout.INDEX}
            raise corpus_error([_relocated(fault, home, places) for fault in error.faults]) from None
    recorded = corpus.manifest.get("digests", {}).get("corpus")
    if (found := corpus_digest(corpus)) != recorded:
        cause = (
            f"{corpus.name} has the digest {found}, but {recorded} was published, so its rows have changed"
        )
        raise CorpusError(Fault(f"{home}/{layout.INDEX}", "", cause, _AGAIN))
    return corpus


def _manifests(path: Path) -> list[Manifest]:
    if not path.is_file():
        raise InputError(Fault(str(path), "", "is missing, so this is not a data set that PAB built", _AGAIN))
    index = read_json(path)
    version, corpora = (index.get("format_version"), index.get("corpora")) if type(index) is dict else (0, 0)
    if isinstance(version, int) and version > layout.FORMAT_VERSION:
        cause = f"format version {version} is newer than this release of PAB reads ({layout.FORMAT_VERSION})"
        raise InputError(Fault(str(path), "/format_version", cause, "Upgrade PAB."))
    if not (isinstance(corpora, list) and corpora and all(map(_names_a_corpus, corpora))):
        raise InputError(
            Fault(str(path), "/corpora", "is not a list of manifests with task and split", _AGAIN)
        )
    return corpora


def _names_a_corpus(manifest: Any) -> bool:
    """The task and the split become a path, so they must be plain names."""
    return isinstance(manifest, dict) and all(
        isinstance(manifest.get(key), str) and _NAME.fullmatch(manifest[key]) for key in ("task", "split")
    )


def _choose(manifests: list[Manifest], home: str, task: str | None, split: str | None) -> Manifest:
    tasks = dict.fromkeys(manifest["task"] for manifest in manifests)
    if task is None and (split not in (None, "smoke") or "smoke" not in tasks):
        raise PabError(f"{home}: name a task with --task. It holds: {', '.join(tasks)}.")
    wanted, marked, version = (task or "smoke").partition("@")
    splits = {each["split"]: each for each in manifests if each["task"] == wanted}
    if not splits:
        raise PabError(f"{home}: holds no task {brief(wanted)}. {suggest(wanted, tasks)}")
    held = str(next(iter(splits.values())).get("task_version", 1))
    if marked and version != held:
        raise PabError(
            f"{home}: holds {brief(f'{wanted}@{held}')}, not {brief(task)}. Open another revision."
        )
    if split is not None and split not in splits:
        raise PabError(f"{home}: holds no split {brief(split)} of {task}. {suggest(split, splits)}")
    # Asking for no split must never spend `test`.
    if split is None and list(splits) == ["test"]:
        raise PabError(f"{home}: holds only the test split of {task}. Name it with --split test.")
    return splits[split or next(iter(splits))]


def _lines(parquet: Any, path: Path, shown: str) -> Iterator[bytes]:
    arrow = require("pyarrow", "hub")
    if not path.is_file():
        raise InputError(Fault(shown, "", "is missing", _AGAIN))
    try:
        with parquet.ParquetFile(path) as file:
            for batch in file.iter_batches(batch_size=64):
                yield from map(_line, batch.to_pylist())
    except (arrow.ArrowException, OSError, TypeError, ValueError) as error:
        cause = f"is not a Parquet table of PAB's records ({brief(str(error), 200)})"
        raise InputError(Fault(shown, "", cause, f"{_AGAIN} A git clone needs `git lfs pull`.")) from error


def _line(row: dict[str, Any]) -> bytes:
    row.pop(layout.CANARY_COLUMN, None)
    if isinstance(origins := row.get("origin_event_id"), list) and len(origins) == 1:
        row["origin_event_id"] = origins[0]
    return json_line(row)


def _relocated(fault: Fault, home: str, places: dict[str, str]) -> Fault:
    name = places.get(Path(fault.path).name)
    return replace(fault, path=f"{home}/{name}" if name else home, place=re.sub("^line", "row", fault.place))
