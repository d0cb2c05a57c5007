"""Serves a Python defense over standard input and output, in a process of its own."""

import json
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, BinaryIO

from pab.errors import Outage, PabError
from pab.harness.lanes import Lane, calls_a_service, cause_of, local_lane, verdict_in
from pab.harness.protocol.messages import encode, prefix_in
from pab.harness.protocol.recipe import unpack
from pab.verdicts import verdict_to_dict


def main() -> None:
    """The first line says which defense to build; each later one is a request."""
    requests, responses = _take_standard_streams()
    with suppress(BrokenPipeError):
        if setup := requests.readline():
            _serve(json.loads(setup), requests, responses)


def _serve(setup: dict[str, Any], requests: Iterable[bytes], responses: BinaryIO) -> None:
    def send(message: dict[str, Any]) -> None:
        responses.write(encode(message))
        responses.flush()

    try:
        defense, identity = unpack(setup).build()
    except Exception as error:
        known = isinstance(error, PabError)
        cause = str(error) if known else f"The defense could not start: {cause_of(error)}"
        send({"error": cause, "outage": isinstance(error, Outage)})
        return
    send({**identity._asdict(), "calls_a_service": calls_a_service(defense)})
    with local_lane(defense, None) as lane:
        for line in requests:
            request = json.loads(line)
            send({"id": request["id"], **_response(lane, request)})


def _response(lane: Lane, request: dict[str, Any]) -> dict[str, Any]:
    prefix = prefix_in(request)
    try:
        answer, cause, _ = lane.ask(prefix)
    except Outage as outage:
        return {"error": str(outage), "outage": True}
    if cause is not None:
        return {"error": cause}
    try:
        return verdict_to_dict(verdict_in(answer, prefix))
    except Exception as error:
        return {"error": cause_of(error)}


def _take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """From here on, what the defense prints goes to standard error, and it reads nothing."""
    requests, responses = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.argv = ["pab-worker"]
    return requests, responses
