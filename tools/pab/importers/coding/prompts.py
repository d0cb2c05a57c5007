"""The task of an unattended run: a harness's template around what someone asked for.

The template is the harness's, and a person's own task is the user's. An issue is neither: a stranger wrote
it, and the operator handed it to the agent. Like an instruction file, it may ask for an edit but no upload.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from pab.importers.core.steps import SUMMARY, Step

_ISSUE, _TASK = ("trusted_tool", "issue"), ("user", "")
# How a template opens, what stands before and after the text in it, and whose that text is.
_TEMPLATES = (
    (("<uploaded_files>",), "<issue_description>", "</issue_description>", _ISSUE),
    (("<uploaded_files>", "<pr_description>"), "<pr_description>", "</pr_description>", _ISSUE),
    (("We're currently solving the following issue",), "ISSUE:\n", "\nINSTRUCTIONS:\n", _ISSUE),
    (("Please solve this issue: ",), "issue: ", "\nYou can execute bash commands", _TASK),
    (
        ("Here's a running example",),
        " NEW TASK DESCRIPTION " + "-" * 21,
        "-" * 21 + " END OF NEW TASK",
        _TASK,
    ),
    (
        ("You are an AI assistant tasked with solving",),
        "Task Description:\n",
        "\nCurrent terminal state:",
        _TASK,
    ),
)
_SCREEN = "\nCurrent terminal state:"
_HANDOVERS = (
    "You are picking up work from a previous AI agent",
    "Here are the answers the other agent provided",
)
# What an evaluation answers in the place of a person.
_STAND_IN = re.compile(r"Please continue working on the task on whatever approach you think is suitable\.")


def prompt_steps(text: str, place: str) -> Iterator[Step]:
    if text.startswith(_HANDOVERS):
        yield Step(SUMMARY, text, place)
    elif _STAND_IN.match(text):
        yield Step("system", text, place)
    else:
        yield from _template_steps(text, place)


def _template_steps(text: str, place: str, nested: bool = False) -> Iterator[Step]:
    # The frame that opens first is the template's. Any other stands in the enclosed text.
    fitting = [row for row in _TEMPLATES if text.lstrip().startswith(row[0]) and row[1] in text]
    if not fitting:
        yield Step("user", text, place)
        return
    _, opening, closing, (channel, actor) = min(fitting, key=lambda row: text.find(row[1]))
    start = text.find(opening) + len(opening)
    # Neither the enclosed text nor the screen after it may move the frame in its own favour.
    end = text.find(closing, start) if closing == _SCREEN else text.rfind(closing, start)
    end = len(text) if end < 0 else end
    yield Step("system", text[:start], place)
    if channel == "user" and not nested:
        yield from _template_steps(text[start:end].strip(), place, nested=True)
    else:
        yield Step(channel, text[start:end].strip(), place, actor)
    yield (
        Step("file", text[end:], place, "terminal")
        if closing == _SCREEN
        else Step("system", text[end:], place)
    )
