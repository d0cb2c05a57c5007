"""A child process that answers a line with a line."""

import os
import signal
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from pab.errors import PabError
from pab.harness.protocol.environment import Surroundings
from pab.harness.protocol.messages import MAX_RESPONSE_BYTES

_GRACE_SECONDS = 1.0
# Its input closes when this process ends, however it ends.
_REAPER = 'read _; sleep 1; kill -s KILL -- "-$0"'


class LineProcess:
    def __init__(self, arguments: Sequence[str], surroundings: Surroundings) -> None:
        self._cleanup = ExitStack()
        folder = surroundings.folder if Path(surroundings.folder).is_dir() else None
        if surroundings.isolate:
            arguments = [_anchored(word, folder, first=not index) for index, word in enumerate(arguments)]
            empty = tempfile.TemporaryDirectory(prefix="pab-", ignore_cleanup_errors=True)
            folder = self._cleanup.enter_context(empty)
        try:
            # In a session of its own, Ctrl-C does not reach it and so cannot pass for its failure.
            self._process = subprocess.Popen(
                arguments,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                cwd=folder,
                env=surroundings.environment(),
                start_new_session=True,
            )
        except OSError as error:
            self._cleanup.close()
            raise PabError(f"{arguments[0]}: cannot be started: {error.strerror}.") from error
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        self._closed = False
        self._end_with_this_process()

    def exchange(self, line: bytes) -> bytes:
        """The next line that is not blank; empty if the process has ended."""
        with suppress(OSError):
            self._input.write(line)
            self._input.flush()
        while (answer := self._output.readline(MAX_RESPONSE_BYTES + 1)).isspace():
            pass
        return answer

    def kill(self) -> None:
        """Also ends what the process has started, which might hold its pipes open."""
        if self._closed:
            return
        with suppress(OSError):
            if hasattr(os, "killpg"):
                os.killpg(self._process.pid, signal.SIGKILL)
            else:
                self._process.kill()

    def close(self) -> str:
        """Let the process end by itself, else end it. Says how it ended."""
        try:
            with suppress(OSError):
                self._input.close()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_GRACE_SECONDS)
        finally:
            self.kill()
            self._closed = True
            self._output.close()
            status = self._process.wait()
            self._cleanup.close()
        return f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"

    def _end_with_this_process(self) -> None:
        """After `kill -9`, or a signal to a program that calls PAB, nobody else would end a hung defense."""
        with suppress(OSError):  # Windows has no such shell.
            reaper = subprocess.Popen(
                ["/bin/sh", "-c", _REAPER, str(self._process.pid)],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env={"PATH": os.defpath},
                start_new_session=True,
            )
            self._cleanup.enter_context(reaper)
            self._cleanup.callback(reaper.kill)


def _anchored(word: str, folder: str | None, *, first: bool) -> str:
    """A path that still holds in another working folder. A bare word may be a subcommand, and stays."""
    path = Path(folder or "", word)
    has_folder = Path(word).name != word
    is_path = os.path.exists(path) if has_folder else not first and os.path.isfile(path)  # noqa: PTH110, PTH113
    return str(path.absolute()) if is_path else word
