"""The logs of coding agents. Each format's module turns a file into a `Thread`, and `threads` joins them."""

from pab.importers.coding import (
    atif,
    chat,
    claude_code,
    codex,
    gemini_cli,
    mini_swe_agent,
    openhands,
    swe_agent,
)

FORMATS = tuple(
    module.FORMAT
    for module in (atif, chat, claude_code, codex, gemini_cli, mini_swe_agent, openhands, swe_agent)
)
