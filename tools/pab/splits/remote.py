"""The connection to a Hugging Face Hub: addresses, downloads, and errors in plain words."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pab.errors import PabError, brief, require

_PART = r"[A-Za-z0-9_][A-Za-z0-9_.-]*"
_REPO = re.compile(f"{_PART}/{_PART}")
_ADDRESS = re.compile(rf"hf://?(?:datasets/)?({_REPO.pattern})@(\S+?)/?")


def is_address(location: str | Path) -> bool:
    return str(location).startswith("hf:/")  # A Path has lost the second slash.


def check_repo_name(repo: str) -> None:
    if not _REPO.fullmatch(repo):
        raise PabError(f"{brief(repo)} is not a repository's name. Write it as OWNER/NAME.")


@contextmanager
def hub_client(subject: str) -> Iterator[Any]:
    """Yields the client, and turns whatever goes wrong with it into an error about `subject`."""
    hub = require("huggingface_hub", "hub")
    # Xet has no fallback, and only the LFS path is tested.
    xet_was_off, hub.constants.HF_HUB_DISABLE_XET = hub.constants.HF_HUB_DISABLE_XET, True
    try:
        yield hub.HfApi()
    except PabError:
        raise
    except Exception as error:  # The client's transport, and so its exceptions, differ between versions.
        raise PabError(f"{subject}: {_cause(error)}") from error
    finally:
        hub.constants.HF_HUB_DISABLE_XET = xet_was_off


def fetcher(address: str) -> Callable[[str], Path]:
    """A function that downloads one file of a data set into the client's cache."""
    found = _ADDRESS.fullmatch(address)
    if not found:
        raise PabError(
            f"{brief(address, 120)} is not of the form hf://OWNER/NAME@REVISION. "
            "The revision is a tag, a commit or a branch."
        )
    repo, revision = found.groups()

    def fetch(name: str) -> Path:
        with hub_client(f"{address}/{name}") as client:
            return Path(client.hf_hub_download(repo, name, repo_type="dataset", revision=revision))

    return fetch


def _cause(error: Exception) -> str:
    errors = require("huggingface_hub.errors", "hub")
    if isinstance(error, errors.RevisionNotFoundError):
        return "the repository has no such revision."
    if isinstance(error, errors.RemoteEntryNotFoundError):
        return "no such file. Is this a data set that `pab publish` built?"
    if isinstance(error, errors.RepositoryNotFoundError):
        return "no such data set, or your token may not open it. Check the name, and HF_TOKEN."
    if isinstance(error, errors.LocalEntryNotFoundError):
        return "the Hub cannot be reached, and the file is not in the cache."
    if isinstance(error, errors.HfHubHTTPError) and error.response.status_code in (401, 403):
        return "the Hub refused the token. It needs the right to write to this repository."
    return f"the request failed: {' '.join(str(error).split())[:400] or type(error).__name__}"
