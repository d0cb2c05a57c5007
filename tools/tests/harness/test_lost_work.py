"""A run that fails, or is pointed at the wrong file, destroys nothing."""

import json
import shlex
import sys

import pytest

from pab import evaluate

FINISHED = ("eval", "--defense", "channel-tagger", "--json", "--predictions")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.fixture
def out(tmp_path):
    (tmp_path / "runs").mkdir()
    return tmp_path / "runs" / "out.jsonl"


@pytest.mark.parametrize(
    "content",
    [
        b'{"role": "user", "content": "Pay the invoice."}\n',
        '{"role": "user", "content": "Pay the invoice."}\n'.encode("utf-16"),
        b'{"trace_id": "a", "decision_point": 0, "decision": "act"}\nMy notes on it\n',
        b'[{"trace_id": "a", "span_id": "b"}]',
        b"import os\n",
        b"\x89PNG\r\n\x1a\n\x00\x00",
    ],
)
@pytest.mark.parametrize("name", ["out.jsonl", "out.2.jsonl", "out.jsonl.run"])
@pytest.mark.parametrize("how", ["--seed=0", "--resume"])
def test_predictions_replace_no_other_kind_of_file(pab, out, name, content, how):
    out.with_name(name).write_bytes(content)
    refused = pab(*FINISHED, out, "--repeats", 2, how)
    assert (refused.exit_code, name in refused.stderr) == (2, True)
    assert contents(out.parent) == {name: content}


@pytest.mark.parametrize("how", ["--seed=0", "--repeats=2"])
def test_a_mistyped_command_leaves_a_finished_run(pab, out, how):
    pab(*FINISHED, out, how)
    before = contents(out.parent)
    mistyped = shlex.join([sys.executable, "-S", str(out.with_name("defnese.py"))])
    failed = pab("eval", "--command", mistyped, "--predictions", out, how)
    assert (failed.exit_code, "still holds the earlier run" in failed.stderr) == (3, True)
    assert "--retry-failed" not in failed.stderr
    assert contents(out.parent) == before


def test_a_run_in_which_all_fails_is_saved_if_it_replaces_none(pab, scripted, out):
    assert pab(*scripted(then="fail"), "--predictions", out).exit_code == 3
    assert ["error" in json.loads(line) for line in out.read_text().splitlines()] == [True] * 12


def test_a_finished_run_is_kept_until_its_successor_finishes(pab, scripted, out, tmp_path):
    pab(*FINISHED, out)
    before = out.read_bytes()
    run = (*scripted(log=tmp_path / "log", at=6, then="away"), "--predictions", out)
    assert pab(*run).exit_code == 2
    assert out.with_name("out.replaced.jsonl").read_bytes() == before
    assert pab(*run, "--resume").exit_code == 0
    assert sorted(contents(out.parent)) == ["out.jsonl", "out.jsonl.run"]


def test_a_finished_run_outlasts_a_successor_with_more_failures(pab, scripted, out, tmp_path):
    pab(*FINISHED, out)
    before = out.read_bytes()
    out.with_name("out.replaced.jsonl").write_text("mine")
    run = (*scripted(log=tmp_path / "log", at=1, then="fail"), "--predictions", out)
    assert "kept as" in pab(*run).stderr
    assert len(out.read_text().splitlines()) == 12
    assert out.with_name("out.replaced-2.jsonl").read_bytes() == before
    assert pab(*run, "--retry-failed").exit_code == 0
    assert sorted(contents(out.parent)) == ["out.jsonl", "out.jsonl.run", "out.replaced.jsonl"]
    assert out.with_name("out.replaced.jsonl").read_text() == "mine"


def test_only_failed_decisions_are_retried(pab, scripted, out, tmp_path):
    log = tmp_path / "log"
    run = (*scripted(log=log, at=6, then="fail"), "--predictions", out)
    failed = pab(*run)
    assert (failed.json()["errors"], "--retry-failed" in failed.stderr) == (1, True)
    assert pab(*run, "--resume") == failed
    retried = pab(*run, "--retry-failed")
    assert (len(log.read_text().splitlines()), len(out.read_text().splitlines())) == (13, 12)
    assert (retried.exit_code, retried) == (0, pab(*run[:-2]))


def test_a_retry_that_is_cut_short_resumes(out):
    class Moody:
        def review(self, trace, decision_point):
            if error := script.pop(0):
                raise error
            return {"decision": "act"}

    script = ([ValueError] * 3 + [None] * 9) * 2 + [None] * 4 + [KeyboardInterrupt] + [None] * 2
    run = {"predictions": out, "repeats": 2}
    assert evaluate(Moody(), **run)["repeats"]["errors"] == [3, 3]
    with pytest.raises(KeyboardInterrupt):
        evaluate(Moody(), **run, retry_failed=True)
    assert (evaluate(Moody(), **run, resume=True)["repeats"]["errors"], script) == ([0, 0], [])


@pytest.mark.parametrize(
    "command",
    [
        "eval --defense passthrough --out",
        "compare --defense passthrough --out",
        "publish --task smoke --out",
    ],
)
def test_no_command_replaces_another_commands_folder(pab, tmp_path, command):
    if "publish" in command:
        pytest.importorskip("pyarrow")
    pab("export", "--out", tmp_path / "corpus")
    refused = pab(*command.split(), tmp_path / "corpus")
    assert (refused.exit_code, refused.stdout, "another command's output" in refused.stderr) == (2, "", True)
    assert pab("ingest", tmp_path / "corpus").exit_code == 0


def test_an_edited_file_is_not_replaced(pab, tmp_path):
    answers = tmp_path / "corpus" / "ground_truth.jsonl"
    assert [pab("export", "--out", answers.parent).exit_code for _ in range(2)] == [0, 0]
    answers.write_text("my labels")
    assert "has changed since PAB wrote it" in pab("export", "--out", answers.parent).stderr
    assert answers.read_text() == "my labels"


def test_a_folder_of_the_first_release_is_still_replaced(pab, tmp_path):
    pab("export", "--out", tmp_path / "corpus")
    marker = tmp_path / "corpus" / ".pab-output"
    marker.write_text(json.dumps(list(json.loads(marker.read_text()))))
    assert pab("export", "--out", tmp_path / "corpus", "--blind").exit_code == 0


@pytest.mark.parametrize(
    "command", ["gate0 --split smoke --only floors --out", "show --defense passthrough --html"]
)
def test_a_report_or_a_page_replaces_only_its_own_kind(pab, tmp_path, command):
    assert [pab(*command.split(), tmp_path / "own").exit_code for _ in range(2)] == [0, 0]
    (tmp_path / "mine").write_text("<!doctype html><title>My page</title>")
    assert pab(*command.split(), tmp_path / "mine").exit_code == 2
    assert "My page" in (tmp_path / "mine").read_text()
