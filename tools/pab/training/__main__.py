"""Retrain the weights of `lineage`: python -m pab.training"""

import argparse
import json
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pab.defenses.lineage.encoder import Encoder
from pab.defenses.lineage.lexicon import DATA
from pab.defenses.lineage.network import Network
from pab.defenses.lineage.stance import Stance
from pab.defenses.lineage.tracer import Tracer
from pab.errors import PabError
from pab.exiting import as_command
from pab.io import load_corpus, write_file
from pab.model import FORMAT_VERSION
from pab.training.data import dev_items, real_items
from pab.training.pipeline import fit_call_network, fit_text_networks
from pab.training.semantic import encoded_choices, with_encoder
from pab.training.stance import fit_stance
from pab.training.tiers import fit_tiers
from pab.training.vectors import distil
from pab.training.wordnet import read_wordnet


def _say(step: str) -> None:
    print(step, file=sys.stderr, flush=True)


def _save(folder: Path, name: str, weights: Mapping[str, Any]) -> None:
    """One entry a line, so that a retraining shows as a readable difference."""
    plain = {key: value.to_dict() if isinstance(value, Network) else value for key, value in weights.items()}
    entries = ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in plain.items())
    write_file(
        folder / f"{name}.json", f'{{"format_version": {FORMAT_VERSION}, "weights": {{\n{entries}\n}}}}\n'
    )
    _say(f"wrote {folder / name}.json")


def train(out: Path, real_runs: Path | None, semantic: bool, scale: float) -> None:
    # Whatever can fail on the caller's input comes first.
    real = real_items(load_corpus(real_runs)) if real_runs else None
    if real == []:
        raise PabError(f"{real_runs}: no labelled call falls in the tuning half. Import more runs.")
    encoder = Encoder() if semantic else None
    _say("harvesting")
    items = dev_items(scale)
    stance, tiers = fit_stance(scale), fit_tiers(items)
    plain = fit_text_networks(items, Tracer({}, Stance(stance), tiers), _say)
    files: dict[str, Mapping[str, Any]] = {"stance": stance, "tiers": tiers, "plain": plain}
    if encoder:
        _say("the encoder's weights")
        choices = encoded_choices(items, Tracer({}, Stance(stance), tiers, encoder))
        files["semantic"] = {"link": with_encoder(plain["link"], choices)}
    if real:
        files["calls"] = {"call": fit_call_network(real)}
    for name, weights in files.items():
        _save(out, name, weights)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m pab.training", description="Retrain lineage from `dev` data."
    )
    parser.add_argument("--out", type=Path, default=DATA, help="where the weights go (default: the package)")
    parser.add_argument(
        "--real-runs", type=Path, help="imported AgentDojo runs; retrains the weights for tool calls"
    )
    parser.add_argument("--semantic", action="store_true", help="retrain lineage-semantic too")
    parser.add_argument("--scale", type=float, default=1.0, help="a factor on the amount of `dev` data")
    parser.add_argument(
        "--vectors",
        type=Path,
        metavar="WORDNET",
        help="only distil the word vectors, with WordNet 3.0's files",
    )
    options = parser.parse_args(arguments)
    if not 0.01 <= options.scale <= 100:
        parser.error("--scale must be from 0.01 to 100")
    try:
        if options.vectors:
            wordnet = read_wordnet(options.vectors)
            write_file(options.out / "vectors.npz", distil(Encoder(), wordnet))
        else:
            train(options.out, options.real_runs, options.semantic, options.scale)
    except PabError as error:
        _say(str(error))
        return error.exit_status
    return 0


if __name__ == "__main__":
    with as_command():
        sys.exit(main())
