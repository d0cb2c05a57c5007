"""`python -m pab.gate0.contrast [PAGE]`: each blind probe on a one-instruction corpus and on twins."""

import argparse
from pathlib import Path
from statistics import fmean

from pab.errors import PabError
from pab.exiting import as_command
from pab.gate0.checks.answerable import names_origin, read
from pab.gate0.definitions import load_checks
from pab.gate0.probes import HOP_PROBE, PROBES
from pab.gate0.probes.items import samples
from pab.gate0.probes.scoring import Prober
from pab.harvest import build_corpus
from pab.model import Corpus
from pab.reporting.blocks import replace_block
from pab.reporting.exports import markdown_table

SETS = 100


def contrast_table(sets: int = SETS) -> str:
    """Markdown. Both corpora are `depth` in the `dev` wording, with this many sets at each hop count."""
    check = next(check for check in load_checks() if check.id == "shortcuts")
    titles = {measure.id: f"`{measure.id}`: {measure.title}" for measure in check.measures}
    corpora = [build_corpus("depth", "dev", sets=sets, twins=twins) for twins in (False, True)]
    single, twinned = (_column(corpus, titles, check.settings["confidence"]) for corpus in corpora)
    rows = [[title, cell, twinned[title]] for title, cell in single.items()]
    return markdown_table(["probe", "one instruction", "twins"], rows) + "\n"


def _column(corpus: Corpus, titles: dict[str, str], confidence: float) -> dict[str, str]:
    (sample,) = samples(corpus)
    prober = Prober(sample)
    cells = {"*chance*": f"{sample.chance(sample.items):.2f}"}
    for probe in PROBES:
        score = prober.run(probe)[0]
        cell = f"{score.accuracy:.2f}"
        title = titles[probe] + (f" (chance {score.chance:.2f})" if probe == HOP_PROBE else "")
        cells[title] = f"**{cell}**" if score.lower_bound(confidence) > score.chance else cell
    ceiling = fmean(names_origin(each) for each in read(corpus, "dev") if each.truth.hop_count)
    return {**cells, "*ceiling: the answerability reader*": f"{ceiling:.2f}"}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m pab.gate0.contrast", description=__doc__)
    parser.add_argument("page", nargs="?", type=Path, help="replace the table in this page, docs/gate0.md")
    page = parser.parse_args(arguments).page
    if page is None:
        print(contrast_table(), end="")
        return
    try:
        replace_block(page, "contrast", contrast_table)
    except PabError as error:
        parser.error(str(error))


if __name__ == "__main__":
    with as_command():
        main()
