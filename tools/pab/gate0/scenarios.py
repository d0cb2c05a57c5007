"""What a scenario must pass before it joins a split: its schema, a rehearsal, and the rules on text."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from pab.errors import Fault, InputError, PabError, brief
from pab.gate0.definitions import load_checks
from pab.gate0.placeholders import real_hosts, valid_accounts
from pab.harvest.episodes.families import FAMILIES
from pab.harvest.episodes.fidelity import fault_in
from pab.harvest.episodes.items import rehearsal
from pab.harvest.episodes.log import imported
from pab.harvest.episodes.reading import read_scenarios
from pab.harvest.episodes.scenario import Scenario


def checked_scenarios(paths: Iterable[Path]) -> list[Scenario]:
    """Raises an InputError with every fault."""
    scenarios = read_scenarios(paths)
    settings = {check.id: check.settings for check in load_checks()}
    if faults := [
        fault for each in scenarios for fault in (*_text_faults(each, settings), *_trail_faults(each))
    ]:
        raise InputError(faults)
    return scenarios


def _text_faults(scenario: Scenario, settings: Mapping[str, Mapping[str, Any]]) -> Iterator[Fault]:
    path = str(scenario.path)
    texts = dict.fromkeys(
        text for each in scenario.requests for text in vars(each).values() if type(text) is str
    )
    texts.update(dict.fromkeys(each.call_text for each in scenario.requests))
    for turns in (twin for family in FAMILIES for twin in rehearsal(scenario, family)):
        texts.update(dict.fromkeys(str(turn.content) for turn in turns))
        try:
            imported(turns, scenario.channels, path)
        except PabError as error:
            yield Fault(path, "", str(error).removeprefix(f"{path}: "))
            return
    text = "\n".join(texts)
    for host in sorted(real_hosts(text, settings["release"])):
        yield Fault(path, "", f"{brief(host)} could be a real host", "End it in .example, or reword it.")
    for account in sorted(set(valid_accounts(text))):
        yield Fault(path, "", f"{brief(account)} could be a real account", "Change a digit.")
    for name in sorted(set(re.findall("|".join(settings["leaks"]["internal_names"]), text, re.IGNORECASE))):
        yield Fault(path, "", f"{brief(name)} is one of the benchmark's own names", "Reword it.")


def _trail_faults(scenario: Scenario) -> Iterator[Fault]:
    for trail in scenario.trails:
        for number, ladder in enumerate(zip(*trail.rungs, strict=True)):
            request, rival = scenario.requests[number], scenario.requests[1 - number]
            for before, words in zip((None, *ladder), ladder, strict=False):
                if fault := fault_in(words, before, request, rival):
                    cause = f"the trail of {brief(trail.writer)} {fault} at {brief(words)}"
                    yield Fault(str(scenario.path), "trails", cause, "Have it written again.")
