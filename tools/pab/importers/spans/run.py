"""The spans of one trace as one conversation."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise

from pab.errors import brief
from pab.importers.core.conversation import Conversation
from pab.importers.core.format import Source
from pab.importers.core.steps import CALL, DESCRIPTION, GAP, MISSING, UNREAD, WARNINGS, Step, add_steps
from pab.importers.core.timeline import Activity, ModelCall, ToolRun, merged_steps
from pab.importers.core.unread import ITEM
from pab.importers.core.values import as_str, first
from pab.importers.spans import frameworks, genai, openinference, retrieval
from pab.importers.spans.envelopes import Span
from pab.importers.spans.kinds import (
    AGENT,
    CHAIN,
    CHECK,
    MEMORY_READ,
    MEMORY_WRITE,
    MODEL,
    RETRIEVER,
    TOOL,
    UNKNOWN,
    Tree,
    declared_kind,
)
from pab.importers.spans.side_calls import mark_side_calls
from pab.importers.spans.tools import descriptions, tool_name, tool_run
from pab.model import MISSING_TEXT

CAPTURE = "Turn on content capture, for example with OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT."
_OPENINFERENCE_KEYS = {"openinference.span.kind", "llm.input_messages.0.message.role"}


def conversation_of(
    spans: list[Span], source: Source, place: str, format: str = "", remedy: str = CAPTURE
) -> Conversation | None:
    """None for a trace of no agent, and, with a warning, for one whose content was not captured."""
    tree = Tree(spans)
    if not any(tree.kinds.values()):
        return None
    unread = [Step(UNREAD, cause, span.place) for span in spans for cause in _unread(span, tree)]
    checks: set[int] = set()
    unseen: list[Span] = []
    activities = _with_ties_broken(list(_activities(spans, tree, checks, unseen, source.track)))
    outermost = _outermost_call(spans, tree)
    mark_side_calls(activities, checks, list(outermost.inputs) if outermost else [])
    if outermost and not any(isinstance(call, ModelCall) and _has_text(call.outputs) for call in activities):
        end = max(activity.end or 0 for activity in (outermost, *activities)) or outermost.start
        opening = ModelCall(outermost.start, outermost.start, outermost.inputs, [])
        activities = [opening, *activities, ModelCall(end, end, outermost.outputs, [])]
    steps = merged_steps(activities)
    if not any(isinstance(activity, ToolRun) for activity in activities):
        _mark_lost_results(steps)
    if not _has_text(steps):
        tools = ", ".join(dict.fromkeys(step.tool for step in steps if step.kind == CALL))
        cause = "content was not captured: the spans hold no message, argument or result"
        cause = f"{cause} (tools called: {tools})" if tools else cause
        for step in unread[:1]:
            source.unread(step.place, step.text, unit=ITEM)
        if activities or AGENT in tree.kinds.values():
            source.unread(place, cause, remedy, unit=ITEM)
        else:
            source.warn(place, cause, remedy)
        return None
    if not _has_text([step for step in steps if step.kind == "agent"]) and CALL not in (
        s.kind for s in steps
    ):
        unread.append(Step(UNREAD, "no reply of the model's was captured, so its calls cannot be seen"))
    else:
        cause = "the model's reply was not captured, so its calls cannot be seen"
        unread += (Step(UNREAD, cause, span.place) for span in unseen)
    is_openinference = any(not _OPENINFERENCE_KEYS.isdisjoint(span.attributes) for span in spans)
    builder = source.builder(format or ("openinference" if is_openinference else "otel-genai"), place)
    add_steps(builder, steps + unread)
    if not any(step.kind in ("user", "system", "inter_agent") for step in steps):
        builder.outside("", "no prompt was captured", remedy)
    return builder.build()


def _unread(span: Span, tree: Tree) -> list[str]:
    kind = declared_kind(span)
    # An MCP client's span under a tool's records that call again.
    if tree.kinds[id(span)] == UNKNOWN and (kind or not tree.above(span, TOOL)):
        return [*span.unread, f"a span of the unknown kind {brief(kind or span.name)} is not read"]
    return span.unread


def _with_ties_broken(activities: list[Activity]) -> list[Activity]:
    """A spreadsheet rounds times. Of model calls at one time, the one with the shorter history came first."""
    times = [(call.start, call.end) for call in activities if isinstance(call, ModelCall) and call.outputs]
    if len(set(times)) == len(times) or any(activity.start is None for activity in activities):
        return activities

    def rank(activity: Activity) -> float:
        if isinstance(activity, ToolRun):
            return float("inf")
        return sum(step.kind != DESCRIPTION for step in activity.inputs) if activity.outputs else 0

    return sorted(activities, key=rank)


def _has_text(steps: list[Step]) -> bool:
    said = (step for step in steps if step.kind not in (*WARNINGS, DESCRIPTION))
    return any(step.arguments or step.text not in ("", MISSING_TEXT) for step in said)


def _mark_lost_results(steps: list[Step]) -> None:
    """Where no tool has a span, the results that were cut off a model's input are nowhere else."""
    for before, step in pairwise(steps):
        if step.kind == GAP and step.cut and (before.kind == CALL or not before.cut):
            step.kind = MISSING


