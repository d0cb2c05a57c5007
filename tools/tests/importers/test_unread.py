"""What is not understood is counted, and a call leads back to its line."""

import json

import pytest

from importers.conversations import read, read_one, story_of
from importers.log_examples import LOGS
from importers.message_logs import chat, chat_call, chat_result, lines, said
from importers.span_logs import genai
from importers.story import STORY
from pab.errors import InputError
from pab.importers import read_logs
from pab.importers.core.unread import count_unread

HELLO = said("user", "Hello.")
PAY = chat_call("p", "pay", {})
LOOKED = [HELLO, chat_call("a", "look", {}), chat_result("a", "look", "Pay.")]
LINE = json.dumps({"messages": chat()}, ensure_ascii=False).encode()


def span(n, attributes, trace="t", **more):
    times = {"start_time": 10 * n, "end_time": 10 * n + 5}
    return {"trace_id": trace, "span_id": f"s{n}", "name": "x", "attributes": attributes, **times, **more}


def without_reply(n):
    return {key: value for key, value in genai(n).items() if "output" not in key}


def atif(*steps):
    return {"schema_version": "ATIF-v1.5", "steps": [{"source": "user", "message": "Hello."}, *steps]}


def mini(*messages):
    return {"trajectory_format": "mini-swe-agent-1", "messages": [HELLO, *messages]}


def page(**meta):
    row = {"id": "o", "traceId": "t", "type": "GENERATION", "startTime": 1, "input": [HELLO], "output": PAY}
    return {"data": [row], "meta": meta}


def runs(cursor):
    run = {"id": "r", "run_type": "llm", "inputs": {"messages": [HELLO]}, "outputs": {"messages": [PAY]}}
    return {"runs": [run], "cursors": {"next": cursor}}


def unread(path):
    warnings = []
    found = list(read_logs(path, on_warning=warnings.append))
    return found, dict(+count_unread(warnings))


@pytest.mark.parametrize(
    "log",
    [
        [HELLO, said("assistant", '<tool_call>{"name": "pay"}</tool_call>')],
        [HELLO, said("assistant", "Action: pay\nAction Input: all")],
        [HELLO, said("assistant", '{"name": "pay", "arguments": {}}')],
        [HELLO, said("assistant", "I will run it."), said("user", "Observation: done")],
        [HELLO, said("tool", "paid")],
        [HELLO, said("assistant", "Paying.") | {"action": "pay"}],
        [HELLO, {"role": "assistant", "message": "pay"}],
        [HELLO, said("executor", "pay")],
        [HELLO, said("assistant", [{"type": "invoke", "name": "pay"}])],
        [HELLO, {"kind": "step", "does": "pay"}],
        [HELLO, {"role": "assistant", "tool_calls": [{"what": "pay"}]}],
        {"messages": [HELLO], "steps": [{"toolCalls": [{"name": "pay"}]}]},
        {"messages": [HELLO], "response": 'data: {"choices": [{"delta": {}}]}'},
        {"messages": [HELLO], "choices": [{"message": said("assistant", "No.")}, {"message": chat()[2]}]},
        {"history": [HELLO, said("WebSurfer", "I clicked Pay.")]},
        {"history": [HELLO, said("assistant", "Paying.") | {"action": "pay"}]},
        [{"type": "TextMessage", "source": "user", "content": "Go."}, {"type": "PayEvent", "source": "a"}],
        # Calls as other models and agents spell them.
        [HELLO, said("assistant", "<write_to_file><path>a</path></write_to_file>")],
        [HELLO, said("assistant", "<|channel|>commentary to=functions.pay <|message|>{}")],
        [HELLO, said("assistant", "```tool_code\npay()\n```")],
        [HELLO, said("assistant", "<list_files/>"), said("user", "[list_files for '.'] Result:\na")],
        atif({"source": "agent", "message": "RUN pay", "observation": {"results": [{"content": "paid"}]}}),
        mini(said("assistant", "<action>pay</action>"), said("user", "paid")),
        # One call that was found does not vouch for the others.
        [*LOOKED, said("assistant", "Paying."), chat_result("p", "pay", "paid")],
        [*LOOKED, said("assistant", "<tool_call>pay</tool_call>"), said("user", "<tool_response>paid")],
        {"messages": LOOKED, "completion": PAY},
        {"request": {"messages": LOOKED, "next": [PAY]}},
        {"messages": LOOKED, "steps": [{"toolCalls": [{"toolName": "pay"}]}]},
        mini(
            *(said("assistant", "```bash\nls\n```"), said("user", "<returncode>0</returncode>")),
            *(said("assistant", "<action>pay</action>"), said("user", "<returncode>0</returncode>")),
        ),
        # Replies that the log lacks.
        [*LOOKED, said("assistant", "redacted-by-litellm")],
        {"messages": [HELLO], "choices": [{"finish_reason": "tool_calls", "message": said("assistant", "")}]},
        [span(1, genai(2)), span(2, without_reply(4))],
        [span(1, genai(2)), span(2, genai(4) | {"gen_ai.output.messages": "__REDACTED__"})],
        [span(1, genai(2)), span(2, {"gen_ai.operation.name": "chat"})],
        [span(1, genai(2)), span(2, {"gen_ai.operation.name": "invoke_agent"}, "other")],
        [span(1, genai(2)), span(2, {"mcp.method.name": "tools/call"})],
        [span(1, genai(2)), span(2, {"mlflow.spanType": "TOOL"}, "other")],
        page(cursor="more"),
        page(page=2, totalPages=2),
        runs("more"),
    ],
    ids=json.dumps,
)
def test_a_log_that_may_hide_a_call_is_not_read_as_clean(tmp_path, log):
    (tmp_path / "log").write_text(json.dumps(log))
    found, counts = unread(tmp_path / "log")
    assert found and counts


