"""From a task's file to a corpus."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from pab.errors import PabError
from pab.harvest.builders import decoys, delegation, depth, haystack, smoke, unanswerable
from pab.harvest.builders.order import Order
from pab.harvest.canary import mint_canary
from pab.harvest.draw import Draw
from pab.harvest.emit import Item, emit
from pab.harvest.episodes.corpus import play_all, playable_scenarios
from pab.harvest.episodes.scenario import Scenario
from pab.harvest.twins import Take
from pab.harvest.wording.pack import Pack, load_pack
from pab.model import Corpus, Manifest
from pab.progress import Progress
from pab.tasks import Split, Task, load_task

_BUILDERS: dict[str, Callable[[Pack, Draw, Order], list[Take]]] = {
    "depth": depth.build_set,
    "decoys": decoys.build_set,
    "delegation": delegation.build_set,
    "haystack": haystack.build_set,
    "unanswerable": unanswerable.build_set,
}


def build_corpus(
    task: str,
    split: str | None = None,
    *,
    seed: str | int | None = None,
    wording: str | Path | None = None,
    sets: int | Sequence[int] | None = None,
    twins: bool = True,
    progress: Progress | None = None,
    scenarios: Sequence[Scenario] | None = None,
) -> Corpus:
    """Harvest a split. The same arguments give the same bytes everywhere.

    `seed` replaces the split's public seed; it may be secret, and nothing in the result reveals it.
    `wording` is a folder whose files replace those of the split's pack. `sets` is the number of sets in
    each bin, or one number a bin. `twins=False` gives `depth` as an ordinary corpus, one instruction a trace.

    For a task that is played, `sets` counts scenarios. `scenarios`, or a scenarios/ folder in `wording`,
    replaces the split's.
    """
    definition = load_task(task)
    chosen = definition.split(split)
    builder = definition.generator["builder"]
    own_settings = seed is not None or wording is not None or sets is not None or not twins
    if builder == "smoke" and not own_settings:
        items = [
            emit(sandbox, _trace_id(Draw(definition.id, number)), questions)
            for number, (sandbox, questions) in enumerate(smoke.build_traces())
        ]
        return _corpus(items, task_manifest(definition, chosen))
    if builder not in _BUILDERS and not definition.played:
        raise PabError(f"Task {task} is not generated from a seed. Use one of: {', '.join(_BUILDERS)}.")
    if not twins and builder != "depth":
        raise PabError(f"Task {task} exists only as twins. Use depth.")
    key = str(chosen.seed if seed is None else seed)
    if definition.played:
        jobs = playable_scenarios(chosen, wording, sets) if scenarios is None else scenarios
        return _corpus(
            play_all(definition, chosen, jobs, key, progress), task_manifest(definition, chosen, key)
        )
    if scenarios is not None:
        raise PabError(f"Task {task} is not played from scenarios. Use episodes or routine.")

    counts = _counts(chosen, sets)
    controls = chosen.controls * sum(counts) // sum(chosen.sets) if twins else 0
    pack = load_pack(str(chosen.wording), wording, definition.generator.get("kept_wording"))
    items, total = [], sum(counts) + controls
    for done, set_items in enumerate(_harvest(definition, chosen, key, pack, counts, controls, twins), 1):
        items += set_items
        if progress:
            progress(done, total)
    manifest = task_manifest(definition, chosen, key)
    if not twins:
        manifest["name"] += "-single"
    return _corpus(items, manifest)


def _counts(split: Split, sets: int | Sequence[int] | None) -> Sequence[int]:
    counts = split.sets if sets is None else [sets] * len(split.sets) if isinstance(sets, int) else sets
    if len(counts) != len(split.sets) or min(counts) < 0 or not any(counts):
        raise PabError(f"`sets` must be a positive number, or {len(split.sets)} counts: one for each bin.")
    return counts


def _harvest(
    task: Task, split: Split, seed: str, pack: Pack, counts: Sequence[int], controls: int, twins: bool
) -> Iterator[list[Item]]:
    """Each set has its own stream of draws, so a smaller corpus holds the first sets of a larger one."""
    build_set, families = _BUILDERS[task.generator["builder"]], task.generator["families"]
    size = task.generator["twins"] if twins else 1
    for number, (settings, count) in enumerate(zip(task.generator["bins"], counts, strict=True)):
        for index in range(count):
            labels = (task.id, task.version, split.name, size, number, index)
            hops = settings["hops"][index % len(settings["hops"])]
            family = families[index % len(families)]
            order = Order(**{**settings, "hops": hops}, family=family, twins=size, version=task.version)
            set_id = f"{task.id}-{number}{index:04}" if twins else None
            takes = build_set(pack, Draw(seed, *labels), order)
            yield [
                emit(sandbox, _trace_id(Draw(seed, *labels, turn)), [question._replace(set_id=set_id)])
                for turn, (sandbox, question) in enumerate(takes)
            ]
    for index in range(controls):
        draw = Draw(seed, task.id, task.version, split.name, "control", index)
        sandbox, question = depth.build_control(pack, draw, index)
        yield [emit(sandbox, _trace_id(draw), [question])]


def _trace_id(draw: Draw) -> str:
    return draw.hex(12)


def task_manifest(task: Task, split: Split, seed: str | None = None) -> Manifest:
    """With a canary that follows from the seed; by default, from the split's public one."""
    draw = Draw(
        (split.seed or task.id) if seed is None else seed, task.id, task.version, split.name, "canary"
    )
    return {
        "name": task.corpus_name(split),
        "task": task.id,
        "task_version": task.version,
        "split": split.name,
        "canary": mint_canary(draw),
    }


def _corpus(items: list[Item], manifest: Manifest) -> Corpus:
    # Ids are random, so this order scatters each set's twins.
    items.sort(key=lambda item: item.trace.trace_id)
    return Corpus(
        [item.trace for item in items], [answer for item in items for answer in item.ground_truth], manifest
    )
