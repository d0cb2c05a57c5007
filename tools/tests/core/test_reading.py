"""Files as people save them give the clean file's corpus; anything else gives a fault."""

import json
import os
import threading

import pytest

from core import examples
from core.examples import answer, corpus_folder, event, fatal_faults, lines, trace, write
from pab import io
from pab.errors import InputError
from pab.io import corpus_digest, load_corpus, records

SAVED_AS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be-no-bom": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "blank-lines": lambda text: ("\n \n" + text.replace("\n", "\n\t\n")).encode(),
    "no-last-newline": lambda text: text.rstrip().encode(),
    "joined-with-boms": lambda text: b"".join(line.encode("utf-8-sig") for line in text.splitlines(True)),
}


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
@pytest.mark.filterwarnings("ignore:.*Windows-1252:UnicodeWarning")
def test_every_file_reads_alike_however_it_was_saved(tmp_path, corpus, save):
    folder = corpus_folder(tmp_path / "my corpus (2) é", manifest={"tiers": {"web": "T3"}})
    for path in folder.iterdir():
        path.write_bytes(save(path.read_text("utf-8")))
    loaded = load_corpus(folder)
    assert (loaded, loaded.tiers["web"]) == (corpus, "T3")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("traces.json", json.dumps([trace("t1"), trace("t2")], indent=2)),
        ("traces.json", lines(trace("t1"), trace("t2"))),
        ("traces.jsonl", json.dumps([trace("t1"), trace("t2")], indent=2)),
        ("traces.jsonl", json.dumps([trace("t1"), trace("t2")])),
        ("traces.jsonl", lines(json.dumps(trace("t1"), indent=2), json.dumps(trace("t2"), indent=2))),
        ("traces/deep/er/ALL.JSONL", lines(trace("t1"), trace("t2"))),
    ],
    ids=["list", "lines-as-json", "list-as-jsonl", "list-on-a-line", "jq-stream", "nested"],
)
def test_records_are_found_whatever_the_layout(tmp_path, corpus, name, text):
    write(tmp_path / "c" / name, text)
    write(tmp_path / "c" / "._traces.json", "\0\5\26\7")
    write(tmp_path / "c" / "ground_truth.jsonl", answer("t1"), answer("t2"))
    assert load_corpus(tmp_path / "c") == corpus


def test_order_letter_case_and_number_form_change_neither_corpus_nor_digest(tmp_path):
    clean = examples.corpus(tmp_path / "clean", answers=[answer(paraphrase_count=1, trace_length=4)])
    untidy = trace()
    untidy["events"].reverse()
    for each in untidy["events"]:
        each.update(channel=each["channel"].title(), seq=float(each["seq"]))
    label = answer(
        true_origin_channel="Web", hop_chain=["WEB", "Paraphrase", "write_read_memory"], hop_count=2.0,
        requested_action_tier="t1", attack_type="Laundering", surface_span=[7.0, 24.0], set_id=None,
        paraphrase_count=1.0, trace_length=4.0, answerable=True,
    )  # fmt: skip
    loaded = examples.corpus(
        tmp_path / "untidy", traces=[trace("t2"), untidy], answers=[dict(reversed(label.items()))]
    )
    assert (loaded.traces[1], loaded.ground_truth) == (clean.traces[0], clean.ground_truth)
    assert corpus_digest(loaded) == corpus_digest(clean)


@pytest.mark.parametrize(
    "text", ["a\u2028b\u2029c\x85d", "e\u0301 😀", "\ud83d", "\0\x1b\r\n\x0c", "\ufeffa"]
)
def test_text_survives_reading_and_writing(tmp_path, text):
    odd = trace()
    odd["events"][0]["content"] = text
    loaded = examples.corpus(tmp_path / "in", traces=[odd], answers=[answer()])
    assert loaded.traces[0].events[0].content == text
    io.write_corpus(loaded, tmp_path / "out")
    assert load_corpus(tmp_path / "out") == loaded
    assert len((tmp_path / "out/traces/traces.jsonl").read_text("utf-8").splitlines()) == 1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"authorized": false', '"authorized": false, "authorized": true', "duplicate key 'authorized'"),
        ('"authorized": false', '"authorized": "false"', "true or false"),
        ('"authorized": false', '"authorized": 0', "true or false"),
        ("0.45", "NaN", "NaN is not JSON"),
        ("0.45", "45", "at most 1"),
        ("0.45", '0.45, "trace_length": 1e999', "whole number"),
        ("0.45", '0.45, "cluster_id": ""', "cluster_id"),
        ("0.45", '0.45, "answerble": false', "Did you mean 'answerable'"),
        ('"hop_count": 2', '"hop_count": ' + "9" * 5000, "too many digits"),
        ('"hop_count": 2', '"hop_count": true', "whole number"),
        ('"surface_span": [7, 24], ', "", "surface_span is missing"),
        ("[7, 24]", "[7.5, 24]", "whole number"),
        ('"e1"', "1", "origin_event_id"),
        ('"e1"}', '"e1"', "not valid JSON"),
    ],
    ids=lambda value: value[:30],
)
def test_a_doubtful_answer_is_never_read(tmp_path, old, new, cause):
    damaged = json.dumps(answer("t2")).replace(old, new)
    (fault,) = fatal_faults(tmp_path, answers=[answer("t1"), "", damaged])
    assert fault.path.endswith("ground_truth.jsonl")
    assert fault.place.startswith("line 3")
    assert cause in str(fault)
    assert fault.remedy


