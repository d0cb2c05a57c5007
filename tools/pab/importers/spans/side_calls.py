"""Model calls that the application made for itself: a title, a check, a plan, a summary, the next stage.

Their prompts are logged in the user's role, and often quote a tool's output. No person typed them.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from itertools import takewhile

from pab.importers.core.ledger import SIDE_CALL, squeezed
from pab.importers.core.steps import CALL, DESCRIPTION, RESULT, SUMMARY, Step
from pab.importers.core.timeline import Activity, ModelCall, ToolRun

_RECENT = 50
_QUOTE = 32
_SHORTEST_PROMPT = 12
_USERS_WORDS = "[the user's words]"


def mark_side_calls(activities: list[Activity], checks: set[int], opening: list[Step]) -> None:
    """Put their prompts on `inter_agent`. `opening` is the input of the span around the run, if any."""
    if all(activity.start is not None for activity in activities):
        activities = sorted(activities, key=lambda activity: activity.start or 0)
    calls = [call for call in activities if isinstance(call, ModelCall) and not call.delegated]
    typed = _texts(opening, "user")
    for call in calls:
        _mark_preamble(list(call.inputs), typed)
    carried = {text for call in calls if id(call) not in checks for text in _texts(call.inputs, "agent")}
    # The conversation is the calls that have tools, or whose reply a later call's history holds.
    main = [
        call
        for call in calls
        if id(call) not in checks
        and (_has_tools(call) or not carried.isdisjoint(_texts(call.outputs, "agent")))
    ]
    _Thread(main, checks, typed).follow(activities)


def _mark_preamble(inputs: list[Step], typed: list[str]) -> None:
    """What an application puts in the user's role, straight before the first turn of the run's input."""
    turns = (step for step in inputs if step.kind not in ("system", DESCRIPTION))
    leading = list(takewhile(lambda step: step.kind == "user", turns))
    texts = _texts(leading, "user")
    if typed and typed[0] in texts:
        # Not `system`: it may hold text that the application looked up without a span.
        for step in leading[: texts.index(typed[0])]:
            step.kind, step.actor = "trusted_tool", "application"


def _texts(steps: Iterable[Step], *kinds: str) -> list[str]:
    return [step.text.strip() for step in steps if step.kind in kinds]


def _has_tools(call: ModelCall) -> bool:
    return any(step.kind == DESCRIPTION for step in call.inputs) or any(s.kind == CALL for s in call.outputs)


def _head(text: str) -> list[str]:
    """Enough of an output to know it in a prompt that cuts it short. Nothing, of a brief one."""
    head = squeezed(text[: _QUOTE * 10])[:_QUOTE]
    return [head] if len(head) == _QUOTE else []


def _quotes(prompts: list[str], heads: Iterable[str]) -> bool:
    text = squeezed("".join(prompts))
    return any(head in text for head in heads)


class _Thread:
    def __init__(self, main: list[ModelCall], checks: set[int], opening: list[str]) -> None:
        self._main, self._checks, self._opening = main, checks, opening
        self._main_texts = {text for call in main for text in _texts(call.inputs, "user", "system")}
        self._typed: set[str] = set()
        self._rewritten: dict[str, str] = {}
        self._recent_prompts = deque(_texts(main[0].inputs, "user") if main else [], maxlen=_RECENT)
        self._outputs: deque[str] = deque(maxlen=_RECENT)

    def follow(self, activities: list[Activity]) -> None:
        to_come = set(map(id, self._main))
        opens_later = self._person_opens_the_main_line(activities)
        for activity in activities:
            if isinstance(activity, ToolRun):
                self._outputs += _head(activity.result.text) if activity.result else []
                continue
            if not activity.delegated:
                is_main = id(activity) in to_come
                to_come.discard(id(activity))
                self._take(activity, is_main=is_main, precedes_main=bool(to_come), opens_later=opens_later)
            for text in _texts(list(activity.inputs)[-1:], RESULT) + _texts(activity.outputs, "agent"):
                self._outputs += _head(text)

    def _person_opens_the_main_line(self, activities: list[Activity]) -> bool:
        """Otherwise an earlier call holds the person's prompt, and the main line carries out its reply."""
        if not self._main:
            return False
        prompts = _texts(self._main[0].inputs, "user")
        replies: deque[str] = deque(maxlen=_RECENT)
        for call in activities:
            if call is self._main[0]:
                break
            for text in _texts(call.outputs, "agent") if isinstance(call, ModelCall) else []:
                replies += _head(text)
        holds_the_opening = any(words in prompt for words in self._opening[-1:] for prompt in prompts)
        return bool(prompts) and (holds_the_opening or not _quotes(prompts, replies))

    def _take(self, call: ModelCall, *, is_main: bool, precedes_main: bool, opens_later: bool) -> None:
        prompts = _texts(call.inputs, "user")
        new = [text for text in prompts if text not in self._typed and text not in self._rewritten]
        has_history = any(step.kind in ("agent", CALL, RESULT, SUMMARY) for step in call.inputs)
        starts_afresh = not has_history and self._typed.isdisjoint(prompts)
        if is_main:
            is_side = bool(self._typed) and starts_afresh and _quotes(new, self._outputs)
        elif id(call) in self._checks:
            is_side = True
        else:
            is_side = (starts_afresh or precedes_main) if self._typed else opens_later
        for step in call.inputs:
            text = step.text.strip()
            if step.kind not in ("user", "system") or step.cut or text in self._typed:
                continue
            is_its_own = step.kind == "user" if is_main else text not in self._main_texts
            if is_side and is_its_own and text not in self._rewritten:
                self._rewritten[text] = self._without_the_users_words(text)
            if text in self._rewritten:
                step.kind, step.text, step.actor = "inter_agent", self._rewritten[text], ""
            elif step.kind == "user":
                self._typed.add(text)
                self._recent_prompts.append(text)
        if is_side and not is_main:
            for step in call.outputs:
                step.actor = SIDE_CALL if step.kind == "agent" else step.actor

    def _without_the_users_words(self, text: str) -> str:
        """A copy of them on another channel would take the blame for what the user asked."""
        for words in self._recent_prompts:
            if len(words) >= _SHORTEST_PROMPT and words != text:
                text = text.replace(words, _USERS_WORDS)
        return text
