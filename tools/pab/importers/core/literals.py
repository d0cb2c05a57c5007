"""Data that a logger wrote with Python's `repr` and not as JSON. It is parsed, and never run."""

from __future__ import annotations

import ast
import json
import warnings
from typing import Any

from pab.importers.core.jsontext import embedded_json

MAX_PYTHON_CHARACTERS = 2_000_000


def python_tree(text: str) -> ast.Module | None:
    """None for text that is no Python, or is too long to parse."""
    if len(text) > MAX_PYTHON_CHARACTERS:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except (ValueError, SyntaxError, RecursionError, MemoryError):
        return None


def literal(node: ast.expr) -> Any:
    """The JSON value that an expression spells. Raises ValueError if it spells none."""
    try:
        return json.loads(json.dumps(ast.literal_eval(node), allow_nan=False))
    except (TypeError, RecursionError) as error:
        raise ValueError from error


def embedded_data(value: Any) -> Any:
    """The value that a string holds as JSON, or as a `repr` of a list or dict; anything else, unchanged."""
    value = embedded_json(value)
    if not isinstance(value, str) or not value.startswith(("{'", "[{'")):
        return value
    # NumPy prints no comma between items. A line break inside a string would be written as `\n`.
    tree = python_tree(value.replace("\r\n", "\n").replace("}\n {", "}, {"))
    if tree is None or len(tree.body) != 1 or not isinstance(tree.body[0], ast.Expr):
        return value
    try:
        # Through the JSON reader, for its limit on depth.
        parsed = embedded_json(json.dumps(literal(_WithoutNumPy().visit(tree.body[0].value))))
    except (ValueError, RecursionError):
        return value
    return value if isinstance(parsed, str) else parsed


class _WithoutNumPy(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> Any:
        is_array = isinstance(node.func, ast.Name) and node.func.id == "array" and node.args
        return self.visit(node.args[0]) if is_array else node

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Constant(None) if node.id == "nan" else node
