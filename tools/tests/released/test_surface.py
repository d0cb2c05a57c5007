"""A program written against a release keeps working. If a test here fails, mend the code, not the record."""

import json
import pkgutil
from pathlib import Path

import pytest

from released import breaks, surface

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/surface.json"))


@pytest.fixture(scope="module", params=RELEASES, ids=lambda path: path.name)
def released(request):
    return json.loads((request.param / "surface.json").read_bytes())


def test_the_first_release_is_on_record():
    assert RELEASES[0].name == "0.1.0"


def test_names_import_and_take_the_same_arguments(released):
    pytest.importorskip("inspect_ai")
    now = surface.python_names(released["python"])
    assert list(breaks.among(released["python"], now, breaks.in_object)) == []


def test_what_they_return_keeps_its_members(released):
    now = surface.returned_classes(released["python"])
    assert list(breaks.among(released["returned"], now, breaks.in_namesakes)) == []


def test_commands_take_the_same_arguments_and_flags(released):
    assert list(breaks.among(released["commands"], surface.commands(), breaks.in_command)) == []


def test_python_m_entries_run_and_keep_their_flags(released):
    now = {entry: surface.module_help(entry) for entry in released["modules"]}
    lost = breaks.among(released["modules"], now, lambda old, new: breaks.among(old, new, breaks.lost))
    assert list(lost) == []


def test_defenses_keep_their_names_and_settings(released):
    assert list(breaks.among(released["defenses"], surface.defenses(), breaks.in_object)) == []


def test_entry_points_load(released):
    pytest.importorskip("inspect_ai")
    now = surface.entry_points()
    assert list(breaks.lost(released["entry points"], now)) == []
    # The script that an earlier install wrote still names the old target.
    for target in (*released["entry points"].values(), *now.values()):
        assert pkgutil.resolve_name(target)


def test_extras_sessions_splits_and_checks_keep_their_names(released):
    assert list(breaks.among(released["names"], surface.names(), breaks.lost)) == []
