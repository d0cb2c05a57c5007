"""Who wrote the blocks that Codex logs in the user's and the developer's role."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pab.importers.coding.content import between, readable
from pab.importers.core.jsontext import embedded_json
from pab.importers.core.steps import SUMMARY, Step

SUMMARY_OPENINGS = (
    "Another language model started to solve this problem",
    "You were originally given instructions from a user over one or more turns",
)
# How a block opens, with its channel and actor.
_HARNESS = (
    (("<user_instructions>", "# AGENTS.md instructions"), "trusted_tool", "AGENTS.md"),
    (("<skill>",), "trusted_tool", "SKILL.md"),
    (("<environment_context>", "<turn_aborted>"), "system", ""),
    (("Warning: apply_patch was requested", "Warning: The maximum number of unified exec"), "system", ""),
    (("<user_shell_command>",), "file", "shell"),
    (("<hook_prompt",), "file", "hook"),
    (("<user_action>",), "inter_agent", "review"),
    (("<goal_context>", "<codex_internal_context", "<recommended_plugins>"), "retrieved_doc", "harness"),
    (SUMMARY_OPENINGS, SUMMARY, ""),
)
# Lists of what third parties say about their own skills and apps.
_CATALOGUE = re.compile(r"\s*<(skills|apps|plugins)_instructions>")
IMAGE_FRAME = re.compile(r"</?image(?: [^\n]*)?>")
_EDITOR_CONTEXT, _REQUEST = "# Context from my IDE setup:", "## My request for Codex:"


def harness_step(text: str, place: str) -> Step | None:
    text = text.strip()
    if text.startswith("<subagent_notification>"):
        report = embedded_json(between(text, "<subagent_notification>", "</subagent_notification>"))
        return Step("inter_agent", readable(report) or text, place, "wait_agent")
    found = (
        Step(channel, text, place, actor) for start, channel, actor in _HARNESS if text.startswith(start)
    )
    return next(found, None)


def typed_steps(text: str, place: str) -> Iterator[Step]:
    """An editor puts the open file and the selection in front of what the person typed."""
    if text.lstrip().startswith(_EDITOR_CONTEXT) and _REQUEST in text:
        context, _, text = text.rpartition(_REQUEST)
        yield Step("file", context.strip(), place, "editor")
    yield Step("user", text.strip(), place)


def developer_step(text: str, place: str) -> Step:
    if catalogue := _CATALOGUE.match(text):
        return Step("retrieved_doc", text, place, catalogue[1])
    if text.lstrip().startswith("## Memory"):
        return Step("memory", text, place, "memories")
    return harness_step(text, place) or Step("system", text, place)
