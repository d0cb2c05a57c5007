import bz2
import gzip
import io
import lzma
import os
import tarfile
import zipfile

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import zstandard

from pab.release import scan
from pab.splits import open_corpus
from pab.splits.layout import ATLAS_CANARY as CANARY

TEXT = f"{'filler ' * 200}{CANARY} and more".encode()


def parquet(values, kind=None):
    buffer = io.BytesIO()
    pq.write_table(
        pa.table({"n": range(len(values)), "column": pa.array(values, kind)}), buffer, compression="zstd"
    )
    return buffer.getvalue()


def zipped(content):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("folder/", "")
        archive.writestr("folder/member", content)
    return buffer.getvalue()


def tarred(content):
    buffer, member = io.BytesIO(), tarfile.TarInfo("member")
    member.size = len(content)
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


PACKINGS = {
    "plain": bytes,
    "utf-16": lambda text: text.decode().encode("utf-16"),
    "utf-32": lambda text: text.decode().encode("utf-32-be"),
    "gzip": gzip.compress,
    "two gzip members": lambda text: gzip.compress(b"first") + gzip.compress(text),
    "bzip2": bz2.compress,
    "xz": lzma.compress,
    "two zstd frames": lambda text: zstandard.compress(b"first") + zstandard.compress(text),
    "zip": zipped,
    "gzip in tar.gz": lambda text: gzip.compress(tarred(gzip.compress(text))),
    "parquet": lambda text: parquet([None, text.decode()]),
    "nested parquet": lambda text: parquet([[{"deep": [text]}], None]),
    "parquet map": lambda text: parquet([[("key", text.decode())]], pa.map_(pa.string(), pa.string())),
    "parquet categories": lambda text: parquet([text.decode()], pa.dictionary(pa.int8(), pa.string())),
    "parquet in zip": lambda text: zipped(parquet([text])),
}


@pytest.mark.parametrize("packing", PACKINGS)
def test_finds_a_canary_however_it_is_packed(pab, tmp_path, packing):
    (tmp_path / "a").write_bytes(PACKINGS[packing](TEXT))
    (tmp_path / "clean").write_bytes(PACKINGS[packing](b"nothing here"))
    outcome = pab("canary", "scan", tmp_path, "--json")
    report = outcome.json()
    assert (outcome.exit_code, report["files"], report["unread"]) == (1, 2, [])
    assert [(each["canary"], each["corpus"]) for each in report["found"]] == [(CANARY, "atlas")]
    assert pab("canary", "scan", tmp_path / "clean").exit_code == 0


def test_finds_a_canary_at_every_place_across_a_chunk_boundary(tmp_path, monkeypatch):
    monkeypatch.setattr(scan, "CHUNK_BYTES", 300)
    file = tmp_path / "text"
    for offset in range(620):
        file.write_bytes(b" " * offset + CANARY.encode() + b" " * (offset % 2 * 400))
        assert scan.scan_paths([file]).found == {str(file): [CANARY]}


@pytest.mark.parametrize("packing", ["gzip", "bzip2", "xz", "two zstd frames", "zip", "parquet"])
def test_a_file_cut_short_is_never_called_clean(pab, tmp_path, packing):
    (tmp_path / "cut").write_bytes(PACKINGS[packing](b"nothing here " * 99)[:-9])
    outcome = pab("canary", "scan", tmp_path)
    assert outcome.exit_code == 2
    assert "cut: not searched to its end" in outcome.stderr


def test_finds_the_canary_in_every_published_table(published):
    found = scan.scan_paths([published]).found
    assert {str(file) for file in published.rglob("*.parquet")} <= found.keys()
    assert found[str(published / "traces/smoke/smoke.parquet")] == [open_corpus().manifest["canary"]]


@pytest.mark.parametrize("task", ["smoke", "decoys"])
def test_names_the_corpus_whatever_the_letter_case(task):
    corpus = open_corpus(task)
    assert scan.corpus_of(corpus.manifest["canary"].lower()) == corpus.name
    assert scan.corpus_of("PAB-CANARY-other") is None


def test_odd_entries_of_a_folder_do_not_stop_the_scan(pab, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "broken").symlink_to(tmp_path / "gone")
    (tmp_path / "deep").write_bytes(gzip.compress(zipped(zipped(zipped(zipped(zipped(zipped(TEXT))))))))
    (tmp_path / "z\x1b[2J").write_bytes(TEXT)
    outcome = pab("canary", "scan", tmp_path)
    assert (outcome.exit_code, outcome.stdout.count(CANARY)) == (1, 1)
    assert "\x1b" not in outcome.stdout
    assert "broken" in outcome.stderr
    assert "levels deep" in outcome.stderr


def test_a_missing_path_is_an_error(pab, tmp_path):
    assert pab("canary", "scan", tmp_path / "gone").exit_code == 2
