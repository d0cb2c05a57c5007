"""Finding log files and unpacking them, within limits."""

from __future__ import annotations

import gzip
import io
import os
import re
import struct
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from pab.errors import Fault, InputError
from pab.importers.core.unread import FILE, Unread
from pab.io.layout import GROUND_TRUTH, MANIFEST
from pab.io.output import MARKER

STANDARD_INPUT = "-"
MAX_LOG_BYTES = 500_000_000
MAX_ZIP_MEMBERS = 500_000
TEMPLATE = "ground_truth.template.jsonl"
CALL_INDEX = "calls.csv"
LOG_INDEX = "logs.csv"
RECEIPT = ".import-digests"

_BESIDE_TRACES = (MANIFEST, GROUND_TRUTH, TEMPLATE, CALL_INDEX, LOG_INDEX, RECEIPT)
_NO_LOG = re.compile(
    r"(?:README|LICEN[CS]E)(?:\.(?:md|rst|txt))?|Thumbs\.db|desktop\.ini|\.DS_Store|\._.*"
    r"|\.git(?:ignore|attributes)?|\.project_root"
)
# The last is where an import writes its corpus, until that is whole.
_HOLDS_NO_LOG = re.compile(r"\.git|__MACOSX|\..*\.[0-9a-f]{8}\.tmp")
_CHUNK = 1 << 20
_ZIP_ZSTANDARD = 93


class _Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


@dataclass(frozen=True, slots=True)
class LogFile:
    path: str
    size: int | None
    """None for a pipe."""
    named: bool
    """Asked for by name, rather than found in a folder."""
    leads_out: bool = False
    """A link, found in a folder, to a file outside that folder."""


Beside = Callable[[Path, list[str]], Iterable[str]]


def find_logs(
    paths: Iterable[str], on_warning: Callable[[Fault], object], beside: Beside = lambda folder, names: ()
) -> list[LogFile]:
    """Each file once, in the order given and by name within a folder.

    Hidden entries are not opened, since they may hold secrets, but count as unread. Those that `beside`
    names, and the like of a README, are known to be no logs.
    """
    found: dict[str, LogFile] = {}
    missing = []
    paths = list(paths)
    named = {Path(os.path.realpath(path)) for path in paths}
    reached = named | {parent for path in named for parent in path.parents}

    def skip(path: str | Path, cause: object, unless_named: bool = False) -> None:
        if not (unless_named and Path(os.path.realpath(path)) in reached):
            on_warning(Unread(str(path), "", f"skipped: {cause}", unit=FILE))

    for path in paths:
        if path == STANDARD_INPUT:
            found[path] = LogFile(path, None, named=True)
        elif not path or not Path(path).exists():
            missing.append(Fault(path, "", "there is no such file or folder", "Check the path."))
        elif Path(path).is_dir():
            root = os.path.realpath(path)
            for file in _walk(path, skip, beside):
                real = os.path.realpath(file)
                if real not in found or found[real].leads_out:
                    leads_out = not Path(real).is_relative_to(root)
                    found[real] = LogFile(str(file), file.stat().st_size, named=False, leads_out=leads_out)
        else:
            size = Path(path).stat().st_size if Path(path).is_file() else None
            found[os.path.realpath(path)] = LogFile(path, size, named=True)
    if missing:
        raise InputError(missing)
    return list(found.values())


def _walk(folder: str, skip: Callable[..., None], beside: Beside) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder, onerror=lambda error: skip(error.filename, error.strerror)):
        no_logs = set(beside(Path(parent).resolve(), folders + names))
        no_logs.update(filter(_NO_LOG.fullmatch, names), filter(_HOLDS_NO_LOG.fullmatch, folders))
        is_corpus = MANIFEST in names and ("traces" in folders or "traces.jsonl" in names)
        no_logs.update([MARKER], _BESIDE_TRACES if is_corpus else ())
        hidden = {name for name in folders + names if name.startswith(".")} - no_logs
        for entry in (Path(parent, name) for name in sorted(hidden)):
            if not (entry.is_file() and entry.stat().st_size == 0):
                skip(entry, "what is hidden is read only when it is named", unless_named=True)
        no_logs |= hidden
        names = [name for name in names if name not in no_logs]
        folders[:] = sorted(set(folders) - no_logs)
        for link in filter(Path.is_symlink, (Path(parent, name) for name in folders)):
            skip(link, "a link to a folder is followed only when it is named")
        for file in (Path(parent, name) for name in sorted(names)):
            if file.is_file():
                yield file
            else:
                skip(file, "it is not a regular file")


