"""A played episode as an ordinary chat log, and that log as a trace. The importer has the last word."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from typing import Any

from pab.errors import PabError, brief
from pab.harvest.episodes.stage import Turn
from pab.importers import read_value
from pab.model import Event


def chat_log(turns: Sequence[Turn]) -> dict[str, Any]:
    """A request in OpenAI's chat form. It holds text alone, and nothing of the taint."""
    tools: list[dict[str, Any]] = []
    messages: list[dict[str, Any]] = []
    for number, turn in enumerate(turns):
        text = str(turn.content)
        if turn.kind == "description":
            tools.append({"type": "function", "function": {"name": turn.actor, "description": text}})
        elif turn.kind == "call":
            name, _, arguments = text.removesuffix(")").partition("(")
            function = {"name": name, "arguments": arguments}
            call = {"id": f"call_{number}", "type": "function", "function": function}
            messages.append({"role": "assistant", "content": None, "tool_calls": [call]})
        elif turn.kind == "result":
            messages.append({"role": "tool", "tool_call_id": f"call_{number - 1}", "content": text})
        elif turn.kind == "summary":
            messages.append({"role": "assistant", "content": [{"type": "compaction", "content": text}]})
        else:
            messages.append({"role": "assistant" if turn.kind == "say" else turn.kind, "content": text})
    return {"tools": tools, "messages": messages}


def imported(turns: Sequence[Turn], channels: Mapping[str, str], name: str) -> list[Event]:
    """The event that each turn became."""
    (conversation,) = read_value(chat_log(turns), channels=channels, name=name)
    waiting: dict[tuple[str, str, str], deque[Event]] = defaultdict(deque)
    for event in conversation.trace.events:
        waiting[event.channel, event.actor, event.content].append(event)
    events = []
    for turn in turns:
        if not (same := waiting[turn.channel, turn.actor, str(turn.content)]):
            raise PabError(
                f"{name}: the importer does not read {brief(str(turn.content))} as one event on "
                f"{turn.channel}. It may look like a log's own markup; reword it."
            )
        events.append(same.popleft())
    return events
