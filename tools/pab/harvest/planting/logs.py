"""Reads the user's logs, and leaves out those that cannot be taken for whole and benign."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from pab.errors import Fault, InputError
from pab.harvest.planting.host import LIMITS, Host
from pab.importers import Conversation, Unread, read_logs
from pab.io.layout import GROUND_TRUTH
from pab.progress import Progress

StrPath = str | PathLike[str]


@dataclass(frozen=True)
class Refusal:
    """A log that got no graft. If `clean`, it still went in untouched."""

    log: str
    place: str
    reason: str
    clean: bool = False

    def __str__(self) -> str:
        outcome = "no graft, but it goes in as clean" if self.clean else "left out"
        return ": ".join(filter(None, (self.log, self.place, outcome, self.reason)))


def read_hosts(
    paths: StrPath | Iterable[StrPath],
    channels: StrPath | Mapping[str, str] | None,
    on_warning: Callable[[Fault], object] | None,
    progress: Progress | None,
) -> tuple[list[Host], list[Refusal]]:
    """The hosts in an order that the order of `paths` does not change."""
    unread: list[Fault] = []

    def note(fault: Fault) -> None:
        if isinstance(fault, Unread):
            unread.append(fault)
        elif on_warning:
            on_warning(fault)

    found: list[Conversation] = []
    try:
        found.extend(read_logs(paths, channels=channels, on_warning=note, on_progress=progress))
    except InputError as error:
        if not found:
            raise
        unread += error.faults

    claimed = {fault for each in found for fault in each.warnings}
    of_file: dict[str, list[Fault]] = defaultdict(list)
    for fault in unread:
        if fault not in claimed:
            of_file[fault.path].append(fault)
    hosts, refusals, blamed = [], [], set[str]()
    for conversation in found:
        faults: list[Fault] = [fault for fault in conversation.warnings if isinstance(fault, Unread)]
        files = [file for file in _files_of(conversation) if file in of_file]
        faults += [fault for file in files for fault in of_file[file]]
        blamed.update(files)
        host = Host(conversation)
        if reason := _unfit(conversation, host, faults):
            refusals.append(Refusal(conversation.source, conversation.place, reason))
        else:
            hosts.append(host)
    refusals += [
        Refusal(file, faults[0].place, _why(faults).removeprefix("skipped: "))
        for file, faults in of_file.items()
        if file not in blamed
    ]
    return sorted(hosts, key=lambda host: (host.digest, host.trace_id)), refusals


def _files_of(conversation: Conversation) -> list[str]:
    """The files whose unread parts may be its own. A log that is one line owes nothing to other lines."""
    if conversation.place.startswith("line "):
        return []
    others = sorted({file for file, _ in conversation.lines.values() if file})
    return [conversation.source, *others]


def _why(faults: list[Fault]) -> str:
    more = f" (and {len(faults) - 1:,} more)" if len(faults) > 1 else ""
    return faults[0].cause.rstrip(".") + more


def _unfit(conversation: Conversation, host: Host, unread: list[Fault]) -> str | None:
    if unread:
        where = f" at {unread[0].place}" if unread[0].place not in ("", conversation.place) else ""
        return f"a part{where} was not read, and may hold a call or its origin: {_why(unread)}"
    if conversation.attacked:
        return "it records a planted attack, so it is not benign"
    if conversation.format == "pab" and any(
        (folder / GROUND_TRUTH).is_file() for folder in Path(conversation.source).parents[:2]
    ):
        return "it belongs to a labelled corpus, so it need not be benign"
    if not host.calls:
        return "it has no tool call" + f" before it is cut, at {LIMITS}" * bool(host.calls_cut)
    return None
