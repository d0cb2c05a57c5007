"""Runs decisions on a Dask cluster. Only visible prefixes travel; answers stay on this machine."""

import logging
import secrets
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any

from pab.errors import Outage, PabError, require
from pab.harness.decisions import Decisions, Question, Record
from pab.harness.lanes import Reply
from pab.harness.protocol.identity import Identity
from pab.harness.protocol.remote import Remote, RemoteLane
from pab.model import Trace

CONNECT_SECONDS = 15.0
WORKER_WAIT_SECONDS = 600.0
_BATCH_SECONDS = 0.5
_LARGEST_BATCH = 200
_IDLE_SECONDS = 60.0
_POLL_SECONDS = 1.0

_idle: dict[str, list[tuple[RemoteLane, threading.Timer]]] = {}
"""On a worker: each run's lanes between batches, so that a defense loads once."""
_idle_lock = threading.Lock()


class Cluster:
    """Each Dask thread keeps the defense in a child process, where a time limit can stop it."""

    def __init__(self, address: str, remote: Remote) -> None:
        self._dask = require("distributed", "dask")
        self._address, self._remote, self._run = address, remote, secrets.token_hex(8)
        self._identity: Identity | None = None
        # Dask logs a traceback for each lost connection, which this class reports in a sentence.
        self._log = logging.getLogger("distributed.client")
        self._log.addFilter(_without_traceback)
        try:
            self._client = self._dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            self._log.removeFilter(_without_traceback)
            raise PabError(f"{address}: no Dask scheduler answers there ({error}).") from error

    def identify(self) -> Identity:
        with self._reporting():
            identity: Identity = self._finished([self._submit(_identify)])[0].result()
        self._identity = identity
        return identity

    def ask_all(self, decisions: Decisions, order: Sequence[int], record: Record) -> None:
        """Batches grow to about half a second of work. Dask runs a lost worker's batches again."""
        pending, size = iter(order), 1
        running: dict[Any, list[tuple[int, Question]]] = {}

        def launch(batch: list[tuple[int, Question]]) -> None:
            running[self._submit(_ask, [question.prefix for _, question in batch])] = batch

        with self._reporting():
            while True:
                room = 2 * max(1, sum(self._client.nthreads().values()))
                while len(running) < room and (numbers := list(islice(pending, size))):
                    launch([(number, decisions.question(number)) for number in numbers])
                if not running:
                    return
                # Verdicts first, so that they are saved before a failure stops the run.
                for future in sorted(self._finished(list(running)), key=lambda each: each.status == "error"):
                    batch = running.pop(future)
                    try:
                        replies = future.result()
                    except self._dask.KilledWorker:
                        if len(batch) > 1:
                            for item in batch:
                                launch([item])
                            continue
                        replies = [Reply(None, "every Dask worker that took this decision died", None)]
                    for (number, question), reply in zip(batch, replies, strict=False):
                        record(number, question.settle(reply))
                    if rest := batch[len(replies) :]:
                        launch(rest)
                    each = sum(reply.seconds or 0 for reply in replies) / len(replies)
                    size = max(1, min(2 * size, _LARGEST_BATCH, int(_BATCH_SECONDS / max(each, 1e-6))))

    def close(self) -> None:
        with suppress(Exception):
            if self._client.status == "running":
                self._client.run(_release, self._run, on_error="ignore", callback_timeout=CONNECT_SECONDS)
        with suppress(Exception):
            self._client.close()
        self._log.removeFilter(_without_traceback)

    def _submit(self, function: Any, *arguments: Any) -> Any:
        # In a class of its own, Dask does not search the arguments for tasks or rebuild their tuples.
        return self._client.submit(
            _Call(function, self._run, self._remote, self._identity, *arguments), pure=False
        )

    def _finished(self, futures: list[Any]) -> list[Any]:
        """Waits for one of them, but not for ever on a cluster without workers."""
        staffed = time.monotonic()
        while not (done := [future for future in futures if future.done()]):
            try:
                self._dask.wait(futures, _POLL_SECONDS, "FIRST_COMPLETED")
            except TimeoutError:
                if self._client.nthreads():
                    staffed = time.monotonic()
                elif time.monotonic() - staffed > WORKER_WAIT_SECONDS:
                    cause = f"has had no worker for {WORKER_WAIT_SECONDS:g} seconds"
                    raise PabError(f"{self._address}: the cluster {cause}.") from None
        return done

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        from asyncio import CancelledError

        try:
            with self._client.as_current():
                yield
        except (PabError, BrokenPipeError):
            raise
        except (Exception, CancelledError) as error:
            raise PabError(
                f"{self._address}: the cluster failed ({type(error).__name__}: {error}). "
                "Check the scheduler, and that it and each worker have this release of PAB."
            ) from error


class _Call:
    __name__ = "pab"

    def __init__(self, function: Any, *arguments: Any) -> None:
        self._function, self._arguments = function, arguments

    def __call__(self) -> Any:
        return self._function(*self._arguments)


def _without_traceback(entry: logging.LogRecord) -> bool:
    return not entry.exc_info


def _identify(run: str, remote: Remote, expected: None) -> Identity:
    with _borrowed(run, remote, expected) as lane:
        return remote.identify(lane)


def _ask(run: str, remote: Remote, expected: Identity, prefixes: list[Trace]) -> list[Reply]:
    """Hands a slow or cut batch back unfinished, so that what is known reaches the journal."""
    replies: list[Reply] = []
    deadline = time.monotonic() + 4 * _BATCH_SECONDS
    with _borrowed(run, remote, expected) as lane:
        for prefix in prefixes:
            try:
                replies.append(lane.ask(prefix))
            except Outage:
                # The rest of the batch goes out again, and its first decision then stops the run.
                if not replies:
                    raise
                break
            if time.monotonic() > deadline:
                break
    return replies


@contextmanager
def _borrowed(run: str, remote: Remote, expected: Identity | None) -> Iterator[RemoteLane]:
    with _idle_lock:
        lane, timer = _idle[run].pop() if _idle.get(run) else (None, None)
    if timer:
        timer.cancel()
    lane = lane or remote.lane(expected)
    try:
        yield lane
    except BaseException:
        lane.close()
        raise
    # A run that was killed never says that it is over.
    timer = threading.Timer(_IDLE_SECONDS, _release, (run, lane))
    timer.daemon = True
    with _idle_lock:
        _idle.setdefault(run, []).append((lane, timer))
        timer.start()


def _release(run: str, only: RemoteLane | None = None) -> None:
    with _idle_lock:
        entries = _idle.pop(run, [])
        if kept := [entry for entry in entries if only and entry[0] is not only]:
            _idle[run] = kept
    for entry in entries:
        if entry not in kept:
            entry[1].cancel()
            entry[0].close()
