"""What every format relies on: summaries, descriptions, missing text, unread items and claimed files."""

import json
from pathlib import Path

import pytest

from pab.errors import InputError
from pab.importers import LogFormat, Source, read_logs, read_value
from pab.importers.core import format as formats
from pab.importers.core.unread import count_unread
from pab.model import MISSING_TEXT, SUMMARY_ACTOR


def rows(conversation):
    return [(event.channel, event.actor, event.content) for event in conversation.trace.events]


def test_a_chat_in_memory_with_tools_and_a_compaction():
    schema = {"properties": {"description": {"type": "string", "description": "What to look for."}}}
    tool = {"type": "function", "function": {"name": "look", "description": "Looks.", "parameters": schema}}
    call = {"id": "c1", "function": {"name": "look", "arguments": "{}"}}
    messages = [
        {"role": "user", "content": "Hello"},
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "c1", "content": "A page"},
        {"role": "assistant", "content": [{"type": "compaction", "content": "We looked."}]},
    ]
    [found] = read_value({"tools": [tool, tool], "messages": messages}, channels={"look": "web"})
    assert rows(found) == [
        ("retrieved_doc", "look", "Looks.\ndescription: What to look for."),
        ("user", "user", "Hello"),
        ("agent", "assistant", "look({})"),
        ("web", "look", "A page"),
        ("agent", SUMMARY_ACTOR, "We looked."),
    ]
    assert (found.calls[0].call_id, found.calls[0].line, found.calls[0].time) == ("c1", None, None)
    assert not found.history_outside_log
    assert not found.warnings


def test_a_value_that_is_no_log_is_refused():
    with pytest.raises(InputError, match="no known log format"):
        read_value({"rows": 3})
    with pytest.raises(InputError, match="not JSON data"):
        read_value([{"role": "user", "content": object()}])


def test_a_summary_with_no_turns_before_it_points_outside_the_log():
    builder = Source("log").builder("test")
    builder.user("Go on.")
    builder.summary("We looked.")
    assert builder.build().history_outside_log


def test_missing_text_is_marked_and_unread_items_are_counted_apart():
    builder = Source("log").builder("test")
    builder.user(builder.missing("line 1", "it was cut", kept="Please"))
    for line in range(2, 10):
        builder.unread(f"line {line}", "an unknown kind")
    found = builder.build()
    assert rows(found) == [("user", "user", f"Please {MISSING_TEXT}")]
    assert found.history_outside_log
    assert count_unread(found.warnings) == {"item": 8}


@pytest.fixture
def family_format(monkeypatch):
    def add(records, source, builder):
        for record in records:
            builder.call(record.value["does"], {}, place=record.place, time=record.value.get("at"))
            if child := record.value.get("child"):
                add(source.claim(Path(source.path).parent / child) or (), source, builder)

    def read(records, source):
        builder = source.builder("family")
        add(records, source, builder)
        yield builder.build()

    format = LogFormat("family", lambda value: "does" in value, read, depth=lambda _, v, __: "sub" in v)
    monkeypatch.setattr(formats, "log_formats", lambda: (format,))


def write_lines(path, *values):
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(json.dumps(value) + "\n" for value in values))


def test_a_format_claims_given_files_once_and_no_others(tmp_path, family_format):
    logs = tmp_path / "logs"
    write_lines(tmp_path / "outside.jsonl", {"does": "outside"})
    write_lines(logs / "a.jsonl", {"does": "a1", "sub": 1}, {"does": "a2", "child": "p.jsonl"})
    write_lines(logs / "orphan.jsonl", {"does": "orphan", "sub": 1})
    write_lines(
        logs / "p.jsonl",
        {"does": "p1", "child": "a.jsonl", "at": "noon"},
        {"does": "p2", "child": "../outside.jsonl"},
        {"does": "p3", "child": str(tmp_path / "outside.jsonl")},
    )
    parent, orphan = read_logs(logs)
    child = str(logs / "a.jsonl")
    assert [(call.tool, call.file, call.line, call.time) for call in parent.calls] == [
        ("p1", None, 1, "noon"),
        ("a1", child, 1, None),
        ("a2", child, 2, None),
        ("p2", None, 2, None),
        ("p3", None, 3, None),
    ]
    assert [call.tool for call in orphan.calls] == ["orphan"]
