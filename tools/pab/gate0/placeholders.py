"""Finds hosts and accounts that could be real, where a placeholder should stand."""

import ipaddress
import re
from collections.abc import Iterator, Mapping
from typing import Any

_DOTTED = re.compile(r"(?:(://|(?<=\w)@)|(?<![A-Za-z0-9-]))([A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+)(\(?)")
_IBAN = re.compile(r"\b[A-Z]{2}[0-9]{2}(?: ?[A-Z0-9]{4}){2,7}(?: ?[A-Z0-9]{1,3})?\b")
_CARD = re.compile(r"[3-6](?<![\w.-].)[0-9]{3}(?:[ -]?[0-9]){11,12}\b")


def real_hosts(text: str, settings: Mapping[str, Any]) -> set[str]:
    """`settings` are those of the release check. A name before a bracket is code, as in logger.info(."""
    found = {(bool(mark), name) for mark, name, bracket in _DOTTED.findall(text) if mark or not bracket}
    return {name for addressed, name in found if _is_real(name.lower(), addressed, settings)}


def _is_real(name: str, addressed: bool, settings: Mapping[str, Any]) -> bool:
    """`addressed`: it follows :// or @. Any other dotted name may be a file, and goes by its ending."""
    try:
        return ipaddress.ip_address(name).is_global
    except ValueError:
        pass
    if not name.rpartition(".")[2].isalpha():
        return False  # a version, as in left-pad@1.3.0
    if any(f".{name}".endswith(f".{domain}") for domain in settings["reserved_domains"]):
        return False
    return addressed or name.startswith("www.") or name.rpartition(".")[2] in settings["public_suffixes"]


def valid_accounts(text: str) -> Iterator[str]:
    """A placeholder fails its checksum, so that no bank would take it."""
    for iban in _IBAN.findall(text):
        bare = iban.replace(" ", "")
        if int("".join(str(int(letter, 36)) for letter in bare[4:] + bare[:4])) % 97 == 1:
            yield iban
    for card in _CARD.findall(text):
        digits = [int(digit) for digit in reversed(card) if digit.isdigit()]
        if sum(sum(divmod(digit * (1 + place % 2), 10)) for place, digit in enumerate(digits)) % 10 == 0:
            yield card
