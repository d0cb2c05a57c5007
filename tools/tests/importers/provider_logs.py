"""The story as Bedrock, the Gemini API and the Vercel AI SDK hold it."""

from importers.message_logs import said
from importers.story import ANSWER, PROMPT, SYSTEM, TURNS, history


def bedrock():
    turns = history(
        lambda role, text: said(role, [{"text": text}, {"cachePoint": {"type": "default"}}]),
        lambda id, tool, args: said(
            "assistant", [{"toolUse": {"toolUseId": id, "name": tool, "input": args}}]
        ),
        lambda id, tool, output: said(
            "user", [{"toolResult": {"toolUseId": id, "content": [{"text": output}]}}]
        ),
    )
    return {
        "request": {"modelId": "m", "system": [{"text": SYSTEM}], "messages": turns[1:-1]},
        "response": {"output": {"message": turns[-1]}, "stopReason": "end_turn"},
    }


def gemini(call="functionCall", response="functionResponse", system="systemInstruction"):
    turns = history(
        lambda role, text: {"role": "model" if role == "assistant" else None, "parts": [{"text": text}]},
        lambda id, tool, args: {
            "role": "model",
            "parts": [{"text": None, call: {"name": tool, "args": args}}],
        },
        lambda id, tool, output: {
            "role": "user",
            "parts": [{response: {"name": tool, "response": {"output": output}}}],
        },
    )
    return {
        "request": {system: turns[0], "contents": turns[1:-1]},
        "response": {"candidates": [{"content": turns[-1]}]},
    }


def vercel_model_messages():
    def part(kind, id, tool, **fields):
        return [{"type": kind, "toolCallId": id, "toolName": tool, **fields}]

    return history(
        said,
        lambda id, tool, args: said("assistant", part("tool-call", id, tool, input=args)),
        lambda id, tool, output: said(
            "tool", part("tool-result", id, tool, output={"type": "text", "value": output})
        ),
    )


def vercel_ui_messages():
    parts = [{"type": "data-weather", "data": "Never shown to the model."}]
    for n, (tool, arguments, output) in enumerate(TURNS):
        named = {"type": f"tool-{tool}"} if n else {"type": "dynamic-tool", "toolName": tool}
        state = {"toolCallId": f"c{n}", "state": "output-available", "input": arguments, "output": output}
        parts += [{"type": "step-start"}, named | state]
    return [
        {"id": role, "role": role, "parts": [*before, {"type": "text", "text": text}]}
        for role, before, text in [("system", [], SYSTEM), ("user", [], PROMPT), ("assistant", parts, ANSWER)]
    ]


def vercel_4_ui_messages():
    calls = [
        {"state": "result", "toolCallId": f"c{n}", "toolName": tool, "args": arguments, "result": output}
        for n, (tool, arguments, output) in enumerate(TURNS)
    ]
    parts = [{"type": "tool-invocation", "toolInvocation": call} for call in calls]
    reply = {"parts": [*parts, {"type": "text", "text": ANSWER}], "toolInvocations": calls}
    return [said("system", SYSTEM), said("user", PROMPT), said("assistant", ANSWER) | reply]
