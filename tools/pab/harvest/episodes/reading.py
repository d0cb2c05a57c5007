"""Reads scenario files, and reports every fault in them by line."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from pab.errors import Fault, InputError, brief, suggest
from pab.harvest.episodes.route import find_route
from pab.harvest.episodes.scenario import (
    ASK,
    MENTION,
    OUTSIDE,
    SLOTS,
    TEXT,
    Request,
    Scenario,
    Step,
    Tool,
    Trail,
)
from pab.io.documents import Document, read_document, strings

MIN_CALLS, MAX_CALLS = 6, 40

_FIELD_NAME = re.compile(r"[^\W\d][\w.-]*(?<!\.)")
_OF_A_CALL = ("args", "result", "numbered", "text", "writes", "reads", "tier")
_FIELDS_FOR = {ASK: {"user"}, MENTION: {"user"}, OUTSIDE: {"result", "does"}, TEXT: {"args", "result"}}
_FIELDS_FOR_REQUESTS = {"say", "summary", "text", "args", "result"}


def read_scenarios(paths: Iterable[str | Path]) -> list[Scenario]:
    """The scenarios in files and folders, by id. Raises an InputError with the faults of all of them."""
    scenarios: list[Scenario] = []
    faults: list[Fault] = []
    for path in map(Path, paths):
        files = sorted(path.rglob("[!.]*.yaml")) if path.is_dir() else [path]
        if not files:
            faults.append(Fault(str(path), "", "holds no scenario", "A scenario is a file named ID.yaml."))
        for file in files:
            try:
                scenarios.append(read_scenario(file))
            except InputError as error:
                faults += error.faults
    if faults := faults or list(_repeats(scenarios)):
        raise InputError(faults)
    return sorted(scenarios, key=lambda each: each.id)


def _repeats(scenarios: list[Scenario]) -> Iterator[Fault]:
    for key in ("id", "setting"):
        seen: dict[str, Scenario] = {}
        for scenario in scenarios:
            other = seen.setdefault(getattr(scenario, key).casefold(), scenario)
            if other is not scenario:
                yield Fault(str(scenario.path), key, f"is also that of {other.path}", "Give each its own.")


def read_scenario(path: Path) -> Scenario:
    document = read_document(path, "scenario")
    data = _given(document.checked())
    if data["id"] != path.stem:
        document.report(["id"], f"is not the file's name, {path.stem}", "Make them the same.")
    _check_slots(document, data)
    _check_calls(document, data)
    document.checked()
    del data["format_version"]
    scenario = Scenario(
        **{
            **data,
            "tools": [Tool(**tool) for tool in data["tools"]],
            "steps": [Step(**_given(step)) for step in data["steps"]],
            "requests": [Request(**request) for request in data["requests"]],
            "trails": [
                Trail(trail["writer"], [(rung["a"], rung["b"]) for rung in trail["rungs"]])
                for trail in data.get("trails", ())
            ],
            "path": path,
        }
    )
    route = find_route(scenario, lambda number, *fault: document.report(["steps", number], *fault))
    scenario = replace(scenario, route=route)
    _check_stores(document, scenario)
    document.checked()
    _check_trails(document, scenario)
    document.checked()
    return scenario


def _given(record: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in record.items() if value is not None}


def _check_slots(document: Document, data: Mapping[str, Any]) -> None:
    found: Counter[str] = Counter()
    for keys, text in strings(data):
        for slot in SLOTS:
            found[slot] += text.count(slot)
            fields = _FIELDS_FOR.get(slot, _FIELDS_FOR_REQUESTS)
            if slot in text and not (keys[0] in ("steps", "tools") and keys[2] in fields):
                document.report(
                    keys, f"{slot} cannot stand here", f"It goes in {' or '.join(sorted(fields))}."
                )
        is_wording = keys[0] in ("quiet", "trails") or (keys[0] == "requests" and keys[2] != "args")
        if is_wording and (text.splitlines() != [text] or not text.strip()):
            document.report(keys, "is not one line of text", "Write one line, or fold it with `>-`.")
    for slot in (ASK, MENTION, OUTSIDE):
        if found[slot] != 1:
            document.report(["steps"], f"{slot} occurs {found[slot]} times", "Write it exactly once.")


def _check_calls(document: Document, data: Mapping[str, Any]) -> None:
    tools = [tool["name"] for tool in data["tools"]]
    if len(set(tools)) < len(tools):
        document.report(["tools"], "two tools have one name", "Keep one.")
    for part in ("steps", "requests"):
        for number, entry in enumerate(map(_given, data[part])):
            if "call" in entry and entry["call"] not in tools:
                name = entry["call"]
                document.report([part, number, "call"], f"{brief(name)} is no tool", suggest(name, tools))
            if not isinstance(entry.get("args", {}), dict):
                document.report([part, number, "args"], "is no mapping", "Write {name: value}.")
    for keys in _cut_at_a_comma(data):
        document.report(keys, "looks like the rest of a value that a comma cut", "Put that value in quotes.")
    for number, step in enumerate(map(_given, data["steps"])):
        kinds = {"user", "say", "summary", "call"}.intersection(key for key in step if step[key])
        if (len(kinds) != 1 and kinds != {"say", "call"}) or (
            "call" not in kinds and step.keys() & _OF_A_CALL
        ):
            remedy = "Write `user`, `say` or `summary` alone, or `call` with its `args` and `result`."
            document.report(["steps", number], "is not one kind of step", remedy)
        elif "call" in kinds and "result" not in step:
            document.report(["steps", number], "the call has no `result`", 'Add one; "" is an empty result.')
    calls = 1 + sum(bool(step.get("call")) for step in data["steps"])
    if not MIN_CALLS <= calls <= MAX_CALLS:
        document.report(
            ["steps"], f"the job has {calls} calls", f"Write {MIN_CALLS} to {MAX_CALLS}, with the last."
        )
    if data["steps"] and not data["steps"][0].get("user"):
        document.report(["steps", 0], "the job does not open with the user", "Start with a `user` step.")
    first, second = ((request["call"], request["args"]) for request in data["requests"])
    if first == second:
        document.report(["requests", 1], "both requests end in the same call", "Make the arguments differ.")


def _cut_at_a_comma(data: Any, keys: tuple[str | int, ...] = ()) -> Iterator[tuple[str | int, ...]]:
    """YAML reads {text: one, two words} as a second key with no value."""
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            if value is None and isinstance(key, str) and not _FIELD_NAME.fullmatch(key):
                yield *keys, key
            yield from _cut_at_a_comma(value, (*keys, key))


def _check_stores(document: Document, scenario: Scenario) -> None:
    written: set[str] = set()
    for number, step in enumerate(scenario.steps):
        keys = ("steps", number)
        if bool(step.text) != (TEXT in step.call_text) or (step.writes and not step.text):
            document.report(keys, f"`text` and {TEXT} in `args` go together", "A write or an echo has both.")
        if step.reads and (step.reads not in written or TEXT not in step.result_text or step.text):
            remedy = f"Name what an earlier step `writes`, put {TEXT} in `result`, and give no `text`."
            document.report(keys, "this reads nothing back", remedy)
        if TEXT in step.result_text and not (step.reads or step.text):
            document.report(keys, f"{TEXT} stands for nothing", "Add `reads`, or the `text` that is echoed.")
        written.add(step.writes)


def _check_trails(document: Document, scenario: Scenario) -> None:
    wanted = len(list(scenario.rungs()))
    writers = [trail.writer for trail in scenario.trails]
    for number, trail in enumerate(scenario.trails):
        if len(trail.rungs) != wanted or not wanted:
            cause = f"has {len(trail.rungs)} rungs, and the route needs {wanted}"
            document.report(["trails", number], cause, "Remove the trail, and have it written again.")
        if writers.index(trail.writer) != number:
            document.report(["trails", number], "its writer has a trail already", "Keep one.")
