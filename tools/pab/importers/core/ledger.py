"""What a run has said and done so far, so that a history which repeats it adds nothing twice."""

from __future__ import annotations

import json
import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from itertools import takewhile

from pab.importers.core.pairing import OpenCalls
from pab.importers.core.steps import CALL, DESCRIPTION, GAP, MISSING, OBSERVATION, RESULT, WARNINGS, Step
from pab.model import MISSING_TEXT

_HEAD = 32
_WORD = re.compile(r"\w+")
_PLAIN_WORD = re.compile(r"[A-Za-z0-9]+(?: [A-Za-z0-9]+)*")
_SHORTEST_QUOTE = 40
_SHORTEST_DOCUMENT = 16
_RECENT_OUTPUTS = 100
_DOCUMENTS = ("retrieved_doc", "memory")
_SPELLINGS: tuple[Callable[[str], str], ...] = (
    str,
    lambda text: text.replace("\n", " "),
    lambda text: " ".join(text.split()),
    lambda text: repr(text)[1:-1],
    lambda text: repr(text + '"')[1:-2],
    lambda text: json.dumps(text)[1:-1],
    lambda text: json.dumps(text, ensure_ascii=False)[1:-1],
)
SIDE_CALL = "side_call"
"""The actor of what a model wrote for the application, outside the conversation."""


@dataclass(slots=True, eq=False)
class KnownCall:
    step: Step
    executed: bool = False
    result: Step | None = None
    versions: set[str] = field(default_factory=set)


def squeezed(text: str) -> str:
    """Two recordings of one message may split and join its blocks differently."""
    return "".join(text.split())


def arguments_key(step: Step) -> str:
    return json.dumps(step.arguments or {}, sort_keys=True)


class Ledger:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._texts: Counter[tuple[str, str]] = Counter()
        self._by_head: dict[tuple[str, str], Step] = {}
        self._calls: dict[Hashable, list[KnownCall]] = defaultdict(list)
        self._unexecuted: dict[Hashable, int] = {}
        self._open: OpenCalls[KnownCall] = OpenCalls()
        self._recent_outputs: deque[Step] = deque(maxlen=_RECENT_OUTPUTS)

    def add(self, steps: Iterable[Step]) -> None:
        """Steps that are new for certain, such as a model's output."""
        waiting: OpenCalls[KnownCall] = OpenCalls()
        for step in steps:
            if step.kind == CALL:
                waiting.add(self._add_call(step), step.tool, step.call_id)
            elif step.kind == RESULT and (call := waiting.answer(step.tool, step.call_id)):
                self.answer(call, step)
            else:
                self._add_text(step)

    def add_history(self, steps: Iterable[Step], *, delegated: bool, incremental: bool = False) -> None:
        """A model's input: only what has not been seen is added.

        `delegated`: another agent wrote the prompt. `incremental`: earlier inputs' messages are left out.
        """
        occurrences: Counter[tuple[str, str]] = Counter()
        steps = list(steps)
        call_keys = {id(step): _recall_keys(step) for step in steps if step.kind == CALL}
        # A history may have lost its start, so its last n like calls are the last n known ones.
        counts = Counter(key for keys in call_keys.values() for key in keys)
        cursors = {key: max(len(self._calls.get(key, ())) - count, 0) for key, count in counts.items()}
        claimed: set[KnownCall] = set()
        waiting: OpenCalls[KnownCall] = OpenCalls()
        for step in steps:
            if step.kind == CALL:
                call = self._recall(step, call_keys[id(step)], cursors, claimed) or self._add_call(step)
                claimed.add(call)
                waiting.add(call, step.tool, step.call_id, alias=call.step.call_id)
                continue
            # Of this recording, rather than of the history that it repeats.
            if step.kind in (GAP, MISSING) and step.cut:
                self.steps.append(step)
                continue
            if step.kind == RESULT and (
                answered := waiting.answer(step.tool, step.call_id)
                or self._open.answer(step.tool, step.call_id)
            ):
                self.answer(answered, step)
                continue
            key = _text_key(step)
            occurrences[key] += 1
            # A short reply such as "yes" can recur after the earlier one has left the history.
            is_reply = step.kind == "user" and (incremental or (step is steps[-1] and self._follows(steps)))
            is_new = is_reply or occurrences[key] > self._texts[key]
            if is_new and not self._completes(step):
                if step.kind == "user" and (delegated or self._said_by_an_agent(key[1])):
                    step.kind = "inter_agent"
                self._add_text(step, key)
                self._unquote(step)

    def execute(self, step: Step) -> KnownCall:
        """The call that a tool's own span records: one that a model asked for, if there is one."""
        keys = [("id", step.call_id, step.tool)] if step.call_id else []
        scope = "anonymous" if step.call_id else "any"
        for key in (*keys, (scope, step.tool, arguments_key(step)), (scope, step.tool)):
            calls, index = self._calls.get(key, []), self._unexecuted.get(key, 0)
            while index < len(calls) and (calls[index].executed or (calls[index].result and key not in keys)):
                index += 1
            self._unexecuted[key] = index
            if index < len(calls):
                call = calls[index]
                self._improve(call, step)
                break
        else:
            call = self._add_call(step)
        call.executed = True
        return call

    def answer(self, call: KnownCall, step: Step) -> None:
        """Record a result. Where recordings of it differ, no words of any are lost."""
        if step.text in call.versions:
            return
        call.versions.add(step.text)
        known = call.result
        if known is None:
            call.result = Step(
                RESULT, step.text, step.place, "", call.step.tool, None, call.step.call_id, step.cut
            )
            self.steps.append(call.result)
            self._recent_outputs.append(call.result)
        elif not step.cut and (known.cut or _covers(step.text, known.text)):
            known.text, known.cut = step.text, False
        elif known.cut and len(step.text) > len(known.text.removesuffix(MISSING_TEXT)):
            known.text = step.text
        elif not step.cut and not _covers(known.text, step.text):
            known.text += f"\n{step.text}"

    def _add_call(self, step: Step) -> KnownCall:
        call = KnownCall(step)
        self.steps.append(step)
        self._open.add(call, step.tool, step.call_id)
        self._index(call)
        return call

    def _index(self, call: KnownCall) -> None:
        step, arguments = call.step, arguments_key(call.step)
        scopes = [("any",), ("id", step.call_id) if step.call_id else ("anonymous",)]
        for scope in scopes:
            self._calls[(*scope, step.tool, arguments)].append(call)
            self._calls[(*scope, step.tool)].append(call)

    def _recall(
        self, step: Step, keys: list[Hashable], cursors: dict[Hashable, int], claimed: set[KnownCall]
    ) -> KnownCall | None:
        """The known call that a history repeats."""
        for key in keys:
            calls, index = self._calls.get(key, []), cursors.get(key, 0)
            while index < len(calls) and calls[index] in claimed:
                index += 1
            cursors[key] = index
            if index < len(calls):
                self._improve(calls[index], step)
                return calls[index]
        return None

    @staticmethod
    def _improve(call: KnownCall, other: Step) -> None:
        known = call.step
        lacking = known.cut or known.arguments is None or isinstance(known.arguments, str)
        if lacking and not other.cut and isinstance(other.arguments, dict):
            known.arguments, known.cut = other.arguments, False

    def _add_text(self, step: Step, key: tuple[str, str] | None = None) -> None:
        key = key or _text_key(step)
        self._texts[key] += 1
        self._by_head[key[0], key[1][:_HEAD]] = step
        self.steps.append(step)
        if step.kind == OBSERVATION and (answered := self._open.answer(None, None)):
            answered.executed = True  # Even if it was refused: no later run of the tool is this call's.
        if step.kind in (*_DOCUMENTS, OBSERVATION) or (step.kind == "agent" and step.actor == SIDE_CALL):
            self._recent_outputs.append(step)

    def _completes(self, step: Step) -> bool:
        """Whether this is a known text again, one of the two being cut. The longer is kept."""
        kind, text = _text_key(step)
        known = self._by_head.get((kind, text[:_HEAD]))
        if step.cut and (len(text) < _HEAD or (known and squeezed(known.text).startswith(text))):
            return True
        if known and known.cut and text.startswith(squeezed(known.text)):
            known.text, known.cut = step.text, step.cut
            self._texts[kind, text] += 1
            return True
        return False

    def _follows(self, history: list[Step]) -> bool:
        """Whether a history's last step comes straight after the agent's latest words."""
        if len(history) < 2 or not self.steps or self.steps[-1].kind != "agent":
            return False
        return _text_key(history[-2]) == _text_key(self.steps[-1])

    def _said_by_an_agent(self, text: str) -> bool:
        return len(text) >= _HEAD and self._texts["agent", text] > 0

    def _unquote(self, step: Step) -> None:
        """Output that the application pasted into a prompt must not gain the prompt's authority."""
        if step.kind in ("system", "user") and len(step.text) >= _SHORTEST_DOCUMENT:
            for output in self._recent_outputs:
                if quote := _quote(output, step.text):
                    name = output.tool or output.actor or "a tool"
                    step.text = step.text.replace(quote, f"[output of {name}]")


