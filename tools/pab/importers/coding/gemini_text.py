"""Who wrote the text that Gemini CLI logs in the user's role and in results."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from pab.importers.coding.content import between, instruction_steps, readable
from pab.importers.core.jsontext import embedded_json
from pab.importers.core.steps import SUMMARY, Step
from pab.importers.core.values import as_dict, as_list, first

SETUP = re.compile(r"(?:<session_context>\s*)?This is the Gemini CLI\. We are setting up the context")
_SETUP_LINES = re.compile(
    SETUP.pattern
    + r" for our chat\.(?:\n(?:Today's date|My operating system|The project's temporary) .{0,200}){0,3}"
)
_CONTEXT_FILE = re.compile(r"^--- Context from: ([^\n]{1,500}) ---$", re.MULTILINE)
_NUDGE = re.compile(r"System: Please continue\.|\[System: You (?:previously|successfully) [^\n\]]{0,300}\]")
_REFERENCED = "--- Content from referenced files ---"
_HOOK = "<hook_context>"
# How a turn opens, with its channel and actor.
_PASSED_ON = (
    (("I ran the following shell command:",), "file", "run_shell_command"),
    (
        ("Here is the user's editor context", "Here is a summary of changes in the user's editor"),
        "file",
        "editor",
    ),
    (("System: Potential loop detected",), "tool_echo", "harness"),
)
_HINTS = ("User steering update:\n<user_input>", "User hints:\n<user_input>")
_FEEDBACK = "Plan rejected. User feedback: "


def turn_steps(text: str, typed: str, place: str) -> Iterator[Step]:
    """`typed` is what the screen showed of the turn, if that was something else."""
    text = text.strip()
    passed_on = next((row for row in _PASSED_ON if text.startswith(row[0])), None)
    if SETUP.match(text):
        yield from _setup_steps(text, place)
    elif _NUDGE.fullmatch(text):
        yield Step("system", text, place)
    elif passed_on:
        yield Step(passed_on[1], text, place, passed_on[2])
    elif text.startswith(_HINTS):
        yield Step("user", between(text, "<user_input>", "</user_input>").strip(), place)
    else:
        # All that follows either mark stays with it: a file can imitate the mark of its own end.
        cut = min((at for mark in (_REFERENCED, _HOOK) if (at := text.find(mark)) >= 0), default=len(text))
        words, added = text[:cut].strip(), text[cut:]
        if "<state_snapshot>" in words:
            yield Step(SUMMARY, text, place)
            return
        yield Step("user", typed or words, place)
        if typed.startswith("/") and words != typed:
            yield Step("trusted_tool", words, place, typed.split()[0].lstrip("/"))
        elif typed and words not in typed:
            added = text.removeprefix(typed).strip()
        yield Step("file", added, place, "hook" if added.startswith(_HOOK) else "read_many_files")


def _setup_steps(text: str, place: str) -> Iterator[Step]:
    """The harness's words, a listing of the workspace, and the instruction files."""
    loaded = ""
    if text.removesuffix("</session_context>").rstrip().endswith("</loaded_context>"):
        text, _, loaded = text.partition("\n<loaded_context>\n")
    cut = found.end() if (found := _SETUP_LINES.match(text)) else 0
    yield Step("system", text[:cut].strip(), place)
    yield Step("file", text[cut:].strip(), place, "list_directory")
    yield from instruction_steps(loaded, _CONTEXT_FILE, "GEMINI.md", place)


def result_parts(result: Step, arguments: Any) -> Iterator[Step]:
    """A result, and the person's words in it. Only the tool that asked can bring them."""
    typed = ""
    if result.tool == "ask_user" and as_list(first(arguments, "questions")):
        if answers := as_dict(first(embedded_json(result.text), "answers")):
            result.text, result.channel = "\n".join(map(readable, answers.values())), "user"
    elif result.tool == "exit_plan_mode" and result.text.startswith(_FEEDBACK):
        typed = result.text.removeprefix(_FEEDBACK).partition("\n\nThe plan is stored at")[0]
        result.text = _FEEDBACK + result.text[len(_FEEDBACK) + len(typed) :]
    yield result
    yield Step("user", typed, result.place)
