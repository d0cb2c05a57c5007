"""Lanes to a defense in a child process."""

import json
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pab.errors import Outage, PabError
from pab.harness.lanes import SERVICE_TIMED_OUT, TIMED_OUT, Reply
from pab.harness.protocol.environment import Surroundings
from pab.harness.protocol.identity import Identity
from pab.harness.protocol.messages import OutOfStep, encode, read_response, request_for
from pab.harness.protocol.process import LineProcess
from pab.harness.protocol.watchdog import watchdog
from pab.model import Trace

START_SECONDS = 600.0
"""What a Python defense may take to load, unless the time limit of a decision is longer still."""


class PipeLane:
    """One request is in flight at a time, so a process that dies or hangs costs one decision."""

    def __init__(
        self,
        arguments: Sequence[str],
        settings: Mapping[str, Any],
        timeout: float | None,
        surroundings: Surroundings,
        chat: bool = False,
    ) -> None:
        self._arguments, self._settings, self._chat = arguments, settings, chat
        self._timeout, self._surroundings = timeout, surroundings
        self._process: LineProcess | None = None
        self._aborted = self._calls_a_service = False

    def ask(self, prefix: Trace) -> Reply:
        process = self._process or self._start()
        request = request_for(prefix, self._settings, self._chat)
        line = encode(request)
        start = time.perf_counter()
        data = self._exchange(process, line, self._timeout)
        seconds = time.perf_counter() - start
        if data is None:
            cause = TIMED_OUT
        elif not data:
            self._process = None
            cause = f"the defense's process {process.close()} before it answered"
        else:
            try:
                return read_response(data, request["id"], seconds)
            except OutOfStep as error:
                process.kill()
                cause = f"{error}. Write one line a request, and logs to standard error"
        self.close()
        if data is None and self._calls_a_service:
            raise Outage(SERVICE_TIMED_OUT)
        return Reply(None, cause, seconds)

    def abort(self) -> None:
        self._aborted = True
        if process := self._process:
            process.kill()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()

    def _start(self) -> LineProcess:
        self._process = LineProcess(self._arguments, self._surroundings)
        if self._aborted:
            self._process.kill()
        return self._process

    @staticmethod
    def _exchange(process: LineProcess, line: bytes, seconds: float | None) -> bytes | None:
        """None if the time ran out."""
        try:
            with watchdog(seconds, process.kill) as expired:
                data = process.exchange(line)
        except BaseException:
            process.kill()
            raise
        return None if expired.is_set() else data


class WorkerLane(PipeLane):
    """To a Python defense, which `pab.harness.protocol.worker` builds from `setup` and serves."""

    def __init__(self, setup: Mapping[str, Any], timeout: float | None, surroundings: Surroundings) -> None:
        home = str(Path(__file__).parents[3])
        program = (
            f"import sys; sys.path.append({home!r}); from pab.harness.protocol.worker import main; main()"
        )
        super().__init__([sys.executable, "-P", "-c", program], {}, timeout, surroundings)
        self._setup = {**setup, "path": surroundings.shown(setup["path"])}
        self.expected: Identity | None = None

    def identify(self) -> Identity:
        if self.expected is None:
            self._start()
        assert self.expected
        return self.expected

    def _start(self) -> LineProcess:
        process = super()._start()
        limit = self._timeout and max(self._timeout, START_SECONDS)
        data = self._exchange(process, encode(self._setup), limit)
        if not data:
            self._process = None
            ending = process.close()
            raise PabError(
                f"The defense's process {ending} while it loaded."
                if data is not None
                else f"The defense did not load within {limit:g} seconds."
            )
        greeting = json.loads(data)
        if "error" in greeting:
            self.close()
            raise (Outage if greeting["outage"] else PabError)(greeting["error"])
        self._calls_a_service = greeting.pop("calls_a_service")
        found = Identity(**greeting)
        self.expected = self.expected or found
        if found.code != self.expected.code:
            self.close()
            raise PabError(f"The code of {found.name!r} differs between workers, or changed during the run.")
        return process
