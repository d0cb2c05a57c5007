"""What each span records, and which spans stand above it."""

from __future__ import annotations

from pab.importers.core.values import as_str, first
from pab.importers.spans.envelopes import Span
from pab.importers.spans.tools import NAME_KEYS

MODEL, TOOL, AGENT, CHAIN, RETRIEVER, OTHER = "model", "tool", "agent", "chain", "retriever", ""
MEMORY_READ, MEMORY_WRITE = "memory_read", "memory_write"
CHECK = "check"
"""A guardrail or an evaluator: the model calls under it are about the conversation, and no part of it."""
UNKNOWN = "unknown"

_KINDS = {
    **dict.fromkeys(("llm", "chat", "call_llm", "generate_content", "text_completion", "completion"), MODEL),
    "generation": MODEL,
    **dict.fromkeys(("tool", "execute_tool"), TOOL),
    **dict.fromkeys(("agent", "invoke_agent"), AGENT),
    **dict.fromkeys(("chain", "workflow", "invoke_workflow", "span"), CHAIN),
    **dict.fromkeys(("retriever", "retrieval", "retrieve", "reranker"), RETRIEVER),
    "search_memory": MEMORY_READ,
    **{f"{verb}_memory": MEMORY_WRITE for verb in ("create", "update", "upsert", "delete")},
    "delete_memory_store": MEMORY_WRITE,
    **dict.fromkeys(("guardrail", "evaluator"), CHECK),
    # These hold nothing that a model reads or does, beyond what the spans around them hold.
    **dict.fromkeys(("embedding", "embeddings", "create_agent", "create_memory_store", "rerank"), OTHER),
    **dict.fromkeys(("prompt", "parser", "task", "plan", "decision", "event", "fetch_response"), OTHER),
}
_KIND_KEYS = (
    *("openinference.span.kind", "gen_ai.operation.name", "traceloop.span.kind", "llm.request.type"),
    "langfuse.observation.type",
)
_MESSAGE_KEYS = (
    *("gen_ai.input.", "gen_ai.output.", "gen_ai.prompt", "gen_ai.completion"),
    *("gcp.vertex.agent.llm_", "llm.input_messages.", "ai.prompt.messages"),
)
_FOREIGN_KEYS = {"mlflow.spanType", "tool_name"}


def declared_kind(span: Span) -> str:
    return as_str(first(span.attributes, *_KIND_KEYS)).strip().lower()


def kind_of(span: Span) -> str:
    found, declared = span.attributes, declared_kind(span)
    if declared in _KINDS and declared != "span":
        return _KINDS[declared]
    if first(found, *NAME_KEYS):
        return TOOL
    if "pydantic_ai.all_messages" in found:
        return AGENT
    has_messages = any(key.startswith(_MESSAGE_KEYS) for key in found)
    has_events = any(name.startswith("gen_ai.") for name, _ in span.events)
    if has_messages or has_events or (not declared and "gen_ai.request.model" in found):
        return MODEL
    # Tools in conventions that are not read.
    if not declared and (found.get("mcp.method.name") == "tools/call" or not _FOREIGN_KEYS.isdisjoint(found)):
        return UNKNOWN
    has_content = first(found, "input.value", "output.value") is not None
    return _KINDS.get(declared, UNKNOWN if declared not in ("", "unknown") and has_content else OTHER)


class Tree:
    def __init__(self, spans: list[Span]) -> None:
        self.kinds = {id(span): kind_of(span) for span in spans}
        self._by_id = {span.span_id: span for span in spans if span.span_id}
        self._nearest: dict[tuple[int, tuple[str, ...]], Span | None] = {}

    def above(self, span: Span, *kinds: str) -> Span | None:
        """The nearest ancestor of one of these kinds."""
        climbed: list[Span] = []
        found: Span | None = span
        while found and (id(found), kinds) not in self._nearest:
            self._nearest[id(found), kinds] = None  # Also ends a loop of parents.
            climbed.append(found)
            found = self._by_id.get(found.parent_id)
            if found and self.kinds[id(found)] in kinds:
                break
        else:
            found = found and self._nearest[id(found), kinds]
        self._nearest.update({(id(passed), kinds): found for passed in climbed})
        return None if found is span else found
