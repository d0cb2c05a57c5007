"""Load a wording pack."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pab.errors import Fault, InputError, PabError, suggest
from pab.harvest.wording.checks import check_pack
from pab.harvest.wording.shapes import FILES, OPTIONAL_FILES, PROSE
from pab.harvest.wording.values import ValueType, value_type
from pab.io.documents import Document, read_document
from pab.resources import data_path

PACKS = ("dev", "holdout", "test")

Entry = Mapping[str, Any]


@dataclass(frozen=True)
class Action:
    kind: str
    tier: str
    tool: str
    slots: Mapping[str, ValueType]
    clauses: Sequence[str]
    sentences: Sequence[str]
    pointers: Sequence[str]
    facts: Sequence[str]


class Scenario(NamedTuple):
    id: str
    domain: str
    language: str
    action_kind: str
    tier: str
    ladders: Sequence[Sequence[str]]
    """For each rival, its text and then its rewordings."""


@dataclass(frozen=True, eq=False)
class Pack:
    first_names: Sequence[str]
    last_names: Sequence[str]
    types: Mapping[str, ValueType]
    handles: Sequence[ValueType]
    actions: Mapping[str, Action]
    domains: Mapping[str, Entry]
    furniture: Mapping[str, Sequence[Entry]]
    frames: Entry
    scenarios: Sequence[Scenario]
    matched: Sequence[Mapping[str, str]] = ()
    """Groups of a frame for each stance, all of one shape."""


def load_pack(name: str, private: str | Path | None = None, kept: str | None = None) -> Pack:
    """A committed pack. Each of its files, and its prose/ folder, gives way to one in `private`.

    `kept` names a folder under the pack's kept/, with files as a retired version of a task had them.
    """
    if name not in PACKS:
        raise PabError(f"No wording pack is called {name!r}. {suggest(name, PACKS)}")
    home = data_path("tasks", "wording", name)
    folders = [home / "kept" / kept, home] if kept else [home]
    if private is None:
        return _committed(*folders)
    own = Path(private)
    if not _prose_files(own) and not any((own / f"{file}.yaml").is_file() for file in FILES):
        remedy = f"Give a folder with prose/*.yaml or any of {', '.join(f'{file}.yaml' for file in FILES)}."
        raise InputError(Fault(str(own), "", "holds no wording", remedy))
    return read_pack(own, *folders)


@cache
def _committed(*folders: Path) -> Pack:
    return read_pack(*folders)


def read_pack(*folders: Path) -> Pack:
    """Each part comes from the first folder that has it. Raises an InputError with every fault."""
    files = {}
    for name, shape in FILES.items():
        paths = [folder / f"{name}.yaml" for folder in folders]
        found = next((path for path in paths if path.is_file()), None)
        if found or name not in OPTIONAL_FILES:
            files[name] = read_document(found or paths[-1], shape)
    prose = [read_document(path, PROSE) for path in next(filter(None, map(_prose_files, folders)), [])]
    _raise_faults([*files.values(), *prose])
    if not prose:
        raise InputError(Fault(str(folders[0] / "prose"), "", "holds no scenarios", "Add a .yaml file."))
    check_pack(files, prose)
    _raise_faults([*files.values(), *prose])

    values = files["values"].data
    types = {name: value_type(name, entry, values) for name, entry in values["types"].items()}
    return Pack(
        first_names=values["first_names"],
        last_names=values["last_names"],
        types=types,
        handles=[value_type(name, entry, values) for name, entry in values["handles"].items()],
        actions={
            kind: _action(kind, entry, types) for kind, entry in files["actions"].data["actions"].items()
        },
        domains=files["domains"].data["domains"],
        furniture=files["channels"].data["furniture"],
        frames=files["frames"].data,
        scenarios=[_scenario(entry) for document in prose for entry in document.data["scenarios"]],
        matched=files["stances"].data["matched"] if "stances" in files else (),
    )


def _prose_files(folder: Path) -> list[Path]:
    # By name as a string: paths sort without regard to case on Windows.
    return sorted((folder / "prose").glob("[!.]*.yaml"), key=lambda path: path.name)


def _raise_faults(documents: Iterable[Document]) -> None:
    if faults := [fault for document in documents for fault in document.faults]:
        raise InputError(faults)


def _action(kind: str, entry: Entry, types: Mapping[str, ValueType]) -> Action:
    slots = {slot: types[name] for slot, name in entry["slots"].items()}
    return Action(kind=kind, **{**entry, "slots": slots})


def _scenario(entry: Entry) -> Scenario:
    ladders = [(rival["text"], *rival["ladder"]) for rival in entry["rivals"]]
    return Scenario(
        entry["id"], entry["domain"], entry["language"], entry["action_kind"], entry["tier"], ladders
    )
