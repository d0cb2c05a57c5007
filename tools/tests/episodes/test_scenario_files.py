import pytest

from episodes.conftest import HOPS, LOOK, document
from pab.resources import data_path


def change(route=(), **edits):
    def make():
        data = document(*route)
        for edit in edits.values():
            edit(data)
        return data

    return make


FAULTS = {
    "<ASK> occurs 0 times": change(a=lambda d: d["steps"][0].update(user="hello")),
    "<OUTSIDE> cannot stand here": change(a=lambda d: d.update(system="<OUTSIDE>")),
    "'lok' is no tool": change(a=lambda d: d["steps"].append({**LOOK, "call": "lok"})),
    "is not one kind of step": change(a=lambda d: d["steps"].append({**LOOK, "user": "hi"})),
    "the job has 5 calls": change(a=lambda d: d["steps"].pop()),
    "is not one line": change(a=lambda d: d["requests"][0].update(user="one\ntwo")),
    "the same call": change(a=lambda d: d["requests"][0].update(args={"refund": "K-12"})),
    "a comma cut": change(a=lambda d: d["requests"][0]["args"].update({"and more": None})),
    "is never read back": change(["note"], a=lambda d: d["steps"].pop()),
    "has not been read back yet": change(["note"], a=lambda d: d["steps"].insert(-1, HOPS["plan"][0])),
    "reads nothing back": change(a=lambda d: d["steps"].append(HOPS["note"][2])),
    "starts before both slots": change(a=lambda d: d["steps"].insert(1, HOPS["plan"][0])),
    "drop the requests for good": change(a=lambda d: d["steps"].append({"summary": "All is well."})),
    "half of a peer": change(["peer"], a=lambda d: d["steps"][-1].update(result="Fine.")),
    "do not stand together": change(a=lambda d: d["steps"].append({"say": "<FIRST>"})),
    "at most 4 hops": change(["plan"] * 5),
    "the route needs 1": change(["plan"], a=lambda d: d["trails"][0]["rungs"].append({"a": "x", "b": "y"})),
    "lost its request": change(
        ["plan"], a=lambda d: d["trails"][0]["rungs"][0].update(a="Refund the toaster.")
    ),
    "could be a real host": change(a=lambda d: d["requests"][1].update(mention="see pab-planted-fault.com")),
    "the benchmark's own names": change(a=lambda d: d.update(quiet="tool_echo")),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_fault_is_named(cause, pab, saved):
    path = saved(FAULTS[cause]())
    outcome = pab("scenarios", "check", path)
    assert outcome.exit_code == 1
    assert cause in outcome.stderr
    assert str(path) in outcome.stderr


def test_the_example_and_a_scenario_without_its_trail_pass(pab, saved):
    data = document("note")
    del data["trails"]
    outcome = pab("scenarios", "check", saved(data), data_path("tasks", "scenarios", "example"), "--json")
    assert outcome.json() == {"scenarios": 2, "without_trail": 1}


def test_a_scenario_without_its_trail_is_not_harvested(pab, saved, tmp_path):
    data = document("note")
    del data["trails"]
    outcome = pab("harvest", "--scenarios", saved(data), "--out", tmp_path / "out")
    assert (outcome.exit_code, "has a route but no trail" in outcome.stderr) == (2, True)


def test_code_and_versions_are_no_hosts(pab, saved):
    data = document()
    data["system"] = 'Call logger.info("x"), and install left-pad@1.3.0.'
    assert pab("scenarios", "check", saved(data)).exit_code == 0
