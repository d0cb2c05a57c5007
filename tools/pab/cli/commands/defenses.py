import sys
from contextlib import redirect_stdout

from pab.cli import options
from pab.console import print_json, print_text
from pab.defense import registered_defenses
from pab.reporting.table import Table, as_text


def command(plugin: options.PluginOption = None, as_json: options.JsonOption = False) -> None:
    """List the defenses that can be run."""
    with redirect_stdout(sys.stderr):
        options.load_plugins(plugin)
        entries = registered_defenses().values()
    if as_json:
        print_json([{"name": each.name, "summary": each.summary, "needs": each.needs} for each in entries])
        return
    rows = [(each.name, each.summary + (f" Needs {each.needs}." if each.needs else "")) for each in entries]
    print_text(as_text([Table("Defenses", (), rows)]))
