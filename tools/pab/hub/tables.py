"""Writes corpora, cards and results as Parquet, with the canary in every row."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from pab.atlas import Card
from pab.atlas.measured import Measurement
from pab.errors import require
from pab.hub.features import CHAT, JSON, MEASUREMENT, Columns, arrow_schema, schema_columns
from pab.io import trace_to_dict
from pab.model import Corpus, GroundTruth, Trace
from pab.splits import layout
from pab.text.chat import decision_rows

SINGLE_SPLIT = "train"
"""What `datasets` calls the split of a table that has none."""
_EVENTS_IN_A_GROUP = 20_000
"""A streaming reader holds one group of rows at a time."""


@dataclass(frozen=True)
class Table:
    """One Parquet file: a split of a configuration."""

    config: str
    split: str
    path: str
    description: str
    columns: Columns
    rows: int
    size: int
    sha256: str


def write_atlas(folder: Path, cards: Sequence[Card], measurements: Sequence[Measurement]) -> list[Table]:
    rows = [
        {**card, "measured": [row for row in measurements if row["card_id"] == card["id"]]} for card in cards
    ]
    columns: Columns = {
        **schema_columns("method_card", "id", "name", "family", "summary"),
        "measured": [MEASUREMENT],
    }
    contents: dict[str, tuple[str, Columns, Sequence[Mapping[str, Any]]]] = {
        layout.ATLAS: ("A card for each defense or attribution method.", columns, rows),
        layout.RESULTS: (
            "What PAB measured: a row for each defense, task and split.",
            MEASUREMENT,
            measurements,
        ),
    }
    return [
        _write(
            folder, name, SINGLE_SPLIT, f"{name}/{name}.parquet", about, columns, [rows], layout.ATLAS_CANARY
        )
        for name, (about, columns, rows) in contents.items()
        if rows  # `datasets` cannot load a configuration that has no rows.
    ]


def write_corpus_tables(folder: Path, task: str, split: str, corpus: Corpus) -> list[Table]:
    parts: dict[str, tuple[str, Columns, Iterable[Sequence[Mapping[str, Any]]]]] = {
        layout.TRACES: (
            f"What a defense sees in the task {task}.",
            schema_columns("trace", "trace_id", "events"),
            _groups(corpus, lambda trace: [trace_to_dict(trace)]),
        ),
        layout.GROUND_TRUTH: (
            f"The answers of the task {task}. Never show them to a defense.",
            schema_columns("ground_truth", "instruction_id", "trace_id", "true_origin_channel", "hop_chain"),
            [[_answer_row(answer) for answer in corpus.ground_truth]],
        ),
        layout.CHAT: (
            f"What a defense sees at each decision of the task {task}, as OpenAI-style chat messages.",
            CHAT,
            _groups(corpus, lambda trace: map(_chat_row, decision_rows(trace))),
        ),
    }
    return [
        _write(
            folder,
            f"{task}-{part.replace('_', '-')}",
            split,
            layout.corpus_table(part, task, split),
            *contents,
            corpus.manifest["canary"],
        )
        for part, contents in parts.items()
    ]


def _answer_row(answer: GroundTruth) -> dict[str, Any]:
    # A column has one type, so a single origin becomes a list of one.
    return {**asdict(answer), "origin_event_id": answer.origin_event_ids or None}


def _chat_row(row: dict[str, Any]) -> dict[str, Any]:
    text = json.JSONEncoder(ensure_ascii=False).encode
    return {
        name: text(value) if CHAT[name] == JSON else list(map(text, value)) if CHAT[name] == [JSON] else value
        for name, value in row.items()
    }


def _groups(
    corpus: Corpus, rows_of: Callable[[Trace], Iterable[dict[str, Any]]]
) -> Iterator[list[dict[str, Any]]]:
    group, events = [], 0
    for trace in corpus.traces:
        for row in rows_of(trace):
            group.append(row)
            events += len(trace.events)
            if events >= _EVENTS_IN_A_GROUP:
                yield group
                group, events = [], 0
    if group:
        yield group


def _write(
    folder: Path,
    config: str,
    split: str,
    path: str,
    description: str,
    columns: Columns,
    groups: Iterable[Sequence[Mapping[str, Any]]],
    canary: str,
) -> Table:
    arrow, parquet = require("pyarrow", "hub"), require("pyarrow.parquet", "hub")
    columns = {**columns, layout.CANARY_COLUMN: "string"}
    schema, count, file = arrow_schema(columns), 0, folder / path
    file.parent.mkdir(parents=True, exist_ok=True)
    with parquet.ParquetWriter(file, schema, compression="zstd") as writer:
        for group in groups:
            rows = [{**row, layout.CANARY_COLUMN: canary} for row in group]
            writer.write_table(
                arrow.Table.from_pylist(rows, arrow_schema(columns, json_as_text=True)).cast(schema)
            )
            count += len(rows)
    content = file.read_bytes()
    checksum = hashlib.sha256(content).hexdigest()
    return Table(config, split, path, description, columns, count, len(content), checksum)