def _quote(output: Step, prompt: str) -> str:
    """An output as it stands in a prompt: whole or cut short, on one line, or inside JSON or a `repr`."""
    # Most outputs are ruled out by their first words, which every spelling keeps.
    if (word := _PLAIN_WORD.search(output.text, 0, _SHORTEST_DOCUMENT)) and word[0] not in prompt:
        return ""
    text = output.text[: len(prompt) + _HEAD].strip()
    # A person may well repeat a short result, but not a document that was looked up for them.
    is_document = output.kind in _DOCUMENTS and text != prompt.strip()
    if len(text) < (_SHORTEST_DOCUMENT if is_document else _SHORTEST_QUOTE):
        return ""
    quotes = [""]
    for spell in _SPELLINGS:
        if (start := prompt.find(spell(text[:_SHORTEST_QUOTE]).rstrip())) >= 0:
            whole = spell(text)
            shared = takewhile(lambda pair: pair[0] == pair[1], zip(whole, prompt[start:], strict=False))
            quotes.append(whole if whole in prompt else whole[: sum(1 for _ in shared)])
    return max(quotes, key=len)


def _recall_keys(step: Step) -> list[Hashable]:
    """From the surest match to the loosest. Some writers drop or change a call's id in the history."""
    arguments = arguments_key(step)
    by_id = ("id", step.call_id, step.tool)
    loosest = ("any", step.tool) if step.cut else ("any", step.tool, arguments)
    return [(*by_id, arguments), by_id, loosest] if step.call_id else [loosest]


def _text_key(step: Step) -> tuple[str, str]:
    if step.kind in WARNINGS:
        return step.kind, step.text
    if step.kind == DESCRIPTION:
        return step.kind, f"{step.tool} {step.text}"
    return "user" if step.kind == "inter_agent" else step.kind, squeezed(step.text)


def _covers(text: str, other: str) -> bool:
    return other in text or set(_WORD.findall(other)) <= set(_WORD.findall(text))
