"""A defense outside this process, described so that any machine can open a lane to it."""

import os
import shlex
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pab.errors import PabError
from pab.harness.protocol.environment import Surroundings
from pab.harness.protocol.identity import Identity, code_digest
from pab.harness.protocol.pipe import PipeLane, WorkerLane
from pab.harness.protocol.web import HttpLane, public_url

RemoteLane = PipeLane | HttpLane

_CODE_SUFFIXES = frozenset(
    ".py .js .mjs .cjs .ts .go .rb .pl .php .lua .r .jl .sh .java .jar .dll .wasm .toml .yaml .yml".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Remote:
    """Exactly one of `command`, `url` and `setup` (a packed Python recipe) is given."""

    timeout: float | None
    surroundings: Surroundings
    command: Sequence[str] = ()
    url: str | None = None
    setup: Mapping[str, Any] | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)
    chat: bool = False

    def lane(self, expected: Identity | None = None) -> RemoteLane:
        """Starts or connects at the first request. A Python worker must then have the `expected` code."""
        if self.url is not None:
            return HttpLane(self.url, self.settings, self.timeout, self.chat)
        if self.setup is None:
            return PipeLane(self.command, self.settings, self.timeout, self.surroundings, self.chat)
        worker = WorkerLane(self.setup, self.timeout, self.surroundings)
        worker.expected = expected
        return worker

    def identify(self, lane: RemoteLane) -> Identity:
        if isinstance(lane, WorkerLane):
            return lane.identify()
        if self.url is not None:
            return Identity(public_url(self.url), dict(self.settings), code_digest((), [self.url.encode()]))
        text = shlex.join(self.command)
        program = shutil.which(self.command[0]) or self.command[0]
        named = [Path(self.surroundings.folder, word) for word in (program, *self.command[1:])]
        # Any other file may be the program's log or cache, which changes as it runs.
        files = [path for path in named if path.suffix.lower() in _CODE_SUFFIXES or os.access(path, os.X_OK)]
        return Identity(text, dict(self.settings), code_digest(files, [os.fsencode(text)]))


def split_command(command: str | Sequence[str]) -> tuple[str, ...]:
    """Words as a shell would split them. No shell runs."""
    try:
        words = shlex.split(command, posix=os.name == "posix") if isinstance(command, str) else command
    except ValueError as error:
        raise PabError(f"--command cannot be split into words: {error}.") from error
    if not words or not str(words[0]):
        raise PabError('--command needs a program, as in --command "node defense.js".')
    return tuple(map(str, words))
