"""Sends a request through OpenAI's client, which retries it and waits as long as the server asks."""

import re
import time
from collections.abc import Mapping
from contextlib import closing
from typing import Any
from urllib.parse import urlsplit

import httpx2
import openai

from pab.endpoint.responses import Failure, Reply, read_response, without_key

MAX_RESPONSE_BYTES = 4 * 2**20

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_WAITS = (b"retry-after", b"retry-after-ms")
_SIGNED_TOKEN = re.compile(r"eyJ[\w-]*\.[\w-]+\.[\w-]+")
_OUTCOME = "pab_outcome"


class Transport:
    """One pool of connections to one address, for any number of threads."""

    def __init__(self, url: str, key: str, retries: int, timeout: float) -> None:
        self._url = url
        self._client = openai.OpenAI(
            base_url=url, api_key="unused", max_retries=retries, http_client=_Wire(url, key, timeout)
        )

    def post(self, request: Mapping[str, Any]) -> Reply | Failure:
        try:
            response = self._client.post(self._url, body=dict(request), cast_to=httpx2.Response)
        except openai.APIStatusError as error:
            response = error.response
        outcome: Reply | Failure = response.extensions[_OUTCOME]
        return outcome


class _Wire(httpx2.Client):
    """Stands between OpenAI's client and the network.

    That client would follow redirects, and send any server what OPENAI_* variables hold. So only the body of
    its request goes out. It is told only whether and when to try again, which a status alone does not say.
    """

    def __init__(self, url: str, key: str, timeout: float) -> None:
        parts = urlsplit(url)
        # Without TLS, a proxy would read the key.
        by_proxy = parts.hostname not in _LOOPBACK and (parts.scheme == "https" or not key)
        super().__init__(timeout=timeout, trust_env=by_proxy, limits=httpx2.Limits(max_connections=None))
        self._sent_headers = {"Content-Type": "application/json", **_credentials(parts.path, key)}
        self._url, self._key, self._seconds = url, key, timeout

    def send(self, request: httpx2.Request, **_: Any) -> httpx2.Response:
        waits: list[tuple[bytes, bytes]] = []
        try:
            outcome = self._exchange(request.content, waits)
        except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError) as error:
            outcome = Failure(f"cannot be reached: {self._said(error)}", "endpoint", passing=True)
        except httpx2.TimeoutException:
            outcome = Failure(f"no answer within {self._seconds:g} s", passing=True)
        except (httpx2.HTTPError, OSError) as error:
            outcome = Failure(f"the connection broke: {self._said(error)}", passing=True)
        status = 503 if isinstance(outcome, Failure) and outcome.passing else 200
        return httpx2.Response(status, headers=waits, request=request, extensions={_OUTCOME: outcome})

    def _exchange(self, body: bytes, waits: list[tuple[bytes, bytes]]) -> Reply | Failure:
        deadline, received = time.monotonic() + self._seconds, bytearray()
        request = self.build_request("POST", self._url, content=body, headers=self._sent_headers)
        with closing(super().send(request, stream=True, follow_redirects=False)) as response:
            waits.extend(header for header in response.headers.raw if header[0].lower() in _WAITS)
            for chunk in response.iter_bytes():
                received += chunk
                if len(received) > MAX_RESPONSE_BYTES:
                    return Failure(f"the response is over {MAX_RESPONSE_BYTES // 2**20} MiB")
                if time.monotonic() > deadline:
                    raise httpx2.ReadTimeout("the response trickled")
        return read_response(response.status_code, received.decode("utf-8", "replace"), self._key)

    def _said(self, error: Exception) -> str:
        return without_key(str(error), self._key)[:200]


def _credentials(path: str, key: str) -> dict[str, str]:
    """An Azure deployment takes its key as `api-key`, and a token of Microsoft Entra as a bearer's."""
    if not key:
        return {}
    if "/openai/deployments/" in path and not _SIGNED_TOKEN.fullmatch(key):
        return {"api-key": key}
    return {"Authorization": f"Bearer {key}"}
