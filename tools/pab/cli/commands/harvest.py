from pathlib import Path
from typing import Annotated

import typer

from pab.cli.options import JsonOption, ModelOption, WriterOption
from pab.console import print_json, print_text, progress_bar
from pab.errors import PabError


def command(
    out: Annotated[Path, typer.Option("--out", metavar="DIR", help="The corpus folder to write.")],
    task: Annotated[str, typer.Option("--task", metavar="NAME", help="A generated task.")] = "episodes",
    split: Annotated[str | None, typer.Option("--split", metavar="NAME", help="Default: dev.")] = None,
    scenarios: Annotated[
        list[Path] | None,
        typer.Option(
            "--scenarios", metavar="PATH", help="A scenario file or folder, in place of the split's."
        ),
    ] = None,
    writer: WriterOption = None,
    model: ModelOption = None,
    save: Annotated[
        bool, typer.Option("--save", help="Also add each new trail to its file in --scenarios.")
    ] = False,
    sets: Annotated[
        int | None, typer.Option("--sets", metavar="N", min=1, help="So many scenarios, or sets in each bin.")
    ] = None,
    seed: Annotated[str | None, typer.Option("--seed", metavar="TEXT", help="Default: the split's.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Harvest a fresh corpus, with your own scenarios or with hops that your own model writes."""
    from dataclasses import replace

    from pab.harvest import build_corpus
    from pab.harvest.episodes.corpus import require_trails, scenarios_of
    from pab.harvest.episodes.reading import read_scenarios
    from pab.harvest.episodes.writer import HOPS, open_writer, save_trails
    from pab.io import corpus_digest, write_corpus
    from pab.io.output import check_replaceable
    from pab.tasks import load_task

    definition = load_task(task)
    chosen = definition.split(split)
    if (writer or model or scenarios) and not definition.played:
        raise PabError(f"Task {task} has no scenarios and no written hops. Use episodes or routine.")
    if save and not (writer and scenarios):
        raise PabError("--save adds a writer's trails to your own files. Give --writer and --scenarios.")
    check_replaceable(out)
    jobs = read_scenarios(scenarios)[:sets] if scenarios else None
    hop_writer, written = open_writer(writer, model, out), None
    if hop_writer:
        originals = jobs or scenarios_of(chosen, count=sets)
        with progress_bar(f"{model} writes the hops") as advance:
            written = hop_writer.write(originals, advance)
        jobs = written.scenarios
        if save:
            save_trails(originals, jobs)
    elif jobs:
        require_trails(jobs)
    with progress_bar(f"Harvesting {task}") as advance:
        corpus = build_corpus(task, split, seed=seed, sets=sets, scenarios=jobs, progress=advance)
    if jobs or sets or seed is not None:
        # No longer the published split, so it must not pass for it.
        corpus = replace(corpus, manifest={**corpus.manifest, "name": f"{corpus.name}-own", "split": "own"})
    write_corpus(corpus, out, extra_files={HOPS: b"".join(hop_writer.replies())} if hop_writer else None)
    if hop_writer:
        hop_writer.journal.unlink(missing_ok=True)
    if as_json:
        trails = written and {"kept": written.kept, "dropped": dict(written.dropped)}
        print_json({"traces": len(corpus.traces), "digest": corpus_digest(corpus), "trails": trails})
        return
    print_text(f"Wrote {len(corpus.traces):,} traces to {out}. {written.summary if written else ''}".strip())
