"""Holds frozen plans to their recorded digests, and those and the archive to what git first recorded."""

import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from pab.errors import WARNING, Fault
from pab.results.archive import ARCHIVE, archive_entry
from pab.study.plans import FOLDER, SEAL_SUFFIX, plan_digest, sealed_digest

_SUPERSEDE = "Restore it. A change is a new plan whose `supersedes` names this one and says why."


def frozen_plan_faults(root: Path) -> Iterator[Fault]:
    """A warning says that a plan has no history to be held to."""
    folder = root / FOLDER
    sealed = {path.stem: sealed_digest(path.read_bytes()) for path in folder.glob(f"*{SEAL_SUFFIX}")}
    first = first_committed_digests(root)
    for plan_id in sorted({*sealed, *first}):
        path = folder / f"{plan_id}.yaml"
        digest = plan_digest(path.read_bytes()) if path.is_file() else None
        if digest is None or plan_id not in sealed:
            cause = "a frozen plan or its recorded digest was removed"
        elif digest != sealed[plan_id]:
            cause = "the plan was edited after it was frozen"
        elif digest != first.get(plan_id, digest):
            cause = "the plan and its recorded digest differ from those first committed"
        else:
            if plan_id not in first or _git(root, "rev-parse", "--is-shallow-repository") == b"true\n":
                cause = "there is no full git history of this plan, so a rewritten digest would go unseen"
                yield Fault(
                    str(path),
                    "",
                    cause,
                    "Check a full clone, with the plan committed.",
                    WARNING,
                    "no-history",
                )
            continue
        yield Fault(str(path), "", cause, _SUPERSEDE, code="frozen")


def first_committed_digests(root: Path) -> dict[str, str]:
    """Each plan's digest in the commit that first froze it. Empty without git or history."""
    log = _git(
        root, "log", "--reverse", "--full-history", "--no-renames", "--diff-filter=A", "--relative",
        "--name-only", "--format=commit %H", "--", f"{FOLDER}/*{SEAL_SUFFIX}",
    )  # fmt: skip
    digests: dict[str, str] = {}
    commit = ""
    for line in log.decode("utf-8", "replace").splitlines():
        if line.startswith("commit "):
            commit = line.removeprefix("commit ")
        elif line and Path(line).stem not in digests:
            digests[Path(line).stem] = sealed_digest(_git(root, "show", f"{commit}:./{line}"))
    return digests


def first_archived(root: Path) -> dict[Path, str]:
    """Each archived file's hash in the commit that first listed it. Empty without git or history."""
    log = _git(root, "log", "--full-history", "--patch", "--no-color", "--format=", "--", ARCHIVE)
    added = (archive_entry(line[1:], root) for line in log.splitlines() if line.startswith(b"+"))
    return dict(filter(None, added))  # The log runs backwards, so the earliest wins.


def uncommitted(root: Path, paths: Sequence[Path]) -> list[Path]:
    """Those of the files under anchors/ that are not as last committed. Empty without git."""
    new = _git(root, "ls-files", "-z", "--others", "--", "anchors")
    edited = _git(root, "diff", "-z", "--name-only", "--relative", "HEAD", "--", "anchors")
    changed = {root / name for name in (new + edited).decode("utf-8", "replace").split("\0")}
    return [path for path in paths if path in changed]


def _git(root: Path, *arguments: str) -> bytes:
    try:
        return subprocess.run(["git", "-C", str(root), *arguments], capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return b""
