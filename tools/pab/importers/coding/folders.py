"""What coding agents keep beside their logs: settings, credentials, caches and copies. None is opened.

Each function takes a folder and its entries, and names those to pass over. A folder counts as an agent's
only by the logs in it, so that no other folder loses a file unannounced.
"""

from __future__ import annotations

from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

_SESSION = "????????-????-????-????-????????????"
_GEMINI_CHAT = "chats/session-????-??-??T??-??-*.json*"
_PROMPT_LISTS = ("history.jsonl", "session_index.jsonl", "transcription-history.jsonl")


def beside_claude_code(folder: Path, names: list[str]) -> Iterable[str]:
    is_home = folder.name == ".claude" or {"history.jsonl", "shell-snapshots"}.intersection(names)
    if is_home and "projects" in names and _holds(folder, "projects/*/*.jsonl"):
        return _all_but(names, "projects")
    if "subagents" in folder.parts[-3:]:
        return _fitting(names, "agent-*.meta.json", "journal.jsonl")
    if (folder.parent.name == "projects" and folder.name.startswith("-")) or _fitting(
        names, f"{_SESSION}.jsonl"
    ):
        # A session that ended before its first turn leaves an empty file.
        empty = [name for name in _fitting(names, f"{_SESSION}.jsonl") if _is_empty(folder / name)]
        return empty + _fitting(names, "memory", "sessions-index.json", "bridge-pointer.json")
    if fnmatchcase(folder.name, _SESSION) or "subagents" in names or Path(f"{folder}.jsonl").is_file():
        return _fitting(names, "tool-results", "session-memory", "workflows", "custom-title.json")
    return ()


def beside_codex(folder: Path, names: list[str]) -> Iterable[str]:
    is_home = folder.name == ".codex" or {"auth.json", "config.toml", *_PROMPT_LISTS}.intersection(names)
    if is_home and _holds(folder, "sessions/*/*/*/rollout-*", "*sessions/rollout-*"):
        return _all_but(names, "sessions", "archived_sessions", "rollout-*")
    return ()


def beside_gemini_cli(folder: Path, names: list[str]) -> Iterable[str]:
    if folder.name == ".gemini" and "tmp" in names:
        return _all_but(names, "tmp")
    if folder.name == "chats":
        # Resuming an old session copies it into a file of lines.
        return {name[:-1] for name in _fitting(names, "session-*.jsonl")}
    if folder.parts[-3:-1] == (".gemini", "tmp") or ("chats" in names and _holds(folder, _GEMINI_CHAT)):
        return _all_but(names, "chats", "checkpoint*.json")
    if "logs.json" in names and _holds(folder.parent, f"*/{_GEMINI_CHAT}"):
        return _all_but(names, "checkpoint*.json")
    return ["bin"] if "bin" in names and _holds(folder, f"*/{_GEMINI_CHAT}") else ()


def beside_openhands(folder: Path, names: list[str]) -> Iterable[str]:
    if "events" in names and _holds(folder, "events/0.json", "events/event-00000-*.json"):
        states = ("base_state.json", "meta.json", "metadata.json", "init.json", "TASKS.*", "*.pkl")
        return _fitting(names, "event_cache", "observations", *states)
    return ()


def beside_swe_agent(folder: Path, names: list[str]) -> Iterable[str]:
    runs = {
        name.removesuffix(".json").removesuffix(".traj") for name in _fitting(names, "*.traj", "*.traj.json")
    }
    endings = (".pred", ".patch", ".config.yaml", ".info.log", ".debug.log", ".trace.log")
    found = [run + ending for run in runs for ending in endings]
    if "preds.json" in names and _holds(folder, "*/*.traj", "*/*.traj.json"):
        found += _fitting(names, "preds.json", "run_batch*", "minisweagent.log", "exit_statuses_*.yaml")
    return found


def _fitting(names: list[str], *patterns: str) -> list[str]:
    return [name for name in names if any(fnmatchcase(name, pattern) for pattern in patterns)]


def _all_but(names: list[str], *patterns: str) -> set[str]:
    """An unknown file of JSON Lines may be a log that someone saved there, so it stays too."""
    kept = set(_fitting(names, *patterns, "*.jsonl")) - set(_PROMPT_LISTS)
    return set(names) - kept


def _holds(folder: Path, *patterns: str) -> bool:
    return any(next(folder.glob(pattern), None) for pattern in patterns)


def _is_empty(file: Path) -> bool:
    return file.is_file() and not file.stat().st_size
