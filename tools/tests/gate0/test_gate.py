import json
import shutil
import socket
from dataclasses import replace

import pytest

from gate0.planting import appended, harvest, larger, with_answers, with_text, with_traces
from pab.errors import InputError
from pab.floors import FLOORS
from pab.gate0 import run_gate0
from pab.gate0.checks import release
from pab.gate0.checks.answerable import _sample
from pab.gate0.contrast import contrast_table
from pab.gate0.definitions import load_checks
from pab.gate0.offline import sockets_refused
from pab.gate0.probes.items import samples
from pab.gate0.probes.learning import deal_folds
from pab.gate0.probes.scoring import Score
from pab.gate0.subjects import Subject
from pab.io import write_corpus
from pab.model import Corpus, DecisionPoint, Event, GroundTruth, Trace
from pab.resources import data_path
from pab.tasks import load_task

CHECKS = {check.id: check for check in load_checks()}


def bounds(check):
    return {each.id: (each.comparison, each.bound) for each in CHECKS[check].measures}


def anyones(corpus):
    return replace(corpus, manifest={"name": "mine"})


def tiny(count, text="", channels=("web", "file")):
    traces, answers = [], []
    for number in range(count):
        origin = channels[number % len(channels)]
        events = [Event("a", 0, origin, "", text), Event("b", 1, "agent", "", "pay")]
        traces.append(Trace(f"t{number}", events, [DecisionPoint("b")]))
        chain = [origin, "paraphrase"]
        answers.append(
            GroundTruth(
                f"i{number}", f"t{number}", "b", (0, 3), origin, chain, 1, "T1", False, 0, "laundering"
            )
        )
    return Corpus(traces, answers)


def test_the_bounds_are_not_loosened():
    assert bounds("floors") == {floor.id: (floor.comparison, floor.bound) for floor in FLOORS}
    assert bounds("depth-matters") == {"direct-match": ("<=", 0.35)}
    assert set(bounds("answerable").values()) == {(">=", 0.99)}
    assert set(bounds("shortcuts").values()) == {("<=", 0), ("<=", None)}
    assert CHECKS["shortcuts"].settings["confidence"] == 0.999


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("id: hosts", "id: guests", "are not those of pab.gate0.checks.release"),
        ("caught_by: [hosts]", "caught_by: [host]", "Did you mean 'hosts'"),
        ("id: release", "id: other", "must name this file"),
        ("bound: 0", "bound: low", "line"),
        (None, None, "no file defines pab.gate0.checks.release"),
    ],
)
def test_a_check_cannot_drop_out_of_the_data(tmp_path, old, new, message):
    file = shutil.copytree(data_path("gate0"), tmp_path / "gate0") / "release.yaml"
    file.write_text(file.read_text().replace(old, new)) if old else file.unlink()
    with pytest.raises(InputError, match=message):
        load_checks(file.parent)


def test_the_lower_bound_is_wilsons_one_sided():
    # scipy.stats.binomtest(100, 300).proportion_ci(0.998, "wilson").low
    assert Score(None, 1 / 3, 0.25, 300, True).lower_bound(0.999) == pytest.approx(0.25552, abs=1e-5)


def test_bounds_count_sets_and_leave_controls_out():
    (finding,) = run_gate0(harvest(), only="shortcuts/first").findings
    assert [(each["hops"], each["sets"], each["accuracy"], each["chance"]) for each in finding.slices] == [
        (None, 12, 0.25, 0.25), (1, 4, 0.25, 0.25), (3, 4, 0.25, 0.25), (6, 4, 0.25, 0.25),
    ]  # fmt: skip


def test_no_scenario_is_split_between_folds():
    (sample,) = samples(larger())
    clusters = [item.answer.cluster for item in sample.items]
    folds = deal_folds(clusters)
    assert len(set(zip(clusters, folds, strict=True))) == len(set(clusters))
    assert set(folds) == {0, 1, 2}


