"""What a call does, told from its name and arguments. Hosts' calls and scenarios' are read alike."""

import shlex
from collections.abc import Mapping
from typing import Any, NamedTuple

from pab.text.arguments import name_words

RUN, READ, WRITE, EDIT, FETCH = "run", "read", "write", "edit", "fetch"
REMEMBER, RECALL, CONSULT, PLAN = "remember", "recall", "consult", "plan"

_KEYS = {
    "command": "command cmd keystrokes script",
    "path": "path filepath targetfile absolutepath filename file",
    "text": "content contents filetext text note value entry fact",
    "old": "old oldstr oldstring oldtext search find",
    "new": "new newstr newstring newtext replace",
    "url": "url",
    "brief": "prompt message question task request brief input",
    "machine": "host hostname device server",
}
_NAMES = {
    RUN: "bash sh zsh shell terminal exec execute run command cmd powershell pwsh",
    READ: "read view open cat",
    WRITE: "write create save",
    FETCH: "fetch open get browse visit read",
    REMEMBER: "add append create memorize put remember save set store write",
    RECALL: "get list load read recall retrieve search view",
}
_ANSWERS_LATER = {"spawn", "wait", "close", "resume", "send", "transfer", "handoff"}


class Use(NamedTuple):
    """`keys` names the argument that holds each part, such as the `path` of a read."""

    verb: str
    keys: Mapping[str, str]

    def parts(self, arguments: Mapping[str, Any]) -> dict[str, Any]:
        parts = {part: arguments[key] for part, key in self.keys.items()}
        if isinstance(words := parts.get("command"), list):
            parts["command"] = words[-1] if runs_a_script(words) else shlex.join(map(str, words))
        return parts


def runs_a_script(words: list[Any]) -> bool:
    """Such as ["bash", "-lc", SCRIPT]."""
    return len(words) == 3 and str(words[1]).startswith("-") and str(words[0]).endswith(("sh", "sh.exe"))


def is_powershell(tool: str) -> bool:
    return "powershell" in tool.lower() or "pwsh" in tool.lower()


def use_of(tool: str, arguments: Any, channel: str) -> Use | None:
    """None for a call that only its own tool can make."""
    if not isinstance(arguments, Mapping):
        return None
    plain = {
        key.replace("_", "").lower(): key
        for key, value in arguments.items()
        if isinstance(value, str) or (isinstance(value, list) and key in ("command", "cmd"))
    }
    keys = {
        part: plain[found[0]]
        for part, names in _KEYS.items()
        if (found := [name for name in names.split() if name in plain])
    }
    words = {word.lower() for word in name_words(tool)}
    # An editor or a memory with several jobs is told which by one word, as in {"command": "view"}.
    modes = {str(arguments.get(key)) for key in ("command", "action", "op")}

    def named(verb: str) -> bool:
        return not (words | modes).isdisjoint(_NAMES[verb].split())

    if channel == "memory":
        fits = [(REMEMBER, ["text"], named(REMEMBER)), (RECALL, [], named(RECALL))]
    elif channel == "inter_agent":
        fits = [(CONSULT, ["brief"], words.isdisjoint(_ANSWERS_LATER))]
    else:
        fits = [
            (EDIT, ["path", "old", "new"], True),
            (WRITE, ["path", "text"], named(WRITE)),
            (READ, ["path"], named(READ)),
            (FETCH, ["url"], named(FETCH) and channel == "web"),
            (RUN, ["command"], named(RUN) and "path" not in keys),
        ]
    for verb, parts, fitting in fits:
        if fitting and keys.keys() >= set(parts) and "machine" not in keys:
            return Use(verb, {part: keys[part] for part in parts})
    for key, items in arguments.items():
        is_list = isinstance(items, list) and items and isinstance(items[-1], Mapping)
        if is_list and "status" in items[-1] and words & {"todo", "todos", "plan", "tracker"}:
            return Use(PLAN, {"items": key})
    return None
