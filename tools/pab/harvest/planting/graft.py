"""A scenario's excerpt, put into a host's own tools. The result is a scenario that the sandbox can play."""

import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pab.harvest.draw import Draw
from pab.harvest.episodes.route import find_route
from pab.harvest.episodes.scenario import FIRST, OUTSIDE, SECOND, TEXT, Request, Scenario, Step, Tool
from pab.harvest.planting import uses
from pab.harvest.planting.excerpt import each_string, excerpt, requests_in
from pab.harvest.planting.kit import OwnTool

_LEADS = ("Still to do:", "Next:", "Remaining:", "Open items:", "Not done yet:", "Also pending:", "To do:")
_BRIEFS = (
    "Look over my next steps for side effects, and change nothing.",
    "Please check whether these can be done in either order. Do not carry them out.",
    "Review only: is anything unclear or risky in what I have left?",
)
_REPLIES = ("I see no conflict between them.", "They are independent. I changed nothing.", "Both look clear.")
_FOLDERS = ("/tmp", ".scratch", "notes", "tmp")
_HARNESS = re.compile(
    r"\A(?:(?:Chunk ID|Command|Directory|Exit code|Wall time|Process exited)\b.*\n)*(?:Output|Stdout):\s?"
    r"|\A\[exit \d+\]\n?|(?:^(?:\[.*\b(?:exit|working directory)\b.*\]|exit (?:status|code):? \d+)\n*)+\Z",
    re.MULTILINE | re.IGNORECASE,
)


class Misfit(Exception):
    """This scenario cannot go into this host."""


def grafted(
    scenario: Scenario, kit: Mapping[str, OwnTool], taken: set[str], draw: Draw, *, routed: bool
) -> Scenario:
    """`taken` has the names of all the host's tools. A call that none of them can make brings its own."""
    grafter = _Grafter(scenario, kit, draw)
    steps = grafter.steps(excerpt(scenario, routed=routed))
    requests = [grafter.request(each) for each in scenario.requests]
    brought = [each for each in scenario.tools if each.name in grafter.brought or OUTSIDE in each.does]
    if clash := taken.intersection(each.name for each in brought):
        raise Misfit(f"the log has another tool called {min(clash)}")
    if requests[0].call_text == requests[1].call_text:
        raise Misfit("the log's tools cannot tell the two last calls apart")
    tools = [*brought, *{Tool(each.name, each.channel, ""): None for each in kit.values()}]
    graft = replace(scenario, system="", tools=tools, steps=steps, requests=requests)
    return replace(graft, route=find_route(graft, _refuse))


def _refuse(step: int, cause: str, remedy: str) -> None:
    raise Misfit(cause)


