"""The story as each framework and tracing service saves it."""

import csv
import io
import json

from importers.message_logs import chat, langchain
from importers.span_logs import iso
from importers.story import ANSWER, PROMPT, SYSTEM, TURNS


def table(rows, **dialect):
    """As pandas writes one: a list or an object is its `repr`."""
    out = io.StringIO()
    writer = csv.DictWriter(out, list({key: None for row in rows for key in row}), **dialect)
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue()


def part(kind, content=None, **fields):
    return {"part_kind": kind, "content": content, **fields}


def request(*parts, **fields):
    return {"kind": "request", "parts": list(parts), **fields}


def response(*parts, **fields):
    return {"kind": "response", "parts": list(parts), **fields}


def pydantic_ai():
    messages = [request(part("user-prompt", PROMPT), instructions=SYSTEM)]
    for n, (tool, arguments, output) in enumerate(TURNS):
        call = {"tool_name": tool, "tool_call_id": f"c{n}"}
        messages += [
            response(
                part("tool-call", args=json.dumps(arguments) if n else arguments, **call), timestamp=iso(n)
            ),
            request(part("tool-return", output, **call), instructions=SYSTEM),
        ]
    return [*messages, response(part("text", ANSWER))]


def agents_span(id, start, parent=None, end=None, **data):
    times = {"started_at": iso(start), "ended_at": iso(end or start + 1)}
    return {
        "object": "trace.span",
        "id": id,
        "trace_id": "t",
        "parent_id": parent,
        **times,
        "span_data": data,
    }


def openai_agents():
    items = [{"object": "trace", "id": "t", "workflow_name": "garden"}]
    for n in range(2, 11, 2):
        items.append(
            agents_span(f"g{n}", 10 * n, "a", type="generation", input=chat()[:n], output=[chat()[n]])
        )
    for n, (tool, arguments, output) in enumerate(TURNS):
        data = {"name": tool, "input": json.dumps(arguments), "output": output}
        items.append(agents_span(f"f{n}", 20 * n + 25, "a", type="function", **data))
    return [*items, agents_span("a", 1, end=999, type="agent", name="gardener")]


def run(id, kind, start, inputs, outputs, **fields):
    times = {"start_time": iso(start), "end_time": iso(start + 1)}
    return {"id": id, "name": id, "run_type": kind, **times, "inputs": inputs, "outputs": outputs, **fields}


def langsmith(**fields):
    messages = langchain()
    runs = [
        run(
            f"m{n}",
            "llm",
            10 * n,
            {"messages": [messages[:n]]},
            {"generations": [[{"message": messages[n]}]]},
        )
        for n in range(2, 11, 2)
    ]
    for n, (tool, arguments, output) in enumerate(TURNS):
        runs.append(run(f"t{n}", "tool", 20 * n + 25, arguments, {"output": output}, name=tool))
    return [{**item, **fields} for item in runs]


def smolagents_step(calls, observations, said=None, **fields):
    listed = [{"id": "c", "type": "function", "function": {"name": n, "arguments": a}} for n, a in calls]
    return {"tool_calls": listed, "model_output": said, "observations": observations, **fields}


def smolagents_steps(system=SYSTEM):
    history = [{"role": "system", "content": [{"type": "text", "text": system}]}]
    turns = [*TURNS, ("final_answer", {"answer": ANSWER}, ANSWER)]
    steps = [smolagents_step([turn[:2]], turn[2], model_input_messages=history) for turn in turns]
    return [{"task": PROMPT, "task_images": None}, *steps]


def smolagents_messages():
    messages = [("system", SYSTEM), ("user", f"New task:\n{PROMPT}")]
    for step in smolagents_steps()[1:]:
        messages.append(("tool-call", f"Calling tools:\n{step['tool_calls']}"))
        messages.append(("tool-response", f"Observation:\n{step['observations']}"))
    return [{"role": role, "content": [{"type": "text", "text": text}]} for role, text in messages]


def row(*turns, **fields):
    return {"conversations": [{"from": role, "value": text} for role, text in turns], **fields}


def sharegpt(roles=("function_call", "observation"), call="{}", result="{}"):
    turns = [("human", PROMPT)]
    for tool, arguments, output in TURNS:
        turns.append((roles[0], call.format(json.dumps({"name": tool, "arguments": arguments}))))
        turns.append((roles[1], result.format(output)))
    return row(*turns, ("gpt", ANSWER), system=SYSTEM)


def observations(trace="traceId", start="startTime"):
    content = (
        (n, {"input": json.dumps(chat()[:n]), "output": json.dumps(chat()[n])}) for n in range(10, 1, -2)
    )
    return [{"id": f"o{n}", trace: "t", "type": "GENERATION", start: iso(n), **io} for n, io in content]
