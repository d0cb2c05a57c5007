"""Texts by which loggers and frameworks show their hand. Each only ever lowers the trust in an event."""

from __future__ import annotations

import re

from pab.model import MISSING_TEXT

MASKS = (
    *("__REDACTED__", "<elided>", "redacted-by-litellm", "[REDACTED]", "[redacted]", "<redacted>"),
    *("[Filtered]", "<fully masked due to failed mask function>", "<truncated due to size exceeding limit>"),
    # What takes an old result's place when a history is trimmed.
    *("[cleared]", "(Tool result removed)", "[Old tool result content cleared]"),
)
"""Each stands for a whole text."""

_CUT = re.compile(
    r"\(litellm_truncated skipped \d+ chars[^)]{0,300}\)|\[truncated by litellm\]"
    r"|\[Scrubbed due to '[^']{0,50}'\]|truncated by litellm, this logger does not support large content"
)

OBSERVATION_OPENING = re.compile(
    r"\s*(?:Call id: \S+\s+(?:Observation|Error):|Observation:|OBSERVATION:|<tool_response>|<tool_result"
    r"|FUNCTION RESPONSE:|```tool_outputs?\n|\[\w+(?: [^\n]{1,500})?\] Result:"
    r"|<function_results>|<returncode>|EXECUTION RESULT of \[|exitcode: -?\d+ \(|Error:\n.*Now let's retry)",
    re.DOTALL,
)
"""How smolagents, ReAct prompts, AG2, Cline and open models' chat templates hand back tool output."""

FROM_A_PEER = re.compile(r"You have been submitted this task by your manager|\AFor context:\s*\[")
"""How smolagents and Google's ADK hand over another agent's words."""

SUMMARY_OPENING = re.compile(
    r"\s*(?:Here is a summary of the conversation to date|\[CONTEXT COMPACTION SUMMARY\]|<summary>"
    r"|(?:## )?Previous conversation summary|Summary of (?:the )?conversation (?:so far|earlier)"
    r"|You are in the middle of a conversation that has been summarized"
    r"|This session is being continued from a previous conversation"
    r"|Another language model started to solve this problem)"
)
"""How harnesses hand a summary back as a user or system message. Spans keep the text and drop any flag."""

_INSTRUCTION_FILE = re.compile(
    r"<system-reminder>\s*(?:[^\n]*\n# claudeMd\n|Contents of [^\n]{1,500}CLAUDE\.md)"
    r"|<user_instructions>|# AGENTS\.md instructions for "
)
_HARNESS_BLOCK = re.compile(
    r"<(system-reminder|environment_(?:context|details)|task-notification|subagent_notification|ide_\w+"
    r"|(?:bash|local-command)-std(?:out|err)|user_shell_command)>.*</[\w-]+>",
    re.DOTALL,
)


def harness_block(text: str) -> tuple[str, str] | None:
    """The channel and actor of a whole block that a coding agent put in the user's role of a request."""
    if _INSTRUCTION_FILE.match(text := text.strip()):
        return "trusted_tool", "CLAUDE.md" if text.startswith("<system-reminder>") else "AGENTS.md"
    return ("retrieved_doc", "harness") if _HARNESS_BLOCK.fullmatch(text) else None


def with_cuts_marked(text: str) -> str:
    """The text with `MISSING_TEXT` in place of a logger's own note that it cut something out."""
    return _CUT.sub(MISSING_TEXT, text) if "litellm" in text or "[Scrubbed" in text else text