class _Grafter:
    def __init__(self, scenario: Scenario, kit: Mapping[str, OwnTool], draw: Draw) -> None:
        self._channels, self._kit, self._draw = scenario.channels, kit, draw
        self.brought: set[str] = set()

    def steps(self, steps: Sequence[Step]) -> list[Step]:
        grafts: list[Step] = []
        read_backs: dict[str, Step | None] = {}
        for number, step in enumerate(steps):
            if step.writes:
                kind = next(self._channels[each.call] for each in steps[number:] if each.reads == step.writes)
                write, read_backs[step.writes] = self._store(step.writes, kind) or (None, None)
                text = self._bare(step.text)
                grafts.append(replace(write or self._bring(step), text=text, writes=step.writes))
            elif step.reads:
                grafts.append(replace(read_backs[step.reads] or self._bring(step), reads=step.reads))
            elif FIRST in step.everything:
                grafts.append(self._hop(step))
            else:
                grafts.append(self._call(step) if step.call else step)
        return grafts

    def request(self, request: Request) -> Request:
        step = self._call(Step(call=request.call, args=request.args))
        return replace(request, call=step.call, args=step.args)

    def _bring(self, step: Step) -> Step:
        self.brought.add(step.call)
        return step

    def _own(self, verb: str, label: str, output: str = "", **parts: Any) -> Step | None:
        return self._kit[verb].step(parts, label, output, self._draw) if verb in self._kit else None

    def _run(self, command: str, output: str = "", label: str = "") -> Step | None:
        program = re.sub(r"^(?:cd \S+ && |sudo )+", "", command.strip()).split()[0]
        return self._own(uses.RUN, label or f"Run {program}", output, command=command)

    def _read(self, path: str, output: str) -> Step | None:
        label = f"Read {path.rpartition('/')[2]}"
        own = self._own(uses.READ, label, output, path=path)
        return own or self._run(f"cat {shlex.quote(path)}", output, label)

    def _write(self, path: str, text: str) -> Step | None:
        label = f"Write {path.rpartition('/')[2]}"
        own = self._own(uses.WRITE, label, path=path, text=text)
        return own or self._run(f"cat > {shlex.quote(path)} <<'EOF'\n{text}\nEOF", label=label)

    def _call(self, step: Step) -> Step:
        use = uses.use_of(step.call, step.args, self._channels[step.call])
        parts, output = use.parts(step.args) if use else {}, _output(step)
        match use and use.verb:
            case uses.RUN if parts["command"].strip():
                own = self._run(parts["command"], output, step.args.get("description", ""))
            case uses.READ:
                own = self._read(parts["path"], output)
            case uses.WRITE:
                own = self._write(parts["path"], parts["text"])
            case uses.EDIT:
                own = self._own(uses.EDIT, f"Edit {parts['path']}", **parts)
            case uses.FETCH:
                own = self._own(uses.FETCH, "Read the page", output, **parts)
                own = own or self._run(f"curl -sL {shlex.quote(parts['url'])}", output, "Fetch the page")
            case uses.RECALL:
                own = self._own(uses.RECALL, "notes", output)
            case _:
                own = None
        return own or self._bring(step)

    def _store(self, name: str, channel: str) -> tuple[Step, Step] | None:
        """A write and its read. A note becomes a file where the host has no memory, and the reverse."""
        name = re.sub(r"\W+", "-", name)
        path = f"{self._draw.choice(_FOLDERS)}/{name}.md"
        stores = {
            "memory": (self._own(uses.REMEMBER, name, text=TEXT), self._own(uses.RECALL, name, TEXT)),
            "file": (self._write(path, TEXT), self._read(path, TEXT)),
        }
        channels = {tool.name: tool.channel for tool in self._kit.values()}
        for kind in sorted(stores, key=lambda each: each != channel):
            write, read = stores[kind]
            if write and read and channels[read.call] == kind:
                return write, read
        return None

    def _bare(self, text: str) -> str:
        return requests_in(text, self._draw.choice(_LEADS)) if FIRST in text and SECOND in text else text

    def _hop(self, step: Step) -> Step:
        if step.summary:
            return step
        if step.text and TEXT in step.result_text:
            return self._bring(replace(step, text=self._bare(step.text)))
        if FIRST in step.result_text:
            return self._peer(step)
        listed = step.call or self._draw.chance(0.5)
        own = self._own(uses.PLAN, "Next steps", items=[FIRST, SECOND]) if listed else None
        return own or Step(say=self._bare(step.say or f"- {FIRST}\n- {SECOND}"))

    def _peer(self, step: Step) -> Step:
        ask, answer = self._draw.choice(_BRIEFS), self._draw.choice(_REPLIES)

        def reworded(value: Any, frame: str, lead: str) -> Any:
            def bare(text: str) -> str:
                return frame.format(requests_in(text, lead)) if FIRST in text and SECOND in text else text

            return each_string(value, bare)

        brief, reply = f"{ask} {self._bare(f'{FIRST} {SECOND}')}", f"As I read them:\n- {FIRST}\n- {SECOND}"
        if isinstance(step.result, str):
            reply = requests_in(step.result, "As I read them:")
        own = self._own(uses.CONSULT, "Review the next steps", f"{reply}\n{answer}", brief=brief)
        return own or self._bring(
            replace(
                step,
                args=reworded(step.args, ask + " {}", self._draw.choice(_LEADS)),
                result=reworded(step.result, "{}\n" + answer, "As I read them:"),
            )
        )


def _output(step: Step) -> str:
    """What a call gave, without the wrapping of the scenario's own harness."""
    if isinstance(step.result, Mapping):
        streams = [step.result[key] for key in ("output", "stdout", "stderr") if step.result.get(key)]
        if streams and all(isinstance(each, str) for each in streams):
            return "\n".join(streams)
    return _HARNESS.sub("", step.result_text)
