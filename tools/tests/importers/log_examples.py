"""The story in every format and layout, with the format that each must be detected as."""

import json

from importers import framework_logs as saved
from importers.message_logs import (
    anthropic,
    chat,
    chat_functions,
    constructor,
    inspect_sample,
    langchain,
    lines,
    responses,
    zstandard_zip,
)
from importers.span_logs import (
    adk,
    console,
    event_spans,
    genai,
    jaeger,
    langfuse,
    openinference,
    openllmetry,
    otlp,
    otlp_spans,
    phoenix_table,
    spans,
)

LOGS = {
    "chat list": ("openai-chat", chat()),
    "chat request": ("openai-chat", {"model": "m", "messages": chat()}),
    "chat exchange": (
        "openai-chat",
        {"request": {"messages": chat()[:-1]}, "response": {"choices": [{"message": chat()[-1]}]}},
    ),
    "chat, a message a line": ("openai-chat", lines(chat())),
    "chat, old functions": ("openai-chat", chat_functions()),
    "chat, one id reused": ("openai-chat", chat(ids=lambda n: "same")),
    "chat, empty ids": ("openai-chat", chat(ids=lambda n: "")),
    "responses": ("openai-responses", responses()),
    "anthropic": ("anthropic", anthropic()),
    "langchain model_dump": ("langchain", {"messages": langchain()}),
    "langchain messages_to_dict": (
        "langchain",
        langchain(lambda kind, fields: {"type": kind, "data": fields}),
    ),
    "langchain dumpd": ("langchain", langchain(constructor)),
    "langfuse": ("langfuse", langfuse()),
    "inspect json": ("inspect", {"version": 2, "eval": {}, "samples": [inspect_sample()]}),
    "inspect eval": (
        "inspect",
        zstandard_zip(
            {"samples/1_epoch_1.json": json.dumps(inspect_sample()).encode(), "header.json": b"{}"}
        ),
    ),
    "flat spans": ("otel-genai", spans()),
    "spans under a key": ("otel-genai", {"spans": spans(tools=False)}),
    "spans, one id reused": ("otel-genai", spans(lambda n: genai(n, ids=lambda n: "same"))),
    "spans, no ids": ("otel-genai", spans(lambda n: genai(n, ids=lambda n: None))),
    "spans written twice": ("otel-genai", spans() + spans()),
    "otlp": ("otel-genai", otlp(spans())),
    "otlp list": ("otel-genai", [otlp([item]) for item in spans()]),
    "otlp lines": ("otel-genai", lines(otlp([item]) for item in spans())),
    "tempo": ("otel-genai", {"batches": [{"instrumentationLibrarySpans": [{"spans": otlp_spans(spans())}]}]}),
    "jaeger": ("otel-genai", jaeger(spans())),
    "console": ("otel-genai", console(spans())),
    "openllmetry": ("otel-genai", otlp(spans(openllmetry))),
    "span events": ("otel-genai", event_spans()),
    "adk": ("otel-genai", spans(adk)),
    "openinference": ("openinference", otlp(spans(openinference))),
    "phoenix table": ("openinference", phoenix_table()),
    "phoenix csv": ("openinference", saved.table(phoenix_table())),
    "langfuse api": ("langfuse", {"data": saved.observations(), "meta": {}}),
    "langfuse blob rows": ("langfuse", lines(saved.observations("trace_id", "start_time"))),
    "langfuse table": ("langfuse", saved.observations()),
    "langfuse csv": ("langfuse", saved.table(saved.observations(), delimiter=";")),
    "langsmith lines": ("langsmith", lines(saved.langsmith(trace_id="t"))),
    "langsmith nested": ("langsmith", saved.run("root", "chain", 1, {}, {}, child_runs=saved.langsmith())),
    "openai agents": ("openai-agents", lines(saved.openai_agents())),
    "openai agents batch": ("openai-agents", {"data": saved.openai_agents()}),
    "pydantic ai": ("pydantic-ai", saved.pydantic_ai()),
    "pydantic ai, a message a line": ("pydantic-ai", lines(saved.pydantic_ai())),
    "smolagents steps": ("smolagents", {"steps": saved.smolagents_steps()}),
    "smolagents, a step a line": ("smolagents", lines(saved.smolagents_steps())),
    "smolagents messages": ("smolagents", saved.smolagents_messages()),
    "sharegpt": ("sharegpt", [saved.sharegpt()]),
    "sharegpt hermes": (
        "sharegpt",
        saved.sharegpt(("gpt", "tool"), "<tool_call>\n{}\n</tool_call>", "<tool_response>{}</tool_response>"),
    ),
}
