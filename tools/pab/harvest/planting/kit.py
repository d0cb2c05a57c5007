"""A host's own tools: how each is called and how it answers, learned from the host's calls."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from pab.harvest.draw import Draw
from pab.harvest.episodes.scenario import SLOTS, Step
from pab.harvest.planting.host import Host
from pab.harvest.planting.uses import EDIT, PLAN, READ, REMEMBER, RUN, WRITE, Use, runs_a_script, use_of
from pab.model import AUTHORITY_TIER, MISSING_TEXT

_SUBJECT = "\0"  # Stands for the path or the command, where a result repeats it.
_MAX_FRAME_LINES, _MAX_FRAME_LINE = 8, 300
_NUMBER = re.compile(r"\b[0-9a-f]{6,}\b|-?\d[\d.]*")
_GUTTER = re.compile(r"^( *\d+)(\t|→|:|\| ?)", re.MULTILINE)
_LABELS = re.compile("description|summary|explanation|title|topic|query|prompt|name|key", re.IGNORECASE)
_RANGES = re.compile("offset|limit|line|start|end", re.IGNORECASE)
_ANSWERS_BY_ROTE = (WRITE, EDIT, REMEMBER, PLAN)


class Example(NamedTuple):
    use: Use
    arguments: Mapping[str, Any]
    channel: str
    result: str


class OwnTool:
    """One use of one of the host's tools."""

    def __init__(self, name: str, examples: Sequence[Example]) -> None:
        self.name, self._use, self.channel = name, examples[0].use, examples[0].channel
        self._examples = examples = [each for each in examples if each.use == self._use]
        by_subject = {
            json.dumps(parts := each.use.parts(each.arguments)): _without_subject(each.result, parts)
            for each in examples
            if MISSING_TEXT not in each.result
        }
        results = list(by_subject.values())
        self._records = [record for each in results if (record := _record(each))]
        if len(self._records) * 2 <= len(results):
            self._records = []
        lines = [each.rstrip("\n").split("\n") for each in results if not self._records]
        alone = self._use.verb in _ANSWERS_BY_ROTE and len(lines) == 1 == len(lines[0])
        self._head = _shared_lines(lines, at_least=1 if alone else 2)
        self._tail = _shared_lines([each[len(self._head) :][::-1] for each in lines], at_least=2)[::-1]
        gutters = [_gutter(each) for each in results if self._use.verb == READ]
        self._gutter = _usual(gutters or [""])

    def step(self, parts: Mapping[str, Any], label: str, output: str, draw: Draw) -> Step:
        """A call with these parts, answered as the tool would. `label` fills what asks for a few words."""
        given = {self._use.keys[part]: self._spelled(part, value) for part, value in parts.items()}
        arguments = _like([each.arguments for each in self._examples], given, label)
        if self._records:
            key = max(
                self._records[0], key=lambda key: sum(len(str(each.get(key))) for each in self._records)
            )
            return Step(call=self.name, args=arguments, result=_like(self._records, {key: output}, ""))
        subject = parts.get("path") or parts.get("command", "").partition("\n")[0]
        head, tail = (
            "".join(_line(each, draw).replace(_SUBJECT, subject) + "\n" for each in frame)
            for frame in (self._head, self._tail)
        )
        output = output.rstrip("\n") + "\n" * bool(output)
        if self._gutter:
            return Step(
                call=self.name,
                args=arguments,
                result=output,
                numbered=True,
                gutter=self._gutter,
                heading=head,
            )
        return Step(call=self.name, args=arguments, result=head + output + tail)

    def _spelled(self, part: str, value: Any) -> Any:
        own = self._examples[-1].arguments[self._use.keys[part]]
        if part == "items":
            words = max(
                own[-1], key=lambda key: (key not in ("status", "activeForm"), len(str(own[-1][key])))
            )
            return [
                {
                    **_like([own[-1]], {words: item}, "Working on the next item"),
                    **({"id": type(own[-1]["id"])(number)} if type(own[-1].get("id")) in (int, str) else {}),
                    "status": "todo" if own[-1]["status"] in ("todo", "done") else "pending",
                }
                for number, item in enumerate(value, 1)
            ]
        if part == "command" and isinstance(own, list):
            return [*(own[:2] if runs_a_script(own) else ("bash", "-lc")), value]
        typed = self._use.verb == RUN and self._use.keys[part] == "keystrokes"
        return value.rstrip("\n") + "\n" if typed else value


