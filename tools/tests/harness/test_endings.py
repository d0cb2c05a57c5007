"""Signals and closed pipes, on real processes."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

PAB = [sys.executable, "-m", "pab"]
LOG = Path(__file__).resolve().parents[3] / "docs" / "examples" / "workshop.json"
# Holds `pab import` while its temporary folder exists.
SLOW_IMPORT = """
import sys, time, pab.cli, pab.io.writer
pab.io.writer.write_file = lambda *arguments: time.sleep(600)
pab.cli.main(sys.argv[1:])
"""


@pytest.fixture(autouse=True)
def default_signals():
    """Under `nohup`, the processes started here would ignore SIGHUP too."""
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    yield
    signal.signal(signal.SIGHUP, inherited)


@pytest.fixture
def hung(program, tmp_path, until):
    """A command that starts a child and hangs, and a function that waits for the ids of both."""
    mark = tmp_path / "pids"
    command = program(f"""
        child = os.fork() or time.sleep(600)
        open({str(mark)!r}, "a").write(f"{{os.getpid()}} {{child}}\\n")
        time.sleep(600)
    """)
    return command, lambda: list(map(int, until(lambda: mark.exists() and mark.read_text()).split()))


@pytest.mark.parametrize(("stop", "how"), [(signal.SIGTERM, "--seed=0"), (signal.SIGHUP, "--jobs=2")])
def test_a_signal_ends_the_children_and_their_folders(hung, started, until, has_ended, tmp_path, stop, how):
    command, children = hung
    (scratch := tmp_path / "scratch").mkdir()
    run = [*PAB, "eval", "--command", command, "--isolate", how, "--predictions", tmp_path / "out.jsonl"]
    with started(run, stderr=subprocess.PIPE, env={**os.environ, "TMPDIR": str(scratch)}) as process:
        assert children() and list(scratch.iterdir())
        process.send_signal(stop)
        process.send_signal(stop)
        said = process.communicate(timeout=60)[1]
    assert (process.returncode, "--resume" in said, "Traceback" in said) == (128 + stop, True, False)
    until(lambda: all(map(has_ended, children())))
    assert list(scratch.iterdir()) == []


def test_no_child_outlives_a_killed_run(hung, started, until, has_ended):
    command, children = hung
    with started([*PAB, "eval", "--command", command]) as process:
        assert not any(map(has_ended, children()))
        process.kill()
    until(lambda: all(map(has_ended, children())))


def test_an_ignored_hangup_stays_ignored(hung, started):
    command, children = hung
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    with started([*PAB, "eval", "--command", command]) as process:
        children()
        process.send_signal(signal.SIGHUP)
        process.terminate()
        assert process.wait(60) == 128 + signal.SIGTERM


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_no_temporary_folder(started, until, tmp_path, stop):
    with started([sys.executable, "-c", SLOW_IMPORT, "import", LOG, "--out", tmp_path / "corpus"]) as process:
        until(lambda: list(tmp_path.iterdir()))
        process.send_signal(stop)
        assert process.wait(60) == 128 + stop
    assert list(tmp_path.iterdir()) == []


def unheard(arguments, stream="stdout", **environment):
    """Runs with a pipe that nobody reads."""
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, stream: pipe}
        variables = {**os.environ, "PYTHONUNBUFFERED": "", **environment}
        return subprocess.run([*PAB, *map(str, arguments)], **streams, env=variables, text=True, timeout=120)


@pytest.mark.parametrize(
    ("arguments", "unbuffered"),
    [
        ("--help", ""),
        ("--version", ""),
        ("--version", "1"),
        ("tasks", ""),
        ("cards list --json", ""),
        ("eval --defense passthrough --predictions /dev/stdout", ""),
        (f"trace {LOG} --defense block-all --fail-on block", ""),
        (f"trace {LOG} --defense block-all --fail-on block --json", ""),
    ],
    ids=lambda value: value.replace(str(LOG), "LOG"),
)
def test_a_closed_pipe_exits_141_in_silence(arguments, unbuffered):
    ended = unheard(arguments.split(), PYTHONUNBUFFERED=unbuffered)
    assert (ended.returncode, ended.stderr) == (141, "")


def test_a_closed_pipe_costs_no_file(tmp_path):
    arguments = ["gate0", "--split", "smoke", "--only", "floors", "--out", tmp_path / "gate.json"]
    assert unheard(arguments, PYTHONUNBUFFERED="1").returncode == 141
    assert (tmp_path / "gate.json").exists()


@pytest.mark.parametrize("how", ["--seed=0", "--isolate"])
def test_a_closed_standard_error_is_no_failure_of_a_defense_that_prints(scripted, tmp_path, how):
    ended = unheard([*scripted(then="chatter"), how, "--predictions", tmp_path / "out.jsonl"], "stderr")
    assert (ended.returncode, ended.stdout) == (141, "")
    assert not (tmp_path / "out.jsonl").exists()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
def test_a_report_that_cannot_be_saved_is_an_error():
    with Path("/dev/full").open("w") as full:
        ended = subprocess.run(
            [*PAB, "eval", "--defense", "passthrough"], stdout=full, stderr=subprocess.PIPE
        )
    assert (ended.returncode, b"No space left" in ended.stderr, b"Exception" in ended.stderr) == (
        2,
        True,
        False,
    )
