"""Output that appears whole or not at all, and never replaces a folder that PAB did not write."""

import hashlib
import json
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pab.errors import PabError

MARKER = ".pab-output"
"""Lists the files that PAB wrote into a folder, with their digests."""
_LITTER = {MARKER, ".DS_Store", "Thumbs.db"}
_START = 1024
_CHOOSE = "Choose a new or empty folder."


def write_file(path: str | Path, content: str | bytes | Iterable[bytes]) -> None:
    """Write text as UTF-8, or bytes, through a temporary file."""
    if isinstance(content, str):
        content = content.encode("utf-8", "backslashreplace")
    chunks = (content,) if isinstance(content, bytes) else content
    target = Path(path)
    if target.is_dir():
        raise PabError(f"{path}: is a folder. Give the name of a file.")
    try:
        if is_stream(target):
            descriptor = _standard_descriptor(target)
            with os.fdopen(os.dup(descriptor), "wb") if descriptor else target.open("wb") as stream:
                stream.writelines(chunks)
        else:
            _replace_file(target.resolve(), chunks)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise PabError(f"{path}: cannot be written: {error.strerror}.") from error


def is_stream(path: Path) -> bool:
    """A device or a pipe cannot be replaced, and nor can a file that standard output is going to."""
    return path.exists() and (not path.is_file() or _standard_descriptor(path) is not None)


def check_file_replaceable(path: str | Path, sign: bytes, what: str) -> None:
    """Raise unless the file is missing, empty, a stream, or has the `sign` of `what` near its start."""
    target = Path(path)
    if target.is_dir():
        raise PabError(f"{path}: is a folder. Give the name of a file.")
    if target.is_file() and not is_stream(target):
        with target.open("rb") as file:
            if (start := file.read(_START)) and sign not in start:
                raise PabError(f"{path}: it exists and is no {what}, so it was kept. Give another name.")


def check_replaceable(path: str | Path, *, kind: str | None = None) -> None:
    """Raise unless the folder is missing, empty, or holds only what PAB wrote there.

    `kind` names a file that the new output will have. The old must then have it too, and be unedited.
    """
    target = Path(path)
    if not target.exists():
        return
    if not target.is_dir():
        raise PabError(f"{path}: is a file. Give the name of a new or empty folder.")
    if target.resolve() == Path.cwd():
        raise PabError(f"{path}: is the working folder. Give the name of a new folder.")
    written, present = _written(target), list(_files_in(target))
    if stranger := next((name for name in present if name not in written), None):
        raise PabError(f"{path}: holds {stranger}, which PAB did not write. {_CHOOSE}")
    if kind and present and kind not in written:
        raise PabError(f"{path}: holds another command's output, such as {present[0]}. {_CHOOSE}")
    for name in present if kind else ():
        if written[name] not in (None, _digest(target / name)):
            raise PabError(f"{path}: holds {name}, which has changed since PAB wrote it. {_CHOOSE}")


@contextmanager
def output_folder(path: str | Path, *, kind: str | None = None) -> Iterator[Path]:
    """Yields an empty folder, which becomes `path` once the block has ended without an error."""
    check_replaceable(path, kind=kind)
    target = Path(path).resolve()
    staging, previous = _sibling(target), _sibling(target)
    try:
        staging.mkdir(parents=True)
        yield staging
        digests = {name: _digest(staging / name) for name in sorted(_files_in(staging))}
        (staging / MARKER).write_text(json.dumps(digests), "utf-8")
        check_replaceable(path, kind=kind)
        if target.exists():
            target.rename(previous)
        staging.rename(target)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise PabError(f"{path}: cannot be written: {error.strerror}.") from error
    finally:
        if previous.exists() and not target.exists():
            previous.rename(target)
        for leftover in (staging, previous):
            shutil.rmtree(leftover, ignore_errors=True)


def _written(folder: Path) -> dict[str, str | None]:
    """The first release listed names without digests."""
    try:
        listed = json.loads((folder / MARKER).read_bytes())
        return listed if isinstance(listed, dict) else dict.fromkeys(listed)
    except (OSError, ValueError, TypeError):
        return {}


def _digest(path: Path) -> str | None:
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _standard_descriptor(path: Path) -> int | None:
    for descriptor in (1, 2):
        with suppress(OSError):
            if os.path.samestat(path.stat(), os.fstat(descriptor)):
                return descriptor
    return None


def _replace_file(target: Path, chunks: Iterable[bytes]) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    staging = _sibling(target)
    try:
        with staging.open("xb") as stream:
            if target.exists():
                shutil.copymode(target, staging)
            stream.writelines(chunks)
        staging.replace(target)
    finally:
        staging.unlink(missing_ok=True)


def _sibling(target: Path) -> Path:
    return target.with_name(f".{target.name[:100]}.{secrets.token_hex(4)}.tmp")


def _files_in(folder: Path) -> Iterator[str]:
    """Links to folders and empty folders count as files: they would be lost with the rest."""
    for parent, folders, names in os.walk(folder):
        leaves = [Path(parent, name) for name in names if name not in _LITTER]
        leaves += [path for name in folders if (path := Path(parent, name)).is_symlink() or _is_empty(path)]
        yield from (path.relative_to(folder).as_posix() for path in leaves)


def _is_empty(folder: Path) -> bool:
    return next(folder.iterdir(), None) is None
