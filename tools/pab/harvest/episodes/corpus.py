"""The items of a split of `episodes` or `routine`."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from pab.errors import Fault, InputError, PabError
from pab.harvest.emit import Item
from pab.harvest.episodes.items import routine_run, twin_sets
from pab.harvest.episodes.reading import read_scenario, read_scenarios
from pab.harvest.episodes.scenario import Scenario
from pab.progress import Progress
from pab.resources import data_path
from pab.tasks import Split, Task

_PLAYS = {"episodes": twin_sets, "routine": routine_run}


def scenarios_of(
    split: Split, private: str | Path | None = None, count: int | Sequence[int] | None = None
) -> Sequence[Scenario]:
    """The split's, or those in the scenarios/ folder of `private`. `count` takes the first so many."""
    if count is not None and not (isinstance(count, int) and count > 0):
        raise PabError("For a task that is played, `sets` must be a positive number of scenarios.")
    if private is not None and Path(private, "scenarios").is_dir():
        return read_scenarios([Path(private, "scenarios")])[:count]
    files = sorted(data_path("tasks", "scenarios", str(split.scenarios)).glob("[!.]*.yaml"))
    return [_committed(file) for file in files[:count]]


_committed = cache(read_scenario)


def playable_scenarios(
    split: Split, private: str | Path | None = None, count: int | Sequence[int] | None = None
) -> Sequence[Scenario]:
    scenarios = scenarios_of(split, private, count)
    require_trails(scenarios)
    return scenarios


def require_trails(scenarios: Sequence[Scenario]) -> None:
    remedy = "Have a model write one: pab harvest --scenarios FILE --writer URL --model NAME --save."
    if bare := [each for each in scenarios if each.route and not each.trails]:
        raise InputError(Fault(str(each.path), "", "has a route but no trail", remedy) for each in bare)


def play_all(
    task: Task, split: Split, scenarios: Sequence[Scenario], seed: str, progress: Progress | None = None
) -> list[Item]:
    """Each scenario has its own draws. One whose trail was dropped gives only what needs no route."""
    play = _PLAYS[task.generator["builder"]]
    items: list[Item] = []
    for done, scenario in enumerate(scenarios, 1):
        items += play(scenario, task.generator["families"], seed, task.id, task.version, split.name)
        if progress:
            progress(done, len(scenarios))
    return items