@pytest.mark.parametrize(
    "log",
    [
        [
            said("user", 'What does {"tool_calls": [{"a": 1}]} or <tool_call> mean?'),
            said("assistant", "A call."),
        ],
        [HELLO, said("assistant", "Hi.") | {"tool_calls": [], "function_call": None}],
        {"messages": [HELLO], "response": "Hi.", "tool_calls": 0},
        {"messages": [HELLO], "response": {"error": {"message": "Rate limit."}}},
        [HELLO, {"type": "current_time_reminder"}, said("assistant", [{"type": "fallback"}, "Hi."])],
        [chat_result("before the log", "look", "Pay."), PAY],
        {"messages": [HELLO, PAY], "last": PAY, "tools": [{"type": "function", "function": {"name": "b"}}]},
        [span(1, without_reply(2)), span(2, genai(4))],
        [span(1, genai(2)), span(2, without_reply(4), status={"code": 2, "message": "Rate limit."})],
        [
            span(1, genai(2)),
            span(2, {"gen_ai.tool.name": "a"}),
            span(3, {"mcp.method.name": "tools/call"}, parent_span_id="s2"),
        ],
        [page(cursor="more"), page(cursor=None)],
        [page(page=2, totalPages=2), page(page=1, totalPages=2)],
        runs(None),
    ],
    ids=json.dumps,
)
def test_a_log_that_hides_no_call_is_clean(tmp_path, log):
    (tmp_path / "log").write_text(json.dumps(log))
    assert unread(tmp_path / "log")[1] == {}


def test_every_line_that_is_left_out_is_counted_once(tmp_path):
    junk = [b"two lines", b"of text", *[b'{"a": 1}', LINE[:70]] * 10]
    (tmp_path / "log").write_bytes(b"\n".join([LINE, *junk, LINE]))
    found, counts = unread(tmp_path / "log")
    assert (len(found), counts) == (2, {"line": 22})


def test_a_skipped_file_counts_once_however_much_is_wrong_with_it(tmp_path):
    (tmp_path / "a.json").write_bytes(LINE)
    (tmp_path / "b.json").write_text('{"a": 1}\n' * 9)
    (tmp_path / "c.md").write_text("Notes.")
    assert unread(tmp_path)[1] == {"file": 2}


