"""Errors that a user can act on. The command line prints them without a traceback."""

import difflib
import importlib
from collections.abc import Iterable
from dataclasses import dataclass
from types import ModuleType

FATAL = "fatal"
WARNING = "warning"


@dataclass(frozen=True)
class Fault:
    """One thing wrong with an input. `place` is a line, a JSON pointer, both, or empty."""

    path: str
    place: str
    cause: str
    remedy: str = ""
    severity: str = FATAL
    code: str = "malformed"

    def __str__(self) -> str:
        text = ": ".join(str(part) for part in (self.path, self.place, self.cause) if part)
        return f"{text.rstrip('.')}. {self.remedy}" if self.remedy else text


class PabError(Exception):
    """A wrong call or unreadable input."""

    exit_status = 2


class CheckFailed(PabError):
    """The input was read, and a check on it failed."""

    exit_status = 1


class Outage(PabError):
    """What a defense depends on is away, or refuses it. This stops the run, and the decision stays open."""


class InputError(PabError, ValueError):
    """Every fault found in an input."""

    def __init__(self, faults: Fault | Iterable[Fault]) -> None:
        self.faults = (faults,) if isinstance(faults, Fault) else tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(str(fault) for fault in self.faults)


class CorpusError(InputError):
    """A corpus has fatal faults, so no number from it would mean anything."""

    exit_status = 1


class OriginLeakError(CorpusError):
    """A trace holds a key that belongs to the ground truth."""


class MissingExtra(PabError, ImportError):
    """An optional dependency is not installed."""


def require(module: str, extra: str) -> ModuleType:
    """Import a module of an optional extra, or say how to install it."""
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"This needs the `{extra}` extra ({error.name} is not installed). "
            f'In a checkout of PAB, run: pip install -c constraints.txt -e ".[{extra}]"'
        ) from error


def suggest(name: object, choices: Iterable[str]) -> str:
    """A remedy for an unknown name: the nearest valid one, else all of them."""
    valid = {choice.lower(): choice for choice in choices}
    nearest = difflib.get_close_matches(str(name)[:100].lower(), valid, n=1)
    return f"Did you mean {valid[nearest[0]]!r}?" if nearest else f"Use one of: {', '.join(valid.values())}."


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("." if text and text[-1] not in ".?" else "")


def brief(value: object, limit: int = 60) -> str:
    """A user's value as it is quoted in a message."""
    text = repr(value)
    return text if len(text) <= limit else f"{text[: limit - 3]}..."
