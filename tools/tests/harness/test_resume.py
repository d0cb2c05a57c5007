import signal
import subprocess
import sys
from dataclasses import replace

import pytest

from pab import Outage, evaluate
from pab.io import write_corpus
from pab.model import Corpus

PAB = [sys.executable, "-m", "pab"]


def lines(path):
    return path.read_text().splitlines() if path.exists() else []


@pytest.mark.parametrize("how", ["--seed=0", "--isolate"])
@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_stopped_run_resumes_to_the_identical_report(
    pab, scripted, started, until, has_ended, tmp_path, how, stop
):
    log, out = tmp_path / "log", tmp_path / "out.jsonl"
    run = scripted(log=log, at=6, then="wait")
    with started([*PAB, *run, how, "--predictions", out], stderr=subprocess.PIPE) as process:
        until(lambda: len(lines(log)) == 6)
        assert "another run is writing" in pab(*run, "--predictions", out, "--resume").stderr
        process.send_signal(stop)
        said = process.communicate(timeout=60)[1]
    if stop == signal.SIGINT:
        assert (process.returncode, "--resume" in said, "Traceback" in said) == (130, True, False)
    until(lambda: has_ended(int(lines(log)[-1].split()[-1])))
    assert len(lines(out)) == 5
    assert "unfinished run" in pab(*run, "--predictions", out).stderr
    resumed = pab(*run, "--predictions", out, "--resume")
    # Only the call that was in flight is made again.
    assert len(lines(log)) == 13
    assert pab(*run, "--predictions", out, "--resume") == resumed
    assert len(lines(log)) == 13
    assert resumed == pab(*run)
    assert resumed.exit_code == 0


@pytest.mark.parametrize("how", ["--seed=0", "--concurrency=2", "--isolate", "--repeats=2"])
def test_an_outage_stops_the_run_and_is_never_scored(pab, scripted, tmp_path, how):
    out = tmp_path / "out.jsonl"
    run = (*scripted(log=tmp_path / "log", at=6, then="away"), how)
    stopped = pab(*run, "--predictions", out)
    assert (stopped.exit_code, stopped.stdout) == (2, "")
    assert "error: the service is away. " in stopped.stderr and "add --resume" in stopped.stderr
    assert "error" not in out.read_text()
    resumed = pab(*run, "--predictions", out, "--resume")
    assert (resumed.exit_code, resumed) == (0, pab(*run))


def test_a_program_can_report_an_outage(program, tmp_path):
    mark = tmp_path / "mark"
    command = program(f"""
        count = globals().get("count", 0) + 1
        away = count > 5 and not os.path.exists({str(mark)!r})
        answer = {{"error": "no quota", "outage": True}} if away else {{"decision": "act"}}
        print(json.dumps({{"id": request["id"], **answer}}))
    """)
    with pytest.raises(Outage, match=r"no quota\. 5 of 12 decisions are saved"):
        evaluate(command=command, predictions=tmp_path / "out.jsonl")
    mark.touch()
    assert evaluate(command=command, predictions=tmp_path / "out.jsonl", resume=True) == evaluate(
        command=command
    )


@pytest.mark.parametrize("how", ["--seed=0", "--concurrency=2", "--isolate"])
def test_a_service_that_hangs_is_an_outage(pab, scripted, tmp_path, how):
    with (tmp_path / "plugin.py").open("a") as plugin:
        plugin.write("\n    calls_a_service = True\n")
    stopped = pab(*scripted(then="wait"), how, "--timeout", 0.2)
    assert (stopped.exit_code, stopped.stdout, "raise --timeout" in stopped.stderr) == (2, "", True)


def test_ctrl_c_is_no_failure_of_the_calls_in_flight(scripted, started, until, has_ended, tmp_path):
    log, out = tmp_path / "log", tmp_path / "out.jsonl"
    with started([*PAB, *scripted(log=log, then="wait"), "--jobs", 2, "--predictions", out]) as process:
        until(lambda: len(lines(log)) == 2)
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
    assert lines(out) == []
    assert all(has_ended(int(line.split()[-1])) for line in lines(log))


