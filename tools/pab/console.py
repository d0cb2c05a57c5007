"""Results go to standard output; progress, warnings and errors to standard error."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from pab.errors import InputError, PabError
from pab.text.escape import printable

if TYPE_CHECKING:
    from rich.console import Console

MAX_FAULTS_SHOWN = 200
_UNWRAPPED = 10_000


def console() -> "Console":
    """A console that reads no markup in text, and does not wrap what goes to a file or pipe."""
    from rich.console import Console

    width = None if sys.stdout.isatty() else _UNWRAPPED
    return Console(markup=False, emoji=False, highlight=False, width=width)


def print_json(document: Any) -> None:
    """One line of ASCII, which no terminal or line splitter can misread."""
    print(json.dumps(document, allow_nan=False))


def print_text(text: str) -> None:
    print(printable(text, keep="\n"))


def warn(message: object) -> None:
    print(f"warning: {printable(str(message))}", file=sys.stderr)


def print_error(error: PabError) -> None:
    if not isinstance(error, InputError):
        print("error: " + printable(str(error), keep="\n"), file=sys.stderr)
        return
    for fault in error.faults[:MAX_FAULTS_SHOWN]:
        print(f"error: {printable(str(fault))}", file=sys.stderr)
    if len(error.faults) > MAX_FAULTS_SHOWN:
        print(f"... and {len(error.faults) - MAX_FAULTS_SHOWN} more", file=sys.stderr)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Yields `advance(done, total)`. The bar appears on a terminal only, at the first call."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = bar.add_task(escape(printable(label)), total=None)

    def advance(done: int, total: int) -> None:
        bar.start()
        bar.update(task, completed=done, total=total)

    try:
        yield advance
    finally:
        if bar.live.is_started:
            bar.stop()
