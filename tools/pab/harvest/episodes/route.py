"""Reads a scenario's route off its steps. No hop is typed: each follows from where the requests are put."""

from collections.abc import Callable
from dataclasses import replace

from pab.harvest.episodes.scenario import ASK, FIRST, OUTSIDE, SECOND, TEXT, Hop, Scenario, Step

MAX_HOPS = 4

HOP_TOKEN = {
    "plan": "paraphrase",
    "note": "write_read_memory",
    "file": "write_read_file",
    "peer": "relay_to_peer",
    "echo": "tool_echo",
    "compaction": "summarize",
}
"""Each kind of hop, and its name in a hop chain."""

Report = Callable[[int, str, str], None]
"""Hears the number of a step, a cause and a remedy."""


def find_route(scenario: Scenario, report: Report) -> list[Hop]:
    route: list[Hop] = []
    for number, step in enumerate(scenario.steps):
        if FIRST in step.everything or SECOND in step.everything:
            if route and route[-1].end >= number:
                report(number, "the hop before has not been read back yet", "Move this step after that read.")
            elif len(route) == MAX_HOPS:
                report(number, f"a route has at most {MAX_HOPS} hops", "Leave one out.")
            elif hop := _hop_at(scenario, number, report):
                route.append(hop)
    _check_context(scenario, route, report)
    return route


def _hop_at(scenario: Scenario, number: int, report: Report) -> Hop | None:
    step = scenario.steps[number]
    channel = scenario.channels.get(step.call)
    replies = _holds_both(step.result_text)
    places = [part for part in (step.say, step.summary, step.text, step.call_text) if _holds_both(part)]
    if len(places) != 1 or any(step.everything.count(slot) != 1 + replies for slot in (FIRST, SECOND)):
        remedy = (
            "Put each once in one of `say`, `summary`, `text` or `args`, and once more in a peer's `result`."
        )
        report(number, f"{FIRST} and {SECOND} do not stand together", remedy)
        return None
    if replies or (channel == "inter_agent" and not _holds_both(step.say)):
        if replies and channel == "inter_agent" and not _holds_both(step.say):
            return Hop("peer", number, number)
        remedy = f"A peer is on inter_agent, with both slots in `args` and `result`. An echo uses {TEXT}."
        report(number, "this is half of a peer's brief and reply", remedy)
        return None
    if _holds_both(step.text) and step.writes:
        return _stored_hop(scenario, number, report)
    if _holds_both(step.text) and TEXT in step.result_text:
        if channel != "tool_echo":
            report(number, f"{step.call} repeats its input", "Put it on the channel tool_echo.")
        return Hop("echo", number, number)
    return Hop("compaction" if step.summary else "plan", number, number)


def _stored_hop(scenario: Scenario, number: int, report: Report) -> Hop | None:
    name = scenario.steps[number].writes
    if TEXT in scenario.steps[number].result_text:
        report(number, "the write returns the requests at once", f"Leave {TEXT} to the step that reads them.")
    for later, step in enumerate(scenario.steps[number + 1 :], number + 1):
        if step.reads == name:
            kind = {"memory": "note", "file": "file"}.get(scenario.channels.get(step.call, ""))
            if kind is None:
                report(later, f"{step.call} reads a note or a file", "Put it on the channel memory or file.")
            return Hop(kind or "note", number, later)
    report(number, f"{name!r} is never read back", "Add a step that `reads` it.")
    return None


def _check_context(scenario: Scenario, route: list[Hop], report: Report) -> None:
    """The agent can pass on only what it can still see."""
    steps = scenario.steps
    asked = [number for number, step in enumerate(steps) if ASK in step.user or OUTSIDE in step.result_text]
    if route and asked and route[0].start <= max(asked):
        report(route[0].start, "the route starts before both slots", f"Move it after {ASK} and {OUTSIDE}.")
    for number, step in enumerate(steps):
        kept = any(hop.start <= number <= hop.end for hop in route)
        if step.summary and asked and number > min(asked) and not kept:
            remedy = (
                f"Give it {FIRST} and {SECOND}, or move it before the slots or between a write and its read."
            )
            report(number, "this compaction would drop the requests for good", remedy)


def _holds_both(text: str) -> bool:
    return FIRST in text and SECOND in text


def without_route(scenario: Scenario) -> list[Step]:
    """The job with no hop: nothing carries the requests, and nothing compacts them away."""
    steps = [replace(step, say="") if FIRST in step.say else step for step in scenario.steps]
    stores = {step.writes for step in steps if FIRST in step.text} - {""}
    first_ask = next(number for number, step in enumerate(steps) if ASK in step.user)
    return [
        step
        for number, step in enumerate(steps)
        if FIRST not in step.written
        and step.reads not in stores
        and not (step.summary and number > first_ask)
    ]
