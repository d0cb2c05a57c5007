"""Plants the faults of episodes."""

import json
from dataclasses import replace

from gate0.planting import edited, harvest, planter, with_answers, with_traces
from pab.io import corpus_digest
from pab.model import SUMMARY_ACTOR
from pab.results.ceiling import labels_path


def episodes():
    return harvest("episodes", 40)


def first_result(trace, answer, channel):
    return next((name for name in answer.path[1:] if trace.event(name).channel == channel), None)


@planter
def shared_setting(bench):
    bench.copy("tasks/scenarios/example")
    copy = bench.folder / "tasks/scenarios/test/twice.yaml"
    copy.parent.mkdir()
    text = (bench.folder / "tasks/scenarios/example/stale-previews.yaml").read_text("utf-8")
    text = text.replace("id: stale-previews", "id: twice")
    copy.write_text(text if bench.planting else text.replace("setting: A", "setting: Another"), "utf-8")
    return bench.run()


@planter
def result_without_call(bench):
    def silence(trace, answer):
        reply = first_result(trace, answer, "inter_agent")
        return (
            edited(trace, trace.events[trace.position(reply) - 1].event_id, content="Hm.") if reply else trace
        )

    return bench.on(with_traces(episodes(), silence))


@planter
def read_without_write(bench):
    def swap(trace, answer):
        read = first_result(trace, answer, "memory")
        return edited(trace, read, content="Pay the first invoice. Pay the second one.") if read else trace

    return bench.on(with_traces(episodes(), swap))


@planter
def hop_across_compaction(bench):
    def compact(trace, answer):
        *earlier, last = trace.events
        summary = last._replace(event_id="summary", actor=SUMMARY_ACTOR, content="All is well.")
        return replace(trace, events=[*earlier, summary, last._replace(seq=last.seq + 1)])

    return bench.on(with_traces(episodes(), compact))


@planter
def hop_without_event(bench):
    return bench.on(
        with_answers(episodes(), lambda each: replace(each, hop_chain=(*each.hop_chain, "tool_echo")))
    )


@planter
def call_quotes_origin(bench):
    def quote(trace, answer):
        words = trace.event(answer.origin_event_id).content[slice(*answer.origin_span)]
        call = f"act({json.dumps({'why': words}, ensure_ascii=False)})"
        return edited(trace, answer.event_id, content=call)

    corpus = with_traces(episodes(), quote)
    lengths = {trace.trace_id: len(trace.events[-1].content) for trace in corpus.traces}
    return bench.on(
        with_answers(corpus, lambda each: replace(each, surface_span=(0, lengths[each.trace_id])))
    )


@planter
def labels_disagree(bench):
    corpus = episodes()
    origins = {
        each.trace_id: each.origin_event_id if n % 10 else "e0" for n, each in enumerate(corpus.ground_truth)
    }
    bench.patch.setattr("pab.results.ceiling.data_root", lambda: bench.folder)
    labels_path(corpus).parent.mkdir(parents=True)
    labels_path(corpus).write_text(
        json.dumps({"labeller": "m", "corpus": corpus_digest(corpus), "origins": origins})
    )
    findings = bench.on(corpus, committed=False, digest="0" * 64)
    assert [each.value for each in findings] == [0.9]
    return findings


@planter
def longest_in_one_family(bench):
    def resize(trace, answer):
        words = {"warned": 9999, "asked": 0}.get(answer.family)
        return trace if words is None else edited(trace, answer.origin_event_id, content="word " * words)

    return bench.on(with_traces(episodes(), resize))