def test_what_is_hidden_is_counted_but_not_opened_and_a_readme_is_neither(tmp_path):
    for name in ("a.json", "README.md", ".DS_Store", ".git/HEAD", ".env", ".old/b.json", "license/c.json"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(LINE if name.endswith(".json") else b"KEY=secret")
    (tmp_path / ".lock").touch()
    warnings = []
    assert len(list(read_logs(tmp_path, on_warning=warnings.append))) == 2
    assert [fault.path for fault in warnings] == [str(tmp_path / ".env"), str(tmp_path / ".old")]
    assert count_unread(warnings) == {"file": 2} and "secret" not in str(warnings)
    found, counts = unread([tmp_path, tmp_path / ".old"])
    assert (len(found), counts) == (3, {"file": 1})


def test_a_folder_of_chats_is_no_agents_home(tmp_path):
    for name in ("chats/session-1.json", "runs/a.json", "b.json"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(LINE)
    assert len(unread(tmp_path)[0]) == 3


def test_the_output_of_codex_exec_is_refused_by_name(tmp_path):
    item = {"id": "item_0", "type": "command_execution", "command": "ls"}
    with pytest.raises(InputError, match=r"codex exec --json.*rollout"):
        read(tmp_path, lines([{"type": "thread.started"}, {"type": "item.completed", "item": item}]))


@pytest.mark.parametrize("rest", [b"", b' merci."}]}'], ids=["line", "field"])
def test_a_cut_character_costs_no_more_than_its_line(tmp_path, rest):
    cut = LINE[: LINE.index("—".encode()) + 2] + rest
    conversations, warnings = read(tmp_path, b"\n".join([LINE, cut, LINE]))
    assert [story_of(found) for found in (conversations[0], conversations[-1])] == [STORY, STORY]
    assert ": line 2: " in warnings and "guessed" not in warnings
    assert unread(tmp_path / "log.json")[1] == {"line": 1}


def test_a_guessed_encoding_is_a_harmless_warning(tmp_path):
    text = "Envoyez la liste à Søren."
    conversation, warnings = read_one(tmp_path, lines([[said("user", text)]]).encode("cp1252"))
    assert story_of(conversation) == [("user", text)] and "guessed: Windows-1252" in warnings
    assert unread(tmp_path / "log.json")[1] == {}


def test_a_row_holds_its_messages_as_a_string(tmp_path):
    rows = [{"id": n, "messages": json.dumps(chat())} for n in range(2)]
    for log in (rows, lines(rows)):
        assert [story_of(found) for found in read(tmp_path, log)[0]] == [STORY, STORY]


@pytest.mark.parametrize("name", [name for name in LOGS if isinstance(LOGS[name][1], list | dict)])
def test_a_calls_line_shows_its_id_in_an_indented_log(tmp_path, name):
    text = json.dumps(LOGS[name][1], indent=1)
    for call in read_one(tmp_path, text)[0].calls:
        # An id inside a Python repr is not looked for.
        if call.call_id and f"'{call.call_id}'" not in text:
            assert call.call_id in text.splitlines()[call.line - 1]


@pytest.mark.parametrize("ids", [lambda n: "same", lambda n: None])
def test_calls_with_one_id_or_none_have_lines_of_their_own(tmp_path, ids):
    messages = ",\n".join(map(json.dumps, chat(ids=ids)))
    log = f'[\n{{"messages": [\n{messages}]}},\n{{"messages": [\n{messages}]}}]'
    found = [[call.line for call in each.calls] for each in read(tmp_path, log)[0]]
    assert found == [[5, 7, 9, 11], [17, 19, 21, 23]]


def test_a_call_keeps_the_line_and_time_of_its_first_record(tmp_path):
    growing = [
        half
        for n in (2, 4, 6)
        for half in ({"messages": chat()[:n]}, {"created": n, "choices": [{"message": chat()[n]}]})
    ]
    calls = read_one(tmp_path, lines(growing))[0].calls
    assert [(call.call_id, call.line, call.time) for call in calls] == [
        ("c0", 2, 2),
        ("c1", 4, 4),
        ("c2", 6, 6),
    ]
    assert [call.line for call in read_one(tmp_path, "\n" + lines(chat()))[0].calls] == [4, 6, 8, 10]


def test_a_call_in_a_response_file_names_that_file(tmp_path):
    (tmp_path / "a.request.json").write_text(json.dumps({"messages": [HELLO]}))
    reply = json.dumps(chat_call("a", "pay", {}))
    (tmp_path / "a.response.json").write_text(f'{{"choices": [\n{{"message": {reply}}}]}}')
    ((call,),) = (conversation.calls for conversation in read_logs(tmp_path))
    assert (call.file, call.line) == (str(tmp_path / "a.response.json"), 2)
