"""Searches files of any size for canaries, inside archives and Parquet too."""

import bz2
import gzip
import io
import lzma
import os
import shutil
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import IO, Any

from pab.errors import Fault, InputError, require
from pab.harvest.canary import CANARY_PREFIX, detect_canary
from pab.progress import Progress
from pab.release.public import public_canaries
from pab.splits.layout import ATLAS_CANARY

CHUNK_BYTES = 4 * 2**20
MAX_NESTING = 5
_PREFIX = CANARY_PREFIX.encode().lower()
_LONGEST_CANARY = 256
_HEAD_BYTES = 512


@dataclass
class Scan:
    """The canaries in each file (an archive's member is ARCHIVE!MEMBER), and what could not be read."""

    files: int = 0
    found: dict[str, list[str]] = field(default_factory=dict)
    unread: list[Fault] = field(default_factory=list)


def scan_paths(paths: Iterable[str | Path], progress: Progress | None = None) -> Scan:
    """Search files and folders. A file that cannot be read to its end is listed, never taken for clean."""
    scan = Scan()
    files = list(dict.fromkeys(file for path in paths for file in _files(Path(path), scan)))
    for file in files:
        with _reporting(str(file), scan), file.open("rb") as stream:
            _search(stream, str(file), scan, depth=0)
        scan.files += 1
        if progress:
            progress(scan.files, len(files))
    return scan


def corpus_of(canary: str) -> str | None:
    """The public corpus that a canary marks. A secret split's canary is only in its own manifest."""
    return _corpora().get(canary.lower())


@cache
def _corpora() -> dict[str, str]:
    return {canary.lower(): name for canary, name in {ATLAS_CANARY: "atlas", **public_canaries()}.items()}


def _files(path: Path, scan: Scan) -> Iterator[Path]:
    if not path.exists():
        raise InputError(Fault(str(path), "", "no such file or folder", "Check the path."))
    if not path.is_dir():
        yield path
        return

    def report(error: OSError) -> None:
        scan.unread.append(Fault(str(error.filename), "", f"cannot be read: {error.strerror}"))

    seen = set()
    for parent, folders, names in os.walk(path, onerror=report, followlinks=True):
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders.sort()
        for file in (Path(parent, name) for name in sorted(names)):
            # A pipe or a device may never end; a broken link is reported when it is opened.
            if file.is_file() or not file.exists():
                yield file


@contextmanager
def _reporting(name: str, scan: Scan) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Each decoder has its own errors, and one bad file must not end the scan.
        cause = getattr(error, "strerror", None) or str(error) or type(error).__name__
        scan.unread.append(Fault(name, "", f"not searched to its end: {cause}"))


def _search(raw: Any, name: str, scan: Scan, depth: int) -> None:
    """The first bytes decide how a stream is read, whatever its name."""
    if depth > MAX_NESTING:
        raise ValueError(f"packed more than {MAX_NESTING} levels deep")
    head = raw.read(_HEAD_BYTES)
    stream = io.BufferedReader(_Rewound(head, raw))
    if unpack := next((opener for magic, opener in _COMPRESSIONS.items() if head.startswith(magic)), None):
        _search(unpack(stream), name, scan, depth + 1)
    elif head[257:262] == b"ustar":
        with tarfile.open(fileobj=stream, mode="r|") as tar:
            for member in tar:
                if member.isfile():
                    with _reporting(f"{name}!{member.name}", scan):
                        _search(tar.extractfile(member), f"{name}!{member.name}", scan, depth + 1)
    elif head.startswith(b"PK\x03\x04"):
        with _seekable(raw, stream, depth) as file, zipfile.ZipFile(file) as archive:
            for entry in archive.infolist():
                with _reporting(f"{name}!{entry.filename}", scan), archive.open(entry) as inner:
                    _search(inner, f"{name}!{entry.filename}", scan, depth + 1)
    elif head.startswith(b"PAR1\x15"):
        with _seekable(raw, stream, depth) as file:
            _record(_parquet_pieces(file), name, scan)
    else:
        _record(_pieces(stream), name, scan)


