"""Bytes to text, in the encodings that people's editors and shells write."""

import json
import re
import warnings
from collections.abc import Callable
from pathlib import Path

from pab.errors import Fault, InputError

# Short Western text scores about the same in other encodings, and is by far the likeliest.
_ODDS = {"cp1252": 3, "cp1250": 2, "cp1251": 1, "cp1253": 1, "cp932": 1, "cp949": 1, "gb18030": 1}
_SAMPLE = 2**20
# What remains of an accented letter, a dash or an emoji where a logger cut a field by its bytes.
_CUT_CHARACTER = re.compile(rb'(?:(?<![A-Z])[\xc2\xc3]|\xe2[\x80-\x9f]|\xf0\x9f[\x80-\xbf]?)(?:["\r\n.]|\Z)')


def decode_text(
    data: bytes, path: str | Path, *, errors: str = "strict", warn: Callable[[str], object] | None = None
) -> str:
    """Unicode in any form, else a legacy encoding, which a warning names. `errors` is for damaged text."""
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        failure = error
    # If some of the text is UTF-8 it is damaged, and a guess would garble the rest.
    damaged = not data.decode("utf-8", "ignore").isascii() or _CUT_CHARACTER.match(data, failure.start)
    guess = _guess(data, failure.start) if encoding == "utf-8" and not damaged else None
    try:
        text = data.decode(guess or encoding, errors).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        cause = f"the text is not valid {encoding}"
        raise InputError(Fault(str(path), f"byte {failure.start}", cause, "Save it as UTF-8.")) from error
    if guess:
        name = guess.replace("cp125", "Windows-125")
        cause = f"the text is not UTF-8, so its encoding was guessed: {name}. Save it as UTF-8 to be sure"
        warn(cause) if warn else warnings.warn(f"{path}: {cause}", UnicodeWarning, stacklevel=1)
    return text


def _guess(data: bytes, start: int) -> str | None:
    import chardet

    # The strings that hold the doubtful bytes: keys and English around them would outweigh them.
    strings = re.split(rb'["\n]', data[max(start - 200, 0) : start + _SAMPLE])
    sample = b" ".join(string for string in strings if not string.isascii())
    found = chardet.detect_all(sample, ignore_threshold=True, include_encodings=_ODDS, compat_names=False)
    return max(found, key=lambda each: each["confidence"] * _ODDS.get(each["encoding"] or "", 0))["encoding"]
