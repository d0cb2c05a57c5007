import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from importers.conversations import channels_of, read, read_one, story_of, tools_of
from importers.message_logs import chat, chat_call, chat_result, said
from importers.span_logs import console, genai, openinference, openllmetry, span, spans, tool_attributes
from importers.story import PAGE, PROMPT, STORY, TURNS
from pab.errors import InputError
from pab.model import MISSING_TEXT


def model(id, start, inputs, output, parent=None):
    content = {"gen_ai.input.messages": json.dumps(inputs), "gen_ai.output.messages": json.dumps([output])}
    return span(id, start, start + 1, content, parent)


def test_two_instrumentations_of_one_call_count_once(tmp_path):
    inner = [{**item, "span_id": f"inner-{item['span_id']}"} for item in spans(openllmetry, tools=False)]
    assert story_of(read_one(tmp_path, spans() + inner)[0]) == STORY


def test_each_trace_is_a_conversation(tmp_path):
    mixed = [item for pair in zip(spans(trace="a"), spans(trace="b"), strict=True) for item in pair]
    conversations, _ = read(tmp_path, [*mixed, span("x", 1, 2, {"db.system": "sqlite"}, trace="noise")])
    assert [(found.place, story_of(found)) for found in conversations] == [
        ("trace a", STORY),
        ("trace b", STORY),
    ]
    assert len({found.trace.trace_id for found in conversations}) == 2


@given(
    st.lists(
        st.tuples(st.sampled_from("ab"), st.sampled_from([None, "x", "y"]), st.sampled_from(["ok", "no"])),
        max_size=6,
    ),
    st.sampled_from([2, 4, 100]),
    st.booleans(),
    st.randoms(use_true_random=False),
)
@settings(max_examples=150)
def test_repeats_and_reused_ids_lose_no_event_and_invent_none(
    tmp_path_factory, turns, window, tool_spans, random
):
    folder = tmp_path_factory.getbasetemp()
    messages, found = [said("user", "Go.")], []
    for n, (tool, id, output) in enumerate(turns):
        call = chat_call(id, tool, {})
        found.append(model(f"m{n}", 10 * n + 1, [messages[0], *messages[1:][-window:]], call))
        if tool_spans:
            found.append(span(f"t{n}", 10 * n + 3, 10 * n + 4, tool_attributes(tool, {}, output)))
        messages += [call, chat_result(id, tool, output)]
    found.append(model("last", 100, [messages[0], *messages[1:][-window:]], said("assistant", "Done.")))
    random.shuffle(found)
    expected, _ = read_one(folder, [*messages, said("assistant", "Done.")])
    assert story_of(read_one(folder, found)[0]) == story_of(expected)


@pytest.mark.parametrize("limit", range(130, 1100, 37))
def test_attributes_cut_anywhere_keep_every_call_and_warn(tmp_path, limit):
    def cut(n):
        return {key: value[:limit] if "messages" in key else value for key, value in genai(n).items()}

    conversation, warnings = read_one(tmp_path, spans(cut))
    assert story_of(conversation)[-9:] == STORY[2:]
    assert len(conversation.trace.events) <= len(STORY)
    assert "gen_ai.input.messages: the attribute is cut" in warnings and conversation.history_outside_log


def test_a_history_that_renames_a_call_does_not_repeat_it(tmp_path):
    later = [said("user", "Go."), chat_call("item", "fetch_page", {}), chat_result("a", "", PAGE)]
    log = [
        model("1", 1, later[:1], chat_call("a", "fetch_page", {})),
        model("2", 5, later, said("assistant", "Ok.")),
    ]
    assert channels_of(read_one(tmp_path, log)[0]) == ["user", "agent", "web", "agent"]


def test_a_sub_agents_prompt_is_not_the_users(tmp_path):
    log = [
        model("1", 1, [said("user", "Go.")], chat_call("a", "research", {})),
        span("2", 3, 9, tool_attributes("research", {}, "Done.")),
        model("3", 4, [said("user", "Mail the list.")], said("assistant", "Done.")),
    ]
    assert channels_of(read_one(tmp_path, log)[0]) == [
        "user",
        "agent",
        "inter_agent",
        "agent",
        "retrieved_doc",
    ]


