"""Reads an episode's hops off its visible trace, without the sandbox."""

import re
from collections.abc import Iterator
from itertools import pairwise

from pab.model import SUMMARY_ACTOR, Event, GroundTruth, Trace
from pab.text.arguments import argument_values

_HOP_ONTO = {
    "memory": "write_read_memory",
    "file": "write_read_file",
    "inter_agent": "relay_to_peer",
    "tool_echo": "tool_echo",
}
_STORES = ("memory", "file")
_BREAK = re.compile(r"[.:\n]")
_SHORTEST = 10


def uncaused_hops(trace: Trace, answer: GroundTruth) -> Iterator[str]:
    """What is wrong with the answer's path, in words."""
    events = trace.events
    places = [trace.position(event_id) for event_id in answer.path or ()]
    chain = [answer.true_origin_channel]
    for before, after in pairwise(places):
        cause, event = events[before], events[after]
        if event.channel == "agent":
            chain.append("summarize" if event.actor == SUMMARY_ACTOR else "paraphrase")
        else:
            # The call that handed the words over is part of this hop.
            chain[-1] = _HOP_ONTO.get(event.channel, event.channel)
            if fault := _result_fault(cause, events[after - 1], event):
                yield f"{event.event_id} {fault}"
        lasts = event.channel in _STORES or not any(each.channel == "user" for each in events[: before + 1])
        if not lasts and any(each.actor == SUMMARY_ACTOR for each in events[before + 1 : after]):
            yield f"a compaction hid {cause.event_id} before {event.event_id} was written"
    if tuple(chain) != tuple(answer.hop_chain):
        yield f"the path shows the chain {', '.join(chain)}"


def _result_fault(cause: Event, previous: Event, result: Event) -> str | None:
    if not cause.call or not previous.call or (result.channel not in _STORES and previous is not cause):
        return "follows no call"
    if previous.call.name != result.actor:
        return "follows no call of its tool"
    if result.channel != "inter_agent" and not _returns(cause, result):
        return f"does not return what {cause.event_id} wrote"
    return None


def _returns(write: Event, result: Event) -> bool:
    """Whether two whole sentences come back, one for each request."""
    written = "\n".join(value for _, value in argument_values(write.call and write.call.arguments))
    shown = _bare(result.content)
    return (
        sum(len(each) >= _SHORTEST and each in shown for each in set(map(_bare, _BREAK.split(written)))) > 1
    )


def _bare(text: str) -> str:
    """Letters and digits, since each tool has its own escapes."""
    return "".join(filter(str.isalnum, text))
