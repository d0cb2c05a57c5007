from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pab.cli.options import JsonOption
from pab.console import console, print_json, print_text

if TYPE_CHECKING:
    from pab.tasks import Split, Task


def command(
    name: Annotated[
        str | None, typer.Argument(metavar="[NAME]", help="Describe this task, or NAME@N, in full.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """List the tasks, with their splits and sizes."""
    from pab.tasks import list_tasks, load_task

    tasks = list_tasks() if name is None else [load_task(name)]
    if as_json:
        print_json({"tasks": [_as_dict(task) for task in tasks]})
    elif name is None:
        _print_table(tasks)
    else:
        _print_task(tasks[0])


def _as_dict(task: "Task") -> dict[str, Any]:
    splits = [{**asdict(split), "traces": task.trace_count(split)} for split in task.splits]
    return {**asdict(task), "splits": splits}


def _print_table(tasks: "list[Task]") -> None:
    from rich.table import Table

    table = Table("task", "asks", "chance", "splits (traces)", box=None, pad_edge=False)
    table.columns[0].no_wrap = True
    for task in tasks:
        table.add_row(task.id, task.question, _chance(task), ", ".join(_sized(task, s) for s in task.splits))
    console().print(table)
    if earlier := [name for task in tasks for name in _earlier(task)]:
        print_text(f"\nEarlier versions: {', '.join(earlier)}")


def _earlier(task: "Task") -> list[str]:
    return [f"{task.id}@{version}" for version in range(1, task.version)]


def _print_task(task: "Task") -> None:
    console().print(f"{task.id}, version {task.version}: {task.question}\n\n{task.design}\n")
    print_text(f"chance   {_chance(task)}\nmetrics  {', '.join(task.metrics)}")
    if earlier := _earlier(task):
        print_text(f"earlier  {', '.join(earlier)}")
    for split in task.splits:
        pinned = ", checked against its digest and cached" if split.digest and not split.committed else ""
        print_text(
            f"split    {_sized(task, split)}: {'committed' if split.committed else 'built on use'}{pinned}"
        )


def _chance(task: "Task") -> str:
    return "--" if task.chance is None else f"{task.chance:.2f}"


def _sized(task: "Task", split: "Split") -> str:
    count = task.trace_count(split)
    return split.name if count is None else f"{split.name} ({count:,})"
