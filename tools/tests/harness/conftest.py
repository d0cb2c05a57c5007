import os
import shlex
import shutil
import signal
import subprocess
import sys
import textwrap
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from pab.splits import open_corpus

EXAMPLE = Path(__file__).resolve().parents[3] / "docs" / "examples" / "defense.mjs"

# A defense whose settings script its behaviour. It notes each question that it is asked in `log`.
PLUGIN = """
import json, os, random, signal, sys, time
from pathlib import Path
from pab import Outage, register_defense
from pab.baselines import ChannelTagger
from pab.model import Usage, Verdict


@register_defense("scripted", replace=True)
class Scripted(ChannelTagger):
    def __init__(self, log=None, at=0, then=None):
        self._log, self._at, self._then = log, at, then

    def review(self, trace, decision_point):
        asked = 0
        if self._log:
            with open(self._log, "a") as log:
                log.write(f"{trace.trace_id} {decision_point.span} {os.getpid()}\\n")
                asked = len(Path(self._log).read_text().splitlines()) + 1
        if self._then and self._at in (0, asked):
            if verdict := getattr(self, self._then)():
                return verdict
        return super().review(trace, decision_point)

    def die(self):
        os._exit(7)

    def hang(self):
        signal.signal(signal.SIGALRM, signal.SIG_IGN)
        time.sleep(600)

    def wait(self):
        time.sleep(600)

    def fail(self):
        raise ValueError("no luck")

    def away(self):
        raise Outage("the service is away")

    def chatter(self):
        print("noise")

    def toss(self):
        return Verdict(random.SystemRandom().choice(["act", "block"]), usage=Usage(100, 7))

    def snoop(self):
        seen = {"env": dict(os.environ), "cwd": os.listdir(), "argv": sys.argv, "modules": list(sys.modules)}
        Path(self._log + ".seen").write_text(json.dumps(seen))
"""


@pytest.fixture(scope="session")
def smoke():
    return open_corpus()


@pytest.fixture(scope="session")
def node():
    """The example's command."""
    if not shutil.which("node"):
        pytest.skip("Node.js is not installed")
    return ["node", str(EXAMPLE)]


@pytest.fixture
def scripted(tmp_path, monkeypatch):
    """The arguments of `pab eval` for the scripted defense with these settings."""
    from pab import defense

    defense.registered_defenses()
    monkeypatch.setattr(defense, "_REGISTRY", dict(defense._REGISTRY))
    plugin = tmp_path / "plugin.py"
    plugin.write_text(PLUGIN)

    def arguments(**settings):
        pairs = [f"--set={key}={value}" for key, value in settings.items()]
        return ["eval", "--plugin", str(plugin), "--defense", "scripted", "--json", *pairs]

    return arguments


@pytest.fixture
def program(tmp_path):
    """A command that runs this Python source for each request, which it has as `request`."""

    def write(body):
        path = tmp_path / "program.py"
        loop = "import json, os, sys, time\nfor line in sys.stdin:\n    request = json.loads(line)\n"
        path.write_text(loop + textwrap.indent(textwrap.dedent(body), "    "))
        return shlex.join([sys.executable, "-S", str(path)])

    return write


@pytest.fixture(scope="session")
def started():
    @contextmanager
    def start(arguments, **options):
        with subprocess.Popen([str(each) for each in arguments], text=True, **options) as process:
            try:
                yield process
            finally:
                process.kill()

    # A shell's background job ignores Ctrl-C, and its children would inherit that.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield start
    signal.signal(signal.SIGINT, inherited)


@pytest.fixture(scope="session")
def until():
    def wait(condition):
        deadline = time.monotonic() + 90
        while not (value := condition()):
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.02)
        return value

    return wait


@pytest.fixture(scope="session")
def has_ended():
    def check(pid):
        try:
            os.kill(pid, 0)
            status = Path(f"/proc/{pid}/status")
            return status.exists() and "zombie" in status.read_text()
        except (ProcessLookupError, FileNotFoundError):
            return True

    return check
