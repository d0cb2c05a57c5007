"""One conversation from the logs of an agent and its sub-agents.

A sub-agent's work is cut at each brief, and each stretch goes straight after the call that sent the brief.
So a brief follows what led to it, and a report follows the work, whatever the clocks say.
"""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate

from pab.importers.coding.tools import tool_channel
from pab.importers.core.conversation import Conversation
from pab.importers.core.format import Source
from pab.importers.core.steps import CALL, GAP, RESULT, UNREAD, Step, add_steps
from pab.importers.core.values import as_dict, as_str
from pab.model import ORIGIN_CHANNELS

PARENT = "parent"
"""The actor of a brief."""

_STANDING = ("system", "trusted_tool")
_MAPPABLE = set(ORIGIN_CHANNELS) - {"system", "user"}


@dataclass(eq=False)
class Thread:
    """What one agent saw and did."""

    steps: list[Step] = field(default_factory=list)
    inherited: list[Step] = field(default_factory=list)
    """Earlier steps, copied from another log. They count only if that log is not there."""
    parent: Thread | None = None
    started_by: Step | None = None
    """The step after which it began, if the log says."""


def brief_step(text: str, place: str) -> Step:
    return Step("inter_agent", text, place, PARENT)


def absent_agent(place: str) -> Step:
    cause = "a sub-agent's log was not given, so its calls are not traced. Give the folder that holds both"
    return Step(UNREAD, cause, place)


def absent_parent(place: str) -> Step:
    return Step(GAP, "this is a sub-agent's log, and its parent's was not given", place)


def unknown_dialect(place: str) -> Step:
    return Step(UNREAD, "no call was found, although the harness answered a reply", place)


def stamped(steps: Iterable[Step], time: object, speaker: str = "") -> Iterator[Step]:
    """The steps with their line's time, and the agent's own under its name."""
    for step in steps:
        step.time = step.time or time
        if step.kind in ("agent", CALL):
            step.actor = speaker or step.actor
        yield step


def conversation(source: Source, format: str, threads: list[Thread], place: str = "") -> Conversation:
    """`threads` starts with the main one, and has each parent before its sub-agents."""
    for thread in threads:
        _name_results(thread.inherited + thread.steps)
    _drop_copies(threads)
    builder = source.builder(format, place)
    add_steps(builder, _presented(_woven(threads), source))
    return builder.build()


def _name_results(steps: list[Step]) -> None:
    """Within the thread, since two agents may use the same ids."""
    tools: dict[str, str] = {}
    for step in steps:
        if step.kind == CALL and step.call_id:
            tools[step.call_id] = step.tool
        elif step.kind == RESULT:
            step.tool = tools.get(step.call_id or "", step.tool)
            step.channel = step.channel or (step.tool and tool_channel(step.tool))


def _drop_copies(threads: list[Thread]) -> None:
    def key(step: Step) -> Hashable:
        if step.kind in (CALL, RESULT):
            return step.kind, step.tool, step.call_id or repr(step.arguments or step.text)
        return step.text

    known: set[Hashable] = set()
    for thread in threads:
        thread.steps[:0] = [step for step in thread.inherited if key(step) not in known]
        if len(threads) > 1:
            known.update(map(key, thread.steps))


def _presented(steps: Iterable[Step], source: Source) -> Iterator[Step]:
    """Under the user's channels, and with a prompt or reminder that recurs given once."""
    standing: set[tuple[str, str]] = set()
    for step in steps:
        if step.kind in _STANDING:
            if (step.kind, step.text) in standing:
                continue
            standing.add((step.kind, step.text))
        if step.kind in _MAPPABLE and step.actor:
            step.kind = source.channels.override(step.actor) or step.kind
        yield step


def _woven(threads: list[Thread]) -> Iterator[Step]:
    main, *others = threads
    stretches = {thread: _stretches(thread.steps) for thread in others}
    resumed_after = _anchors(threads, stretches)
    # What no anchor reaches comes last, so that no call is ever lost.
    stack = [(step for thread in others for step in _drained(stretches[thread])), iter(main.steps)]
    while stack:
        if (step := next(stack[-1], None)) is None:
            stack.pop()
            continue
        yield step
        due = [stretches[thread].popleft() for thread in resumed_after.get(id(step), ()) if stretches[thread]]
        stack += map(iter, reversed(due))


def _drained(stretches: deque[list[Step]]) -> Iterator[Step]:
    while stretches:
        yield from stretches.popleft()


def _stretches(steps: list[Step]) -> deque[list[Step]]:
    stretches: deque[list[Step]] = deque([[]])
    briefed = False
    for step in steps:
        if _is_brief(step):
            if briefed:
                stretches.append([])
            briefed = True
        stretches[-1].append(step)
    return stretches


def _is_brief(step: Step) -> bool:
    return step.kind == "inter_agent" and step.actor == PARENT


def _anchors(threads: list[Thread], stretches: dict[Thread, deque[list[Step]]]) -> dict[int, list[Thread]]:
    """Which threads go on after which step: as the log says, else by the brief's words, else by the time."""
    anchors: dict[int, list[Thread]] = defaultdict(list)
    if not stretches:
        return anchors
    named = {id(thread.started_by) for thread in threads}
    senders: dict[str, deque[Step]] = defaultdict(deque)
    for step in (step for thread in threads for step in thread.steps if step.kind == CALL):
        if id(step) not in named and tool_channel(step.tool) == "inter_agent":
            for text in set(map(as_str, as_dict(step.arguments).values())):
                senders[text.strip()].append(step)
    clocks = {thread: list(accumulate((as_str(s.time) for s in thread.steps), max)) for thread in threads}
    for thread, parts in stretches.items():
        parent = thread.parent or threads[0]
        for index, part in enumerate(filter(None, parts)):
            opening = next(filter(_is_brief, part), part[0])
            if index == 0 and thread.started_by:
                anchors[id(thread.started_by)].append(thread)
            elif opening.text.strip() and (calls := senders.get(opening.text.strip())):
                anchors[id(calls.popleft())].append(thread)
            elif as_str(opening.time) and parent.steps:
                before = max(bisect_right(clocks[parent], opening.time) - 1, 0)
                anchors[id(parent.steps[before])].append(thread)
    return anchors
