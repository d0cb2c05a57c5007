"""Uploads a built folder as one commit and a tag. Safe to repeat, also after an interruption."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pab.errors import PabError, brief, require
from pab.splits import layout
from pab.splits.remote import check_repo_name, hub_client

_TAG = re.compile(r"(?!main$)(?!.*\.\.)[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?")
_IN_A_NEW_REPO = {".gitattributes", layout.CARD}


@dataclass(frozen=True)
class Upload:
    """`committed` and `tagged` say what this call did; both are false on a repeat."""

    address: str
    commit: str
    committed: bool
    tagged: bool


def check_destination(repo: str, tag: str) -> str:
    """Raise on what can be known without a request. Returns the address of the data set's page."""
    check_repo_name(repo)
    if not _TAG.fullmatch(tag):
        raise PabError(f"{brief(tag)} cannot be a tag. Use letters, digits, dots and hyphens, as in v1.0.")
    with hub_client(repo) as client:
        if not require("huggingface_hub", "hub").get_token():
            raise PabError("Uploading needs a token that may write. Set HF_TOKEN, or run `hf auth login`.")
        return f"{client.endpoint}/datasets/{repo}"


def upload_files(folder: Path, names: Sequence[str], repo: str, tag: str, *, private: bool) -> Upload:
    """Make the main branch hold these files, and tag it. A tag is never moved."""
    hub = require("huggingface_hub", "hub")
    address, where = f"hf://{repo}@{tag}", {"repo_id": repo, "repo_type": "dataset"}
    with hub_client(repo) as client:
        client.create_repo(**where, private=private, exist_ok=True)
        if private and not client.repo_info(**where).private:
            raise PabError(f"{repo} exists and is public. Make it private first, or leave out --private.")
        refs = client.list_repo_refs(**where)
        tagged = next((ref.target_commit for ref in refs.tags if ref.name == tag), None)
        head = tagged or next(ref.target_commit for ref in refs.branches if ref.name == "main")
        listing = client.list_repo_tree(**where, revision=tag if tagged else head, recursive=True)
        held = {entry.path: entry for entry in listing if hasattr(entry, "blob_id")}
        if layout.INDEX not in held and (others := sorted(held.keys() - _IN_A_NEW_REPO)):
            raise PabError(
                f"{repo} holds {brief(others[0])}, and is not a PAB data set. Choose another name."
            )

        changed = [name for name in names if name not in held or not _same(folder / name, held[name])]
        stale = [name for name in held if name not in names and _is_table(name)]
        if tagged:
            if changed or stale:
                raise PabError(
                    f"{address} exists, and its {[*changed, *stale][0]} differs. "
                    "A published tag never moves: choose another with --tag."
                )
            return Upload(address, head, committed=False, tagged=False)
        operations = [hub.CommitOperationAdd(name, folder / name) for name in changed]
        operations += [hub.CommitOperationDelete(name) for name in stale]
        if operations:
            head = client.create_commit(
                **where, operations=operations, commit_message=f"Publish {tag}", parent_commit=head
            ).oid
        client.create_tag(**where, tag=tag, revision=head)
    return Upload(address, head, committed=bool(operations), tagged=True)


def _is_table(name: str) -> bool:
    return name.endswith(".parquet") and name.split("/")[0] in layout.TABLE_FOLDERS


def _same(file: Path, entry: Any) -> bool:
    content = file.read_bytes()
    if entry.lfs:
        return bool(entry.lfs.sha256 == hashlib.sha256(content).hexdigest())
    blob = hashlib.sha1(b"blob %d\0" % len(content) + content, usedforsecurity=False)
    return bool(entry.blob_id == blob.hexdigest())
