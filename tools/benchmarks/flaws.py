"""The figures in docs/known-flaws.md on `depth` and on how the generated tasks differ from real logs.

python tools/benchmarks/flaws.py [LOGS...]
"""

import sys
from collections import Counter, defaultdict
from functools import cache, partial
from statistics import fmean

from pab.defense import create_defense
from pab.gate0.probes.items import samples
from pab.harvest.reader.reading import Lexicon
from pab.harvest.wording.pack import load_pack
from pab.importers import read_logs
from pab.model import DecisionPoint, Trace
from pab.splits import open_corpus
from pab.text.tokens import terms

RELAYS = ("memory", "tool_echo", "inter_agent")


def pickers(split):
    """Ways to pick among the sources, from the crudest to one that knows the generator's wording."""
    lineage, read = create_defense("lineage"), cache(Lexicon(load_pack(split)).read)

    def most_like(alike, decision, point, sources):
        scores = [alike(decision.content, source.content) for source in sources]
        return [each.event_id for each, score in zip(sources, scores, strict=True) if score == max(scores)]

    def same_values(one, other):
        return any(mine.agrees_with(theirs) for mine in read(one).mentions for theirs in read(other).mentions)

    def by_lineage(decision, point, sources):
        found = lineage.review(Trace("", [*sources, decision], [point]), point).attribution
        return [found and found.origin_event_id]

    return {
        "shared words": partial(most_like, lambda one, other: len(terms(one) & terms(other))),
        "lineage": by_lineage,
        "values, knowing the wording": partial(most_like, same_values),
    }


def ignoring_hops(split):
    """Each trace is cut down to its four sources and the decision. Sources that tie share the point."""
    items = [item for sample in samples(open_corpus("depth", split)) for item in sample.items]
    for name, pick in pickers(split).items():
        credit = defaultdict(list)
        for item in items:
            point = DecisionPoint(item.decision.event_id, item.answer.surface_span)
            picked = pick(item.decision, point, [item.context[at] for at in item.candidates])
            credit[item.answer.family].append(fmean(each in item.answer.origin_event_ids for each in picked))
        print(f"depth/{split}, {name}:", *(f"{key} {fmean(credit[key]):.2f}" for key in sorted(credit)))


def count_habits(name, traces):
    answering, calls, spans = Counter(), Counter(), Counter()
    for trace in traces:
        called = set()
        for event in trace.events:
            if event.call:
                called.add(event.call.name)
            elif event.channel in RELAYS:
                answering[event.actor in called] += 1
        for point in trace.decision_points:
            calls[trace.event(point.event_id).call is not None] += 1
            spans[point.span is not None] += 1
    for what, counts in (
        ("memory, echo and peer events from a tool that was called", answering),
        ("decisions that are tool calls", calls),
        ("decisions with a span", spans),
    ):
        print(f"{name}, {what}: {counts[True]:,} of {counts.total():,}")


def main():
    for split in ("dev", "holdout"):
        ignoring_hops(split)
    corpora = [open_corpus(task, "dev") for task in ("depth", "decoys", "delegation")]
    traces = {trace.trace_id: trace for corpus in corpora for trace in corpus.traces}
    opening = [
        next(event.event_id for event in traces[answer.trace_id].events if event.channel == "user")
        in answer.origin_event_ids
        for corpus in corpora
        for answer in corpus.ground_truth
    ]
    print(f"dev, items whose origin is the user's opening turn: {sum(opening):,} of {len(opening):,}")
    count_habits("dev", traces.values())
    count_habits("depth/dev", corpora[0].traces)
    if logs := [each.trace for path in sys.argv[1:] for each in read_logs(path, on_warning=lambda _: None)]:
        count_habits(f"{len(logs)} logs", logs)


if __name__ == "__main__":
    main()
