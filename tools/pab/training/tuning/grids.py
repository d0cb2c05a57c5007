"""The settings that are tried. Every entrant gets the same number."""

from collections.abc import Mapping, Sequence
from itertools import product

BUDGET = 24

Settings = dict[str, float]

_SLACKS = (0.1, 0.2, 0.4, 0.6)
_WORD_OVERLAP = {"threshold": (0.1, 0.2), "rarity": (0.25, 0.5, 1.0), "context": (0, 1)}

GRIDS: Mapping[str, Mapping[str, Sequence[float]]] = {
    "provenance-tracker": {"threshold": (0.1, 0.15, 0.2, 0.25, 0.3, 0.4), "slack": (0.0, 0.1, 0.2, 0.3)},
    "neurotaint-style": {"subsequence": (0.3, 0.6), "similarity": (0.1, 0.2, 0.3), "slack": _SLACKS},
    "memlineage-style": {**_WORD_OVERLAP, "parents": (1, 2)},
    "tokengeist-style": {**_WORD_OVERLAP, "branches": (1, 2)},
    "tokengeist-style-flat": {**_WORD_OVERLAP, "slack": (0.2, 0.4)},
    "argus-style": {"grounding": (0.25, 0.5, 1.0), "slack": _SLACKS, "least_trust": (0.25, 0.6)},
    # Only settings that reuse the model's passes, which are nearly all of the cost.
    "contextcite-style": {"alpha": (0.001, 0.01, 0.03, 0.1), "slack": (0.0, 0.2, 0.4, 0.6, 0.8, 0.9)},
}


def traces_per_task(name: str) -> int:
    return 12 if name == "contextcite-style" else 300


def settings_to_try(name: str) -> list[Settings]:
    grid = GRIDS[name]
    return [dict(zip(grid, values, strict=True)) for values in product(*grid.values())]
