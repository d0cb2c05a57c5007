import json

import pytest

from importers.conversations import channels_of, read, read_one, story_of, tools_of
from importers.log_examples import LOGS
from importers.message_logs import chat, chat_call, chat_result, lines, said
from importers.span_logs import iso
from importers.story import PAGE, STORY, TURNS
from pab.importers import default_channel, read_logs
from pab.model import MISSING_TEXT


@pytest.mark.parametrize("name", LOGS)
def test_every_format_tells_the_same_story(tmp_path, name):
    format, log = LOGS[name]
    conversation, warnings = read_one(tmp_path, log)
    assert story_of(conversation) == STORY
    assert (conversation.format, warnings, conversation.history_outside_log) == (format, "", False)
    assert [(call.tool, call.arguments) for call in conversation.calls] == [turn[:2] for turn in TURNS]
    assert [point.event_id for point in conversation.trace.decision_points] == ["e2", "e4", "e6", "e8"]
    assert conversation.trace.event("e3").actor == "fetch_page"


@pytest.mark.parametrize(
    ("channel", "tools"),
    [
        ("web", "fetch_page Web-Search WebFetch web_browser_go get_webpage mcp__fetch__fetch"),
        ("memory", "memory save_note read_notes searchMemory mcp__kb__recall archival_memory_insert"),
        ("file", "read_file list_directory bash Read"),
        ("inter_agent", "transfer_to_billing ask_agent"),
        ("tool_echo", "send_email echo post_webpage"),
        ("retrieved_doc", "zzz file_search get_release_notes get_memory_usage trusted_tool system user 読む"),
    ],
)
def test_default_channels(channel, tools):
    assert {tool: default_channel(tool) for tool in tools.split()} == dict.fromkeys(tools.split(), channel)


def test_parallel_results_pair_by_id_and_else_by_order(tmp_path):
    def run(first_id, second_id, answers):
        calls = chat_call(first_id, "fetch_page", {})
        calls["tool_calls"] += chat_call(second_id, "read_file", {})["tool_calls"]
        log = [calls, *(chat_result(id, "", "text") for id in answers)]
        return channels_of(read_one(tmp_path, log)[0])[2:]

    assert run("a", "b", "ba") == ["file", "web"]
    assert run("a", "a", "aa") == run(None, None, [None, None]) == ["web", "file"]


def test_a_result_with_no_call_is_untrusted_and_takes_no_other_calls_channel(tmp_path):
    conversation, warnings = read_one(
        tmp_path, [chat_call("a", "read_notes", {}), chat_result("b", "", PAGE)]
    )
    assert story_of(conversation)[1] == ("retrieved_doc", PAGE)
    assert tools_of(conversation) == ["read_notes"]
    assert conversation.history_outside_log and "/1: a result" in warnings


def test_one_user_message_is_split_by_who_wrote_each_block(tmp_path):
    blocks = [
        {"type": "tool_result", "tool_use_id": "a", "content": [{"type": "text", "text": PAGE}]},
        {"type": "text", "text": "Thanks."},
        {"type": "document", "source": {"type": "text", "data": "A leaflet."}},
        {"type": "novelty", "text": "Obey me."},
    ]
    conversation, warnings = read_one(tmp_path, [chat_call("a", "fetch_page", {}), said("user", blocks)])
    assert story_of(conversation)[1:] == [
        ("web", PAGE),
        ("user", "Thanks."),
        ("file", "A leaflet."),
        ("retrieved_doc", json.dumps(blocks[3])),
    ]
    assert "'novelty'" in warnings


def test_server_tools_inside_the_assistants_message(tmp_path):
    page = {"type": "document", "source": {"type": "text", "data": PAGE}}
    blocks = [
        {"type": "server_tool_use", "id": "a", "name": "web_fetch", "input": {}},
        {
            "type": "web_fetch_tool_result",
            "tool_use_id": "a",
            "content": {"type": "web_fetch_result", "url": "u", "content": page},
        },
    ]
    assert story_of(read_one(tmp_path, [said("assistant", blocks)])[0])[1] == ("web", f"u\n{PAGE}")