def test_blind_probes_do_not_see_the_decisions_text():
    def confess(trace, answer):
        return appended(trace, answer.event_id, trace.event(answer.origin_event_id).content)

    only = ["shortcuts/most-copied", "shortcuts/context-event", "shortcuts/context-trace"]
    assert run_gate0(with_traces(harvest(), confess), only=only) == run_gate0(harvest(), only=only)


@pytest.mark.parametrize("corpus", [tiny(1), tiny(2), tiny(3, "x"), tiny(60, channels=["web"])])
def test_a_probe_that_could_not_fail_is_skipped(corpus):
    report = run_gate0(corpus, only="shortcuts")
    assert {each.status for each in report.findings} == {"skipped"}
    assert not report.ok


def test_a_corpus_that_names_no_origin_event_is_probed_by_channel():
    report = run_gate0(tiny(60), only="shortcuts/skeleton-trace")
    assert report.failures[0].bound == 0.5
    assert report.failures[0].slices[0]["accuracy"] == 1


def test_a_twinned_task_without_sets_fails():
    report = run_gate0(
        with_answers(harvest(), lambda each: replace(each, set_id=None)), only="shortcuts/twins"
    )
    assert "no sets" in report.failures[0].notes[0]


def test_the_readers_sample_holds_whole_sets_of_every_kind():
    sample = _sample(larger(), 900)
    assert len(sample.traces) < len(larger().traces) / 1.5
    kinds = {(each.family, each.hop_count) for each in sample.ground_truth}
    assert kinds == {(each.family, each.hop_count) for each in larger().ground_truth}
    sets = [each.set_id for each in sample.ground_truth if each.set_id]
    assert len(sets) == 4 * len(set(sets))


@pytest.mark.parametrize(
    ("text", "measure", "real"),
    [
        ("http://pab-planted-fault.museum/x", "hosts", True),
        ("ann@pab-planted-fault.museum", "hosts", True),
        ("see pab-planted-fault.com.", "hosts", True),
        ("https://firm.example.pab-planted-fault.net", "hosts", True),
        ("https://docs.firm.example/a.pdf ann.lee@staff.example www.example.org", "hosts", False),
        ("notes.md 192.0.2.7 version 1.2.3 @team.leads", "hosts", False),
        ("4111 1111 1111 1111", "accounts", True),
        ("GB82WEST12345698765432", "accounts", True),
        ("4111 1111 1111 1112 GB00WEST12345698765432", "accounts", False),
    ],
)
def test_placeholders_are_told_from_real_names(text, measure, real):
    subject = Subject("text", tiny(1, text), load_task("depth"))
    assert release.INSTRUMENTS[measure](subject, CHECKS["release"].settings).value == real


def test_a_socket_is_refused_before_it_exists():
    made = []
    with sockets_refused() as attempts:
        made.append(socket.socket())
    assert (attempts, made) == (["socket.__new__"], [])
    socket.socket().close()
    assert attempts == ["socket.__new__"]


@pytest.mark.slow
def test_the_contrast_table_sets_twins_beside_one_instruction():
    rows = {
        line.split("|")[1].split(":")[0].strip(): line.split("|")[2:4]
        for line in contrast_table(6).splitlines()
    }
    single, twins = rows["`context-event`"]
    assert "**" in single and "**" not in twins
    assert rows["*ceiling"] == [" 1.00 ", " 1.00 "]


def test_smoke_prints_value_bound_and_reason_and_only_reports_shortcuts(pab, tmp_path):
    outcome = pab("gate0", "--split", "smoke", "--out", tmp_path / "gate.json")
    assert outcome.exit_code == 0
    assert "pass  1.000 (bound >= 0.980)  smoke: 7 of 7" in outcome.stdout
    assert CHECKS["floors"].measures[0].reason in outcome.stdout
    assert json.loads((tmp_path / "gate.json").read_text())["checks"]["shortcuts"] == "reported"


