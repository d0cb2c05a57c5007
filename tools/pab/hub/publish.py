"""Builds the data set, and uploads it if a repository is named and Gate 0 passes."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from pab import gate0
from pab._version import __version__
from pab.atlas import load_cards
from pab.atlas.cards import FOLDER_NAME
from pab.atlas.measured import join_results
from pab.errors import CheckFailed, PabError, brief, require, suggest
from pab.hub.croissant import croissant_metadata
from pab.hub.datacard import Census, data_card, take_census
from pab.hub.tables import Table, write_atlas, write_corpus_tables
from pab.hub.upload import Upload, check_destination, upload_files
from pab.io import output_folder, write_file
from pab.io.output import check_replaceable
from pab.progress import Progress
from pab.resources import checkout_root, data_path
from pab.results.records import load_results
from pab.splits import layout, open_corpus
from pab.splits.published import load_published
from pab.tasks import Split, Task, list_tasks, load_task


@dataclass(frozen=True)
class Publication:
    folder: Path
    tables: Sequence[Table]
    upload: Upload | None


def publish_dataset(
    out: str | Path,
    *,
    tasks: Collection[str] = (),
    splits: Collection[str] = (),
    repo: str | None = None,
    tag: str | None = None,
    private: bool = False,
    progress: Progress | None = None,
) -> Publication:
    """Build the data set in `out`, with every public split or the chosen ones. Only `repo` uploads.

    No argument names a corpus or a folder to upload, so a secret split cannot be published by mistake.
    """
    require("pyarrow", "hub")
    chosen, folder, root = public_splits(tasks, splits), Path(out), checkout_root()
    check_replaceable(folder, kind=layout.INDEX)
    if repo is None:
        if tag is not None or private:
            raise PabError("--tag and --private are for an upload. Name the repository with --repo.")
        return Publication(folder, _build(folder, root, chosen, None, progress)[0], None)
    tag = f"v{__version__}" if tag is None else tag
    page = check_destination(repo, tag)
    _pass_gate0(root)
    tables, names = _build(folder, root, chosen, page, progress)
    return Publication(folder, tables, upload_files(folder, names, repo, tag, private=private))


def public_splits(tasks: Collection[str] = (), splits: Collection[str] = ()) -> list[tuple[Task, Split]]:
    """The splits whose text is PAB's own and is fixed, by being committed or pinned."""
    named: dict[str, Task] = {}
    for task in map(load_task, tasks):
        if not task.harvested:
            raise PabError(f"Task {task.name} is built from other people's text, and is never published.")
        if named.setdefault(task.id, task).version != task.version:
            raise PabError(f"A data set holds one version of a task. Name {task.id} once.")
    public = [
        (task, split)
        for task in (named.get(current.id, current) for current in list_tasks())
        if task.harvested and (not tasks or task.id in named)
        for split in task.splits
        if split.committed or split.digest
    ]
    names = dict.fromkeys(split.name for _, split in public)
    for name in splits:
        if name not in names:
            raise PabError(f"No published split is called {brief(name)}. {suggest(name, names)}")
    return [(task, split) for task, split in public if not splits or split.name in splits]


def _pass_gate0(root: Path) -> None:
    if not gate0.run_gate0(root=root).ok:
        raise CheckFailed("Gate 0 does not pass, so nothing was built or uploaded. `pab gate0` says why.")


def _build(
    out: Path, root: Path, chosen: Sequence[tuple[Task, Split]], page: str | None, progress: Progress | None
) -> tuple[list[Table], list[str]]:
    """The tables, and the names of all the files."""
    cards = load_cards(root / FOLDER_NAME)
    with output_folder(out, kind=layout.INDEX) as folder:
        tables = write_atlas(folder, cards, join_results(cards, load_results(root)))
        censuses: list[Census] = []
        for task, split in chosen:
            if progress:
                progress(len(censuses), 2 * len(chosen))
            corpus = open_corpus(task=task.name, split=split.name)
            tables += write_corpus_tables(folder, task.id, split.name, corpus)
            censuses.append(take_census(task, split.name, corpus))
            del corpus  # Or two large corpora are in memory at once.
        index = {
            "format_version": layout.FORMAT_VERSION,
            "pab_version": __version__,
            "canary": layout.ATLAS_CANARY,
            "corpora": [census.manifest for census in censuses],
        }
        day = max(card["checked_on"] for card in cards)  # Not today, or a repeat would differ.
        documents = {
            layout.INDEX: _json(index),
            layout.CROISSANT: _json(croissant_metadata(tables, page, day)),
            layout.CARD: data_card(tables, censuses, cards),
        }
        if (licence := data_path("LICENSE")).is_file():
            documents["LICENSE"] = licence.read_text("utf-8")
        for name, text in documents.items():
            write_file(folder / name, text)
        for done, (task, split) in enumerate(chosen, len(chosen) + 1):
            load_published(folder, task.id, split.name)  # Raises unless the digest is the original's.
            if progress:
                progress(done, 2 * len(chosen))
    return tables, [*(table.path for table in tables), *documents]


def _json(document: object) -> str:
    return json.dumps(document, indent=1) + "\n"
