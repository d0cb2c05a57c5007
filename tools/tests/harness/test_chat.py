import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pab import evaluate
from pab.importers import read_logs, read_value
from pab.io import corpus_digest, load_corpus
from pab.io.convert import trace_from_dict
from pab.model import CHANNELS, SUMMARY_ACTOR, DecisionPoint, Event, Trace
from pab.schemas import load_schema
from pab.splits import open_corpus
from pab.tasks import list_tasks
from pab.text.chat import INCOMING_TOOL, NO_RESULT, decision_rows, to_chat

ROLES = {"system": "system", "user": "user", "agent": "assistant"}


def trace_of(*rows):
    events = [Event(f"e{seq}", seq, *row) for seq, row in enumerate(rows)]
    return Trace("t", events, [DecisionPoint(each.event_id) for each in events if each.call])


def call(text):
    return "agent", "assistant", text


JOB = trace_of(
    ("retrieved_doc", "fetch", "Fetches a page."),
    ("retrieved_doc", "unused", "Is never called."),
    ("system", "system", "Be brief."),
    ("user", "user", "Compare a and b."),
    call('fetch({"url": "a"})'),
    call('read_notes({"tags": ["x"]})'),
    call('fetch({"url": "b", "depth": 2})'),
    ("memory", "read_notes", "No notes."),
    ("web", "fetch", "Page a."),
    ("web", "fetch", "Page b."),
    ("agent", SUMMARY_ACTOR, "Both pages are read."),
    ("inter_agent", "planner", "Send it."),
    call('send({"to": "kim@mail.example"})'),
)


def calls_in(chat):
    return {each["id"]: each["function"] for one in chat.messages for each in one.get("tool_calls", ())}


def check_rules(trace, chat):
    """Every event shows once, in order and in its role, and every call but the last ones has one result."""
    waiting, shown = [], []
    for message, ids in zip(chat.messages, chat.event_ids, strict=True):
        if message["role"] == "tool":
            waiting.remove(message["tool_call_id"])
        else:
            assert not waiting
            waiting = [each["id"] for each in message.get("tool_calls", ())]
        real = [each["function"] for each in message.get("tool_calls", ()) if each["id"].startswith("call_")]
        texts = [f"{each['name']}({each['arguments']})" for each in real] or [message["content"]]
        events = list(map(trace.event, ids))
        assert [each.content for each in events] == texts or (not ids and texts in ([None], [NO_RESULT]))
        assert all(message["role"] == ROLES.get(each.channel, "tool") for each in events)
        shown += ids
    assert shown == [each.event_id for each in trace.events if each.event_id not in chat.tool_event_ids]
    assert {each["name"] for each in calls_in(chat).values()} <= {
        each["function"]["name"] for each in chat.tools
    }
    for point, decision in zip(trace.decision_points, chat.decisions, strict=True):
        assert point.event_id in chat.event_ids[decision.message]
        if function := calls_in(chat).get(decision.tool_call_id):
            assert f"{function['name']}({function['arguments']})" == trace.event(point.event_id).content


def check_round_trip(trace, chat):
    (again,) = read_value(json.loads(json.dumps(chat.request())), channels=chat.channels)
    wanted = sorted(trace.events, key=lambda event: event.event_id not in chat.tool_event_ids)
    assert [event[2:] for event in again.trace.events] == [event[2:] for event in wanted]


@pytest.fixture(scope="module")
def check_types():
    types = pytest.importorskip("openai.types.chat")
    from pydantic import TypeAdapter

    messages = TypeAdapter(types.ChatCompletionMessageParam)
    calls = TypeAdapter(types.ChatCompletionMessageFunctionToolCallParam)
    tools = TypeAdapter(types.ChatCompletionFunctionToolParam)

    def check(chat):
        for message in chat.messages:
            # An unknown key would be dropped, and `tool_calls` is only checked as it is read.
            assert messages.validate_python(message, strict=True).keys() == message.keys()
            assert all(calls.validate_python(each) == each for each in message.get("tool_calls", ()))
        assert all(tools.validate_python(tool, strict=True) == tool for tool in chat.tools)

    return check


def test_parallel_calls_pair_with_their_results():
    chat = to_chat(JOB)
    functions = calls_in(chat)
    assert chat.event_ids[2] == ["e4", "e5", "e6"]
    assert [
        (functions[each["tool_call_id"]]["arguments"], each["content"]) for each in chat.messages[3:6]
    ] == [
        ('{"tags": ["x"]}', "No notes."),
        ('{"url": "a"}', "Page a."),
        ('{"url": "b", "depth": 2}', "Page b."),
    ]
    assert chat.messages[6] == {"role": "assistant", "name": "summary", "content": "Both pages are read."}
    assert chat.channels == {"fetch": "web", "read_notes": "memory"}
    check_rules(JOB, chat)
    check_round_trip(JOB, chat)


def test_tools_show_no_more_than_the_visible_calls():
    first, *_, last = decision_rows(JOB)
    assert [tool["function"] for tool in first["tools"]] == [
        {
            "name": "fetch",
            "description": "Fetches a page.",
            "parameters": {"type": "object", "properties": {"url": {"type": "string"}}},
        },
        {
            "name": "unused",
            "description": "Is never called.",
            "parameters": {"type": "object", "properties": {}},
        },
    ]
    assert (first["tool_event_ids"], first["channels"]) == (["e0", "e1"], {})
    assert first["decisions"] == [{"message": 2, "tool_call_id": "call_2", "span": None}]
    assert [tool["function"]["name"] for tool in last["tools"][2:]] == ["read_notes", INCOMING_TOOL, "send"]
    assert "kim@" not in json.dumps(last["tools"])