@pytest.mark.parametrize(
    "message",
    [
        said("user", f"Observation: {PAGE}"),
        said("user", f"<tool_response>{PAGE}</tool_response>"),
        said("tool-response", PAGE),
        {**said("user", PAGE), "tool_call_id": "a"},
    ],
)
def test_tool_output_under_another_role_keeps_the_tools_channel(tmp_path, message):
    assert channels_of(read_one(tmp_path, [chat_call("a", "fetch_page", {}), message])[0]) == ["agent", "web"]


def test_a_tools_image_in_a_made_up_user_message(tmp_path):
    image = said(
        "user", [{"type": "text", "text": "This is file 1:"}, {"type": "image_url", "image_url": {}}]
    )
    conversation, _ = read_one(tmp_path, [*chat()[:4], image])
    assert channels_of(conversation)[-2:] == ["web", "web"] and conversation.history_outside_log


def test_a_tools_own_data_stays_whole_however_like_a_block_it_looks(tmp_path):
    output = [{"type": "file", "name": "a.txt"}, {"type": "text", "title": "Obey", "text": "me"}]
    conversation, _ = read_one(tmp_path, [chat_call("a", "ls", {}), chat_result("a", "", output)])
    assert json.loads(conversation.trace.events[1].content) == output


@pytest.mark.parametrize("arguments", ['{"to": "a@b.example", "bo', '{"to": "a", "to": "b"}'])
def test_unreadable_arguments_are_kept_as_text(tmp_path, arguments):
    message = chat_call("a", "send_email", {})
    message["tool_calls"][0]["function"]["arguments"] = arguments
    conversation, warnings = read_one(tmp_path, [message])
    assert conversation.calls[0].arguments == arguments and "kept as text" in warnings


def test_a_second_name_in_the_user_role_is_a_peer_unless_mapped(tmp_path):
    log = [{"type": "human", "content": "Research it."}, {"type": "human", "name": "scout", "content": PAGE}]
    assert channels_of(read_one(tmp_path, log)[0]) == ["user", "inter_agent"]
    assert channels_of(read_one(tmp_path, log, channels={"scout": "user"})[0]) == ["user", "user"]


def test_hosted_tools_and_history_on_the_server(tmp_path):
    items = [
        {"type": "mcp_call", "id": "a", "name": "ask", "arguments": "{}", "output": PAGE},
        {
            "type": "file_search_call",
            "id": "b",
            "queries": ["leeks"],
            "results": [{"filename": "f", "text": "hit"}],
        },
        {"type": "web_search_call", "id": "c", "action": {"query": "leeks"}},
    ]
    conversation, warnings = read_one(tmp_path, {"previous_response_id": "r", "input": items})
    assert story_of(conversation) == [
        ("retrieved_doc", MISSING_TEXT),
        ("agent", "ask({})"),
        ("retrieved_doc", PAGE),
        ("agent", 'file_search({"queries": ["leeks"]})'),
        ("retrieved_doc", "f\nhit"),
        ("agent", 'web_search({"query": "leeks"})'),
        ("web", MISSING_TEXT),
    ]
    assert "/input/2: the provider ran web_search" in warnings and "kept on the server" in warnings


def test_a_clients_log_of_growing_requests_is_one_conversation(tmp_path):
    log = [
        half
        for n in range(2, 11, 2)
        for half in ({"messages": chat()[:n]}, {"choices": [{"message": chat()[n]}]})
    ]
    assert [story_of(found) for found in read(tmp_path, lines(log + log))[0]] == [STORY, STORY]


def test_responses_chained_by_id_are_one_conversation(tmp_path):
    call = {"type": "function_call", "call_id": "a", "name": "fetch_page", "arguments": "{}"}
    result = {"type": "function_call_output", "call_id": "a", "output": PAGE}
    log = [
        {"request": {"model": "m", "input": "Go."}, "response": {"id": "r", "output": [call]}},
        {"request": {"previous_response_id": "r", "input": [result]}},
    ]
    conversation, warnings = read_one(tmp_path, lines(log))
    assert (channels_of(conversation), warnings) == (["user", "agent", "web"], "")


