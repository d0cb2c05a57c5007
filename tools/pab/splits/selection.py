"""A part of a corpus that keeps twins together."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import accumulate

from pab.errors import PabError, brief
from pab.model import CLEAN_FAMILY, Corpus, GroundTruth, Manifest


def limit_corpus(corpus: Corpus, sets: int | None, seed: int = 0) -> Corpus:
    """That many whole sets, or `corpus` itself if it has no more. A trace in no set is a set of one.

    They are drawn in turn from each hop count and trace length. A smaller part lies within every larger one.
    The untouched logs of a planted corpus are no sets. They come whole, while their calls do not outnumber
    the other items.
    """
    if sets is None:
        return corpus
    if not isinstance(sets, int) or sets < 1:
        raise PabError(f"--limit must be a whole number from 1, not {brief(sets)}.")
    group_of = _grouping(corpus.ground_truth)
    strata: dict[str, tuple[int, int]] = {}
    clean: Counter[str] = Counter()
    has_sets = any(answer.set_id is not None for answer in corpus.ground_truth)
    for answer in corpus.ground_truth:
        if has_sets and answer.family == CLEAN_FAMILY:
            clean[group_of(answer)] += 1
            continue
        group, own = group_of(answer), (answer.hop_count, answer.trace_length or 0)
        strata[group] = min(strata.get(group, own), own)
    if len(strata) <= sets and not clean:
        return corpus
    members: defaultdict[tuple[int, int], list[str]] = defaultdict(list)
    for group in sorted(strata, key=lambda name: _rank(name, seed)):
        members[strata[group]].append(group)
    turns = [(turn, _rank(name, seed), name) for each in members.values() for turn, name in enumerate(each)]
    chosen = {name for *_, name in sorted(turns)[:sets]}
    room = sum(group_of(answer) in chosen for answer in corpus.ground_truth)
    logs = sorted(clean, key=lambda name: _rank(name, seed))
    chosen |= {
        name
        for name, calls in zip(logs, accumulate(map(clean.__getitem__, logs)), strict=True)
        if calls <= room
    }
    answers = [answer for answer in corpus.ground_truth if group_of(answer) in chosen]
    if len(answers) == len(corpus.ground_truth):
        return corpus
    wanted = {answer.trace_id for answer in answers}
    manifest: Manifest = {**corpus.manifest, "name": f"{corpus.name}-limit-{sets}"}
    manifest.pop("counts", None)
    manifest.pop("digests", None)
    return replace(
        corpus,
        traces=[trace for trace in corpus.traces if trace.trace_id in wanted],
        ground_truth=answers,
        manifest=manifest,
    )


def _grouping(answers: Iterable[GroundTruth]) -> Callable[[GroundTruth], str]:
    """Names each answer's set; sets that share a trace count as one."""
    above: dict[str, str] = {}

    def root(name: str) -> str:
        while (parent := above.get(name, name)) != name:
            above[name] = above.get(parent, parent)
            name = parent
        return name

    def group_of(answer: GroundTruth) -> str:
        return root(f"trace:{answer.trace_id}")

    for answer in answers:
        if answer.set_id is not None:
            first, second = sorted((group_of(answer), root(f"set:{answer.set_id}")))
            above[second] = first
    return group_of


def _rank(name: str, seed: int) -> bytes:
    return hashlib.sha256(f"{seed}:{name}".encode("utf-8", "surrogatepass")).digest()
