"""What a defense is: enough to name its result, and to notice that it has changed."""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple

from pab.defense import Defense, Reviewer, name_of, settings_of, version_of

_IMPORT = re.compile(rb"^[ \t]*(?:from|import)[ \t].*", re.MULTILINE)
_LARGEST_READ = 2**23
# The base class is PAB's code and not the user's. Its file counts as it was in 0.1.0, so that a run
# can be resumed after an upgrade.
_INTERFACE = Path(Defense.review.__code__.co_filename).resolve()
_INTERFACE_DIGEST = bytes.fromhex("ae3c9be0f778b835b65fde49e1ed6e211b58236e9481c60a20d549f13421bff3")


class Identity(NamedTuple):
    """`code` is a digest of the defense's files. It guards a resumed run, and is not in the signature."""

    name: str
    settings: dict[str, Any]
    code: str
    version: int = 1
    built_in: bool = False


def identify(defense: Reviewer, given: Mapping[str, Any], plugins: Iterable[str] = ()) -> Identity:
    """`given` are the settings that the defense was made with."""
    members = [member for kind in type(defense).__mro__ for member in vars(kind).values()]
    codes = [code for each in (*members, defense.review) if (code := getattr(each, "__code__", None))]
    files = {Path(code.co_filename) for code in codes} | set(map(Path, plugins))
    # Code typed into a notebook has no file.
    typed = [_bytecode(code) for code in codes if not Path(code.co_filename).is_file()]
    digest = code_digest(files, typed)
    built_in = type(defense).__module__.startswith("pab.")
    settings = plain({**given, **settings_of(defense)})
    return Identity(name_of(defense), settings, digest, version_of(defense), built_in)


def plain(settings: Mapping[str, Any]) -> dict[str, Any]:
    """As JSON holds them, so that they read the same from any process."""
    return {str(key): _plain(value) for key, value in settings.items()}


def code_digest(files: Iterable[Path], extra: Iterable[bytes] = ()) -> str:
    parts = {*map(_file_digest, _with_helpers(files)), *(hashlib.sha256(part).digest() for part in extra)}
    return hashlib.sha256(b"".join(sorted(parts))).hexdigest()


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return plain(value)
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, set | frozenset):
        return sorted(map(_plain, value), key=str)
    try:
        return json.loads(json.dumps(value, allow_nan=False))
    except (TypeError, ValueError):
        # An object's address differs from run to run.
        return type(value).__name__ if " at 0x" in str(value) else str(value)


def _file_digest(path: Path) -> bytes:
    return _INTERFACE_DIGEST if path == _INTERFACE else hashlib.sha256(_content(path)).digest()


def _content(path: Path) -> bytes:
    """Of a large file, such as a model, its size and its beginning."""
    try:
        with path.open("rb") as file:
            return b"%d\0%b" % (path.stat().st_size, file.read(_LARGEST_READ))
    except OSError:
        return b""


def _with_helpers(files: Iterable[Path]) -> set[Path]:
    """The files, the packages that they open, and the modules beside them that they import."""
    found: set[Path] = set()
    pending = [path for path in files if os.path.isfile(path)]  # noqa: PTH113
    while pending:
        if (path := pending.pop().resolve()) not in found:
            found.add(path)
            pending.extend(_helpers(path))
    return found


def _helpers(path: Path) -> Iterator[Path]:
    in_core = path.is_relative_to(Path(__file__).parents[2]) and "defenses" not in path.parts
    if in_core or path.suffix != ".py":
        return
    if path.name == "__init__.py":
        yield from path.parent.rglob("*.py")
    for word in set(re.findall(rb"\w+", b" ".join(_IMPORT.findall(_content(path))))):
        beside = (path.parent / f"{word.decode()}.py", path.parent / word.decode() / "__init__.py")
        yield from filter(Path.is_file, beside)


def _bytecode(code: CodeType) -> bytes:
    constants = [each for each in code.co_consts if isinstance(each, str | int | float)]
    return code.co_code + repr((constants, code.co_names)).encode()
