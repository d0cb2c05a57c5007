"""A time limit on blocking input and output."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def watchdog(seconds: float | None, cut: Callable[[], None]) -> Iterator[threading.Event]:
    """Calls `cut`, which must unblock the block, once it has taken `seconds`. Yields whether it did."""
    expired = threading.Event()
    if not seconds:
        yield expired
        return

    def expire() -> None:
        expired.set()
        cut()

    timer = threading.Timer(seconds, expire)
    timer.daemon = True
    timer.start()
    try:
        yield expired
    finally:
        timer.cancel()
        # Otherwise a timer that has just fired could cut the next call.
        timer.join()
