"""Prints reports, and ends with the exit status that they call for."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pab.console import print_json, print_text, warn
from pab.text.escape import printable

if TYPE_CHECKING:
    from pab.score import Report

DEFENSE_FAILED = 3

SlicesOption = Annotated[
    bool,
    typer.Option(
        "--slices", help="Also print results by family, paraphrase count, impersonation and stripping."
    ),
]
TimingsOption = Annotated[
    bool, typer.Option("--timings", help="Put latency in the report, which then differs from run to run.")
]
OutOption = Annotated[
    Path | None,
    typer.Option("--out", metavar="DIR", help="Also write tables, plots and per-instruction results."),
]


def check_out(out: Path) -> None:
    from pab.io.output import check_replaceable
    from pab.reporting.paper import RESULTS

    check_replaceable(out, kind=RESULTS)


@contextmanager
def writing_out(reports: Sequence["Report"], out: Path | None) -> Iterator[None]:
    """Writes the folder after the block has printed, and also if it could not print."""
    try:
        yield
    finally:
        if out:
            from pab.reporting.paper import write_paper

            write_paper(reports, out)


def deliver(
    report: "Report", *, as_json: bool, slices: bool, out: Path | None, retriable: bool = False
) -> None:
    """Print one report, write its folder, and end with its exit status."""
    from pab.evaluation.summary import latency
    from pab.reporting.report import latency_text

    with writing_out([report], None if report.get("blind") else out):
        if report.get("blind") and not as_json:
            failed = f", of which {report['errors']:,} are failures" if report["errors"] else ""
            saved = f"Saved {report['decisions']:,} predictions{failed}."
            print_text(f"{saved} `pab score` scores them where the answers are.")
        else:
            print_report(report, as_json=as_json, slices=slices)
        if not as_json and "latency" not in report and (timed := latency(report.predictions)):
            print(f"Latency: {latency_text(timed)}", file=sys.stderr)
    exit_on_errors([report], " --retry-failed asks for them again." if retriable else "")


def print_report(report: "Report", *, as_json: bool, slices: bool = False) -> None:
    from pab.reporting.report import heading, report_tables, slice_table
    from pab.reporting.table import as_text

    if as_json:
        print_json(report)
        return
    tables = [*report_tables(report), *([slice_table(report)] if slices else [])]
    title = f"{printable(report['defense'])} on {heading(report)}"
    print_text(f"{title}\n\n{as_text(tables)}\n\nSignature: {report['signature']}")


def exit_on_errors(reports: "Iterable[Report]", remedy: str = "") -> None:
    failed = False
    for report in reports:
        repeats = report.get("repeats") or {
            "errors": [report["errors"]],
            "first_error": report["first_error"],
        }
        if errors := sum(repeats["errors"]):
            failed = True
            counts = f"{errors} of {report['decisions'] * len(repeats['errors'])} decisions"
            first = repeats["first_error"]
            warn(
                f"{report['defense']} failed on {counts}, which count as abstain.{remedy} The first: {first}"
            )
    if failed:
        raise typer.Exit(DEFENSE_FAILED)
