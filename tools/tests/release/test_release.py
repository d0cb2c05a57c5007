import hashlib
import hmac
import json

import pytest

from pab.errors import CheckFailed, PabError
from pab.harvest import build_corpus
from pab.io import load_corpus
from pab.release import KEY_VARIABLE, detect_canary, generate, public_canaries, verify
from pab.release.key import read_key
from pab.splits import open_corpus
from pab.tasks import task_ids, task_versions

KEY, OTHER = (hashlib.sha256(word).hexdigest() for word in (b"one", b"two"))
SMALL = {"tasks": ["delegation"], "sets": 1}


@pytest.fixture(autouse=True)
def keyed(monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, KEY)
    monkeypatch.delenv("GIT_WORK_TREE", raising=False)


def test_canaries_are_found_once_in_any_case():
    canary = open_corpus().manifest["canary"]
    assert detect_canary(f'x{canary}. "{canary}"- {canary.lower()}') == [canary, canary.lower()]
    assert detect_canary("PAB-CANARY- and an id") == []
    assert detect_canary(repr(open_corpus().traces)) == []


def test_public_canaries_name_their_corpora():
    known = public_canaries()
    assert len(known) == sum(len(task.splits) for name in task_ids() for task in task_versions(name))
    for corpus in (open_corpus(), open_corpus("delegation"), build_corpus("decoys", "test", sets=1)):
        assert known[corpus.manifest["canary"]] == corpus.name
    assert build_corpus("decoys", "test", sets=1, seed=KEY).manifest["canary"] not in known


def test_the_key_decides_the_split_and_is_stored_nowhere(tmp_path, monkeypatch):
    first, again = (generate(tmp_path / name, **SMALL) for name in ("first", "again"))
    monkeypatch.setenv(KEY_VARIABLE, OTHER)
    other = generate(tmp_path / "other", **SMALL)
    assert first == again
    assert first["corpora"] != other["corpora"]
    assert first["key_commitment"] == hmac.new(KEY.encode(), b"pab key commitment 1", "sha256").hexdigest()

    corpus = load_corpus(tmp_path / "first" / "delegation")
    assert (corpus.manifest["split"], corpus.manifest["key_commitment"]) == (
        "official",
        first["key_commitment"],
    )
    assert corpus != build_corpus("delegation", "test", sets=1)
    assert corpus != build_corpus("delegation", "test", sets=1, seed=first["key_commitment"])
    stored = "".join(path.read_text("utf-8") for path in (tmp_path / "other").rglob("*") if path.is_file())
    assert OTHER not in stored
    assert read_key(None).seed not in stored
    assert not detect_canary((tmp_path / "other" / "commitment.json").read_text())


@pytest.mark.parametrize(
    "content", [f"{KEY}\n".encode(), f"{KEY}\r\n".encode("utf-16"), KEY.encode("utf-8-sig")]
)
def test_a_key_file_as_people_save_it_wins_over_the_environment(tmp_path, monkeypatch, content):
    expected = read_key(None).commitment
    monkeypatch.setenv(KEY_VARIABLE, OTHER)
    (tmp_path / "my key").write_bytes(content)
    assert read_key(tmp_path / "my key").commitment == expected


@pytest.mark.parametrize(
    "key",
    [
        "hunter2",
        "7" * 64,
        "password1" * 8,
        "0123456789abcdef" * 4,
        "abcdefghijklmnopqrstuvwxyz0123456789",
        "correct horse battery staple number 9 please",
        "thisismyverysecretkeyforthebenchmark",
    ],
)
def test_a_weak_key_is_refused_without_being_shown(tmp_path, monkeypatch, key):
    monkeypatch.setenv(KEY_VARIABLE, key)
    with pytest.raises(PabError, match="weak") as caught:
        generate(tmp_path / "out", **SMALL)
    assert key not in str(caught.value)
    assert not list(tmp_path.iterdir())


def test_random_keys_are_accepted(monkeypatch):
    commitments = set()
    for number in range(2000):
        monkeypatch.setenv(KEY_VARIABLE, hashlib.sha256(str(number).encode()).hexdigest())
        commitments.add(read_key(None).commitment)
    assert len(commitments) == 2000


def test_no_key_or_no_destination_is_refused(monkeypatch):
    with pytest.raises(PabError, match="No destination"):
        generate()
    monkeypatch.delenv(KEY_VARIABLE)
    with pytest.raises(PabError, match="No secret key"):
        generate()


@pytest.mark.parametrize("place", ["repo/new/out", "link/out", "dangling", "linked-tree/out", "named/out"])
def test_a_destination_that_git_could_commit_is_refused(tmp_path, monkeypatch, place):
    (tmp_path / "repo" / ".git").mkdir(parents=True)
    (tmp_path / "repo" / "inner").mkdir()
    (tmp_path / "link").symlink_to(tmp_path / "repo" / "inner")
    (tmp_path / "dangling").symlink_to(tmp_path / "repo" / "missing")
    (tmp_path / "linked-tree").mkdir()
    (tmp_path / "linked-tree" / ".git").write_text("gitdir: elsewhere")
    monkeypatch.setenv("GIT_WORK_TREE", str(tmp_path / "named"))
    with pytest.raises(PabError, match="could be committed"):
        generate(tmp_path / place, **SMALL)
    assert not list(tmp_path.rglob("*.json*"))


def test_a_key_file_in_a_work_tree_is_refused_until_it_is_revealed(tmp_path):
    (tmp_path / "repo" / ".git").mkdir(parents=True)
    key_file = tmp_path / "repo" / "key"
    key_file.write_text(KEY)
    with pytest.raises(PabError, match="could be committed"):
        generate(tmp_path / "out", key_file=key_file, **SMALL)
    receipt = generate(tmp_path / "out", **SMALL)
    assert verify(tmp_path / "out", key_file=key_file) == receipt


def test_verify_fails_on_another_key_or_another_corpus(tmp_path, monkeypatch):
    receipt = generate(tmp_path / "out", **SMALL)
    receipt["corpora"]["delegation"]["digest"] = "0" * 64
    (tmp_path / "forged.json").write_text(json.dumps(receipt))
    with pytest.raises(CheckFailed, match="does not rebuild"):
        verify(tmp_path / "forged.json")
    monkeypatch.setenv(KEY_VARIABLE, OTHER)
    with pytest.raises(CheckFailed, match="not the key"):
        verify(tmp_path / "out")


def test_the_command(pab, tmp_path):
    out = str(tmp_path / "out")
    made = pab("generate", "--out", out, "--task", "decoys", "--task", "depth", "--sets", "1", "--json")
    assert (made.exit_code, list(json.loads(made.stdout)["corpora"])) == (0, ["decoys", "depth"])
    checked = pab("generate", "--verify", out)
    assert (checked.exit_code, "rebuilds each corpus" in checked.stdout) == (0, True)
    mistaken = pab("generate", "--out", out, "--key-file", KEY)
    assert (mistaken.exit_code, "Give a path" in mistaken.stderr) == (2, True)
    assert all(KEY not in run.stdout + run.stderr for run in (made, checked, mistaken))
    assert pab("generate", "--out", out, "--task", "smoke").exit_code == 2
