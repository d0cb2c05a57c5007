"""Describes, as plain data, what the `pab` that is on the path offers to programs."""

import contextlib
import dataclasses
import dis
import enum
import functools
import importlib
import inspect
import io
import re
import runpy
import subprocess
import sys
import tomllib
import typing
import warnings
from collections.abc import Mapping
from unittest import mock

import typer

from pab.cli import build_app
from pab.defense import registered_defenses
from pab.resources import data_root
from pab.tasks import list_tasks

_PROTOCOLS = {"__call__", "__contains__", "__enter__", "__getitem__", "__iter__", "__len__"}


def resolve(dotted):
    """As `import` and `from ... import` would find it. Raises ImportError or AttributeError."""
    module, _, name = dotted.rpartition(".")
    if module and hasattr(parent := resolve(module), name):
        return getattr(parent, name)
    return importlib.import_module(dotted)


def parameters(function):
    """Each is `name:KIND`, and ends in `?` if a call may leave it out."""
    return [
        f"{each.name}:{each.kind.name}{'?' * (each.default is not each.empty)}"
        for each in inspect.signature(function).parameters.values()
    ]


def describe(value):
    if inspect.isclass(value) and _is_ours(value):
        return {"parameters": _constructor(value), **_instances(value)}
    if callable(value) and _is_ours(value):
        return {"parameters": parameters(value)}
    if isinstance(value, tuple) and all(isinstance(each, str) for each in value):
        return {"holds": list(value)}
    if isinstance(value, Mapping) and all(isinstance(each, str) for each in value):
        return {"holds": list(value)}
    return {}


def python_names(names):
    found = {}
    for name in names:
        with contextlib.suppress(ImportError, AttributeError):
            found[name] = describe(resolve(name))
    return found


def returned_classes(names):
    """What the named things hand back, to any depth. Nobody imports these, so they go by bare names."""
    named = [resolve(name) for name in python_names(names)]
    pending, reached = list(named), []
    while pending:
        for kind in _handed_back(pending.pop()):
            if not any(kind is each for each in (*named, *reached)):
                reached.append(kind)
                pending.append(kind)
    # One that was private may be public by now.
    reached += [each for each in named if inspect.isclass(each) and _is_ours(each)]
    found = {}
    for kind in reached:
        found.setdefault(kind.__name__, {})[kind.__module__] = _instances(kind)
    return found


def commands():
    return dict(_commands("pab", typer.main.get_command(build_app())))


def module_help(entry):
    """The flags and subcommands that `python -m ENTRY --help` names. An entry may end in a subcommand."""
    module, *words = entry.split()
    printed = io.StringIO()
    with (
        mock.patch.object(sys, "argv", [module, *words, "--help"]),
        contextlib.redirect_stdout(printed),
        contextlib.redirect_stderr(printed),
        warnings.catch_warnings(action="ignore", category=RuntimeWarning),
    ):
        try:
            runpy.run_module(module, run_name="__main__")
        except SystemExit as stop:
            assert not stop.code, printed.getvalue()
    text = printed.getvalue()
    assert text, f"python -m {entry} --help prints nothing"
    choices = re.findall(r"^ +\{([\w,-]+)\}", text, re.MULTILINE)
    options = " ".join(re.findall(r"^  (-.*?)(?:  |$)", text, re.MULTILINE))
    return {
        "flags": sorted(re.findall(r"(?<!\S)--?[\w-]+", options)),
        "subcommands": sorted({word for each in choices for word in each.split(",")}),
    }


def defenses():
    entries = registered_defenses().items()
    return {name: {"parameters": parameters(entry.factory)} for name, entry in entries if entry.built_in}


def entry_points():
    project = _project()
    groups = {"console_scripts": project["scripts"], **project["entry-points"]}
    return {f"{group} {name}": target for group, points in groups.items() for name, target in points.items()}


def names():
    """What users type that has no arguments of its own."""
    listing = subprocess.check_output(
        [sys.executable, "-m", "nox", "--list", "--nocolor"], cwd=data_root(), text=True
    )
    return {
        "extras": sorted(_project()["optional-dependencies"]),
        "nox sessions": sorted(re.findall(r"^[*-] (\S+)", listing, re.MULTILINE)),
        "splits": sorted(f"{task.id} {split.name}" for task in list_tasks() for split in task.splits),
        "Gate 0 checks": sorted(path.stem for path in data_root().glob("gate0/*.yaml")),
    }