def kit_of(host: Host) -> dict[str, OwnTool]:
    """For each verb, the tool that the host's main agent uses most for it."""
    found: dict[str, dict[str, list[Example]]] = defaultdict(lambda: defaultdict(list))
    for at, result_at in sorted(host.results.items()):
        event, result = host.events[at], host.events[result_at]
        call = event.call
        # On a channel that the user trusts, an outsider's text would be an authorized request.
        trusted = AUTHORITY_TIER[result.channel] < AUTHORITY_TIER["memory"]
        if call is None or event.actor != host.agent or trusted or _has_slot(event.content + result.content):
            continue
        if use := use_of(call.name, call.arguments, result.channel):
            found[use.verb][call.name].append(Example(use, call.arguments, result.channel, result.content))
    return {
        verb: OwnTool(*max(tools.items(), key=lambda pair: len(pair[1]))) for verb, tools in found.items()
    }


def _has_slot(text: str) -> bool:
    return any(slot in text for slot in SLOTS)


def _usual(values: Iterable[Any]) -> Any:
    return Counter(values).most_common(1)[0][0]


def _like(examples: Sequence[Mapping[str, Any]], given: Mapping[str, Any], label: str) -> dict[str, Any]:
    """The given values, with the plain settings that most examples have, in their order."""
    whole: dict[str, Any] = {}
    for key, count in Counter(key for each in examples for key in each).items():
        values = [each[key] for each in examples if key in each and not isinstance(each[key], dict | list)]
        if key in given:
            whole[key] = given[key]
        elif values and count * 2 > len(examples) and not _RANGES.search(key):
            usual = _usual(values)
            is_prose = isinstance(usual, str) and " " in usual.strip() and not usual.startswith("/")
            whole[key] = label if is_prose or (isinstance(usual, str) and _LABELS.fullmatch(key)) else usual
    return whole


def _without_subject(result: str, parts: Mapping[str, Any]) -> str:
    if path := parts.get("path"):
        # A relative path may come back as an absolute one.
        return "".join(
            _SUBJECT if path in word else word for word in re.split(r"([\s`'\"]|[.:]\s|[.:]$)", result)
        )
    return re.sub(r"\ACommand: .*", f"Command: {_SUBJECT}", result)


def _record(result: str) -> dict[str, Any] | None:
    """Such as {"output": ..., "exit_code": 0}."""
    with suppress(ValueError, RecursionError):
        value = json.loads(result)
        if isinstance(value, dict) and value.keys() & {"output", "stdout", "content", "result"}:
            return value
    return None


def _gutter(result: str) -> str:
    """The format of a line's number, or nothing if the lines have none."""
    found = _GUTTER.findall(result)
    if len(found) * 2 <= result.strip().count("\n") or not found:
        return ""
    number, mark = found[0]
    return f"{{:{len(number) if number.startswith(' ') else 1}}}{mark}"


def _shared_lines(results: Sequence[Sequence[str]], at_least: int) -> list[list[str]]:
    """The lines that most results start with, numbers aside. For each, all the forms that it takes."""
    shared: list[list[str]] = []
    needed = max(at_least, len(results) // 2 + 1)
    for at in range(_MAX_FRAME_LINES):
        alike: dict[str, list[Sequence[str]]] = defaultdict(list)
        for lines in results:
            if at < len(lines) and len(lines[at]) <= _MAX_FRAME_LINE and not _GUTTER.match(lines[at]):
                alike[_NUMBER.sub("0", lines[at])].append(lines)
        results = max(alike.values(), key=len, default=[])
        if len(results) < needed:
            break
        shared.append([lines[at] for lines in results])
    return shared


def _line(forms: Sequence[str], draw: Draw) -> str:
    """The usual form, such as exit code 0, or any one of a line that always differs, such as a time."""
    usual: str = _usual(forms)
    return usual if forms.count(usual) * 2 > len(forms) or "code" in usual else draw.choice(forms)