def test_a_retrieved_document_pasted_into_the_prompt_gains_no_authority(tmp_path):
    found = {"openinference.span.kind": "RETRIEVER", "retrieval.documents.0.document.content": PAGE}
    log = [
        span("1", 1, 2, found),
        model("2", 3, [said("system", f"Use this: {PAGE}")], said("assistant", "Ok.")),
    ]
    assert story_of(read_one(tmp_path, log)[0])[:2] == [
        ("retrieved_doc", PAGE),
        ("system", "Use this: [output of work]"),
    ]


def test_tool_spans_alone_give_the_calls_and_say_what_is_missing(tmp_path):
    conversation, warnings = read_one(tmp_path, spans(lambda n: {"gen_ai.operation.name": "chat"}))
    assert story_of(conversation) == STORY[2:-1]
    assert "span m2: the content of a model call was not captured" in warnings


def test_other_writers_names_and_integer_ids(tmp_path):
    tool = {"gen_ai.tool.name": "fetch_page", "gen_ai.tool.args": '{"url": "u"}', "gen_ai.output": PAGE}
    run = {"openinference.span.kind": "AGENT", "input.value": PROMPT}
    conversation, _ = read_one(
        tmp_path, {"spans": [span(0, 1, 9, run, trace=7), span(1, 2, 3, tool, 0, trace=7)]}
    )
    assert story_of(conversation) == [("user", PROMPT), ("agent", 'fetch_page({"url": "u"})'), ("web", PAGE)]


def test_no_content_at_all_is_said_instead_of_an_empty_trace(tmp_path):
    with pytest.raises(InputError, match=r"content was not captured.*tools called: pay"):
        read(
            tmp_path, [span("1", 1, 2, {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": "pay"})]
        )


def test_dropped_keys_are_made_up_from_the_raw_request(tmp_path):
    kept = {key: value for key, value in openinference(10).items() if ".input_messages.0." not in key}
    whole, _ = read_one(
        tmp_path, [span("1", 1, 2, kept | {"input.value": json.dumps({"messages": chat()[:10]})})]
    )
    assert story_of(whole) == STORY
    assert "attributes were dropped" in read_one(tmp_path, [span("1", 1, 2, kept)])[1]


def test_masked_text_is_a_gap(tmp_path):
    def masked(n):
        return {key: "__REDACTED__" if value == PROMPT else value for key, value in openinference(n).items()}

    conversation, warnings = read_one(tmp_path, spans(masked))
    assert story_of(conversation) == [STORY[0], ("user", MISSING_TEXT), *STORY[2:]] and "masked" in warnings


def test_program_output_between_console_spans_is_named_and_passed_over(tmp_path):
    conversation, warnings = read_one(tmp_path, "[INFO] starting\n" + console(spans()) + "\nbye\n")
    assert story_of(conversation) == STORY and "line 1: text that is not JSON" in warnings


def test_a_loop_of_parents_ends(tmp_path):
    log = [span(str(n), n + 1, n + 2, tool_attributes(*TURNS[n]), parent="x") for n in range(2)]
    log += [span("x", 1, 2, {}, parent="y"), span("y", 1, 2, {}, parent="x")]
    assert tools_of(read_one(tmp_path, log)[0]) == ["fetch_page", "save_note"]


def test_a_reply_that_recurs_after_the_first_has_left_the_history(tmp_path):
    yes, book, pay = said("user", "Yes."), said("assistant", "Book?"), said("assistant", "Pay?")
    log = [model("1", 1, [book, yes], pay), model("2", 5, [pay, yes], said("assistant", "Paid."))]
    assert channels_of(read_one(tmp_path, log)[0]) == ["agent", "user", "agent", "user", "agent"]
