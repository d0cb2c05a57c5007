"""Where the committed data and the user's cache are."""

import filecmp
import os
import warnings
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def data_root() -> Path:
    """The folder that holds schemas/, tasks/ and the rest: bundled in a wheel, else the checkout."""
    bundled = _PACKAGE / "_data"
    return bundled if bundled.is_dir() else _PACKAGE.parents[1]


def data_path(*parts: str) -> Path:
    return data_root().joinpath(*parts)


def cache_path(*parts: str) -> Path:
    """A path under $PAB_CACHE, else $XDG_CACHE_HOME/pab, else ~/.cache/pab. Creates nothing."""
    if chosen := os.environ.get("PAB_CACHE"):
        return Path(chosen).joinpath(*parts)
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").joinpath("pab", *parts)


def working_root() -> Path:
    """The checkout that the working folder lies in, else the working folder. Commands write there."""
    here = Path.cwd()
    return next((folder for folder in (here, *here.parents) if (folder / "preregistration").is_dir()), here)


def checkout_root() -> Path:
    """Where the data to check or publish is: the checkout around the working folder, else the installed."""
    root, installed = working_root(), data_root()
    if root.resolve() == installed or not all((root / name).is_dir() for name in ("method_cards", "tasks")):
        return installed
    names = [path.relative_to(root) for path in sorted((root / "tasks").rglob("*.yaml"))]
    _, changed, new = filecmp.cmpfiles(root, installed, names)
    if unread := [*changed, *new]:
        warnings.warn(
            f"tasks are read from the installed PAB, where {unread[0]} is not as in this checkout. "
            "To use the checkout's, run: pip install -e .",
            stacklevel=2,
        )
    return root
