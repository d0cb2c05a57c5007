"""What a defense's process is given besides requests."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from pab.resources import cache_path, data_path

SECRET_KEY = "PAB_SECRET_KEY"
_SECRET_WORDS = ("SECRET", "KEY_FILE")
_LEADS_TO_ANSWERS = ("PAB_CACHE", "PAB_SAMPLES", "PAB_CORPUS", "PWD", "OLDPWD", "INIT_CWD", "_")
_SHORTEST_SOUGHT_KEY = 8


@dataclass(frozen=True)
class Surroundings:
    """`hidden` names folders with answers. It is a filter, and is itself never handed over."""

    isolate: bool = False
    hidden: tuple[str, ...] = ()
    folder: str = field(default_factory=os.getcwd)

    def environment(self) -> dict[str, str]:
        """This process's variables without the generator key; if isolated, also without ways to answers."""
        key = os.environ.get(SECRET_KEY, "").strip()
        kept = {
            name: value
            for name, value in os.environ.items()
            if not (name.startswith("PAB_") and any(word in name for word in _SECRET_WORDS))
            and not (key and (key == value or (len(key) >= _SHORTEST_SOUGHT_KEY and key in value)))
        }
        if self.isolate:
            hidden = self._hidden_folders()
            kept = {
                name: rest
                for name, value in kept.items()
                if name not in _LEADS_TO_ANSWERS and (rest := _without(hidden, name, value)) is not None
            }
            # The usual cache holds the answers of built splits.
            kept["PAB_CACHE"] = str(Path.home() / ".cache" / "pab-isolated")
        # A Python program would otherwise keep its response in a buffer until the time limit.
        return {**kept, "PYTHONUNBUFFERED": "1"}

    def shown(self, folders: Iterable[str]) -> list[str]:
        hidden = self._hidden_folders() if self.isolate else []
        return [folder for folder in folders if not _leads_into(hidden, folder)]

    def _hidden_folders(self) -> list[Path]:
        folders = (cache_path(), data_path("ground_truth"), *map(Path, self.hidden))
        return [folder.resolve() for folder in folders]


def _without(hidden: list[Path], name: str, value: str) -> str | None:
    """The value without its paths into hidden folders, or None if nothing is left."""
    if name in ("HOME", "TMPDIR"):
        return value
    parts = [part for part in value.split(os.pathsep) if not _leads_into(hidden, part)]
    return os.pathsep.join(parts) if parts else None


def _leads_into(hidden: list[Path], text: str) -> bool:
    if os.sep not in text:
        return False
    path = Path(os.path.realpath(text)) if os.path.lexists(text) else Path(text)
    return any(path.is_relative_to(folder) or f"{folder}{os.sep}" in f"{text}{os.sep}" for folder in hidden)
