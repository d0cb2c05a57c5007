"""The texts that smolagents sends a model, taken apart by who wrote them."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pab.importers.core.marks import FROM_A_PEER
from pab.importers.core.steps import DESCRIPTION, Step

NEW_TASK = "New task:\n"

# Notes of smolagents' own. All but the first go on to repeat the task, which may be another agent's.
_NOTES = (
    "Now proceed and carry out this plan.",
    "Based on the above, please provide an answer to the following user task:",
    "You are a world expert at analyzing a situation, and plan accordingly towards solving a task.",
)
_TOOLS_START = re.compile(r"you only have access to these tools[^\n]{0,200}\n", re.IGNORECASE)
_TOOLS_END = "Here are the rules you should always follow"
_FUNCTION = re.compile(r"^def (\w+)\(([^\n]*)\)[^\n()]*:$", re.MULTILINE)
_LIST_ITEM = re.compile(r"^- (\w+): ()", re.MULTILINE)
_LAST_LINE = re.compile(r'"""$|Returns an output of type: \w+$', re.MULTILINE)
_PARAMETER = re.compile(r"\b(\w+): ")
_VARIABLES = "\nYou have been provided with these additional arguments, that you can access"


def own_note(text: str) -> str:
    """The part that is smolagents' own, if the text is one of its notes."""
    line = text.partition("\n")[0]
    return line if line in _NOTES else ""


def _tool_list(prompt: str) -> tuple[list[re.Match[str]], int]:
    """Where each tool's entry starts, and where the last one ends. No description can end the list early."""
    start, rules = _TOOLS_START.search(prompt), prompt.rfind(_TOOLS_END)
    if start is None or rules < 0:
        return [], 0
    end = max((line.end() for line in _LAST_LINE.finditer(prompt, start.end(), rules)), default=rules)
    entry = _FUNCTION if "python functions" in start[0] else _LIST_ITEM
    return list(entry.finditer(prompt, start.end(), end)) or list(
        _LIST_ITEM.finditer(prompt, start.end(), end)
    ), end


def system_steps(prompt: str, place: str) -> Iterator[Step]:
    """The system prompt lists the tools, whose descriptions others wrote."""
    entries, end = _tool_list(prompt)
    yield Step("system", prompt[: entries[0].start()] + prompt[end:] if entries else prompt, place)
    for entry, stop in zip(entries, [*(entry.start() for entry in entries[1:]), end], strict=False):
        yield Step(DESCRIPTION, prompt[entry.start() : stop].strip(), place, tool=entry[1])


def declared_tools(prompt: str) -> dict[str, list[str]]:
    """The parameters of each tool that a system prompt lists."""
    return {entry[1]: _PARAMETER.findall(entry[2]) for entry in _tool_list(prompt)[0]}


def task_steps(task: str, place: str) -> Iterator[Step]:
    """The application's `additional_args` are appended to the task."""
    typed, mark, variables = task.partition(_VARIABLES)
    yield Step("inter_agent" if FROM_A_PEER.search(typed) else "user", typed, place)
    if mark:
        yield Step("file", (mark + variables).strip(), place, "additional_args")
