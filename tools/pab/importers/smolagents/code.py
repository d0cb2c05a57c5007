"""The tool calls in a CodeAgent's Python. The code is parsed, and never run."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pab.importers.core.literals import literal, python_tree

INTERPRETER = "python_interpreter"
ANSWER = "final_answer"

# What smolagents lets any code import, and JSON. None of them reaches a file or a host.
_PURE_MODULES = {
    *("collections", "datetime", "itertools", "json", "math", "queue", "random", "re", "stat"),
    *("statistics", "time", "unicodedata"),
}
_REACHING_BUILTINS = {"open", "exec", "eval", "compile", "__import__", "globals", "locals", "vars"}
_BUILTINS = set(dir(builtins))
_MOST_SOURCES = 50
_LONGEST_VALUE = 2_000


@dataclass(frozen=True, slots=True)
class Snippet:
    calls: list[tuple[str, dict[str, Any]]]
    """Each place in the code that calls a tool, in the order of running. A loop counts once."""
    reaches_out: bool
    """It may do more than those calls, as through an imported module."""
    earlier_tools: list[str]
    """The tools whose output it may print from the variables of earlier steps."""


class Interpreter:
    """What the steps of one run have bound so far."""

    def __init__(self, tools: Mapping[str, Sequence[str]]) -> None:
        self._tools = tools
        self._bound: set[str] = set()
        self._reaching = set(_REACHING_BUILTINS)
        self._values: dict[str, Any] = {}
        self._sources: dict[str, set[str]] = {}

    def read(self, code: str) -> Snippet:
        tree = python_tree(code)
        try:
            return self._read(tree) if tree else Snippet([], True, [])
        except RecursionError:
            return Snippet([], True, [])

    def _read(self, tree: ast.Module) -> Snippet:
        nodes = list(ast.walk(tree))
        for node in nodes:
            self._bind(node)
        calls: list[tuple[str, dict[str, Any]]] = []
        for statement in tree.body:
            calls += self._statement_calls(statement)

        called = {id(node.func) for node in nodes if isinstance(node, ast.Call)}
        names = [node for node in nodes if isinstance(node, ast.Name)]
        read = [name for name in names if isinstance(name.ctx, ast.Load)]
        reaches_out = any(
            name.id in self._reaching or (name.id in self._tools and id(name) not in called) for name in read
        )
        earlier = {tool for name in {name.id for name in read} for tool in self._sources.get(name, ())}
        sources = earlier | {tool for tool, _ in calls} | ({INTERPRETER} if reaches_out else set())
        if len(sources) > _MOST_SOURCES:
            sources = {INTERPRETER}
        # Any name that it touches may hold them from now on: `pages.append(...)` assigns to none.
        self._sources.update({name.id: sources for name in names if name.id in self._bound})
        return Snippet(calls, reaches_out, sorted(earlier))

    def _bind(self, node: ast.AST) -> None:
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                name = (alias.asname or alias.name).partition(".")[0]
                module = (node.module or "") if isinstance(node, ast.ImportFrom) else alias.name
                self._bound.add(name)
                if module.partition(".")[0] not in _PURE_MODULES:
                    self._reaching.add(name)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            self._bound.add(node.name)
        elif isinstance(node, ast.arg):
            self._bound.add(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            self._bound.add(node.id)

    def _statement_calls(self, statement: ast.stmt) -> list[tuple[str, dict[str, Any]]]:
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self._values.pop(node.id, None)
        calls = list(self._calls(statement))
        if isinstance(statement, ast.Assign) and isinstance(target := statement.targets[0], ast.Name):
            with suppress(ValueError):
                value = literal(statement.value)
                # A list may be changed in place, and a long text would be copied into every call.
                if not isinstance(value, list | dict) and len(str(value)) <= _LONGEST_VALUE:
                    self._values[target.id] = value
        return calls

    def _calls(self, node: ast.AST) -> Iterator[tuple[str, dict[str, Any]]]:
        for child in ast.iter_child_nodes(node):
            yield from self._calls(child)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            name = node.func.id
            if name in self._tools or (name not in _BUILTINS and name not in self._bound):
                yield name, self._arguments(node, self._tools.get(name, ()))

    def _arguments(self, call: ast.Call, parameters: Sequence[str]) -> dict[str, Any]:
        values = list(map(self._value, call.args))
        arguments = dict(zip(parameters, values, strict=False))
        if unnamed := values[len(parameters) :]:
            arguments["args"] = unnamed
        return arguments | {keyword.arg or "**": self._value(keyword.value) for keyword in call.keywords}

    def _value(self, node: ast.expr) -> Any:
        """An argument's value where the code spells it, else the expression."""
        if isinstance(node, ast.Name) and node.id in self._values:
            return self._values[node.id]
        try:
            return literal(node)
        except ValueError:
            return ast.unparse(node)