def _model_call(span: Span) -> ModelCall:
    inputs = frameworks.by_author(genai.inputs(span) or openinference.inputs(span), span)
    outputs = genai.outputs(span) or openinference.outputs(span)
    for step in outputs:
        step.time = span.times[1] or span.times[0]
    return ModelCall(span.start, span.end, inputs, outputs)


def _activities(
    spans: list[Span],
    tree: Tree,
    checks: set[int],
    unseen: list[Span],
    track: Callable[[list[Span]], Iterator[Span]],
) -> Iterator[Activity]:
    """`checks` is filled with the `id` of each model call that a guardrail or an evaluator made, and
    `unseen` with those whose reply is neither in their span nor in a later one's history."""
    models = [span for span in spans if tree.kinds[id(span)] == MODEL]
    thinking_agents = {id(agent) for span in models if (agent := tree.above(span, AGENT))}
    models_have_output = any(span.attributes.get("output.value") for span in models)
    silent: list[Span] = []
    recorded: set[int] = set()
    replied: set[int] = set()
    last_prompt: float = 0
    runs: list[tuple[Span, ToolRun]] = []
    models_name_calls = False
    code = frameworks.CodeReader()
    for span in track(spans):
        kind = tree.kinds[id(span)]
        problems = [Step(GAP, problem, span.place) for problem in span.problems]
        if kind in (RETRIEVER, MEMORY_READ):
            found = retrieval.documents(span, "memory" if kind == MEMORY_READ else "retrieved_doc")
            yield ModelCall(span.end or span.start, span.end, found + problems, [])
        elif kind == MEMORY_WRITE and tree.above(span, TOOL) is None:
            yield retrieval.memory_write(span)
        elif kind == TOOL:
            outer = tree.above(span, TOOL, MODEL)
            recorded_twice = outer and tree.kinds[id(outer)] == TOOL and tool_name(outer) == tool_name(span)
            # Google's ADK adds a span that sums up parallel calls.
            # OpenInference gives a handoff one under another name than the model called.
            is_handoff = span.name.startswith("handoff to ") and models_have_output
            if not (recorded_twice or is_handoff or tool_name(span) == "(merged tools)"):
                run = tool_run(span)
                runs.append((span, run))
                yield replace(run, warnings=run.warnings + problems)
        elif kind == MODEL:
            call = _model_call(span)
            if not call.inputs and not call.outputs:
                silent.append(span)
                continue
            recorded.update((id(span), id(tree.above(span, MODEL, TOOL) or span)))
            if call.outputs:
                replied.update((id(span), id(tree.above(span, MODEL, TOOL) or span)))
            if call.inputs:
                last_prompt = max(last_prompt, span.start or 0)
            else:
                problems.append(Step(GAP, "the model's input was not captured", span.place))
            agent = tree.above(span, AGENT)
            manager = agent and tree.above(agent, AGENT)
            if tree.above(span, CHECK):
                checks.add(id(call))
            else:
                call.delegated = id(manager) in thinking_agents or tree.above(span, TOOL) is not None
            call.inputs = [*_with_descriptions(list(call.inputs), span), *problems]
            call.outputs += code.calls(call)
            models_name_calls |= any(step.kind == CALL for step in (*call.inputs, *call.outputs))
            _name_the_agent(call, span, agent)
            yield call
    for span in silent:
        if id(span) not in recorded and id(tree.above(span, MODEL, TOOL)) not in recorded:
            gap = Step(GAP, "the content of a model call was not captured", span.place)
            yield ModelCall(span.start, span.start, [], [gap])
    for span in models:
        is_known = not replied.isdisjoint((id(span), id(tree.above(span, MODEL, TOOL))))
        if not (is_known or span.error or tree.above(span, CHECK)) and (span.start or 0) >= last_prompt:
            unseen.append(span)
    for span, run in runs if not models_name_calls else []:
        run.call.call_id = run.call.call_id or span.span_id or None


def _with_descriptions(inputs: list[Step], span: Span) -> list[Step]:
    if any(step.kind == DESCRIPTION for step in inputs):
        return inputs
    after_system = next((index for index, step in enumerate(inputs) if step.kind != "system"), len(inputs))
    return [*inputs[:after_system], *descriptions(span), *inputs[after_system:]]


def _name_the_agent(call: ModelCall, span: Span, agent: Span | None) -> None:
    names = (
        first(holder.attributes, "gen_ai.agent.name", "graph.node.id") for holder in (span, agent) if holder
    )
    name = as_str(next(filter(None, names), ""))
    for step in call.outputs:
        if step.kind in ("agent", CALL):
            step.actor = step.actor or name


def _outermost_call(spans: list[Span], tree: Tree) -> ModelCall | None:
    """The span around the run may hold the prompt and the answer, even where no model call has content."""
    around = (span for span in spans if tree.kinds[id(span)] in (AGENT, CHAIN))
    calls = map(_model_call, sorted(around, key=lambda span: span.start or 0))
    return next((call for call in calls if _has_text(list(call.inputs))), None)