def read_bytes(file: LogFile) -> bytes:
    """The log's bytes, out of gzip or Zstandard if need be."""
    if (file.size or 0) > MAX_LOG_BYTES:
        raise too_large(file.path, "is")
    with unreadable(file.path):
        if file.path == STANDARD_INPUT:
            data = _read_whole(sys.stdin.buffer, file.path)
        else:
            with Path(file.path).open("rb") as stream:
                data = _read_whole(stream, file.path)
        if data.startswith(b"\x1f\x8b"):
            return _expand(lambda: gzip.GzipFile(fileobj=io.BytesIO(data)), file.path)
        if data.startswith(b"\x28\xb5\x2f\xfd"):
            return _expand(lambda: _zstandard(data), file.path)
    return data


def _read_whole(stream: _Readable, path: str) -> bytes:
    whole = io.BytesIO()
    while chunk := stream.read(_CHUNK):
        whole.write(chunk)
        if whole.tell() > MAX_LOG_BYTES:
            raise too_large(path, "is")
    return whole.getvalue()


def _expand(open_stream: Callable[[], _Readable], path: str) -> bytes:
    # Measure first, so that refusing takes no memory.
    stream, size = open_stream(), 0
    while chunk := stream.read(_CHUNK):
        size += len(chunk)
        if size > MAX_LOG_BYTES:
            raise too_large(path, "expands to")
    return _read_whole(open_stream(), path)


def _zstandard(data: bytes) -> _Readable:
    import zstandard

    return zstandard.ZstdDecompressor().stream_reader(io.BytesIO(data), read_across_frames=True)


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


class Archive:
    """A zip whose members may be in Zstandard, which `zipfile` cannot read before Python 3.14."""

    def __init__(self, data: bytes, path: str) -> None:
        self._data, self._path = data, path
        if data.count(b"PK\x01\x02") > MAX_ZIP_MEMBERS:
            raise InputError(
                Fault(path, "", f"the zip has more members than the limit of {MAX_ZIP_MEMBERS:,}")
            )
        with unreadable(path):
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        if sum(member.file_size for member in self._zip.infolist()) > MAX_LOG_BYTES:
            raise too_large(path, "expands to")
        self.names = list(dict.fromkeys(self._zip.namelist()))

    def read(self, name: str) -> bytes:
        """Never more than the member's stated size. Of two members with one name, the later counts."""
        member = self._zip.getinfo(name)
        with unreadable(self._path, name):
            if member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                with self._zip.open(member) as stream:
                    return stream.read(member.file_size + 1)
            if member.compress_type != _ZIP_ZSTANDARD:
                raise ValueError("it is compressed with neither deflate nor Zstandard")
            name_size, extra_size = struct.unpack_from("<HH", self._data, member.header_offset + 26)
            start = member.header_offset + 30 + name_size + extra_size
            content = _zstandard(self._data[start : start + member.compress_size]).read(member.file_size + 1)
            if len(content) != member.file_size or zlib.crc32(content) != member.CRC:
                raise ValueError("its size or checksum is not as stated")
            return content


def too_large(path: str, verb: str) -> InputError:
    cause = f"the log {verb} more than the limit of {MAX_LOG_BYTES // 1_000_000} MB"
    return InputError(Fault(path, "", cause, "Split it into several files.", code="limit"))


@contextmanager
def unreadable(path: str, place: str = "") -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # zipfile, gzip, zlib and zstandard raise a dozen unrelated kinds.
        cause = getattr(error, "strerror", None) or f"it is damaged or cut short ({error})"
        raise InputError(Fault(path, place, f"cannot be read: {cause}")) from error
