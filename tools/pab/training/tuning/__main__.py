"""Search each entrant's grid on the `dev` splits: python -m pab.training.tuning"""

import argparse
import sys
from collections.abc import Mapping, Sequence
from typing import Any

from pab.console import print_error, print_json, print_text, progress_bar, warn
from pab.defense import create_defense
from pab.errors import PabError
from pab.exiting import as_command
from pab.reporting.table import Table, as_text
from pab.training.tuning.grids import BUDGET, GRIDS
from pab.training.tuning.record import disagreements, read_record, write_record
from pab.training.tuning.search import dev_corpora, tune


def _search(names: Sequence[str]) -> dict[str, Any]:
    # A missing extra should show before minutes of work, not after.
    for name in names:
        create_defense(name)
    corpora = dev_corpora()
    searches = {}
    for name in names:
        with progress_bar(name) as advance:
            searches[name] = tune(name, corpora, advance)
    return searches


def _table(searches: Mapping[str, Any]) -> Table:
    rows = []
    for name, search in searches.items():
        scores = [trial["origin_of_all"] for trial in search["trials"]]
        chosen = ", ".join(f"{setting}={value}" for setting, value in search["chosen"].items())
        rows.append([name, str(search["traces"]), f"{min(scores):.3f}", f"{max(scores):.3f}", chosen])
    title = f"Mean origin of all over the dev splits, {BUDGET} settings each"
    return Table(title, ["entrant", "traces", "worst", "best", "chosen"], rows)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m pab.training.tuning",
        description="Try the same number of settings for each entrant on the dev splits. "
        "Exits 1 if a default is not the best of its grid.",
    )
    parser.add_argument(
        "--defense", action="append", choices=GRIDS, metavar="NAME", help="may be repeated (default: all)"
    )
    parser.add_argument("--write", action="store_true", help="store the trials in training/tuning.json")
    parser.add_argument("--json", action="store_true", help="print every trial as JSON")
    options = parser.parse_args(arguments)
    try:
        searches = _search(list(dict.fromkeys(options.defense or GRIDS)))
        if options.json:
            print_json(searches)
        else:
            print_text(as_text([_table(searches)]))
        if options.write:
            write_record(read_record() | searches)
    except PabError as error:
        print_error(error)
        return error.exit_status
    stale = disagreements(searches)
    for sentence in stale:
        warn(sentence)
    return 1 if stale else 0


if __name__ == "__main__":
    with as_command():
        sys.exit(main())
