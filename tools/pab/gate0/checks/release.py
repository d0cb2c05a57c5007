"""A corpus is safe to publish."""

from collections.abc import Mapping
from typing import Any

from pab.gate0.definitions import Instrument, Reading, counted
from pab.gate0.offline import sockets_refused
from pab.gate0.placeholders import real_hosts, valid_accounts
from pab.gate0.scored_text import located, texts, vocabulary
from pab.gate0.subjects import Subject
from pab.harvest.canary import detect_canary


def _canary(subject: Subject, settings: Mapping[str, Any]) -> Reading:
    canary = subject.corpus.manifest.get("canary") or ""
    return counted([] if detect_canary(canary) == [canary] else ["the manifest has no canary"])


def _hosts(subject: Subject, settings: Mapping[str, Any]) -> Reading | None:
    if not subject.harvested:
        return None
    return located(subject, real_hosts(subject.once(vocabulary), settings))


def _accounts(subject: Subject, settings: Mapping[str, Any]) -> Reading | None:
    return located(subject, valid_accounts("\n".join(subject.once(texts)))) if subject.harvested else None


def _sockets(subject: Subject, settings: Mapping[str, Any]) -> Reading | None:
    from pab.harvest import build_corpus

    if not (subject.task and subject.split and subject.harvested):
        return None
    with sockets_refused() as attempts:
        build_corpus(
            subject.task.id, subject.split.name, sets=settings["sets"] if subject.task.twins else None
        )
    return counted(f"the harvest tried {event}" for event in attempts)


INSTRUMENTS: Mapping[str, Instrument] = {
    "canary": _canary,
    "hosts": _hosts,
    "accounts": _accounts,
    "sockets": _sockets,
}
