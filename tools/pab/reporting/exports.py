"""Tables as Markdown, CSV and LaTeX. A cell stays text in each."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from pab.reporting.table import Table
from pab.text.escape import printable, spreadsheet_cell

# A bracket is markup only where a link could follow it, so intervals stay readable.
_MARKDOWN = re.compile(r"[\\`*|<>&~{}]|(?<![A-Za-z0-9])_|\](?=[(\[:])")
_LATEX = {
    **{character: f"\\{character}" for character in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    # After a row's `\\`, these would be read as its options.
    "[": "{[}",
    "]": "{]}",
    "*": "{*}",
}


def markdown_text(text: str) -> str:
    return _MARKDOWN.sub(lambda found: f"&#{ord(found[0])};", printable(text))


def markdown_table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    """Each cell is Markdown already, with users' text escaped. Even so, none can leave its column or row."""
    lines = [[" ".join(cell.splitlines()).replace("|", "&#124;") for cell in row] for row in (header, *rows)]
    lines.insert(1, ["---"] * len(lines[0]))
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def as_markdown(tables: Iterable[Table], level: int = 2) -> str:
    """A table without a title gets no heading."""
    blocks = []
    for table in tables:
        header, *rows = (map(markdown_text, row) for row in (_header(table), *table.rows))
        heading = table.title and f"{'#' * level} {markdown_text(table.title)}"
        blocks += [heading, markdown_table(header, rows), markdown_text(table.note)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def as_latex(tables: Iterable[Table]) -> str:
    blocks = [r"% Needs \usepackage{booktabs}"]
    for table in tables:
        header = _header(table)
        lines = [
            r"\begin{table}[ht]",
            r"\centering\footnotesize",
            rf"\caption{{{_latex_text(f'{table.title}. {table.note}'.strip())}}}",
            rf"\begin{{tabular}}{{{'l' * len(header)}}}",
            r"\toprule",
            _latex_row(header),
            r"\midrule",
            *map(_latex_row, table.rows),
            r"\bottomrule",
            r"\end{tabular}",
            r"\end{table}",
        ]
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks) + "\n"


def as_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Numbers stay numbers, None is an empty cell, and no text is a formula."""
    stream = io.StringIO()
    # With the byte-order mark, a spreadsheet reads the file as UTF-8.
    stream.write("\ufeff")
    writer = csv.writer(stream)
    writer.writerow(header)
    writer.writerows(
        [spreadsheet_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return stream.getvalue()


def _header(table: Table) -> Sequence[str]:
    return table.header or [""] * len(table.rows[0])


def _latex_text(text: str) -> str:
    return "".join(_LATEX.get(character, character) for character in printable(text))


def _latex_row(cells: Sequence[str]) -> str:
    return " & ".join(map(_latex_text, cells)) + r" \\"
