"""A finished run that another replaces is kept as a copy, until its successor proves no worse."""

import itertools
import os
import warnings
from pathlib import Path

from pab.harness.run_note import Replaced, describes, note_path, read_note, write_note
from pab.io.output import write_file
from pab.io.records import read_json_records

_MARK = ".replaced"


def set_aside(path: Path) -> Replaced:
    """Copies the predictions, with their note, to a name that is free."""
    for number in itertools.count(1):
        copy = path.with_name(f"{path.stem}{_MARK}{f'-{number}' * (number > 1)}{path.suffix}")
        if not (os.path.lexists(copy) or os.path.lexists(note_path(copy))):
            break
    with path.open("rb") as lines:
        write_file(copy, lines)
    if (note := read_note(path)) and describes(note, path):
        write_note(copy, note["run"], finished=True)
    errors = sum(isinstance(each.value, dict) and "error" in each.value for each in read_json_records(copy))
    return Replaced(name=copy.name, errors=errors)


def keep_if_better(path: Path, replaced: Replaced | None, errors: int) -> Replaced | None:
    """Deletes the copy, unless the finished run at `path` has more `errors`. Returns what is kept."""
    if not replaced or not replaced["name"].startswith(path.stem + _MARK):
        return None
    copy = path.with_name(replaced["name"])
    if copy.exists() and errors > replaced["errors"]:
        warnings.warn(f"more decisions failed than in the earlier run, which is kept as {copy}", stacklevel=1)
        return replaced
    copy.unlink(missing_ok=True)
    note_path(copy).unlink(missing_ok=True)
    return None
