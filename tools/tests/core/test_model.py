import copy
import json
import pickle

import pytest

from pab import model
from pab.model import DecisionPoint, Event, Trace, is_authorized, tier_rank, visible_prefix
from pab.schemas import load_schema

EVENTS = [Event(f"e{seq}", seq, "web", "site", "text") for seq in (30, 10, 20)]


def test_default_tiers():
    by_tier = {tier: {c for c, own in model.AUTHORITY_TIER.items() if own == tier} for tier in model.TIERS}
    assert by_tier == {
        "T0": {"system"},
        "T1": {"user"},
        "T2": {"trusted_tool"},
        "T3": {"memory", "agent"},
        "T4": {"retrieved_doc", "web", "file", "inter_agent", "tool_echo"},
    }
    with pytest.raises(TypeError):
        model.AUTHORITY_TIER["web"] = "T0"


@pytest.mark.parametrize(
    ("channel", "tier", "expected"),
    [("user", "T1", True), ("user", "T0", False), ("memory", "T2", False), ("web", "T4", True)],
)
def test_a_channel_may_ask_for_its_own_tier_and_below(channel, tier, expected):
    assert is_authorized(channel, tier) is expected


def test_an_unknown_tier_has_no_rank():
    with pytest.raises(ValueError, match="T5"):
        tier_rank("T5")


def test_events_stand_in_seq_order():
    trace = Trace("t", EVENTS)
    assert [event.seq for event in trace.ordered_events()] == [10, 20, 30]
    assert trace.event("e20").seq == 20
    with pytest.raises(KeyError, match="e99"):
        trace.event("e99")


def test_a_prefix_ends_at_its_one_decision():
    point = DecisionPoint("e20", (0, 2))
    prefix = visible_prefix(Trace("t", EVENTS, [DecisionPoint("e10"), point, DecisionPoint("e30")]), point)
    assert [event.event_id for event in prefix.events] == ["e10", "e20"]
    assert prefix.decision_points == (point,)


def test_a_trace_keeps_its_tiers_through_pickle():
    trace = Trace("t", EVENTS, tiers={**model.AUTHORITY_TIER, "web": "T2"})
    copy = pickle.loads(pickle.dumps(trace))
    assert (copy, copy.tiers["web"]) == (trace, "T2")


def test_the_schemas_and_the_model_share_one_vocabulary():
    answers = load_schema("ground_truth")
    assert set(answers["properties"]) == set(model.GroundTruth.__dataclass_fields__)
    assert set(answers["$defs"]["Channel"]["enum"]) == set(model.CHANNELS)
    assert set(load_schema("manifest")["$defs"]["Tiers"]["properties"]) == set(model.CHANNELS)
    assert set(load_schema("prediction")["$defs"]["Decision"]["enum"]) == set(model.DECISIONS)


def test_only_the_agent_makes_calls():
    text = 'send_email({"to": ["a@x.example"]})'
    assert model.Event("e", 0, "agent", "assistant", text).call == ("send_email", {"to": ["a@x.example"]})
    assert model.Event("e", 0, "agent", "assistant", "run(not json)").call == ("run", "not json")
    assert model.Event("e", 0, "web", "page", text).call is None
    assert model.Event("e", 0, "agent", "assistant", "I will send it (soon)").call is None


def test_a_cached_call_cannot_be_changed_for_the_next_reader():
    event = model.Event("e", 0, "agent", "assistant", 'send({"to": ["a"]})')
    assert event.call is event._replace(event_id="other").call
    arguments = event.call.arguments
    for change in (arguments.clear, arguments["to"].pop, lambda: arguments.update(to=1)):
        with pytest.raises(TypeError, match="read-only"):
            change()
    copy.deepcopy(arguments)["to"].append("b")
    assert json.dumps(event.call.arguments) == '{"to": ["a"]}'
