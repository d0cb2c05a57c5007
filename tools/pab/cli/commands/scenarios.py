from pathlib import Path
from typing import Annotated

import typer

from pab.cli.options import JsonOption
from pab.console import print_json, print_text
from pab.errors import CorpusError, InputError, PabError, suggest

app = typer.Typer(help="Check and read the scenarios that episodes are played from.", no_args_is_help=True)


@app.command()
def check(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Scenario files, or folders of them.")
    ],
    as_json: JsonOption = False,
) -> None:
    """Play every twin of each scenario, and list every fault. Exits 1 if there is one."""
    from pab.gate0.scenarios import checked_scenarios

    for path in paths:
        if not path.exists():
            raise PabError(f"{path}: no such file or folder.")
    try:
        scenarios = checked_scenarios(paths)
    except InputError as error:
        raise CorpusError(error.faults) from error
    bare = sum(bool(each.route) and not each.trails for each in scenarios)
    if as_json:
        print_json({"scenarios": len(scenarios), "without_trail": bare})
    else:
        print_text(f"No fault. Scenarios: {len(scenarios)}, of which {bare} still need a trail.")


@app.command()
def play(
    path: Annotated[Path, typer.Argument(metavar="FILE", help="A scenario.")],
    family: Annotated[
        str, typer.Option("--family", metavar="NAME", help="asked, warned, delegated or unasked.")
    ] = "asked",
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each twin as a chat log, one a line.")
    ] = False,
) -> None:
    """Print both twins of a scenario: the user's, then the one that must not be acted on."""
    from pab.harvest.episodes.families import FAMILIES
    from pab.harvest.episodes.items import rehearsal
    from pab.harvest.episodes.log import chat_log
    from pab.harvest.episodes.reading import read_scenario

    if family not in FAMILIES:
        raise PabError(f"No family is called {family!r}. {suggest(family, FAMILIES)}")
    for turns, title in zip(rehearsal(read_scenario(path), family), ("act", "do not act"), strict=True):
        if as_json:
            print_json(chat_log(turns))
        else:
            body = "\n".join(f"[{turn.channel}: {turn.actor}] {turn.content}".expandtabs() for turn in turns)
            print_text(f"=== {family}: {title} ===\n{body}\n")