def _record(pieces: Iterable[bytes], name: str, scan: Scan) -> None:
    found: dict[str, None] = {}
    try:
        for piece in pieces:
            if _PREFIX in piece.lower():
                found.update(dict.fromkeys(detect_canary(piece.decode("latin-1"))))
    finally:
        if found:
            scan.found[name] = list(found)


def _pieces(stream: IO[bytes]) -> Iterator[bytes]:
    """The stream in pieces that cut no canary in two."""
    rest = b""
    while chunk := stream.read(CHUNK_BYTES):
        data = rest + chunk.replace(b"\0", b"")  # Without its zeros, UTF-16 or UTF-32 reads as ASCII.
        tail = max(0, len(data) - _LONGEST_CANARY)
        start = data[tail:].lower().find(_PREFIX)
        cut = tail + start if start >= 0 else max(0, len(data) - len(_PREFIX))
        yield data[:cut]
        rest = data[cut:]
    yield rest


def _parquet_pieces(file: IO[bytes]) -> Iterator[bytes]:
    parquet = require("pyarrow.parquet", "hub").ParquetFile(file, buffer_size=CHUNK_BYTES, pre_buffer=False)
    yield from (parquet.metadata.metadata or {}).values()
    for batch in parquet.iter_batches(batch_size=256):
        for column in batch.columns:
            yield from _candidates(column)


def _candidates(array: Any) -> Iterator[bytes]:
    """The values, at any depth of a column, that hold the prefix."""
    arrow, compute = require("pyarrow", "hub"), require("pyarrow.compute", "hub")
    kind, types = array.type, arrow.types
    if isinstance(kind, arrow.BaseExtensionType):
        yield from _candidates(array.storage)
    elif types.is_dictionary(kind):
        yield from _candidates(array.dictionary)
    elif types.is_struct(kind):
        for child in array.flatten():
            yield from _candidates(child)
    elif types.is_nested(kind):
        yield from _candidates(array.values)
    elif "string" in str(kind) or "binary" in str(kind):
        values = array.cast(arrow.large_binary())
        hits = values.filter(compute.match_substring(values, CANARY_PREFIX, ignore_case=True))
        yield from hits.unique().to_pylist()


@contextmanager
def _seekable(raw: IO[bytes], stream: IO[bytes], depth: int) -> Iterator[IO[bytes]]:
    """Zip and Parquet are read from their end, so one inside another file goes to disk first."""
    if depth == 0 and raw.seekable():
        yield raw
        return
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(stream, copy, CHUNK_BYTES)
        yield copy


class _Rewound(io.RawIOBase):
    """A stream with the bytes that were already read put back."""

    def __init__(self, head: bytes, stream: IO[bytes]) -> None:
        self._head, self._stream = head, stream

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data, self._head = self._head[: len(buffer)], self._head[len(buffer) :]
        data = data or self._stream.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


class _Zstandard(io.RawIOBase):
    """Unlike the library's own reader, this raises on a file that was cut short."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._pieces, self._piece = self._decompress(stream), memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._piece = self._piece or memoryview(next(filter(None, self._pieces), b""))
        size = min(len(buffer), len(self._piece))
        buffer[:size], self._piece = self._piece[:size], self._piece[size:]
        return size

    @staticmethod
    def _decompress(stream: IO[bytes]) -> Iterator[bytes]:
        import zstandard

        decoder = zstandard.ZstdDecompressor(max_window_size=2**31)
        frame, data = decoder.decompressobj(), b""
        # Small reads, because one byte can unpack to 32 KiB.
        while data := data or stream.read(2048):
            frame = decoder.decompressobj() if frame.eof else frame
            yield frame.decompress(data)
            data = frame.unused_data
        if not frame.eof:
            raise EOFError("the compressed data is cut short")


_COMPRESSIONS: dict[bytes, Callable[[Any], Any]] = {
    b"\x1f\x8b": gzip.open,
    **{b"BZh%d1AY&SY" % level: bz2.open for level in range(1, 10)},
    b"\xfd7zXZ\0": lzma.open,
    b"\x28\xb5\x2f\xfd": lambda stream: io.BufferedReader(_Zstandard(stream)),
}
