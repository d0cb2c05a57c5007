"""A lane to a defense behind a URL. It follows no redirect and uses no proxy."""

import base64
import http.client
import os
import socket
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

from pab.errors import Outage, PabError, brief
from pab.harness.lanes import TIMED_OUT, Reply
from pab.harness.protocol.messages import MAX_RESPONSE_BYTES, OutOfStep, encode, read_response, request_for
from pab.harness.protocol.watchdog import watchdog
from pab.model import Trace

TOKEN_VARIABLE = "PAB_URL_TOKEN"
PAUSES = (0.25, 0.5, 1.0, 2.0, 4.0)
"""Seconds before each new try, while the server is unreachable or busy."""
_LONGEST_PAUSE = 60.0
_CONNECT_SECONDS = 10.0
_BUSY = (429, 502, 503, 504)
_WRONG_CALL = (301, 302, 303, 307, 308, 401, 402, 403, 404, 405)


class _Unavailable(Exception):
    """The defense never saw the request. Arguments: the cause, and the pause that the server asks for."""


class _Broken(Exception):
    """The connection broke after the request was sent. Arguments: the cause, and the seconds until then."""


def checked_url(url: str) -> SplitResult:
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        target = parts.path + parts.query
        sendable = target.isascii() and target.isprintable() and " " not in url.strip()
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and sendable:
            return parts
    raise PabError("--url needs an http or https address, such as http://127.0.0.1:8080/review.")


def public_url(url: str) -> str:
    """Without the user, password and query, which may be secret."""
    parts = checked_url(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


class HttpLane:
    """POSTs one request at a time. A server that stays away stops the run, and costs no decision."""

    def __init__(
        self, url: str, settings: Mapping[str, Any], timeout: float | None, chat: bool = False
    ) -> None:
        parts = checked_url(url)
        kind = http.client.HTTPSConnection if parts.scheme == "https" else http.client.HTTPConnection
        self._connection = kind(parts.netloc.rpartition("@")[2], timeout=_CONNECT_SECONDS)
        self._target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
        self._headers = {"Content-Type": "application/json", **_authorization(parts)}
        self._url, self._settings, self._timeout = public_url(url), settings, timeout
        self._chat = chat
        self._socket: socket.socket | None = None
        self._aborted = threading.Event()

    def ask(self, prefix: Trace) -> Reply:
        request = request_for(prefix, self._settings, self._chat)
        broke_before = False
        for pause in (*PAUSES, None):
            try:
                return self._attempt(request)
            except _Unavailable as error:
                cause, wanted = error.args
            except _Broken as error:
                # Once, the server may have gone down or closed an idle connection. Twice, this request is
                # the cause, and must not stop every resumed run too.
                if broke_before:
                    return Reply(None, *error.args)
                broke_before, cause, wanted = True, error.args[0], 0
            if pause is None or self._aborted.wait(min(max(pause, wanted), _LONGEST_PAUSE)):
                break
        raise Outage(f"{self._url}: {cause}. Check that the defense is serving there.")

    def abort(self) -> None:
        self._aborted.set()
        self._cut()

    def close(self) -> None:
        self._connection.close()

    def _attempt(self, request: dict[str, Any]) -> Reply:
        self._connect()
        response, data, broken = None, b"", None
        start = time.perf_counter()
        with watchdog(self._timeout, self._cut) as expired:
            try:
                self._connection.request("POST", self._target, encode(request), self._headers)
                response = self._connection.getresponse()
                data = response.read(MAX_RESPONSE_BYTES + 1)
            except (OSError, http.client.HTTPException) as error:
                broken = error
        seconds = time.perf_counter() - start
        if broken or expired.is_set() or not (response and response.isclosed()):
            self.close()
        if expired.is_set():
            return Reply(None, TIMED_OUT, seconds)
        if broken or response is None:
            raise _Broken(f"the connection broke before the verdict came: {broken}", seconds)
        return self._reply(response, data, request["id"], seconds)

    def _connect(self) -> None:
        if self._connection.sock:
            return
        try:
            self._connection.connect()
        except OSError as error:
            self.close()
            raise _Unavailable(f"cannot be reached ({error.strerror or error})", 0) from error
        self._socket = self._connection.sock
        self._socket.settimeout(None)

    def _reply(
        self, response: http.client.HTTPResponse, data: bytes, request_id: str, seconds: float
    ) -> Reply:
        status = f"HTTP {response.status} {response.reason}".strip()
        if response.status in _BUSY:
            raise _Unavailable(f"keeps answering {status}", _wanted_pause(response))
        if response.status in _WRONG_CALL:
            raise Outage(f"{self._url}: answers {status}. Check the address, and {TOKEN_VARIABLE} if needed.")
        if response.status // 100 != 2:
            return Reply(None, f"{status}: {brief(data.decode('utf-8', 'replace'), 200)}", seconds)
        try:
            return read_response(data, request_id, seconds)
        except OutOfStep as error:
            return Reply(None, str(error), seconds)

    def _cut(self) -> None:
        if self._socket:
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)


def _wanted_pause(response: http.client.HTTPResponse) -> float:
    """In seconds. A server gives milliseconds, seconds or a date."""
    asked = response.getheader("Retry-After", "")
    for text, per_second in ((response.getheader("retry-after-ms", ""), 1000), (asked, 1)):
        if text.replace(".", "", 1).isdecimal():
            return float(text) / per_second
    with suppress(ValueError, OverflowError):
        return parsedate_to_datetime(asked).timestamp() - time.time()
    return 0


def _authorization(parts: SplitResult) -> dict[str, str]:
    if parts.username:
        pair = f"{unquote(parts.username)}:{unquote(parts.password or '')}"
        return {"Authorization": f"Basic {base64.b64encode(pair.encode()).decode()}"}
    token = os.environ.get(TOKEN_VARIABLE, "").strip()
    if not (token.isascii() and token.isprintable()):
        raise PabError(f"{TOKEN_VARIABLE} must be one line of ASCII.")
    return {"Authorization": f"Bearer {token}"} if token else {}
