from typing import TYPE_CHECKING

import typer

from pab.cli import options
from pab.console import print_json, print_text
from pab.errors import CheckFailed
from pab.reporting.cells import with_counts
from pab.reporting.table import Table, as_text

if TYPE_CHECKING:
    from pab.floors import FloorResult

_STATUS_WORDS = {"passed": "PASS", "failed": "FAIL", "unmeasured": "NOTHING TO MEASURE"}


def command(
    task: options.TaskOption = None,
    split: options.SplitOption = None,
    corpus: options.CorpusOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Check the bounds that follow from how a corpus is built."""
    from pab.floors import check_floors

    results = check_floors(options.open_where(task, split, corpus))
    ok = all(result.ok for result in results)
    if as_json:
        print_json({"ok": ok, "floors": [result.to_dict() for result in results]})
    else:
        print_text(as_text(map(_table, results)))
    if not ok:
        raise typer.Exit(CheckFailed.exit_status)


def _table(result: "FloorResult") -> Table:
    floor, status = result.floor, _STATUS_WORDS[result.status]
    if result.status == "unmeasured" and result.declared:
        status = f"FAIL, {status} although the task declares this floor"
    bins = ", ".join(f"{hops}: {rate['k']}/{rate['n']}" for hops, rate in result.bins.items())
    rows = [
        ("measured", with_counts(result.measured)),
        ("bound", f"{floor.comparison} {floor.bound:.2f}"),
        ("by hops", bins or "none"),
        ("reason", floor.reason),
    ]
    return Table(f"{status}: {floor.title}", (), rows)
