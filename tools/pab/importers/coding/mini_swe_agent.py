"""mini-swe-agent: version 1 runs a reply's bash block, and version 2 has calls as structures too."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from pab.importers.coding import threads
from pab.importers.coding.history import history_steps
from pab.importers.coding.text_calls import bash_block_steps
from pab.importers.core.conversation import Conversation
from pab.importers.core.format import LogFormat, Record, Source
from pab.importers.core.steps import CALL, Step
from pab.importers.core.values import as_dict, as_list, as_str, dig, first

_TYPED = re.compile(
    r"Interrupted by user: |The user added a new task: |User command: "
    r"|Commands? not executed\. The user rejected your commands? with the following message: "
)


def _detect(value: Any) -> bool:
    is_marked = as_str(first(value, "trajectory_format")).startswith("mini-swe-agent")
    is_early = "exit_status" in as_dict(first(value, "info"))
    return (is_marked or is_early) and isinstance(value.get("messages"), list)


def _reply_steps(message: dict[str, Any], text: str, place: str) -> Iterable[Step]:
    """The harness's own record of what it ran wins, since the pattern of a block can be configured."""
    steps = list(bash_block_steps(text, place))
    commands = [as_str(first(action, "command")) for action in as_list(dig(message, "extra", "actions"))]
    if not commands or commands == [step.arguments["command"] for step in steps if step.kind == CALL]:
        return steps
    return [
        Step("agent", text, place),
        *(Step(CALL, "", place, "", "bash", {"command": c}) for c in commands),
    ]


def _steps(messages: list[Any], source: Source) -> Iterator[Step]:
    # Version 1 has no mark for a person's turn, but frames all output save that of the last command.
    framed = any(as_str(first(message, "content")).startswith("<returncode>") for message in messages)

    def turn_steps(message: dict[str, Any], text: str, place: str) -> list[Step] | None:
        by_person = as_str(dig(message, "extra", "interrupt_type")).startswith("User")
        could_be = framed and "extra" not in message and message is not messages[-1]
        if (typed := _TYPED.match(text)) and (by_person or could_be):
            return [Step("user", text[typed.end() :], place)]
        return [Step("tool_echo", text, place, "harness")] if by_person else None

    return history_steps(source.track(messages), "/messages", _reply_steps, turn_steps)


def _read(records: Iterable[Record], source: Source) -> Iterator[Conversation]:
    for record in records:
        thread = threads.Thread(list(_steps(record.value["messages"], source)))
        yield threads.conversation(source, FORMAT.name, [thread], record.place)


FORMAT: LogFormat = LogFormat("mini-swe-agent", _detect, _read, priority=20, confined=True)
