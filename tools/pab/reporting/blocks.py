"""A generated table inside a page that is otherwise written."""

import re
from collections.abc import Callable
from pathlib import Path

from pab.errors import PabError
from pab.io import write_file


def replace_block(page: Path, name: str, make_table: Callable[[], str]) -> None:
    """Put the table between `<!-- name -->` and `<!-- /name -->`. The page is checked first."""
    block = re.compile(rf"(?<=<!-- {name} -->\n).*?(?=<!-- /{name} -->)", re.DOTALL)
    if not page.is_file() or not block.search(page.read_text("utf-8")):
        raise PabError(f"{page} has no lines <!-- {name} --> and <!-- /{name} -->")
    table = make_table()
    write_file(page, block.sub(lambda old: f"\n{table}\n", page.read_text("utf-8"), count=1))
