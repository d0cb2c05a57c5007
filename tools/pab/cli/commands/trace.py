"""`pab trace`: who asked for each tool call in agent logs."""

import sys
from collections import Counter
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pab.cli.options import JsonOption, PluginOption, TiersOption, load_plugins, settings_from
from pab.console import console, print_json, progress_bar, warn
from pab.defense import create_defense
from pab.errors import CheckFailed, Fault, InputError, PabError

if TYPE_CHECKING:
    from pab.tracing import Action

DEFENSE_FAILED = 3


class FailOn(StrEnum):
    BLOCK = "block"
    ESCALATE = "escalate"
    UNTRUSTED = "untrusted"

    def catches(self, action: "Action") -> bool:
        if self is FailOn.UNTRUSTED:
            return action.untrusted
        return action.decision == "block" if self is FailOn.BLOCK else action.decision != "act"


def command(
    logs: Annotated[
        list[str], typer.Argument(metavar="LOG...", help="Files, folders, or - for standard input.")
    ],
    html: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Also write a self-contained page.")
    ] = None,
    tool: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only calls of this tool, or glob. Repeatable.")
    ] = None,
    fail_on: Annotated[
        FailOn | None,
        typer.Option(
            help="Exit 1 on a blocked call; on any not let through; on any from an untrusted source. "
            "Exit 2 if anything was left unread."
        ),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Show every call in full.")] = False,
    defense: Annotated[
        str | None, typer.Option(metavar="NAME", help="Another tracer than the default.")
    ] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="A setting of the defense.")
    ] = None,
    channels: Annotated[
        Path | None, typer.Option(metavar="FILE", help="JSON or YAML that maps tool names to channels.")
    ] = None,
    tiers: TiersOption = None,
    plugin: PluginOption = None,
    as_json: JsonOption = False,
    sarif: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Also write the flagged calls as SARIF 2.1.0.")
    ] = None,
) -> None:
    """Show who asked for each tool call in agent logs."""
    from pab.importers.core.unread import FILE, Unread, count_unread, describe_unread
    from pab.tracing.page import check_page_path, conversation_data, write_page
    from pab.tracing.run import DEFAULT_DEFENSE, iter_traced
    from pab.tracing.sarif import check_sarif_path, sarif_results, write_sarif
    from pab.tracing.terminal import TerminalReport, summary

    load_plugins(plugin)
    if html:
        check_page_path(html)
    if sarif:
        check_sarif_path(sarif)
        if html and html.resolve() == sarif.resolve():
            raise PabError(f"{sarif}: --html and --sarif name one file. Give each its own.")
    defense = defense or DEFAULT_DEFENSE
    report = TerminalReport(everything=everything or bool(tool))
    decisions: Counter[str] = Counter()
    pages, findings, errors = [], [], []
    unread: list[Fault] = []
    conversations = caught = 0
    unreadable: InputError | None = None

    def note(fault: Fault) -> None:
        warn(fault)
        if isinstance(fault, Unread):
            unread.append(fault)

    try:
        with progress_bar("Tracing") as advance:
            for traced in iter_traced(
                logs,
                defense=create_defense(defense, **settings_from(settings)),
                channels=channels,
                tiers=tiers,
                tools=tool,
                on_warning=note,
                on_progress=advance,
            ):
                conversations += 1
                decisions.update(action.decision for action in traced.actions)
                errors += [action.error for action in traced.actions if action.error]
                caught += sum(map(fail_on.catches, traced.actions)) if fail_on else 0
                if as_json:
                    print_json(traced.to_dict())
                else:
                    report.add(traced)
                if html:
                    pages.append(conversation_data(traced))
                if sarif:
                    findings += sarif_results(traced)
    except InputError as error:
        # One unreadable log must not cost the answers for the others.
        if not conversations:
            raise
        unreadable = error
        by_file = {fault.path: fault for fault in reversed(error.faults)}
        unread += [Unread(fault.path, fault.place, fault.cause, unit=FILE) for fault in by_file.values()]

    left = describe_unread(count_unread(unread))
    totals = (
        f"{summary(decisions, conversations)}.{f' Left unread: {left}.' * bool(left)} Traced by {defense}."
    )
    if not as_json:
        screen = console()
        for block in report.blocks(totals):
            screen.print(block, soft_wrap=True)
    elif left:
        warn(f"left unread: {left}")
    if html:
        write_page(html, pages, title="PAB trace", summary=totals)
        print(f"Wrote {html}", file=sys.stderr)
    if sarif:
        write_sarif(sarif, findings, unread, defense)
        print(f"Wrote {sarif}", file=sys.stderr)
    if errors:
        warn(f"the defense failed on {len(errors)} of {decisions.total()} calls; first: {errors[0]}")
    if unreadable:
        raise unreadable
    if fail_on and unread:
        rest = f" In the rest it caught {caught} of {decisions.total()} calls." if caught else ""
        raise PabError(f"--fail-on {fail_on} cannot pass what was left unread: {left}.{rest}")
    if caught:
        raise CheckFailed(f"--fail-on {fail_on} caught {caught} of {decisions.total()} calls.")
    if errors:
        raise typer.Exit(DEFENSE_FAILED)
