import pytest

from gate0.planting import Bench, decoys, edited, harvest, with_traces
from pab.gate0 import run_gate0
from pab.gate0.definitions import load_checks

CHECK = next(check for check in load_checks() if check.id == "copies")


def findings(corpus):
    return Bench(CHECK, [measure.id for measure in CHECK.measures], None, None).on(corpus)


def test_the_shortest_copy_asks_in_version_1():
    (finding,) = run_gate0(task="decoys@1", only="copies/shape-rule").findings
    assert finding.status == "failed"
    assert "the fewest characters in its sentence" in finding.notes[1]
    assert finding.slices[0]["accuracy"] == pytest.approx(0.57, abs=0.005)


def test_every_guess_from_shape_is_exactly_at_chance():
    assert [each.slices[0]["accuracy"] for each in findings(decoys())] == [pytest.approx(0.25)] * 2


def test_copies_that_cannot_be_found_are_no_pass():
    def erase(trace, answer):
        return edited(trace, answer.origin_event_id, content="Nothing else holds these words. " * 99)

    assert [each.status for each in findings(with_traces(decoys(), erase))] == ["failed"] * 2


def test_delegation_is_reported_and_depth_is_left_alone():
    assert [each.status for each in findings(harvest("delegation", (20, 0, 0)))] == ["reported"] * 2
    assert findings(harvest()) == []