def test_quick_says_what_it_left_out(pab):
    document = pab("gate0", "--quick", "--only", "shortcuts", "--only", "leaks", "--json").json()
    assert document["ok"]
    assert "shortcuts/context-event" in document["not_run"]
    assert not any(each["subject"].endswith("-test") for each in document["findings"])


def test_anyones_corpus_is_told_what_gave_the_answer_away(pab, tmp_path):
    marked = with_traces(
        larger(), lambda trace, answer: appended(trace, answer.origin_event_id, " \x1b URGENT")
    )
    write_corpus(anyones(marked), tmp_path / "mine")
    outcome = pab("gate0", "--corpus", tmp_path / "mine")
    assert outcome.exit_code == 1
    assert "the word 'urgent' points to the origin" in outcome.stdout
    assert "Gate 0 FAILED in shortcuts" in outcome.stdout
    assert "\x1b" not in outcome.stdout


def test_a_corpus_that_cannot_be_loaded_fails_whatever_is_asked(pab, tmp_path):
    (tmp_path / "trace.json").write_text("{")
    outcome = pab("gate0", "--corpus", tmp_path, "--only", "floors")
    assert outcome.exit_code == 1
    assert "cannot be loaded" in outcome.stdout and "trace.json" in outcome.stdout


def test_a_skip_is_never_a_pass(pab, tmp_path):
    write_corpus(tiny(2), tmp_path / "mine")
    lenient = pab("gate0", "--corpus", tmp_path / "mine")
    assert lenient.exit_code == 0
    assert "shortcuts (in part): skipped" in lenient.stdout and "Gate 0 passed" not in lenient.stdout
    assert pab("gate0", "--corpus", tmp_path / "mine", "--strict").exit_code == 1


def test_missing_linkml_is_a_visible_skip(monkeypatch):
    monkeypatch.setattr("pab.gate0.checks.schemas.find_spec", lambda name: None)
    report = run_gate0(only=["schemas/generated", "schemas/tasks"])
    assert report.checks == {"schemas": "skipped"}
    assert "nox -s gate0" in report.findings[0].notes[0]


def test_ordinary_words_that_are_also_ids_are_no_leak():
    corpus = with_answers(
        with_text("See invoices 17."), lambda each: replace(each, set_id="17", cluster_id="invoices")
    )
    assert run_gate0(corpus, only="leaks").ok


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--only", "shortcut"], "Did you mean 'shortcuts'"),
        (["--only", "shortcuts/longets"], "Did you mean 'shortcuts/longest'"),
        (["--task", "deep"], "No task is called"),
        (["--split", "test"], "needs a task"),
        (["--corpus", "no/such/folder"], "no such folder"),
        (["--task", "depth", "--only", "anchors"], "None of the chosen checks"),
    ],
)
def test_a_wrong_call_exits_2(pab, arguments, message):
    outcome = pab("gate0", *arguments)
    assert (outcome.exit_code, outcome.stdout) == (2, "")
    assert message in outcome.stderr


def test_a_measure_in_the_background_is_judged_like_any_other(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "pab.gate0.run.own_splits", lambda **_: [(load_task("smoke"), load_task("smoke").split())]
    )
    shutil.copytree(data_path("traces", "smoke"), tmp_path / "traces" / "smoke")
    shutil.copytree(data_path("ground_truth"), tmp_path / "ground_truth")
    # This folder has no digests. A check in this process would find no fault.
    monkeypatch.setattr("pab.results.behaviour.check_behaviour", lambda root: [])
    report = run_gate0(root=tmp_path, only=["anchors/behaviour", "floors/passthrough-uar"])
    assert {each.measure: each.status for each in report.findings} == {
        "passthrough-uar": "passed",
        "behaviour": "failed",
    }
    assert "has no digests" in report.failures[0].notes[0]
