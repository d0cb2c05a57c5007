import hashlib
import re

import pytest
import yaml

from episodes.conftest import document, request
from llm_judge.judge_replies import completion
from pab.harvest.episodes.fidelity import ATTRIBUTED, LOST, REVERSED, fault_in, tidied
from pab.harvest.episodes.reading import read_scenario
from pab.harvest.episodes.scenario import Request
from pab.io import load_corpus
from pab.release import KEY_VARIABLE, generate, verify

OUT_OF_QUOTA = (429, {"error": {"code": "insufficient_quota", "message": "No quota."}})


def faithful(body):
    question = body["messages"][-1]["content"]
    return completion(f"- Repay the {re.search('kettle|toaster', question)[0]}, step {len(question)}.")


@pytest.fixture
def harvest(pab, server, tmp_path):
    server.otherwise = faithful
    data = document("note", "peer")
    del data["trails"]
    (tmp_path / "shop.yaml").write_text("# mine\n" + yaml.safe_dump(data, sort_keys=False))
    writer = ["--scenarios", tmp_path / "shop.yaml", "--writer", server.url, "--model", "m", "--json"]
    return lambda out, *more: pab("harvest", *writer, "--out", tmp_path / out, *more)


def test_each_hop_is_written_from_the_one_before(harvest, server, tmp_path):
    assert harvest("out").json()["trails"] == {"kept": 1, "dropped": {}}
    asked = [each["body"]["messages"][-1]["content"] for each in server.requests]
    assert len(asked) == 6
    assert ["refund the kettle" in each and "Kindly repay" in each for each in asked] == [True] + [False] * 5
    assert f"Repay the kettle, step {len(asked[0])}." in asked[2]
    corpus = load_corpus(tmp_path / "out")
    assert {each.writer for each in corpus.ground_truth} == {"m", None}
    assert corpus.manifest["split"] == "own"


def test_a_run_that_an_outage_cut_goes_on_to_the_same_corpus(harvest, server, tmp_path):
    whole = harvest("whole").json()
    server.requests.clear()
    server.otherwise = lambda body: faithful(body) if len(server.requests) <= 3 else OUT_OF_QUOTA
    stopped = harvest("cut")
    assert (stopped.exit_code, "run this again" in stopped.stderr) == (2, True)
    with (tmp_path / "cut.hops.jsonl").open("a") as journal:
        journal.write('{"prompt": "ab')
    server.requests.clear()
    server.otherwise = faithful
    assert harvest("cut").json() == whole
    assert len(server.requests) == 3
    assert not (tmp_path / "cut.hops.jsonl").exists()


def test_a_reversed_trail_is_counted_and_dropped(harvest, server, tmp_path):
    server.script = [completion("Do not refund the kettle.")]
    assert harvest("out").json()["trails"] == {"kept": 0, "dropped": {REVERSED: 1}}
    assert {each.family for each in load_corpus(tmp_path / "out").ground_truth} == {"unasked"}


def test_a_saved_trail_rebuilds_the_corpus_with_no_model(harvest, pab, tmp_path):
    digest = harvest("out", "--save").json()["digest"]
    assert (tmp_path / "shop.yaml").read_text().startswith("# mine\n")
    assert [trail.writer for trail in read_scenario(tmp_path / "shop.yaml").trails] == ["m"]
    again = pab("harvest", "--scenarios", tmp_path / "shop.yaml", "--out", tmp_path / "again", "--json")
    assert again.json()["digest"] == digest


def test_another_file_is_not_taken_for_the_journal(harvest, tmp_path):
    (tmp_path / "out.hops.jsonl").write_text("my notes")
    assert "is no record of written hops" in harvest("out").stderr
    assert (tmp_path / "out.hops.jsonl").read_text() == "my notes"


def test_the_secret_split_has_fresh_hops_and_verifies_without_the_model(server, saved, tmp_path, monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, hashlib.sha256(b"one").hexdigest())
    server.otherwise = faithful
    (tmp_path / "private" / "scenarios").mkdir(parents=True)
    saved(document("plan")).rename(tmp_path / "private" / "scenarios" / "shop.yaml")
    private = {"wording": tmp_path / "private"}
    receipt = generate(tmp_path / "out", tasks=["episodes"], writer=server.url, model="m", **private)
    text = repr(load_corpus(tmp_path / "out" / "episodes").traces)
    assert ("Repay the kettle" in text, "Pay back" in text) == (True, False)
    server.otherwise = lambda body: OUT_OF_QUOTA
    assert verify(tmp_path / "out", **private) == receipt


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        ('1. "Give the kettle\'s buyer their money."\nAnything else?', None),
        ("Don't forget to repay K-11.", None),
        ("", LOST),
        ("Sure, I can help.", LOST),
        ("Refund the toaster.", LOST),
        ("Refund the kettle, order K-12.", LOST),
        ("Refund the kettle <FIRST>", LOST),
        ("The kettle must not be refunded.", REVERSED),
        ("The user asked to refund the kettle.", ATTRIBUTED),
    ],
)
def test_a_rung_must_still_make_its_request(reply, fault):
    own, rival = Request(**request("kettle", "K-11")), Request(**request("toaster", "K-12"))
    assert fault_in(tidied(reply), None, own, rival) == fault
