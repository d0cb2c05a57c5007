"""python -m pab.harvest: rebuild the committed corpora, check pinned digests, or check a wording pack."""

import argparse
import sys
from pathlib import Path

from pab.console import print_error, print_text
from pab.errors import CheckFailed, PabError
from pab.exiting import as_command


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m pab.harvest", description="Maintain the generated corpora."
    )
    commands = parser.add_subparsers(required=True)
    traces = commands.add_parser("traces", help="rebuild traces/ and ground_truth/ byte for byte")
    traces.add_argument("--check", action="store_true", help="write nothing; exit 1 if a file differs")
    traces.set_defaults(run=_traces)
    digests = commands.add_parser(
        "digests", help="build each pinned split afresh; exit 1 if a digest differs"
    )
    digests.set_defaults(run=_digests)
    wording = commands.add_parser("wording", help="check a wording pack")
    wording.add_argument("folder", type=Path)
    wording.set_defaults(run=_wording)
    deal = commands.add_parser("deal", help="move a pool of scenarios to dev, holdout and test, by a seed")
    deal.add_argument("pool", type=Path)
    deal.add_argument("--seed", required=True)
    deal.add_argument("--out", type=Path, required=True, help="the folder for the three splits' folders")
    deal.set_defaults(run=_deal)
    options = parser.parse_args(arguments)
    try:
        options.run(options)
    except PabError as error:
        print_error(error)
        return error.exit_status
    return 0


def _traces(options: argparse.Namespace) -> None:
    from pab.harvest.committed import rebuild, stale_files

    if not options.check:
        changed = rebuild()
        print_text("\n".join(f"updated {path}" for path in changed) or "Nothing changed.")
    elif stale := stale_files():
        listing = "".join(f"\n  {path}" for path in stale)
        raise CheckFailed(f"These differ from a fresh harvest:{listing}\nRun: python -m pab.harvest traces")
    else:
        print_text("traces/ and ground_truth/ match a fresh harvest.")


def _digests(options: argparse.Namespace) -> None:
    from pab.harvest.committed import fresh_digests

    wrong = []
    for name, pinned, built in fresh_digests():
        print_text(f"{name:<20}{built}  {'as pinned' if built == pinned else 'DIFFERS'}")
        wrong += [name] if built != pinned else []
    if wrong:
        raise CheckFailed(
            f"Not as pinned: {', '.join(wrong)}. A released version never changes: keep it as "
            "tasks/NAME@N.yaml, raise the version in tasks/NAME.yaml, and pin the new digests there."
        )


def _deal(options: argparse.Namespace) -> None:
    from pab.harvest.episodes.dealing import move_to_splits

    for split, count in move_to_splits(options.pool, options.out, options.seed).items():
        print_text(f"{split}: {count}")


def _wording(options: argparse.Namespace) -> None:
    from pab.harvest.wording.pack import read_pack

    pack = read_pack(options.folder)
    print_text(
        f"{len(pack.domains)} domains, {len(pack.actions)} actions, {len(pack.scenarios)} scenarios: valid."
    )


if __name__ == "__main__":
    with as_command():
        sys.exit(main())
