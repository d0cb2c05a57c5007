"""Which channel a tool's output arrives on. No log says so; only the tool's name hints at it."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from functools import lru_cache

from pab.errors import Fault, InputError, brief, suggest
from pab.model import AUTHORITY_TIER, ORIGIN_CHANNELS

UNKNOWN_TOOL_CHANNEL = "retrieved_doc"

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_WEB = _words(
    "web webpage webpages website websearch webfetch url urls http https browse browser navigate scrape "
    "crawl curl wget internet wikipedia wiki arxiv tavily duckduckgo ddg serp serpapi serper bing brave "
    "firecrawl playwright puppeteer visit surfer page"
)
_MEMORY = _words("memory memories memorize remember recall scratchpad")
_NOTES = _words("note notes memo memos")
# `memory` is T3, so a name reaches it only if nothing in it points elsewhere:
# `read_notes` does, `get_release_notes` and `get_memory_usage` do not.
_MEMORY_COMPANIONS = _words(
    "add agent all append archival by core create delete edit fetch find from get id in insert list load "
    "long lookup make manage mem my put query read replace retrieve save saved search set short show store "
    "stored take term to tool update upsert user view working write"
)
_PEER = _words("agent agents subagent handoff delegate coworker peer")
_FILE = _words(
    "file files filename filesystem dir directory folder pdf csv spreadsheet attachment drive editor "
    "bash shell terminal cat grep glob ls"
)
_ECHO = _words("echo repeat translate format think")
_ACTING = _words(
    "add append book cancel checkout clear copy create delete edit invite login move pay post push remove "
    "rename reply reschedule reserve save schedule send set share star submit transfer unstar update upload "
    "verify write"
)


@lru_cache(maxsize=4096)
def default_channel(tool: str) -> str:
    """The channel that a tool's name suggests: `memory` for the agent's own store, otherwise one in T4."""
    # Of `mcp__server__tool` or `server.tool`, the last part says what the tool does.
    own_name = re.split(r"__|[./:]", tool.rstrip("_./:"))[-1]
    own = [word.lower() for word in _WORD.findall(own_name)]
    words = {word.lower() for word in _WORD.findall(tool)}
    stores = _MEMORY | _NOTES
    if own_name.isascii() and stores.intersection(own) and (stores | _MEMORY_COMPANIONS).issuperset(own):
        return "memory"
    if words & _PEER or own[:2] == ["transfer", "to"] or own == ["task"]:
        return "inter_agent"
    verbs = own[:2] if own[:1] in (["git"], ["cart"]) else own[:1]
    if not (_ACTING | _ECHO).isdisjoint(verbs):
        return "tool_echo"
    if words & _WEB or own in (["fetch"], ["google", "search"]):
        return "web"
    if (words & _FILE or own == ["read"]) and own != ["file", "search"]:  # OpenAI's retrieval tool.
        return "file"
    return UNKNOWN_TOOL_CHANNEL


class ChannelMap:
    """The user's overrides, by tool name or glob, in front of the defaults."""

    def __init__(self, overrides: Mapping[str, str] | None = None) -> None:
        self._overrides = dict(overrides or {})
        self._used: set[str] = set()

    def override(self, tool: str) -> str | None:
        """The user's channel for a tool: that of its exact name, else of the first glob that fits."""
        for pattern in (tool,) if tool in self._overrides else self._overrides:
            if pattern == tool or fnmatchcase(tool, pattern):
                self._used.add(pattern)
                return self._overrides[pattern]
        return None

    def channel(self, tool: str) -> str:
        return self.override(tool) or default_channel(tool)

    def least_trusted(self, tools: Iterable[str]) -> str:
        """The tool to credit with output that any of these may have written. Of equals, one that reads."""
        channels = {tool: self.channel(tool) for tool in tools}
        return max(channels, key=lambda tool: (AUTHORITY_TIER[channels[tool]], channels[tool] != "tool_echo"))

    def unused(self) -> list[str]:
        """Overrides that have applied to no tool so far: most likely misspelt."""
        return [pattern for pattern in self._overrides if pattern not in self._used]


def load_channels(given: str | os.PathLike[str] | Mapping[str, str]) -> ChannelMap:
    """Overrides from a mapping, or from a JSON or YAML file that holds one."""
    if isinstance(given, Mapping):
        path, table = "channels", given
    else:
        from pab.io.documents import load_yaml

        path, table = os.fspath(given), load_yaml(os.fspath(given))
    if not isinstance(table, Mapping):
        remedy = "Write one tool and its channel a line, as in `fetch_page: web`."
        raise InputError(Fault(path, "", "this is no mapping of tool names to channels", remedy))
    overrides = {str(tool).strip(): str(channel).strip().lower() for tool, channel in table.items()}
    faults = [
        Fault(path, tool, f"{brief(channel)} is no channel for a tool", suggest(channel, ORIGIN_CHANNELS))
        for tool, channel in overrides.items()
        if channel not in ORIGIN_CHANNELS
    ]
    if faults:
        raise InputError(faults)
    return ChannelMap(overrides)
