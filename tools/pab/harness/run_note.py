"""NAME.run, beside a run's predictions: whose they are, and whether the run has finished."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NotRequired, TypedDict, cast

from pab.errors import InputError, PabError
from pab.io.output import write_file
from pab.io.records import read_json

NOTE_VERSION = 1


class Replaced(TypedDict):
    """The copy of an earlier run that this one replaces, and how many of its decisions failed."""

    name: str
    errors: int


class Note(TypedDict):
    format_version: int
    finished: bool
    run: dict[str, Any]
    digest: NotRequired[str]
    """Of the predictions of a finished run."""
    replaced: NotRequired[Replaced]


def note_path(predictions: Path) -> Path:
    return predictions.with_name(f"{predictions.name}.run")


def read_note(predictions: Path) -> Note | None:
    if not (path := note_path(predictions)).exists():
        return None
    try:
        note = read_json(path)
    except InputError:
        note = None
    if not (isinstance(note, dict) and isinstance(note.get("run"), dict)):
        raise PabError(f"{path}: is no record of a run. Move it, or give the predictions another name.")
    return cast(Note, note)


def write_note(
    predictions: Path, run: Mapping[str, Any], *, finished: bool, replaced: Replaced | None = None
) -> None:
    note = Note(format_version=NOTE_VERSION, finished=finished, run=dict(run))
    if finished:
        note["digest"] = _digest(predictions)
    if replaced:
        note["replaced"] = replaced
    write_file(note_path(predictions), json.dumps(note, indent=2) + "\n")


def describes(note: Note, predictions: Path) -> bool:
    """False if another program has since written to the file. The first release's notes cannot tell."""
    return predictions.is_file() and note.get("digest") in (None, _digest(predictions))


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
