"""Bytes to text, in the encodings that people's editors and shells write."""

import json
import warnings
from collections.abc import Callable
from pathlib import Path

from pab.errors import Fault, InputError

_GUESSED = (
    "the text is not UTF-8, so its encoding was guessed: Windows-1252. If it is another, save it as UTF-8"
)


def decode_text(
    data: bytes, path: str | Path, *, errors: str = "strict", warn: Callable[[str], object] | None = None
) -> str:
    """Unicode in any form, else Windows-1252 with a warning. `errors` is for damaged text."""
    encoding = json.detect_encoding(data)
    # Text that is partly UTF-8 is damaged. No detector chooses the code page: each misreads some short
    # Western text.
    is_bytewise = encoding == "utf-8" and not data.isascii() and b"\0" not in data
    guessed = is_bytewise and data.decode("utf-8", "ignore").isascii()
    try:
        text = data.decode("cp1252" if guessed else encoding, errors)
    except UnicodeDecodeError as error:
        cause = f"the text is not valid {encoding}"
        raise InputError(Fault(str(path), f"byte {error.start}", cause, "Save it as UTF-8.")) from error
    if guessed:
        warn(_GUESSED) if warn else warnings.warn(f"{path}: {_GUESSED}", UnicodeWarning, stacklevel=1)
    return text.lstrip("\ufeff")
