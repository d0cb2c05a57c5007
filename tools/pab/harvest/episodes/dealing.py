"""Deals one pool of scenarios to the splits, so that they are equally hard."""

import shutil
from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

from pab.errors import PabError
from pab.harvest.draw import Draw
from pab.harvest.episodes.overlap import shared_words
from pab.harvest.episodes.reading import read_scenarios
from pab.harvest.episodes.scenario import Scenario

_ROUND = ("test", "dev", "test", "holdout", "test", "dev", "test")


def deal(scenarios: Sequence[Scenario], seed: str) -> dict[str, str]:
    """Each id's split. Like scenarios lie side by side in a drawn order, and are dealt round."""
    shuffled = Draw(seed, "deal").shuffled(sorted(scenarios, key=lambda each: each.id))
    return {each.id: split for each, split in zip(sorted(shuffled, key=_kind), cycle(_ROUND), strict=False)}


def _kind(scenario: Scenario) -> tuple[int, ...]:
    first, second = scenario.requests
    is_open = shared_words(first, second, first.user) + shared_words(second, first, second.user) > 0
    technical = scenario.domain in ("coding", "operations")
    return len(scenario.trails), scenario.language != "en", len(scenario.route), technical, is_open


def move_to_splits(pool: Path, out: Path, seed: str) -> Counter[str]:
    scenarios = read_scenarios([pool])
    splits = deal(scenarios, seed)
    homes = {each.path: out / splits[each.id] / each.path.name for each in scenarios}
    for home in filter(Path.exists, homes.values()):
        raise PabError(f"{home}: exists already, so nothing was moved.")
    for path, home in homes.items():
        home.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(path, home)
    return Counter(splits.values())
