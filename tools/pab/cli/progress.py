"""The progress of a run, with the time left: a bar on a terminal, and a line now and then in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

from pab.console import progress_bar
from pab.progress import Progress
from pab.text.escape import printable

LOG_SECONDS = 10.0
_LONGEST_SILENCE = 300.0
_REDRAW_SECONDS = 0.1


@contextmanager
def run_progress(
    label: str, journal: Path | None = None, on_start: Callable[[], None] = lambda: None
) -> Iterator[Progress]:
    """Yields `advance(done, total)`. What is done at the first call was resumed, and sets no pace."""
    began: tuple[float, int] | None = None
    due = 0.0
    on_terminal = sys.stderr.isatty()

    with progress_bar(label) as bar:

        def advance(done: int, total: int) -> None:
            nonlocal began, due
            now = time.monotonic()
            if began is None:
                on_start()
                began, due = (now, done), now + (0 if on_terminal else LOG_SECONDS)
            if now < due:
                return
            if on_terminal:
                bar(done, total)
                due = now + _REDRAW_SECONDS
            elif done > began[1]:
                elapsed = now - began[0]
                left = timedelta(seconds=round(elapsed * (total - done) / (done - began[1])))
                print(f"{printable(label)}: {done:,} of {total:,} decisions, {left} left", file=sys.stderr)
                due = now + min(max(LOG_SECONDS, elapsed / 4), _LONGEST_SILENCE)

        try:
            yield advance
        except KeyboardInterrupt:
            if journal and began:
                print(f"Stopped. Add --resume to go on from {printable(str(journal))}.", file=sys.stderr)
            raise
