import shutil

import pytest

from offline import allow_only
from pab.hub import publish_dataset
from recorded import example_results

pytest.importorskip("datasets", reason="the hub extra is not installed")


@pytest.fixture(autouse=True)
def recorded_results(monkeypatch):
    monkeypatch.setattr("pab.hub.publish.load_results", lambda root: example_results())


@pytest.fixture
def offline(monkeypatch):
    """No connection is possible, and none may be tried."""
    attempts = allow_only(monkeypatch)
    yield
    assert attempts == []


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published") / "data-set"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("pab.hub.publish.load_results", lambda root: example_results())
        allow_only(patch)
        publish_dataset(folder, tasks=["smoke", "unanswerable"], splits=["smoke", "dev"])
    return folder


@pytest.fixture
def copy(published, tmp_path):
    return shutil.copytree(published, tmp_path / "copy")
