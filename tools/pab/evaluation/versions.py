"""Which versions of a defense are retired, and how they are told apart."""

from collections.abc import Iterable
from pathlib import Path

from pab.defense import Registration, registered_defenses
from pab.resources import data_root


def behaviour_folder(root: Path | None = None) -> Path:
    """Holds a file for each defense that is built in, or ever was."""
    return (root or data_root()) / "anchors" / "behaviour"


def built_in(name: str) -> Registration | None:
    entry = registered_defenses().get(name)
    return entry if entry and entry.built_in else None


def is_retired(name: str, version: int) -> bool:
    """Whether this was a built-in defense that has since got a higher version, or been removed."""
    if entry := registered_defenses().get(name):
        return entry.built_in and version < entry.version
    return any(path.stem == name for path in behaviour_folder().glob("*.json"))


def shown_names(defenses: Iterable[tuple[str, int]]) -> dict[tuple[str, int], str]:
    """By name and version. One that is retired, or stands beside a later version, is NAME@N."""
    known = sorted(set(defenses))
    latest = dict(known)
    return {
        (name, version): f"{name}@{version}" if version < latest[name] or is_retired(name, version) else name
        for name, version in known
    }
