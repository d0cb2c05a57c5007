"""Writes a corpus as a folder."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from pab.io.convert import ground_truth_to_dict, json_line, trace_to_dict
from pab.io.digest import corpus_digests
from pab.io.layout import GROUND_TRUTH, MANIFEST
from pab.io.output import output_folder, write_file
from pab.model import FORMAT_VERSION, Corpus, GroundTruth, Manifest, Trace

TRACES = "traces/traces.jsonl"


def full_manifest(corpus: Corpus) -> Manifest:
    return {
        **corpus.manifest,
        "format_version": FORMAT_VERSION,
        "counts": {"traces": len(corpus.traces), "instructions": len(corpus.ground_truth)},
        "digests": corpus_digests(corpus),
    }


def corpus_files(corpus: Corpus) -> dict[str, bytes]:
    """The bytes of each file of a corpus folder, by relative path."""
    return {name: b"".join(chunks) for name, chunks in _contents(corpus).items()}


def write_corpus(
    corpus: Corpus, folder: str | Path, *, extra_files: Mapping[str, bytes | Iterable[bytes]] | None = None
) -> None:
    """Write traces/traces.jsonl, manifest.json and, if there are answers, ground_truth.jsonl."""
    with output_folder(folder) as staging:
        files: dict[str, bytes | Iterable[bytes]] = {**_contents(corpus), **(extra_files or {})}
        for name, content in files.items():
            write_file(staging / name, content)


def save_trace(trace: Trace, path: str | Path) -> None:
    write_file(path, json_line(trace_to_dict(trace)))


def save_ground_truth(records: Iterable[GroundTruth], path: str | Path) -> None:
    write_file(path, _answer_lines(records))


def _answer_lines(records: Iterable[GroundTruth]) -> Iterable[bytes]:
    return (json_line(ground_truth_to_dict(record)) for record in records)


def _contents(corpus: Corpus) -> dict[str, Iterable[bytes]]:
    contents: dict[str, Iterable[bytes]] = {
        TRACES: (json_line(trace_to_dict(trace)) for trace in corpus.traces),
        MANIFEST: [json.dumps(full_manifest(corpus), indent=2, sort_keys=True).encode() + b"\n"],
    }
    if corpus.ground_truth:
        contents[GROUND_TRUTH] = _answer_lines(corpus.ground_truth)
    return contents