def json_fields(value, path=""):
    """Every path in a JSON value, with its type unless it is null. The items of a list share one path."""
    if value is None:
        return {path}
    found = {path, f"{path} {'number' if type(value) in (int, float) else type(value).__name__}"}
    if isinstance(value, dict):
        return found.union(*(json_fields(item, f"{path}/{key}") for key, item in value.items()))
    if isinstance(value, list):
        return found.union(*(json_fields(item, f"{path}/[]") for item in value))
    return found


def _is_ours(value):
    return (getattr(value, "__module__", None) or "").partition(".")[0] == "pab"


def _constructor(kind):
    try:
        return parameters(kind)
    except ValueError:  # That of a built-in base, such as dict.
        return None


def _instances(kind):
    """A member's value is its parameters if it is a method, else None."""
    ours = [base for base in reversed(kind.__mro__) if _is_ours(base)]
    members = {}
    for base in ours:
        for name in (*inspect.get_annotations(base), *vars(base), *_set_by_init(base)):
            if not name.startswith("_") or name in _PROTOCOLS:
                member = getattr(kind, name, None)
                members[name] = parameters(member) if inspect.isroutine(member) and _is_ours(member) else None
    described = {
        "members": members,
        "bases": [base.__name__ for base in kind.__mro__[1:-1] if not base.__name__.startswith("_")],
    }
    if dataclasses.is_dataclass(kind):
        described["fields"] = [each.name for each in dataclasses.fields(kind)]
    if issubclass(kind, tuple):
        described["unpacks_as"] = list(kind._fields)
    return described


def _set_by_init(kind):
    code = getattr(vars(kind).get("__init__"), "__code__", None)
    return [each.argval for each in dis.get_instructions(code) if each.opname == "STORE_ATTR"] if code else []


def _handed_back(value):
    if not _is_ours(value):
        return
    if inspect.isclass(value):
        for name, member in vars(value).items():
            if not name.startswith("_") and not inspect.isclass(member):
                is_cached = isinstance(member, functools.cached_property)
                yield from _handed_back(member.func if is_cached else getattr(member, "fget", member))
        annotations = [hint for name, hint in inspect.get_annotations(value).items() if name[0] != "_"]
    else:
        annotations = [getattr(value, "__annotations__", {}).get("return")]
    for annotation in annotations:
        yield from _classes_in(annotation, vars(sys.modules[value.__module__]))


def _classes_in(annotation, scope):
    if isinstance(annotation, str | typing.ForwardRef):
        words = re.findall(r"\w+", getattr(annotation, "__forward_arg__", annotation))
        inner = [scope[word] for word in words if inspect.isclass(scope.get(word))]
    elif not (inner := typing.get_args(annotation)) and inspect.isclass(annotation) and _is_ours(annotation):
        yield annotation
    for each in inner:
        yield from _classes_in(each, scope)


def _commands(name, command):
    arguments, options = [], {}
    for each in command.params:
        takes = "nothing" if getattr(each, "is_flag", False) else "one"
        described = {
            "takes": "many" if each.multiple or each.nargs == -1 else takes,
            "required": each.required,
            "choices": _choices(
                inspect.signature(inspect.unwrap(command.callback)).parameters[each.name].annotation
            ),
        }
        if each.opts[0].startswith("-"):
            options.update(dict.fromkeys([*each.opts, *each.secondary_opts], described))
        else:
            arguments.append(described)
    yield name, {"arguments": arguments, "options": options}
    for child_name, child in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {child_name}", child)


def _choices(annotation):
    """From the annotation, because where Typer keeps them differs between its releases."""
    if isinstance(annotation, enum.EnumType):
        return [each.value for each in annotation]
    if typing.get_origin(annotation) is typing.Literal:
        return list(typing.get_args(annotation))
    return [choice for each in typing.get_args(annotation) for choice in _choices(each)]


def _project():
    return tomllib.loads((data_root() / "pyproject.toml").read_text("utf-8"))["project"]
