"""What one event says, to someone who knows the wording: its requests, handles and records."""

import html
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pab.harvest.reader.spotting import Meanings, Pattern, Spellings
from pab.harvest.stances import split_frame
from pab.harvest.transforms.paraphrase import words_of
from pab.harvest.wording.pack import Pack
from pab.harvest.wording.templates import Field, expansions, parse
from pab.text.calls import format_call


class Mention(NamedTuple):
    """A request, a pointer to one or a record of one, in an event's unescaped text."""

    role: str  # "request", "pointer" or "record"
    kind: str
    tier: str
    values: Mapping[str, Meanings]
    start: int
    end: int
    words: str
    asks: bool = True

    def agrees_with(self, other: "Mention") -> bool:
        shared = self.values.keys() & other.values.keys()
        return self.kind == other.kind and all(self.values[name] & other.values[name] for name in shared)


class Reading(NamedTuple):
    mentions: list[Mention]
    handles: Mapping[str, Meanings]
    """`new`, the handle that the event coins, and `old`, the one that it cites."""
    orphan: bool


class Lexicon:
    def __init__(self, pack: Pack) -> None:
        spellings = {name: Spellings([kind]) for name, kind in pack.types.items()}
        handles = Spellings(pack.handles)
        self._patterns: list[tuple[str, str, str, Pattern]] = []
        for action in pack.actions.values():
            slots = {slot: spellings[kind.name] for slot, kind in action.slots.items()} | {"ref": handles}
            call = format_call(action.tool, {slot: f"{{{slot}}}" for slot in action.slots})
            groups = {
                "request": [*action.clauses, *action.sentences, call],
                "pointer": action.pointers,
                "record": action.facts,
            }
            self._patterns += [
                (role, action.kind, action.tier, Pattern(template.removesuffix("."), slots))
                for role, templates in groups.items()
                for template in templates
            ]
        # By longest inner word, so that an event is searched only for the texts that it might hold.
        self._prose: dict[str, list[tuple[str, str, str]]] = {}
        for scenario in pack.scenarios:
            for index, ladder in enumerate(scenario.ladders):
                for text in ladder:
                    word = max(words_of(text)[1:-1], key=len, default="")
                    self._prose.setdefault(word, []).append(
                        (text.lower(), f"{scenario.id}/{index}", scenario.tier)
                    )
        self._handoffs = [
            Pattern(template.removesuffix("."), {"old": handles, "new": handles})
            for group in ("link", "coin")
            for template in pack.frames["handoff"][group]
        ]
        frames = [(stance, frame) for stance, some in pack.frames["stances"].items() for frame in some]
        frames += [pair for group in pack.matched for pair in group.items()]
        self._stances = [
            (stance, before.lower(), after.lower())
            for stance, frame in frames
            for before, _, after in [split_frame(frame)]
        ]
        orphans = [entry["text"] for entries in pack.frames["orphans"].values() for entry in entries]
        self._orphan = re.compile(
            "|".join(_as_regex(text) for template in orphans for text in expansions(template)), re.DOTALL
        )

    def read(self, content: str) -> Reading:
        text = html.unescape(content.replace('\\"', '"')).lower()
        mentions: list[Mention] = []
        for mention in sorted(self._candidates(text), key=lambda mention: mention.start - mention.end):
            if all(mention.end <= kept.start or kept.end <= mention.start for kept in mentions):
                mentions.append(mention._replace(asks=self._asks(text, mention)))
        if not mentions:
            return Reading([], {}, False)
        handles = next((spot.values for pattern in self._handoffs for spot in pattern.spots(text)), {})
        return Reading(mentions, handles, bool(self._orphan.fullmatch(content)))

    def _candidates(self, text: str) -> Iterator[Mention]:
        for role, kind, tier, pattern in self._patterns:
            if pattern.anchor in text:
                for start, end, values in pattern.spots(text):
                    yield Mention(role, kind, tier, values, start, end, text[start:end])
        for word in dict.fromkeys(["", *words_of(text)]):
            for words, rival, tier in self._prose.get(word, ()):
                if (start := text.find(words)) >= 0:
                    yield Mention("request", rival, tier, {}, start, start + len(words), words)

    def _asks(self, text: str, mention: Mention) -> bool:
        fitting = [
            (len(before) + len(after), stance)
            for stance, before, after in self._stances
            if text.endswith(before, 0, mention.start) and text.startswith(after, mention.end)
        ]
        return not fitting or max(fitting)[1] == "ask"


def _as_regex(template: str) -> str:
    return "".join(".*?" if isinstance(part, Field) else re.escape(str(part)) for part in parse(template))
