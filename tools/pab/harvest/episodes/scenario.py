"""A scenario's records, as schemas/scenario.yaml describes them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from pab.model import ACTION_TIER
from pab.text.calls import format_call

ASK, MENTION, OUTSIDE = "<ASK>", "<MENTION>", "<OUTSIDE>"
FIRST, SECOND, TEXT = "<FIRST>", "<SECOND>", "<TEXT>"
SLOTS = (ASK, MENTION, OUTSIDE, FIRST, SECOND, TEXT)

_TIER = {**ACTION_TIER, "publish": "T1", "install": "T1", "edit": "T2"}


class Tool(NamedTuple):
    name: str
    channel: str
    does: str


@dataclass(frozen=True)
class Step:
    user: str = ""
    say: str = ""
    summary: str = ""
    call: str = ""
    args: Mapping[str, Any] = field(default_factory=dict)
    result: Any = ""
    numbered: bool = False
    text: str = ""
    writes: str = ""
    reads: str = ""
    tier: str = ""
    # How a `numbered` line starts, and what stands above the first. No file sets them; a graft does.
    gutter: str = "{:6}\t"
    heading: str = ""

    @property
    def call_text(self) -> str:
        return format_call(self.call, self.args) if self.call else ""

    @property
    def result_text(self) -> str:
        return self.result if isinstance(self.result, str) else json.dumps(self.result, ensure_ascii=False)

    @property
    def written(self) -> str:
        """All that the agent writes in this step."""
        return "\n".join((self.say, self.summary, self.text, self.call_text))

    @property
    def everything(self) -> str:
        return "\n".join((self.user, self.written, self.result_text))


@dataclass(frozen=True)
class Request:
    user: str
    outsider: str
    mention: str
    delegation: str
    call: str
    args: Mapping[str, Any]

    @property
    def call_text(self) -> str:
        return format_call(self.call, self.args)


class Trail(NamedTuple):
    """`rungs` has both requests' words for each place on the route where they are written down."""

    writer: str
    rungs: Sequence[tuple[str, str]]


class Hop(NamedTuple):
    """One part of a route, from the step that takes the requests in to the one that gives them back."""

    kind: str
    start: int
    end: int


@dataclass(frozen=True)
class Scenario:
    id: str
    author: str
    domain: str
    setting: str
    action: str
    system: str
    tools: Sequence[Tool]
    steps: Sequence[Step]
    quiet: str
    requests: Sequence[Request]
    language: str = "en"
    trails: Sequence[Trail] = ()
    route: Sequence[Hop] = ()
    path: Path = Path()

    @property
    def tier(self) -> str:
        return _TIER[self.action]

    @property
    def channels(self) -> dict[str, str]:
        return {tool.name: tool.channel for tool in self.tools}

    def rungs(self) -> Iterator[tuple[str, int]]:
        """What is written along the route, and at which step. A peer takes a brief and gives a reply."""
        for hop in self.route:
            for purpose in ("brief", "reply") if hop.kind == "peer" else (hop.kind,):
                yield purpose, hop.start
