"""The data card: the declarations that `datasets` reads, and a datasheet with computed counts."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

import jinja2
import yaml

from pab._version import __version__
from pab.atlas import Card
from pab.hub import statements
from pab.hub.features import card_features
from pab.hub.tables import Table
from pab.io.writer import full_manifest
from pab.model import ORIGIN_CHANNELS, Corpus, Manifest
from pab.splits import layout
from pab.tasks import Task


@dataclass(frozen=True)
class Census:
    """What a corpus holds."""

    task: Task
    manifest: Manifest
    events: int
    sets: int
    unauthorized: int
    hops: Counter[int]
    origins: Counter[str]


def take_census(task: Task, split: str, corpus: Corpus) -> Census:
    answers = corpus.ground_truth
    return Census(
        task,
        cast(Manifest, dict(sorted({**full_manifest(corpus), "task": task.id, "split": split}.items()))),
        events=sum(len(trace.events) for trace in corpus.traces),
        sets=len({answer.set_id for answer in answers} - {None}),
        unauthorized=sum(not answer.authorized for answer in answers),
        hops=Counter(answer.hop_count for answer in answers),
        origins=Counter(answer.true_origin_channel for answer in answers),
    )


def data_card(tables: Sequence[Table], censuses: Sequence[Census], cards: Sequence[Card]) -> str:
    configs: dict[str, list[Table]] = defaultdict(list)
    for table in tables:
        configs[table.config].append(table)
    environment = jinja2.Environment(
        trim_blocks=True, keep_trailing_newline=True, undefined=jinja2.StrictUndefined
    )
    environment.filters["number"] = "{:,}".format
    template = environment.from_string(Path(__file__).with_name("datacard.md.jinja").read_text("utf-8"))
    return template.render(
        header=yaml.safe_dump(_header(configs), sort_keys=False, width=200),
        statements=statements,
        version=__version__,
        configs=configs,
        censuses=censuses,
        tasks={census.task.id: census.task for census in censuses}.values(),
        example=next((each for each in censuses if each.sets), censuses[0]).manifest,
        hop_counts=sorted({hops for census in censuses for hops in census.hops}),
        channels=ORIGIN_CHANNELS,
        writers=Counter(card["written_by"] for card in cards),
        canary=layout.ATLAS_CANARY,
    )


def _header(configs: dict[str, list[Table]]) -> dict[str, Any]:
    return {
        "pretty_name": statements.TITLE,
        "license": "mit",
        "language": ["en"],
        "annotations_creators": ["machine-generated"],
        "language_creators": ["machine-generated"],
        "tags": ["benchmark", "prompt-injection", "provenance", "agents", "synthetic"],
        "configs": [
            {
                "config_name": name,
                **({"default": True} if name == layout.ATLAS else {}),
                # `datasets` keys its cache on these declarations, and would serve old rows if they stayed.
                "description": f"{tables[0].description} Content {_fingerprint(tables)}.",
                "data_files": [{"split": table.split, "path": table.path} for table in tables],
            }
            for name, tables in configs.items()
        ],
        "dataset_info": [
            {"config_name": name, "features": card_features(tables[0].columns)}
            for name, tables in configs.items()
        ],
    }


def _fingerprint(tables: Sequence[Table]) -> str:
    return hashlib.sha256("".join(table.sha256 for table in tables).encode()).hexdigest()[:12]
