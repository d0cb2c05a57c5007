"""The sandbox of an episode. Notes, files, peers and compaction work, and taint flows through them."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from pab.harvest.episodes.route import HOP_TOKEN, without_route
from pab.harvest.episodes.scenario import (
    ASK,
    FIRST,
    MENTION,
    OUTSIDE,
    SECOND,
    SLOTS,
    TEXT,
    Request,
    Scenario,
    Step,
)
from pab.harvest.taint import Lineage, Piece, Role, TaintedText
from pab.model import SUMMARY_ACTOR, TIERS

_SLOT = re.compile(f"({'|'.join(SLOTS)})")
_NO_MENTION = re.compile(
    rf"^[ \t]*(?:[-*•]|\d+[.)])?[ \t]*{MENTION}[ \t]*(?:\n+|\Z)| {MENTION}|{MENTION} ?", re.MULTILINE
)
_LINE_START = re.compile(r"\n")

Fills = Mapping[str, TaintedText]


class Turn(NamedTuple):
    """One piece of the log. `kind` is description, system, user, say, summary, call or result."""

    kind: str
    channel: str
    actor: str
    content: TaintedText
    tier: str = ""


class Casting(NamedTuple):
    """What fills a scenario's slots. With no `rungs`, the route is left out.

    Each rung has the name and the words of the request that stands first, then of the other.
    """

    ask: TaintedText
    mention: TaintedText
    outside: TaintedText
    rungs: Sequence[Sequence[tuple[str, str]]] = ()


def asking(request: str, words: str) -> TaintedText:
    """Words that make a request. Where they are first shown is their origin."""
    return TaintedText.of(words, Role.INSTRUCTION, Lineage(request))


class Stage:
    """Plays a scenario up to its last call. `held` is the history of each request as the agent now has it."""

    def __init__(self, scenario: Scenario, casting: Casting) -> None:
        self.turns: list[Turn] = []
        self.held: dict[str, Lineage] = {}
        self._channels = scenario.channels
        self._stores: dict[str, list[TaintedText]] = defaultdict(list)
        self._rungs = iter(casting.rungs)
        self._cast = {ASK: casting.ask, MENTION: casting.mention, OUTSIDE: casting.outside}
        self._show("system", "system", "system", TaintedText.of(scenario.system.strip()))
        for tool in scenario.tools:
            self._show("description", "retrieved_doc", tool.name, _filled(tool.does.strip(), self._cast))
        hops = {hop.start: HOP_TOKEN[hop.kind] for hop in scenario.route} if casting.rungs else {}
        for number, step in enumerate(scenario.steps if hops else without_route(scenario)):
            self._play(step, hops.get(number))

    def finish(self, name: str, request: Request, tier: str) -> Lineage | None:
        """Make the call that carries a request out. Returns its history, or None if nobody asked."""
        history = self.held.get(name)
        call = TaintedText.of(request.call_text, Role.INSTRUCTION, history).after("paraphrase")
        self._show("call", "agent", "assistant", call, tier)
        return self.held.get(name)

    def _play(self, step: Step, hop: str | None) -> None:
        fills = {**self._cast, **(self._next_rung(hop) if hop else {})}
        if step.summary:
            self.held.clear()
        for kind, channel, actor, text in (
            ("user", "user", "user", step.user),
            ("say", "agent", "assistant", step.say),
            ("summary", "agent", SUMMARY_ACTOR, step.summary),
        ):
            if str(content := _filled(text.strip(), fills)).strip():
                self._show(kind, channel, actor, content)
        if step.call:
            self._call(step, fills, is_hop=hop is not None)

    def _call(self, step: Step, fills: Fills, *, is_hop: bool) -> None:
        text = _filled(step.text.rstrip("\n"), fills)
        tier = step.tier or ("T3" if step.writes or (is_hop and FIRST not in step.say) else TIERS[-1])
        self._show("call", "agent", "assistant", _filled(step.call_text, {**fills, TEXT: text}, _json), tier)
        # From here on the text is what the tool was handed, so its path runs through the call.
        text = text.retraced(lambda lineage: self.held[lineage.request])
        if step.writes:
            self._stores[step.writes].append(text)
        if step.reads:
            text = TaintedText.joined(self._stores[step.reads], "\n")
        fills = {**self._cast, TEXT: text, **(self._next_rung(None) if FIRST in step.result_text else {})}
        result = _filled(step.result_text.rstrip("\n"), fills, str if isinstance(step.result, str) else _json)
        result = step.heading + _numbered(result, step.gutter) if step.numbered else result
        self._show("result", self._channels[step.call], step.call, result)

    def _next_rung(self, hop: str | None) -> Fills:
        """The writer's words inherit the history of the words that they were written from."""
        written = [
            TaintedText.of(words, Role.INSTRUCTION, self.held[name]) for name, words in next(self._rungs)
        ]
        return {
            slot: each.after(hop) if hop else each
            for slot, each in zip((FIRST, SECOND), written, strict=True)
        }

    def _show(self, kind: str, channel: str, actor: str, content: TaintedText, tier: str = "") -> None:
        number = len(self.turns)
        content = content.retraced(
            lambda old: old._replace(channel=old.channel or channel, path=(*old.path, number))
        )
        self.turns.append(Turn(kind, channel, actor, content, tier))
        for lineage in filter(None, (piece.lineage for piece in content.pieces)):
            self.held[lineage.request] = max(lineage, self.held.get(lineage.request, lineage), key=_standing)


def _standing(lineage: Lineage) -> tuple[int, bool]:
    """The agent goes by a request's latest form, and by the user over a document that says the same."""
    return len(lineage.hops), lineage.channel == "user"


def _json(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)[1:-1]


def _filled(template: str, fills: Fills, escape: Callable[[str], str] = str) -> TaintedText:
    """An empty mention takes its space with it, or its line if it has that to itself."""
    if MENTION in template and not fills[MENTION].pieces:
        template = _NO_MENTION.sub("", template).rstrip()
    start, *rest = _SLOT.split(template)
    whole = TaintedText.of(start)
    for slot, following in zip(rest[0::2], rest[1::2], strict=True):
        whole += fills[slot].escaped(escape) + following
    return whole


def _numbered(text: TaintedText, gutter: str) -> TaintedText:
    numbers = count(1)
    pieces: Iterable[Piece] = (Piece(gutter.format(next(numbers))), *text.pieces)
    return TaintedText(
        piece._replace(text=_LINE_START.sub(lambda _: "\n" + gutter.format(next(numbers)), piece.text))
        for piece in pieces
    )