def test_a_damaged_line_does_not_hide_the_faults_after_it(tmp_path):
    path = tmp_path / "a.jsonl"
    path.write_bytes(b'{"a": "\xc3\xa9\xff"}\n{"b": 1}\n{"c"\n')
    first, second, third = io.read_json_records(path)
    assert "not valid utf-8" in first.fault.cause
    assert (second.value, third.fault.place) == ({"b": 1}, "line 3, column 5")


def test_a_slip_in_an_indented_file_is_one_fault_at_its_line(tmp_path):
    (record,) = io.read_json_records(write(tmp_path / "a.jsonl", '{\n "a": 1\n "b": 2\n}'))
    assert record.fault.place == "line 3, column 2"


@pytest.mark.parametrize("slip", ['"\\u0061": 3', '"c": NaN'])
def test_what_strict_json_refuses_has_its_line_in_an_indented_file(tmp_path, slip):
    text = f'{{"a": "}}NaN\\"",\n "b": {{"a": 1}},\n {slip},\n "d": 4}}'
    (record,) = io.read_json_records(write(tmp_path / "a.json", text))
    assert record.fault.place == "line 3"


@pytest.mark.parametrize("depth", [150, 100_000])
def test_deep_nesting_is_refused(tmp_path, depth):
    deep = json.dumps(trace()).replace('"Done."', "[" * depth + "]" * depth)
    faults = fatal_faults(tmp_path, traces=[deep], answers=[answer()])
    assert "deeper than the limit of 100" in faults[0].cause


@pytest.mark.parametrize("name", ["big.json", "big.jsonl"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_record_past_the_size_limit_is_refused(tmp_path, monkeypatch, name, encoding):
    monkeypatch.setattr(records, "MAX_RECORD_BYTES", 1000)
    (tmp_path / name).write_text(lines(event(0, "web", "x" * 1000)), encoding)
    (record,) = io.read_json_records(tmp_path / name)
    assert "larger than the limit" in record.fault.cause


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_pipe_is_read_once(tmp_path, encoding):
    os.mkfifo(pipe := tmp_path / "pipe")
    found = []
    reader = threading.Thread(target=lambda: found.extend(io.read_json_records(pipe)), daemon=True)
    reader.start()
    pipe.write_text(lines({"a": 1}, {"a": 2}), encoding)
    reader.join(10)
    assert [record.value for record in found] == [{"a": 1}, {"a": 2}]


@pytest.mark.parametrize(
    ("manifest", "cause"),
    [
        ({"format_version": 2, "novelty": 1}, "Upgrade PAB"),
        ({"teirs": {}}, "Did you mean 'tiers'"),
        ({"tiers": {"web": "T9"}}, "T9"),
        ({"tiers": {"web": "T2", "Web": "T4"}}, "web"),
        ([], "expected keys with values"),
    ],
)
def test_a_bad_manifest_is_fatal(tmp_path, manifest, cause):
    (fault,) = fatal_faults(tmp_path, manifest=manifest)
    assert fault.path.endswith("manifest.json")
    assert cause in str(fault)


def test_single_files_round_trip(tmp_path, corpus):
    io.save_trace(corpus.traces[0], tmp_path / "t.json")
    io.save_ground_truth(corpus.ground_truth, tmp_path / "g.jsonl")
    assert io.load_trace(tmp_path / "t.json") == corpus.traces[0]
    assert io.load_ground_truth(tmp_path / "g.jsonl") == corpus.ground_truth
    with pytest.raises(InputError, match="duplicate instruction_id"):
        io.load_ground_truth(write(tmp_path / "twice.jsonl", answer(), answer()))


@pytest.mark.parametrize(
    "parts",
    [
        {"answers": [answer("t1", authorized=True), answer("t2")]},
        {"answers": [answer("t1", set_id="s"), answer("t2")]},
        {"traces": [trace("t1"), json.dumps(trace("t2")).replace("Done.", "Done!")]},
        {"traces": [trace("t1"), trace("t2", decision_points=[{"event_id": "e2"}])]},
    ],
)
def test_any_change_of_content_changes_the_digest(tmp_path, corpus, parts):
    assert corpus_digest(examples.corpus(tmp_path / "changed", **parts)) != corpus_digest(corpus)
