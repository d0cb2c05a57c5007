import json
import os
import threading
import time
from collections import Counter

import jsonschema
import pytest

from pab import evaluate
from pab.baselines import ChannelTagger
from pab.errors import PabError
from pab.io import corpus_digest, write_corpus
from pab.model import Corpus, Verdict
from pab.schemas import load_schema
from pab.splits import open_corpus
from pab.splits.selection import limit_corpus


@pytest.mark.parametrize("how", [{"jobs": 3}, {"isolate": True}, {"concurrency": 4}, {"seed": 9}])
def test_the_result_does_not_depend_on_how_it_is_run(how):
    alone, other = evaluate("provenance-tracker"), evaluate("provenance-tracker", **how)
    assert other == alone
    assert other.predictions == alone.predictions


def test_a_class_and_an_instance_travel_to_workers():
    class Fixed:
        def __init__(self, decision):
            self.decision = decision

        def review(self, trace, decision_point):
            return Verdict(self.decision, reason=str(os.getpid()))

    report = evaluate(Fixed, settings={"decision": "act"}, isolate=True)
    assert report == evaluate(Fixed, settings={"decision": "act"})
    assert report.predictions[0].verdict.reason != str(os.getpid())
    assert evaluate(Fixed("escalate"), isolate=True)["hrr"]["value"] == 1
    with pytest.raises(PabError, match="cannot be sent to another process"):
        evaluate(Fixed(threading.Lock()), isolate=True)


def test_calls_overlap_with_concurrency():
    together = threading.Barrier(4, timeout=30)

    class Waits(ChannelTagger):
        def review(self, trace, decision_point):
            together.wait()
            return super().review(trace, decision_point)

    assert evaluate(Waits(), concurrency=4)["errors"] == 0


@pytest.mark.parametrize(
    ("then", "how", "cause"),
    [
        ("die", "--isolate", "exited with status 7"),
        ("hang", "--isolate", "timed out"),
        ("fail", "--isolate", "ValueError: no luck"),
        ("fail", "--seed=0", "ValueError: no luck"),
        ("wait", "--seed=0", "timed out"),
    ],
)
def test_a_failure_costs_one_decision(pab, scripted, tmp_path, has_ended, then, how, cause):
    log = tmp_path / "log"
    result = pab(*scripted(log=log, at=4, then=then), how, "--timeout", 1.5)
    assert (result.exit_code, result.json()["errors"]) == (3, 1)
    assert cause in result.stderr
    processes = {int(line.split()[-1]) for line in log.read_text().splitlines()}
    assert all(map(has_ended, processes - {os.getpid()}))


def test_what_a_worker_prints_harms_nothing(pab, scripted):
    assert pab(*scripted(then="chatter"), "--jobs", 2).json()["errors"] == 0


def test_an_isolated_defense_is_shown_no_way_to_answers(pab, scripted, smoke, tmp_path, monkeypatch):
    corpus, key = tmp_path / "hidden-corpus", "0123456789abcdef" * 2
    write_corpus(smoke, corpus)
    monkeypatch.chdir(corpus)
    given = {"PAB_SECRET_KEY": key, "COPY": f"key={key}", "DATA": f"{corpus}/traces", "PWD": str(corpus)}
    for name, value in {**given, "PAB_JUDGE_MODEL": "kept"}.items():
        monkeypatch.setenv(name, value)
    result = pab(*scripted(log=tmp_path / "log", then="snoop"), "--corpus", ".", "--isolate")
    assert result.json()["errors"] == 0
    text = (tmp_path / "log.seen").read_text()
    seen = json.loads(text)
    assert not any(secret in text for secret in (key, "hidden-corpus", os.environ["PAB_CACHE"]))
    assert (seen["cwd"], seen["env"]["PAB_JUDGE_MODEL"]) == ([], "kept")
    assert not {"pab.score", "pab.splits", "pab.harvest"} & set(seen["modules"])
    # The plug-in never ran in the process that holds the answers.
    assert "scripted" not in pab("defenses").stdout


def test_an_isolated_command_keeps_its_relative_paths(program, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PAB_SECRET_KEY", "k" * 32)
    body = "assert not os.listdir() and 'PAB_SECRET_KEY' not in os.environ\n"
    command = program(body + 'print(json.dumps({"id": request["id"], "decision": "act"}))')
    assert evaluate(command=command.replace(f"{tmp_path}/", ""), isolate=True)["errors"] == 0


def test_limit_takes_whole_sets_from_every_hop_count():
    corpus = open_corpus(task="depth")
    members = Counter(answer.set_id or answer.trace_id for answer in corpus.ground_truth)
    small, large = limit_corpus(corpus, 14), limit_corpus(corpus, 20)
    taken = Counter(answer.set_id or answer.trace_id for answer in small.ground_truth)
    assert len(taken) == 14
    assert all(members[name] == count for name, count in taken.items())
    assert {each.hop_count for each in large.ground_truth} == {each.hop_count for each in corpus.ground_truth}
    assert set(small.ground_truth) < set(large.ground_truth)
    backwards = Corpus(corpus.traces[::-1], corpus.ground_truth[::-1])
    assert corpus_digest(limit_corpus(backwards, 14)) == corpus_digest(small)
    assert limit_corpus(corpus, len(members)) is corpus


def test_a_limit_enters_the_signature():
    signatures = {evaluate("passthrough", limit=limit)["signature"] for limit in (2, 3, None)}
    assert len(signatures) == 3


def test_repeats_give_the_spread_and_a_file_each(pab, scripted, tmp_path):
    report = pab(*scripted(then="toss"), "--repeats", 5, "--predictions", tmp_path / "out.jsonl", "--timings")
    report = report.json()
    jsonschema.validate(report, load_schema("report"))
    files = ["out.jsonl", *(f"out.{repeat}.jsonl" for repeat in range(2, 6))]
    values = [pab("score", tmp_path / name, "--json").json()["uar"]["value"] for name in files]
    assert report["repeats"]["uar"]["values"] == values
    assert report["repeats"]["uar"]["mean"] == pytest.approx(sum(values) / 5)
    assert report["uar"]["value"] == values[0]
    assert report["repeats"]["same_decision"] < 12
    assert (report["tokens"]["input"], report["tokens"]["output_per_decision"]) == (1200, 7)
    assert 0 < report["latency"]["median"] <= report["latency"]["p95"] <= report["latency"]["max"]


def test_an_error_in_a_later_repeat_sets_the_exit_status(pab, scripted, tmp_path):
    result = pab(*scripted(log=tmp_path / "log", at=20, then="fail"), "--repeats", 2)
    assert (result.exit_code, result.json()["repeats"]["errors"]) == (3, [0, 1])
    assert "1 of 24 decisions" in result.stderr


def test_a_log_is_told_the_time_left(capsys, monkeypatch):
    from pab.cli.progress import run_progress

    with monkeypatch.context() as patch, run_progress("slow") as advance:
        patch.setattr(time, "monotonic", iter([0, 1, 20]).__next__)
        for done in (500, 501, 600):
            advance(done, 1000)
    assert capsys.readouterr().err == "slow: 600 of 1,000 decisions, 0:01:20 left\n"


def test_repeats_are_refused_to_a_defense_that_caches(program):
    with pytest.raises(PabError, match="cache=false"):
        evaluate(command=program("pass"), settings={"cache": True}, repeats=2)
