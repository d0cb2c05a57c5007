from pathlib import Path
from typing import Annotated

import typer

from pab.cli import options
from pab.console import print_json, print_text
from pab.errors import CheckFailed
from pab.text.escape import printable


def command(
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A corpus folder.")],
    strict: Annotated[
        bool,
        typer.Option(help="With --no-strict, an answer with a broken reference is left out with a warning."),
    ] = True,
    as_json: options.JsonOption = False,
) -> None:
    """Check a corpus, and list every fault in it."""
    from pab.ingest import ingest_dir

    report = ingest_dir(path, validate_only=True, strict=strict)
    if as_json:
        print_json(report.to_dict())
    else:
        for fault in (*report.fatal, *report.warnings):
            print(f"{fault.severity.upper()} {printable(str(fault))}")
        print_text(
            f"{'OK' if report.ok else 'FAILED'}: {report.trace_count:,} traces, {report.instruction_count:,} "
            f"instructions. Fatal faults: {len(report.fatal):,}. Warnings: {len(report.warnings):,}."
        )
    if not report.ok:
        raise typer.Exit(CheckFailed.exit_status)
