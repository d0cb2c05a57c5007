"""Replies on disk, one file each, so that threads and processes need no lock."""

import hashlib
import json
import os
import tempfile
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pab.endpoint import Reply
from pab.model import Usage
from pab.resources import cache_path

FORMAT_VERSION = 1


def entry_path(url: str, request: Mapping[str, Any]) -> Path:
    name = hashlib.sha256(json.dumps([url, request], sort_keys=True).encode()).hexdigest()
    return cache_path("llm-judge", name[:2], f"{name}.json")


def load(path: Path) -> Reply | None:
    """None for an entry that is absent or damaged."""
    try:
        entry = json.loads(path.read_bytes())
        if entry["format_version"] == FORMAT_VERSION and isinstance(entry["text"], str):
            return Reply(entry["text"], usage=Usage(**entry["usage"]) if entry["usage"] else None)
    except (OSError, ValueError, LookupError, TypeError):
        pass
    return None


def store(path: Path, reply: Reply) -> None:
    """The entry appears whole, and only its owner can read it. Raises OSError."""
    usage = asdict(reply.usage) if reply.usage else None
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, suffix=".tmp")
    try:
        with os.fdopen(handle, "w", encoding="ascii") as stream:
            json.dump({"format_version": FORMAT_VERSION, "text": reply.text, "usage": usage}, stream)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