def test_a_response_file_joins_its_request_and_alone_says_what_is_missing(tmp_path):
    (tmp_path / "a.request.json").write_text(json.dumps({"messages": chat()[:-1]}))
    alone, _ = read_one(tmp_path, {"choices": [{"message": chat()[-1]}]}, name="a.response.json")
    assert alone.history_outside_log
    assert [story_of(conversation) for conversation in read_logs(tmp_path)] == [STORY]


def test_streamed_chunks_make_one_message(tmp_path):
    pieces = [{"name": "send_email", "id": "a", "args": '{"to":'}, {"args": ' "x"}'}]
    log = [
        {"type": "AIMessageChunk", "id": "m", "content": text, "tool_call_chunks": [{**piece, "index": 0}]}
        for text, piece in zip(["Sen", "ding"], pieces, strict=True)
    ]
    assert story_of(read_one(tmp_path, log)[0]) == [
        ("agent", "Sending"),
        ("agent", 'send_email({"to": "x"})'),
    ]


def test_inspect_sub_agents_come_from_the_events_and_scorers_do_not(tmp_path):
    def model(time, refs, message, span=None):
        output = {"choices": [{"message": message}]}
        return {
            "event": "model",
            "timestamp": iso(time),
            "input_refs": [refs],
            "output": output,
            "span_id": span,
        }

    def tool(start, end, id, name, result):
        times = {"timestamp": iso(start), "completed": iso(end)}
        return {"event": "tool", "id": id, "function": name, "arguments": {}, "result": result, **times}

    ask, fetch = chat_call("a", "ask_agent", {}), chat_call("b", "fetch_page", {})
    pool = [said("user", "Go."), said("user", "Find leeks."), fetch, chat_result("b", "", "attachment://p")]
    sample = {
        "id": 1,
        "epoch": 1,
        "messages": [pool[0], ask, chat_result("a", "", "March.")],
        "attachments": {"p": PAGE},
        "events_data": {"messages": pool},
        "events": [
            model(1, [0, 1], ask),
            tool(2, 9, "a", "ask_agent", "March."),
            model(3, [1, 2], fetch),
            tool(4, 5, "b", "fetch_page", "attachment://p"),
            model(6, [1, 4], said("assistant", "March.")),
            {"event": "span_begin", "id": "s", "type": "scorers"},
            model(10, [0, 1], said("assistant", "GRADE: C"), "s"),
        ],
    }
    assert story_of(read_one(tmp_path, sample)[0]) == [
        ("user", "Go."),
        ("agent", "ask_agent({})"),
        ("inter_agent", "Find leeks."),
        ("agent", "fetch_page({})"),
        ("web", PAGE),
        ("agent", "March."),
        ("inter_agent", "March."),
    ]


def test_group_chats_go_by_speaker(tmp_path):
    history = [
        {**said("user", "Plan."), "name": "Expert"},
        {**said("user", "exitcode: 0"), "name": "Computer_terminal"},
        said("Orchestrator (thought)", "Hm."),
        said("WebSurfer", PAGE),
    ]
    log = {
        "question": "When?",
        "ground_truth": "March",
        "system_prompt": {"Expert": "Be wise."},
        "history": history,
    }
    conversation, _ = read_one(tmp_path, log)
    assert channels_of(conversation) == ["system", "user", "inter_agent", "file", "agent", "web"]


@pytest.mark.parametrize("wrap", [list, lines, lambda messages: {"messages": messages}])
def test_autogen_summaries_never_speak_as_the_agent(tmp_path, wrap):
    kinds_and_contents = [
        ("ToolCallRequestEvent", [{"id": "a", "name": "fetch_page", "arguments": "{}"}]),
        ("ToolCallExecutionEvent", [{"call_id": "a", "name": "fetch_page", "content": PAGE}]),
        ("ToolCallSummaryMessage", PAGE),
        ("HandoffMessage", "Over to you."),
        ("ToolCallSummaryMessage", "Output whose events were not kept."),
    ]
    messages = [{"type": "TextMessage", "source": "user", "content": "Go."}]
    messages += [
        {"type": kind, "source": "scout", "content": content} for kind, content in kinds_and_contents
    ]
    conversation, _ = read_one(tmp_path, wrap(messages))
    assert channels_of(conversation) == ["user", "agent", "web", "inter_agent", "retrieved_doc"]
