from pathlib import Path
from typing import Annotated

import typer

from pab.cli import options
from pab.console import print_json, print_text


def command(
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="A new or empty folder.")],
    task: options.TaskOption = None,
    split: options.SplitOption = None,
    corpus: options.CorpusOption = None,
    limit: options.LimitOption = None,
    seed: options.SeedOption = 0,
    blind: Annotated[
        bool, typer.Option("--blind", help="One visible prefix a decision, under opaque ids; no answers.")
    ] = False,
    tiers: options.TiersOption = None,
    as_json: options.JsonOption = False,
    chat: Annotated[
        bool, typer.Option("--chat", help="Also write chat.jsonl: each decision's prefix as chat messages.")
    ] = False,
) -> None:
    """Write a corpus as a folder, to run a defense elsewhere. `pab score` takes the predictions."""
    from pab.errors import PabError
    from pab.evaluation.export import export_corpus
    from pab.io.layout import MANIFEST
    from pab.io.output import check_replaceable
    from pab.splits.selection import limit_corpus

    if corpus and Path(corpus).resolve().is_relative_to(out.resolve()):
        raise PabError(f"{out}: holds the corpus that is being exported. Choose another folder.")
    check_replaceable(out, kind=MANIFEST)
    opened = limit_corpus(options.open_where(task, split, corpus), limit, seed)
    written = export_corpus(opened, out, blind=blind, tiers=tiers, chat=chat)
    traces, answers = len(written.traces), len(written.ground_truth)
    if as_json:
        print_json({"out": str(out), "blind": blind, "traces": traces, "instructions": answers})
    elif blind:
        print_text(f"Wrote {traces:,} visible prefixes and no answers to {out}.")
    else:
        print_text(f"Wrote {traces:,} traces and {answers:,} answers to {out}.")