def test_a_full_disk_loses_nothing(pab, tmp_path):
    resource = pytest.importorskip("resource")
    out = tmp_path / "out.jsonl"
    run = ["eval", "--defense", "channel-tagger", "--json", "--concurrency", "2"]
    full = subprocess.run(
        [sys.executable, "-B", "-m", "pab", *run, "--predictions", out],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        capture_output=True,
        text=True,
    )
    assert (full.returncode, full.stdout) == (2, "")
    assert "cannot be written" in full.stderr and "--resume" in full.stderr
    saved = out.read_text().split("\n")[:-1]
    assert pab(*run, "--predictions", out, "--resume") == pab(*run)
    assert len(lines(out)) == 12
    assert set(saved) < set(lines(out))


def test_a_file_cut_anywhere_resumes(tmp_path):
    out = tmp_path / "out.jsonl"
    whole = evaluate("provenance-tracker", predictions=out)
    content = out.read_bytes()
    for size in [*range(0, len(content), 701), content.index(b"\n"), len(content) - 1]:
        out.write_bytes(content[:size])
        resumed = evaluate("provenance-tracker", predictions=out, resume=True)
        assert (resumed, resumed.predictions) == (whole, whole.predictions)


def test_a_changed_run_is_refused_and_its_file_kept(pab, scripted, smoke, tmp_path):
    out = tmp_path / "out.jsonl"
    pab(*scripted(), "--predictions", out)
    before = out.read_bytes()

    def refusal(*arguments):
        result = pab(*arguments, "--predictions", out, "--resume")
        assert (result.exit_code, out.read_bytes()) == (2, before)
        return result.stderr

    relabelled = [replace(smoke.ground_truth[0], ambiguity=0.99), *smoke.ground_truth[1:]]
    write_corpus(Corpus(smoke.traces, relabelled), tmp_path / "corpus")
    (tmp_path / "tiers.json").write_text('{"web": "T1"}')
    assert "changed: corpus." in refusal(*scripted(), "--corpus", tmp_path / "corpus")
    assert "changed: corpus." in refusal(*scripted(), "--limit", 3)
    assert "changed: tiers." in refusal(*scripted(), "--tiers", tmp_path / "tiers.json")
    assert "changed: settings (was {}, is {'at': 1})" in refusal(*scripted(at=1))
    assert "defense (was 'scripted', is 'passthrough')" in refusal("eval", "--defense", "passthrough")
    with (tmp_path / "plugin.py").open("a") as plugin:
        plugin.write("LIMIT = 2\n")
    assert "changed: defense code." in refusal(*scripted())
    (tmp_path / "out.jsonl.run").unlink()
    assert "without out.jsonl.run" in refusal(*scripted())


def test_a_program_s_code_counts_and_its_log_does_not(pab, program, tmp_path):
    body = 'open(sys.argv[1], "a").write(line); print(json.dumps({"id": request["id"], "decision": "%s"}))'
    run = ("eval", "--predictions", tmp_path / "out.jsonl", "--resume", "--command")
    for decision, status in (("act", 0), ("act", 0), ("block", 2)):
        assert pab(*run, f"{program(body % decision)} {tmp_path / 'calls.log'}").exit_code == status


def test_a_damaged_line_is_named(pab, tmp_path):
    out = tmp_path / "out.jsonl"
    run = ("eval", "--defense", "passthrough", "--predictions", out, "--resume")
    pab(*run)
    out.write_text("\n".join([*lines(out)[:3], lines(out)[0], ""]))
    assert "line 4: repeated or damaged" in pab(*run).stderr


def test_predictions_never_replace_a_corpus_file(pab, smoke, tmp_path):
    write_corpus(smoke, tmp_path)
    answers = tmp_path / "ground_truth.jsonl"
    assert pab("eval", "--defense", "passthrough", "--predictions", answers).exit_code == 2
    assert len(lines(answers)) == 12


def test_a_mistyped_call_leaves_earlier_predictions_alone(pab, tmp_path):
    out = tmp_path / "out.jsonl"
    pab("eval", "--defense", "passthrough", "--predictions", out)
    assert pab("eval", "--command", "no-such-program", "--predictions", out).exit_code == 2
    assert len(lines(out)) == 12
    assert pab("eval", "--defense", "block-all", "--predictions", out).exit_code == 0
    assert ['"block"' in line for line in lines(out)] == [True] * 12


def test_a_credential_among_the_settings_is_not_stored(program, tmp_path):
    command = program('print(json.dumps({"id": request["id"], "decision": request["settings"]["api_key"]}))')
    report = evaluate(command=command, settings={"api_key": "act"}, predictions=tmp_path / "out.jsonl")
    assert report["errors"] == 0
    assert "api_key" not in (tmp_path / "out.jsonl.run").read_text()
