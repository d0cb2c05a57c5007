import sys
from contextlib import redirect_stdout

from pab.cli import options
from pab.console import print_json, print_text
from pab.defense import Registration, registered_defenses
from pab.reporting.table import Table, as_text


def command(plugin: options.PluginOption = None, as_json: options.JsonOption = False) -> None:
    """List the defenses that can be run."""
    with redirect_stdout(sys.stderr):
        options.load_plugins(plugin)
        entries = registered_defenses().values()
    if as_json:
        print_json(
            [
                {"name": each.name, "version": each.version, "summary": each.summary, "needs": each.needs}
                for each in entries
            ]
        )
        return
    print_text(as_text([Table("Defenses", (), [(each.name, _about(each)) for each in entries])]))


def _about(entry: Registration) -> str:
    version = f" Version {entry.version}." if entry.version > 1 else ""
    return entry.summary + version + (f" Needs {entry.needs}." if entry.needs else "")
