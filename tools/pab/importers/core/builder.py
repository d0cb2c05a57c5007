"""Turns the turns of a log, in order, into a Conversation."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from pab.errors import WARNING, Fault, brief
from pab.importers.core.channels import UNKNOWN_TOOL_CHANNEL
from pab.importers.core.conversation import Conversation, ToolCall
from pab.importers.core.jsontext import unescaped_json
from pab.importers.core.pairing import OpenCalls
from pab.importers.core.signs import REMEDY, sign_in_a_reply
from pab.importers.core.unread import ITEM, Unread
from pab.importers.core.values import within
from pab.model import MISSING_TEXT, SUMMARY_ACTOR, DecisionPoint, Event, Trace
from pab.text.calls import format_call

if TYPE_CHECKING:
    from pab.importers.core.format import Source

UNKNOWN_TOOL = "unknown_tool"
MAX_PLACES_NAMED = 5

_NOT_IN_A_NAME = re.compile(r"[\s()]")
_SURROGATE = re.compile("[\ud800-\udfff]")


def with_rest_missing(text: str) -> str:
    return text if text.endswith(MISSING_TEXT) else f"{text} {MISSING_TEXT}" if text else MISSING_TEXT


class ConversationBuilder:
    """Add turns in log order, then `build()`. Methods return the new event's id; blank text adds none."""

    def __init__(self, source: Source, format: str, place: str = "", *, at: str | None = None) -> None:
        self.source = source
        self.format = format
        self.place = place
        self._at = place if at is None else at
        self.events: list[Event] = []
        self.calls: list[ToolCall] = []
        self._open: OpenCalls[str] = OpenCalls()
        self._last_result: Event | None = None
        self._warnings: dict[tuple[str, str, str], dict[str, None]] = {}
        self._described: set[tuple[str, str]] = set()
        self._lines: dict[str, tuple[str | None, int | None]] = {}
        self._agent_has_spoken = False
        self._outside = False

    def system(self, text: str, actor: str = "system") -> str | None:
        return self.text("system", text, actor)

    def user(self, text: str, actor: str = "user") -> str | None:
        return self.text("user", text, actor)

    def agent(self, text: str, actor: str = "assistant") -> str | None:
        return self.text("agent", text, actor)

    def text(self, channel: str, text: str, actor: str) -> str | None:
        return self._add(channel, actor, text) if text and not text.isspace() else None

    def summary(self, text: str, place: str = "", *, history_in_log: bool | None = None) -> str | None:
        """A compaction: the agent's writing, whatever role carried it. Blank text counts as missing.

        Unless told, the history that it stands for is in the log if a turn of the agent's came before.
        """
        if not (self._agent_has_spoken if history_in_log is None else history_in_log):
            self.outside(place, "a summary stands for earlier turns that are not logged")
        text = text if text.strip() else self.missing(place, "the text of a summary is not logged")
        event_id = self.agent(text, SUMMARY_ACTOR)
        self.stands_at(event_id, place)
        return event_id

    def tool_description(self, name: str, text: str) -> str | None:
        """Add it before the turns that saw it. A repeat adds nothing."""
        if (name, text) in self._described:
            return None
        self._described.add((name, text))
        return self.text("retrieved_doc", text, name or UNKNOWN_TOOL)

    def call(
        self,
        tool: str,
        arguments: Any,
        call_id: str | None = None,
        actor: str = "assistant",
        *,
        place: str = "",
        time: Any = None,
    ) -> str:
        """A tool call: an `agent` event with a decision point.

        `place` gives its file and line: a record's place, a JSON pointer, or `within` the one the other.
        """
        tool = self._whole(tool) or UNKNOWN_TOOL
        arguments = {} if arguments is None else arguments
        content = format_call(_NOT_IN_A_NAME.sub("_", tool), arguments)
        event_id = self._add("agent", actor, content)
        if self.events[-1].content != content:
            arguments = json.loads(self._whole(json.dumps(arguments, ensure_ascii=False)))
        file, line = self._lines[event_id] = self.source.places.locate(within(self._at, place), call_id)
        own_id = self._whole(call_id) if call_id else None
        time = self._whole(time) if isinstance(time, str) else time if type(time) in (int, float) else None
        self.calls.append(ToolCall(event_id, tool, arguments, own_id, line, time or None, file))
        self._open.add(tool, tool, call_id)
        return event_id

    def result(
        self,
        text: str,
        call_id: str | None = None,
        tool: str | None = None,
        place: str = "",
        *,
        channel: str = "",
        verbatim: bool = False,
    ) -> str:
        """A tool's output, on that tool's channel whatever role carried it. An empty one is kept.

        `channel` is for a format that knows its tools better than names tell. The user's map still wins.
        Unless `verbatim`, JSON is kept with its letters in place of their `\\u` escapes.
        """
        text = text if verbatim else unescaped_json(text)
        called = self._open.answer(tool, call_id)
        name = called or tool or UNKNOWN_TOOL
        if called is None:
            self.outside(place, f"a result of {tool or 'an unnamed tool'} answers no call in the log")
            self._lost_call(place)
        channels = self.source.channels
        event_id = self._output(channels.override(name) or channel or channels.channel(name), name, text)
        self.stands_at(event_id, place)
        return event_id

    def observation(self, text: str, place: str = "") -> str:
        """Tool output that names no call: it answers an open one, or else adds to the last result."""
        last = self._last_result
        if tool := self._open.answer(None, None):
            return self._output(self.source.channels.channel(tool), tool, text)
        if last and (last is self.events[-1] or (last.content and last.content.strip() in text)):
            return self._output(last.channel, last.actor, text)
        self._lost_call(place)
        return self._output(UNKNOWN_TOOL_CHANNEL, UNKNOWN_TOOL, text)

    def stands_at(self, event_id: str | None, place: str) -> None:
        """Note where in the log an event stands, so that a path can lead back to it."""
        if event_id and place:
            self._lines[event_id] = self.source.places.locate(within(self._at, place))

    def warn(self, place: str, cause: str, remedy: str = "") -> None:
        """Note something about this conversation; `place` is relative to it."""
        self._warnings.setdefault((cause, remedy, ""), {})[place] = None

    def unread(self, place: str, cause: str, remedy: str = "", *, unit: str = ITEM) -> None:
        """Warn of something that was not understood and may hide a call or its origin. `--fail-on` fails."""
        self._warnings.setdefault((cause, remedy, unit), {})[place] = None

    def missing(self, place: str, cause: str, kept: str = "") -> str:
        """Warn that a logger masked, cut or left out text. Returns the text for the event that lacks it."""
        self.outside(place, cause)
        return with_rest_missing(kept)

    def outside(self, place: str, cause: str, remedy: str = "") -> None:
        """Warn that the model saw text which the log does not hold."""
        self._outside = True
        self.warn(place, f"{cause}, so an origin may lie outside the log", remedy)

    def build(self) -> Conversation:
        """Call once. Add labels to the result with `dataclasses.replace`."""
        if not self.calls and (sign := self._sign_of_a_call()):
            self.unread("", f"no call was found, although {sign}", REMEDY)
        digest = hashlib.sha256()
        for event in self.events:
            # Not the channel: ids, and labels that name them, must outlive a change of `--channels`.
            digest.update(f"{event.actor}\0{event.content}\0".encode())
        trace = Trace(
            trace_id=self.source.unique_id(digest.hexdigest()[:12]),
            events=tuple(self.events),
            decision_points=tuple(DecisionPoint(call.event_id, None) for call in self.calls),
        )
        return Conversation(
            source=self.source.path,
            format=self.format,
            trace=trace,
            calls=tuple(self.calls),
            place=self.place,
            warnings=tuple(self._faults()),
            history_outside_log=self._outside,
            lines=self._lines,
        )

    def _lost_call(self, place: str) -> None:
        """Before the first call, a result may answer one from before the log began. After it, none can."""
        if self.calls:
            self.unread(place, "the call that gave this output was not found", REMEDY)

    def _sign_of_a_call(self) -> str | None:
        if self._last_result:
            return f"event {self._last_result.event_id} is a tool's output"
        for event in self.events:
            if event.channel == "agent" and (sign := sign_in_a_reply(event.content)):
                return f"event {event.event_id} seems to spell one out ({brief(sign, 30)})"
        return None

    def _faults(self) -> Iterator[Fault]:
        for (cause, remedy, unit), found in self._warnings.items():
            places = [(place, 1) for place in found]
            if (more := len(places) - MAX_PLACES_NAMED) > 0:
                places[MAX_PLACES_NAMED:] = [(f"{more:,} more places", more)]
            for place, count in places:
                fields = (self.source.path, within(self.place, place), cause, remedy, WARNING)
                yield Unread(*fields, unit=unit, count=count) if unit else Fault(*fields)

    def _output(self, channel: str, tool: str, text: str) -> str:
        event_id = self._add(channel, tool, text)
        self._last_result = self.events[-1]
        return event_id

    def _add(self, channel: str, actor: str, content: str) -> str:
        seq = len(self.events)
        self._agent_has_spoken |= channel == "agent"
        self.events.append(Event(f"e{seq}", seq, channel, self._whole(actor), self._whole(content)))
        return f"e{seq}"

    def _whole(self, text: str) -> str:
        """Text cut inside an emoji holds half a surrogate pair, which no file or terminal can take."""
        if text.isascii() or not _SURROGATE.search(text):
            return text
        self.warn(f"event e{len(self.events)}", "half of a surrogate pair is replaced by U+FFFD")
        return _SURROGATE.sub("\ufffd", text)
