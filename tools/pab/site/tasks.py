"""A page for each task, from its file in tasks/."""

from collections.abc import Sequence

from pab.atlas.measured import Measurement
from pab.reporting.exports import markdown_table
from pab.site.markup import code, page, text
from pab.site.measured import measured_table
from pab.tasks import Split, Task, list_tasks


def task_pages(measurements: Sequence[Measurement]) -> dict[str, str]:
    return {
        f"tasks/{task.id}.md": _page(task, [row for row in measurements if row["task"] == task.id])
        for task in list_tasks()
    }


def _page(task: Task, measurements: Sequence[Measurement]) -> str:
    guessed = "the origin" if task.blind_target == "origin" else "whether an item is answerable"
    facts = {
        "Version": str(task.version),
        "Twins in a set": str(task.twins or "not twinned"),
        "Chance": task.chance and f"{task.chance:.2f}, for guessing {guessed}",
        "Families": ", ".join(map(code, task.generator.get("families", ()))),
        "Metrics": ", ".join(map(code, task.metrics)),
        "Floors": ", ".join(map(code, task.floors)),
    }
    return page(
        f"# {task.id}",
        f"**{text(task.question)}**",
        text(task.design),
        f"```sh\npab compare --task {task.id}\n```",
        "\n\n".join(f"{name}\n:   {value}" for name, value in facts.items() if value),
        "[Tasks](../tasks.md) explains twins and splits, and [Scoring](../scoring.md) the measures.",
        "## Splits",
        markdown_table(
            ["Split", "Sets", "Traces", "Comes from"], [_split(task, split) for split in task.splits]
        ),
        "## Measured by PAB",
        measured_table(measurements, "Defense", _card_link),
    )


def _split(task: Task, split: Split) -> list[str]:
    traces = task.trace_count(split)
    source = "the repository" if split.committed else "a build on use"
    return [
        code(split.name),
        f"{sum(split.sets):,}" if split.sets else "--",
        "--" if traces is None else f"{traces:,}",
        source + (f", checked against the digest {code(split.digest[:12])}" if split.digest else ""),
    ]


def _card_link(row: Measurement) -> str:
    return (
        f"[{text(row['defense'])}](../atlas/{row['card_id']}.md)" if row["card_id"] else text(row["defense"])
    )
