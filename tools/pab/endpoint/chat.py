"""A model at an address, and the difference between one request's failure and an outage."""

import os
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, urlsplit

from pab.endpoint.responses import DENIED, Failure, Reply
from pab.errors import Outage, PabError, require

if TYPE_CHECKING:
    from pab.endpoint.transport import Transport

Messages = Sequence[Mapping[str, Any]]

# OpenAI refuses a request for JSON output whose messages lack that word.
TRIVIAL_PROMPT = "Reply with a short JSON object."
_ROUTE = "/chat/completions"


class RequestFailed(Exception):
    """The endpoint works, but not on these messages: they overflow its context, say, or trip its filter."""


class ChatEndpoint:
    """Safe to call from many threads, and to pickle: it holds neither a connection nor the key.

    `key_variable` names the environment variable that holds the key; if it is unset, none is sent.
    `retries` counts the further attempts after a passing fault, and `timeout` is the seconds for one attempt.
    """

    def __init__(
        self,
        url: str,
        model: str,
        *,
        key_variable: str | None = None,
        retries: int = 4,
        timeout: float = 100.0,
    ) -> None:
        self.url, self.model = _completions_url(url), model
        self._key_variable, self._retries, self._timeout = key_variable, retries, timeout
        self._key()
        require("openai", "endpoint")

    def request(self, messages: Messages, /, **fields: Any) -> dict[str, Any]:
        """The body that `complete` sends. A field that is None is left out."""
        given = {name: value for name, value in fields.items() if value is not None}
        return {"model": self.model, "messages": list(messages), **given}

    def complete(self, messages: Messages, /, **fields: Any) -> Reply:
        """`fields` go into the request, such as `temperature`. Raises RequestFailed or Outage."""
        outcome = self._post(messages, fields, self._retries)
        if isinstance(outcome, Reply):
            return outcome
        if outcome.blame == "prompt" or (outcome.blame is None and self._answers_at_all(fields)):
            raise RequestFailed(outcome.cause)
        remedy = f"; check the key in {self._key_variable}" if self._key_variable else "; give a key"
        raise Outage(f"{self.url}: {outcome.cause}{remedy if outcome.cause.endswith(DENIED) else ''}.")

    def _answers_at_all(self, fields: Mapping[str, Any]) -> bool:
        """A 400, a 500 or silence may be one prompt's doing, or a wrong setting or a dead server."""
        return isinstance(self._post([{"role": "user", "content": TRIVIAL_PROMPT}], fields, 0), Reply)

    def _post(self, messages: Messages, fields: Mapping[str, Any], retries: int) -> Reply | Failure:
        transport = _transport(os.getpid(), self.url, self._key(), retries, self._timeout)
        return transport.post(self.request(messages, **fields))

    def _key(self) -> str:
        key = os.environ.get(self._key_variable, "").strip() if self._key_variable else ""
        if not re.fullmatch(r"[!-~]*", key):
            raise PabError("The endpoint's key holds a space, a line break or a character outside ASCII.")
        return key


@lru_cache(maxsize=32)
def _transport(process: int, url: str, key: str, retries: int, timeout: float) -> "Transport":
    """One for each process, since a forked one must not share its parent's connections."""
    from pab.endpoint.transport import Transport

    return Transport(url, key, retries, timeout)


def _completions_url(base_url: str) -> str:
    """No message repeats the address, which may hold a secret."""
    try:
        parts = urlsplit(base_url.strip())
        valid = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        valid = False
    if not valid or re.search(r"\s", base_url.strip()):
        raise PabError("The endpoint must be a URL, such as http://127.0.0.1:8080/v1.")
    query = {name for name, _ in parse_qsl(parts.query, keep_blank_values=True)}
    if "@" in parts.netloc or query - {"api-version"}:
        raise PabError(
            "The endpoint's address gets recorded, so it may hold no password, and no query but api-version. "
            "Give the key in its environment variable."
        )
    return parts._replace(path=parts.path.rstrip("/").removesuffix(_ROUTE) + _ROUTE, fragment="").geturl()
