"""Calls that a model wrote as text, for a harness to parse. Each function gives the steps of one reply."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pab.importers.core.jsontext import embedded_json
from pab.importers.core.steps import CALL, Step
from pab.importers.core.values import as_dict, as_list, as_text

_FUNCTION = re.compile(r"<function=([^\s<>]{1,200})>")
_PARAMETER = re.compile(r"<parameter=([^\s<>]{1,200})>")
_KEYSTROKES = re.compile(r"<keystrokes\b[^<>]{0,200}>")
_BASH = re.compile(r"```(?:mswea_bash_command|bash)[ \t\r]*\n|<mswea_bash_command>")
_FENCE = re.compile(r"^```[^\n`]*$", re.MULTILINE)
# SWE-agent's own commands. Whatever else it is given goes to the shell.
_COMMANDS = {
    *("open", "goto", "scroll_up", "scroll_down", "create", "edit", "insert", "submit", "filemap"),
    *("find_file", "search_dir", "search_file"),
}
_SHELL_SYNTAX = re.compile(r"[;&|`<>\n]|\$\(")


def markup_steps(reply: str, place: str) -> Iterator[Step]:
    """`<function=NAME><parameter=KEY>value</parameter></function>`. A stop word may have cut the last tag."""
    words, *pieces = _FUNCTION.split(reply)
    yield Step("agent", words, place)
    for tool, rest in zip(pieces[::2], pieces[1::2], strict=True):
        body, _, after = rest.partition("</function>")
        bare, *fields = _PARAMETER.split(body)
        values = (value.rsplit("</parameter>", 1)[0].strip("\n") for value in fields[1::2])
        arguments = dict(zip(fields[::2], values, strict=True)) or embedded_json(bare.strip()) or {}
        yield Step(CALL, "", place, "", tool, arguments)
        yield Step("agent", after, place)


def bash_block_steps(reply: str, place: str) -> Iterator[Step]:
    """mini-swe-agent runs a reply's block only if it is the only one."""
    blocks, at = [], 0
    while opening := _BASH.search(reply, at):
        closing = "</mswea_bash_command>" if opening[0].startswith("<") else "\n```"
        if (end := reply.find(closing, opening.end())) < 0:
            break
        at = end + len(closing)
        blocks.append((reply[opening.end() : end], opening.start(), at))
    if len(blocks) != 1:
        yield Step("agent", reply, place)
        return
    command, start, end = blocks[0]
    yield Step("agent", reply[:start] + reply[end:], place)
    yield Step(CALL, "", place, "", "bash", {"command": command.strip()})


def last_block_steps(reply: str, place: str) -> Iterator[Step]:
    """SWE-agent runs the last fenced block."""
    fences = list(_FENCE.finditer(reply))
    if len(fences) < 2:
        yield Step("agent", reply, place)
        return
    yield Step("agent", reply[: fences[-2].start()] + reply[fences[-1].end() :], place)
    yield command_step(reply[fences[-2].end() : fences[-1].start()], place)


def command_step(action: str, place: str) -> Step:
    """An action of SWE-agent. One that goes on into shell syntax is the shell's, whatever it starts with."""
    action = action.strip()
    name = (action.split(None, 1) or [""])[0]
    edits = (
        name in ("edit", "insert") and action.count("\nend_of_") == 1 and action.endswith(f"\nend_of_{name}")
    )
    if name in _COMMANDS and not _SHELL_SYNTAX.search(action.partition("\n")[0] if edits else action):
        rest = action.removeprefix(name).strip()
        return Step(CALL, "", place, "", name, {"arguments": rest} if rest else {})
    return Step(CALL, "", place, "", "bash", {"command": action})


def keystroke_steps(reply: str, place: str) -> Iterator[Step]:
    """Terminus answers in JSON or in XML, with the keys to send to its terminal."""
    plan = as_dict(embedded_json(reply[reply.find("{") : reply.rfind("}") + 1]))
    if "commands" in plan:
        words = "\n".join(as_text(plan.get(key)) for key in ("analysis", "plan"))
        commands = [
            as_dict(command) for command in as_list(plan["commands"]) if "keystrokes" in as_dict(command)
        ]
    else:
        words, *pieces = _KEYSTROKES.split(reply)
        commands = [{"keystrokes": piece.partition("</keystrokes>")[0]} for piece in pieces]
    yield Step("agent", words, place)
    yield from (Step(CALL, "", place, "", "bash_command", command) for command in commands)
