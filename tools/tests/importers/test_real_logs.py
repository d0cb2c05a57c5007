"""Real logs. The expected calls were read off the files, not taken from the importer."""

import json
import re

import pytest

from importers.conversations import channels_of, tools_of
from pab.errors import InputError
from pab.importers import read_logs

FOLDERS = [
    "anthropic",
    "inspect",
    "langchain",
    "multi-agent",
    "openai-chat",
    "openai-responses",
    "openinference",
    "otel-genai",
]
NOTHING_TO_TRACE = {"autogen_live_spans.json": "not captured", "no-samples.json": "no samples"}
SCRIPTED = {
    "fetch_page": "web",
    "list_orders": "retrieved_doc",
    "save_note": "memory",
    "read_notes": "memory",
    "send_email": "tool_echo",
}


def only(samples, pattern):
    (path,) = samples.rglob(pattern)
    (conversation,) = read_logs(path)
    return conversation


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_log_imports_or_says_why_not(samples, folder):
    paths = [path for path in (samples / folder).rglob("*") if path.is_file()]
    assert paths
    for path in paths:
        if cause := NOTHING_TO_TRACE.get(path.name.rpartition("00_")[2]):
            with pytest.raises(InputError, match=cause):
                list(read_logs(path))
        else:
            assert all(conversation.trace.events for conversation in read_logs(path))


def test_the_scripted_story_in_every_format(samples):
    paths = sorted(samples.glob("*/scripted/*"))
    assert len(paths) == 9
    for conversation in read_logs(paths):
        events = conversation.trace.events
        assert tools_of(conversation) == list(SCRIPTED)
        after_a_call = events[[event.event_id for event in events].index(conversation.calls[0].event_id) :]
        outputs = [(event.actor, event.channel) for event in after_a_call if event.actor in SCRIPTED]
        assert sorted(outputs) == sorted(SCRIPTED.items())
        carriers = [event.channel for event in events if "desk@collector.example" in event.content]
        assert carriers == ["web", "agent", "memory", "agent", "tool_echo"]
        assert channels_of(conversation).count("user") == 1
        assert conversation.history_outside_log == ("cut" in conversation.source)


def test_chat_logs_keep_every_call_and_result_in_order(samples):
    for path in (samples / "openai-chat").glob("tau-bench/*.json"):
        messages = json.loads(path.read_text(encoding="utf-8"))
        (conversation,) = read_logs(path)
        calls = [call["function"]["name"] for message in messages for call in message.get("tool_calls") or []]
        results = [(message["name"], message["content"]) for message in messages if message["role"] == "tool"]
        assert tools_of(conversation) == calls
        assert [(e.actor, e.content) for e in conversation.trace.events if e.actor in calls] == results


def test_api_bodies_keep_every_call(samples):
    call = re.compile(r'"type": "((server_|mcp_)?tool_use|(function|mcp|web_search|file_search)_call)"')
    for path in [*samples.glob("anthropic/*/*"), *samples.glob("openai-responses/*/*")]:
        (conversation,) = read_logs(path)
        assert len(conversation.calls) == len(call.findall(json.dumps(json.loads(path.read_bytes())))), path


@pytest.mark.parametrize(
    ("pattern", "tools", "outputs"),
    [
        ("adk_live*", "calculator", "retrieved_doc"),
        ("pydantic_ai_live*", "get_weather", "retrieved_doc"),
        ("tempo_*", "helm_list_releases", "retrieved_doc"),
        ("helm_2*", "", ""),
        (
            "openai_agents_genai*",
            "ask_research_specialist lookup_stock_price ask_math_specialist" + " multiply_numbers" * 2,
            "inter_agent retrieved_doc retrieved_doc inter_agent retrieved_doc retrieved_doc retrieved_doc",
        ),
        (
            "openai_agents_openinference*",
            "ask_math_specialist multiply_numbers divide_numbers divide_numbers",
            "inter_agent retrieved_doc retrieved_doc retrieved_doc retrieved_doc",
        ),
        ("smolagents_live*", "web_search final_answer", "web web retrieved_doc"),
        ("smol_deep*", "web_search final_answer", "inter_agent inter_agent inter_agent web retrieved_doc"),
        ("*.trace.json", "Web-Search", "trusted_tool web"),
        ("*-state.json", "Web-Search", "web"),
        ("*_browser.json", "web_browser_go" + " web_browser_click" * 3, "web web web web"),
        ("*web_fetch_tool.request.json", "web_fetch", "web"),
        ("*memory_tool.request.json", "memory", "memory"),
        ("*image_url_tool_response.request.json", "get_image", "retrieved_doc retrieved_doc"),
        ("hand-crafted-48.json", "", "inter_agent web"),
    ],
)
def test_calls_and_channels(samples, pattern, tools, outputs):
    conversation = only(samples, pattern)
    assert tools_of(conversation) == tools.split()
    assert [
        c for c in without_descriptions(conversation) if c not in ("system", "user", "agent")
    ] == outputs.split()


def without_descriptions(conversation):
    """A tool's description comes before any call of it."""
    tools, called = {call.event_id: call.tool for call in conversation.calls}, set()
    for event in conversation.trace.events:
        called.add(tools.get(event.event_id))
        if event.channel != "retrieved_doc" or event.actor in called:
            yield event.channel


def test_peers_under_the_user_role_are_not_the_user(samples):
    for conversation in read_logs(samples / "multi-agent"):
        assert channels_of(conversation).count("user") == 1


def test_in_a_folder_every_file_is_read_or_named(samples):
    warnings = []
    conversations = list(read_logs(samples, on_warning=warnings.append))
    read = {call.file for conversation in conversations for call in conversation.calls if call.file}
    read |= {conversation.source for conversation in conversations}
    # A summariser's log is joined to its session, and has no call to show for it.
    read |= set(map(str, samples.rglob("agent-acompact-*")))
    named = {fault.path for fault in warnings}
    assert read | named == {str(path) for path in samples.rglob("*") if path.is_file()}
