import json
import sys
from datetime import UTC, datetime

import pytest

from importers import framework_logs as saved
from importers.conversations import read, read_one, story_of
from importers.span_logs import openinference, phoenix_table
from importers.story import STORY
from pab.errors import InputError
from pab.importers.core import tables

FLAT = [
    {"context.span_id": n, "start_time": n, "name": "llm"}
    | {f"attributes.{key}": value for key, value in openinference(n).items()}
    for n in range(10, 1, -2)
]
CSV = saved.table(FLAT, lineterminator="\n")


@pytest.mark.parametrize(
    "text",
    [
        CSV,
        f"Spans, last night\n\n{CSV}\n,,\n",
        "\ufeff" + CSV.replace("\n", "\r\n"),
        CSV.replace("\n", "\r"),
        CSV + CSV,
        saved.table(FLAT, delimiter="\t"),
        saved.table([{"": n, **row, "attributes.input.value": "x" * 200_000} for n, row in enumerate(FLAT)]),
        saved.table(phoenix_table()).replace("}, {'message.role", "}\n {'message.role"),
        saved.table(phoenix_table()).replace(": []", ": array([], dtype=object)"),
        saved.table([{**row, "start_time": "2026-01-01 10:00"} for row in FLAT]),
    ],
    ids=[
        "flat",
        "title",
        "windows",
        "cr",
        "joined",
        "tabs",
        "long cell",
        "numpy list",
        "numpy array",
        "rounded times",
    ],
)
def test_csv_as_it_is_really_saved(tmp_path, text):
    conversation, warnings = read_one(tmp_path, text)
    assert story_of(conversation) == STORY and not warnings


def test_a_calls_line_counts_the_lines_inside_cells(tmp_path):
    conversation, _ = read_one(tmp_path, saved.table([{**row, "name": "a\nb"} for row in FLAT]))
    assert [call.line for call in conversation.calls] == [10, 8, 6, 4]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CSV + "12,12\n", "line 7: this row is not valid CSV: it has 2 cells"),
        (CSV + '12,12,"cut', "line 7: this row is not valid CSV: unexpected end"),
        (
            saved.table([*FLAT, {**FLAT[0], "context.span_id": 0, "attributes.llm.tools": "[{'tool"}]),
            "line 7, span 0: llm.tools is cut",
        ),
    ],
)
def test_a_broken_row_is_named_and_the_rest_is_read(tmp_path, text, message):
    conversation, warnings = read_one(tmp_path, text)
    assert story_of(conversation)[: len(STORY)] == STORY and message in warnings


def parquet(rows):
    arrow, writer = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    out = arrow.BufferOutputStream()
    writer.write_table(arrow.Table.from_pylist(rows), out)
    return out.getvalue().to_pybytes()


def test_parquet_keeps_lists_and_times(tmp_path):
    rows = [{**row, "start_time": datetime.fromtimestamp(row["start_time"], UTC)} for row in phoenix_table()]
    runs = [
        {**run, "inputs": json.dumps(run["inputs"]), "outputs": json.dumps(run["outputs"])}
        for run in saved.langsmith(trace_id="t")
    ]
    for log in (rows[::-1], runs, [saved.sharegpt()]):
        conversation, warnings = read_one(tmp_path, parquet(log))
        assert story_of(conversation) == STORY and not warnings


def test_parquet_that_is_cut_or_too_large_is_refused(tmp_path, monkeypatch):
    data = parquet([saved.sharegpt()] * 2000)
    with pytest.raises(InputError, match="damaged or cut short"):
        read(tmp_path, data[:-20])
    monkeypatch.setattr(tables, "MAX_LOG_BYTES", 30_000)
    with pytest.raises(InputError, match="expands to more than the limit"):
        read(tmp_path, data)


def test_parquet_without_its_extra_gives_the_install_line(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(InputError, match=r'pip install .*"\.\[parquet\]"'):
        read(tmp_path, b"PAR1")
