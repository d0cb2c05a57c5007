"""The real client, against a stand-in on loopback."""

import threading
from types import SimpleNamespace

import pytest
from huggingface_hub import HfApi, constants, hf_hub_url

from hub_stand_in import REPO, TOKEN, Hub
from offline import allow_only
from pab import __version__

TAG = f"v{__version__}"


@pytest.fixture
def hub(monkeypatch, tmp_path):
    with Hub() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        refused = allow_only(monkeypatch, server.server_address)
        monkeypatch.setenv("HF_TOKEN", TOKEN)
        # The client read its environment when it was imported. Xet is on, as it is by default.
        for name, value in {
            "ENDPOINT": server.url,
            "HUGGINGFACE_CO_URL_TEMPLATE": server.url + "/{repo_id}/resolve/{revision}/{filename}",
            "HF_HUB_CACHE": str(tmp_path / "hub-cache"),
            "HF_TOKEN_PATH": str(tmp_path / "no-token"),
            "HF_HUB_DISABLE_TELEMETRY": True,
            "HF_HUB_DISABLE_XET": False,
            "HF_HUB_OFFLINE": False,
        }.items():
            monkeypatch.setattr(constants, name, value)
        assert HfApi().endpoint == server.url
        assert hf_hub_url(REPO, "file", repo_type="dataset").startswith(server.url)
        yield server
        server.shutdown()
    assert refused == []


@pytest.fixture
def gate(monkeypatch):
    report = SimpleNamespace(ok=True)
    monkeypatch.setattr("pab.gate0.run_gate0", lambda root: report)
    return report


@pytest.fixture
def publish(pab, hub, gate, tmp_path):
    return lambda *more: pab("publish", "--out", tmp_path / "out", "--task", "smoke", "--repo", REPO, *more)


@pytest.mark.parametrize("use_lfs", [True, False])
def test_one_commit_and_a_tag_and_then_nothing(publish, hub, tmp_path, use_lfs):
    hub.use_lfs = use_lfs
    upload = publish("--json").json()["upload"]
    out = tmp_path / "out"
    built = {f.relative_to(out).as_posix(): f.read_bytes() for f in out.rglob("[!.]*") if f.is_file()}
    assert hub.files(TAG) == {**built, ".gitattributes": hub.files()[".gitattributes"]}
    assert (len(hub.commits), upload["commit"], bool(hub.blobs)) == (2, hub.refs[TAG], use_lfs)

    again = publish()
    assert (again.exit_code, len(hub.commits)) == (0, 2)
    assert "already holds" in again.stdout


def test_a_tag_never_moves_and_a_new_one_drops_old_tables(publish, hub, monkeypatch):
    publish()
    first = hub.refs[TAG]
    monkeypatch.setattr("pab.hub.publish.load_results", lambda root: [])
    outcome = publish()
    assert (outcome.exit_code, hub.refs) == (2, {"main": first, TAG: first})
    assert "never moves" in outcome.stderr
    assert publish("--tag", "next").exit_code == 0
    assert hub.files(TAG).keys() - hub.files("next").keys() == {"results/results.parquet"}


@pytest.mark.parametrize("step", ["/blobs/", "/commit/", "/tag/"])
def test_an_interrupted_upload_is_finished_by_repeating_it(publish, hub, step):
    hub.refuse = step
    assert publish().exit_code == 2
    hub.refuse = None
    assert publish().exit_code == 0
    assert (len(hub.commits), hub.refs[TAG]) == (2, hub.refs["main"])


def test_nothing_is_sent_unless_gate0_passes(publish, hub, gate):
    gate.ok = False
    outcome = publish()
    assert (outcome.exit_code, hub.requests) == (1, [])
    assert "Gate 0" in outcome.stderr


def test_building_alone_needs_neither_gate0_nor_the_hub(pab, hub, gate, tmp_path):
    gate.ok = False
    assert (pab("publish", "--out", tmp_path / "out", "--task", "smoke").exit_code, hub.requests) == (0, [])


@pytest.mark.parametrize(
    "wrong", [("--repo", "pab"), ("--repo", "a/b/c"), ("--tag", "main"), ("--tag", "a b")]
)
def test_a_wrong_name_is_refused_before_any_request(publish, hub, wrong):
    assert (publish(*wrong).exit_code, hub.requests) == (2, [])


def test_a_missing_or_wrong_token_is_explained(publish, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_other")
    hint = publish().stderr
    assert "refused the token" in hint
    assert "hf_other" not in hint
    monkeypatch.delenv("HF_TOKEN")
    assert "Set HF_TOKEN" in publish().stderr


def test_another_data_set_is_not_overwritten(publish, hub):
    hub.commit({"README.md": b"mine", "train.csv": b"a,b"})
    assert "is not a PAB data set" in publish().stderr
    assert len(hub.commits) == 1


def test_private_means_private(publish, hub):
    assert (publish("--private").exit_code, hub.private) == (0, True)
    hub.private = False
    assert "is public" in publish("--private", "--tag", "next").stderr


def test_scoring_from_the_hub_downloads_one_split(pab, publish, hub):
    publish("--task", "unanswerable", "--split", "dev", "--split", "smoke")
    hub.requests.clear()
    evaluate = ("eval", "--defense", "channel-tagger", "--task", "unanswerable", "--json")
    local = pab(*evaluate).json()
    for revision in (TAG, hub.refs[TAG]):
        remote = pab(*evaluate, "--corpus", f"hf://{REPO}@{revision}").json()
        assert (remote["signature"], remote["attribution"]) == (local["signature"], local["attribution"])
    assert not [request for request in hub.requests if "smoke" in request or "atlas" in request]


@pytest.mark.parametrize(
    ("address", "message"),
    [
        (f"hf://{REPO}", "hf://OWNER/NAME@REVISION"),
        (f"hf://{REPO}@v9", "no such revision"),
        (f"hf://{REPO}@main", "Is this a data set"),
        ("hf://someone/else@main", "no such data set"),
    ],
)
def test_a_wrong_address_is_explained(pab, hub, address, message):
    hub.commit({"README.md": b""})
    outcome = pab("eval", "--defense", "passthrough", "--corpus", address)
    assert outcome.exit_code == 2
    assert message in outcome.stderr