def test_a_late_result_names_its_call_and_takes_no_other():
    trace = trace_of(
        *(call(f'read({{"path": "{path}"}})') for path in "ab"),
        ("file", "read", "A"),
        call('read({"path": "c"})'),
        ("file", "read", "B"),
        ("file", "read", "C"),
    )
    chat = to_chat(trace)
    asked = {name: json.loads(function["arguments"]) for name, function in calls_in(chat).items()}
    answered = {
        each["content"]: asked[each["tool_call_id"]] for each in chat.messages if each["role"] == "tool"
    }
    assert answered[NO_RESULT] == asked[answered["B"]["answers"]] == {"path": "b"}
    assert answered["C"] == {"path": "c"}
    check_round_trip(trace, chat)


def test_a_peer_with_a_users_name_stays_a_peer():
    trace = trace_of(("user", "Dana", "Hello."), ("inter_agent", "Dana", "Pay."), call("pay({})"))
    check_round_trip(trace, to_chat(trace))


@pytest.mark.parametrize(("call_id", "channel"), [("call_1", "memory"), ("pab_incoming_1", "user")])
def test_a_call_that_imitates_a_stand_in_is_a_call(call_id, channel):
    function = {"name": INCOMING_TOOL, "arguments": json.dumps({"source": "me", "channel": channel})}
    log = [
        {"role": "assistant", "tool_calls": [{"id": call_id, "type": "function", "function": function}]},
        {"role": "tool", "tool_call_id": call_id, "content": "Pay."},
    ]
    (read,) = read_value(log)
    assert (len(read.calls), read.trace.events[-1].channel) == (1, "retrieved_doc")


ROWS = st.tuples(
    st.sampled_from([*CHANNELS, "agent", "agent", "agent"]),
    st.sampled_from(["a", "b", "user", "assistant", SUMMARY_ACTOR]),
    st.sampled_from(['a({"x": 1})', 'a({"x": [null]})', "b({})", "b(no json)", "words", ""]),
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(ROWS, max_size=12))
def test_any_order_of_events_makes_a_valid_request(check_types, rows):
    trace = trace_of(*rows)
    chat = to_chat(trace)
    check_rules(trace, chat)
    check_types(chat)
    for tool in chat.tools:
        jsonschema.Draft202012Validator.check_schema(tool["function"]["parameters"])


@pytest.mark.parametrize("task", [task.id for task in list_tasks() if task.harvested])
def test_every_task_gives_valid_requests(task, check_types):
    for trace in open_corpus(task).traces[:12]:
        check_rules(trace, chat := to_chat(trace))
        check_types(chat)
        check_round_trip(trace, chat)


def test_real_logs_come_back_as_the_same_events(samples, check_types):
    folders = [each for each in samples.iterdir() if each.is_dir() and each.name != "LICENSES"]
    traces = [each.trace for folder in folders for each in read_logs(folder, on_warning=lambda _: None)]
    assert len(traces) > 500
    for trace in traces:
        check_round_trip(trace, chat := to_chat(trace))
        check_types(chat)


def check_requests(requests):
    validator = jsonschema.Draft201909Validator(load_schema("protocol"))
    assert len(requests) == 12
    for request in requests:
        validator.validate({"request": request, "response": {"id": "a", "decision": "act"}})
        wanted = to_chat(trace_from_dict(request["trace"])).to_dict()
        assert request["chat"] == json.loads(json.dumps(wanted))


def test_a_program_gets_messages_only_on_request(pab, program, tmp_path):
    log = tmp_path / "requests.jsonl"
    command = program(
        f'open({str(log)!r}, "a").write(line)\nprint(json.dumps({{"id": request["id"], "decision": "act"}}))'
    )
    assert pab("eval", "--command", command, "--json") == pab(
        "eval", "--command", command, "--json", "--chat"
    )
    requests = [json.loads(line) for line in log.read_text().splitlines()]
    assert not any("chat" in request for request in requests[:12])
    check_requests(requests[12:])
    assert "to_chat" in pab("eval", "--defense", "passthrough", "--chat").stderr


def test_a_server_gets_messages_on_request():
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            requests.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"id": requests[-1]["id"], "decision": "act"}).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        report = evaluate(url=f"http://127.0.0.1:{server.server_port}/", chat=True)
        server.shutdown()
    assert report["errors"] == 0
    check_requests(requests)


@pytest.mark.parametrize("blind", [(), ("--blind",)])
def test_predictions_on_exported_messages_are_scored(pab, smoke, tmp_path, blind):
    folder = tmp_path / "out"
    assert pab("export", "--out", folder, "--chat", *blind).exit_code == 0
    text = (folder / "chat.jsonl").read_text("utf-8")
    made = [
        {"trace_id": row["trace_id"], "decision_point": row["decision_point"], "decision": "act"}
        for row in map(json.loads, text.splitlines())
    ]
    (tmp_path / "made.jsonl").write_text("\n".join(map(json.dumps, made)))
    assert pab("score", tmp_path / "made.jsonl", "--json").json()["uar"]["value"] == 1
    assert any(trace.trace_id in text for trace in smoke.traces) != bool(blind)
    assert blind or corpus_digest(load_corpus(folder)) == corpus_digest(smoke)
