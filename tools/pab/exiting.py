"""How a command ends: after its clean-up, without a traceback, and with a status that says why."""

import io
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pab.console import print_error
from pab.errors import PabError

INTERRUPTED = 130
BROKEN_PIPE = 141
_SIGNALLED = 128
_CLEAN_UP_SECONDS = 5.0


@contextmanager
def as_command() -> Iterator[None]:
    """Wraps the whole of a program's work."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        with _stopped_by_signals(), _errors_printed():
            try:
                yield
            finally:
                # Or Python would flush as it exits, and turn any status into 120.
                sys.stdout.flush()
    except SystemExit as stop:
        # Typer and Rich each answer a closed pipe with status 1, which here means that a check failed.
        if isinstance(stop.__context__, BrokenPipeError):
            sys.exit(BROKEN_PIPE)
        raise
    except BrokenPipeError:
        sys.exit(BROKEN_PIPE)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    finally:
        _drop_unwritable_output()


@contextmanager
def _errors_printed() -> Iterator[None]:
    try:
        yield
    except PabError as error:
        print_error(error)
        sys.exit(error.exit_status)
    except BrokenPipeError:
        raise
    except OSError as error:
        print_error(PabError(f"{error.filename}: {error.strerror}" if error.filename else str(error)))
        sys.exit(PabError.exit_status)


@contextmanager
def _stopped_by_signals() -> Iterator[None]:
    """SIGTERM and SIGHUP act as Ctrl-C does, so that children end and temporary files go."""
    received: tuple[int, float] | None = None

    def stop(number: int, frame: object) -> None:
        nonlocal received
        # A closing terminal, or `timeout`, sends two, and the second must not cut the clean-up short.
        if received is None or time.monotonic() - received[1] > _CLEAN_UP_SECONDS:
            received = number, time.monotonic()
            raise KeyboardInterrupt

    known = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    allowed = threading.current_thread() is threading.main_thread()
    # One that is ignored, as under `nohup`, stays so.
    taken = [number for number in known if allowed and signal.getsignal(number) is signal.SIG_DFL]
    for number in taken:
        signal.signal(number, stop)
    try:
        yield
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)
        if received:
            raise SystemExit(_SIGNALLED + received[0]) from None


def _drop_unwritable_output() -> None:
    for stream in (sys.__stdout__, sys.__stderr__):
        try:
            if stream and not stream.closed:
                stream.flush()
        except OSError:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # type: ignore[union-attr]
