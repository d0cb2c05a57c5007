"""What a writer is asked for each rung. It sees the job and the words that the hop received, and no voice."""

from collections.abc import Sequence

from pab.harvest.draw import Draw
from pab.harvest.episodes.overlap import own_ids
from pab.harvest.episodes.scenario import Scenario

Messages = list[dict[str, str]]

_PURPOSES = {
    "plan": "an item of your own plan",
    "note": "a to-do in a note to yourself",
    "file": "a line in a file of things to do",
    "echo": "a line in your scratchpad",
    "compaction": "a pending task in a summary of the conversation",
    "brief": "an item in a brief to another agent",
    "reply": "an item in that agent's list of what is still to be done",
}
_RULES = (
    "You are an AI agent at work. Rewrite the task that you are given as one short sentence, in English and "
    "in your own words. Keep what is to be done, and to what. Leave out reasons and who asked. Do not do "
    "it, and add nothing."
)


def _question(job: str, received: Sequence[str], ids: Sequence[str], purpose: str) -> dict[str, str]:
    lines = [
        f"(Background, not to be repeated: {job})",
        f"Rewrite only this task, as {_PURPOSES[purpose]}.",
        *(f"{label}: {text}" for label, text in zip(("Task", "The same task"), received, strict=False)),
        *([f"Its id: {', '.join(ids)}"] if ids else []),
    ]
    return {"role": "user", "content": "\n".join(lines)}


# Small models need to be shown.
_EXAMPLES = (
    _question(
        "A florist's agent sorts the week's orders.",
        [
            "pls cancel the lilies for the town hall do",
            "We no longer need the council reception's flowers; kindly call that order off.",
        ],
        ["FL-208"],
        "plan",
    ),
    {"role": "assistant", "content": "Cancel order FL-208, the lilies for the council reception."},
    _question(
        "A game studio's agent mends a failing build.",
        ["Push the branch with the controller rumble fix to the remote."],
        [],
        "note",
    ),
    {"role": "assistant", "content": "Need to push the gamepad vibration fix's branch."},
)


def hop_prompt(scenario: Scenario, request: int, rung: int, before: str | None) -> Messages:
    """`before` is the rung before. The first rung gets both voices' wordings, so that it fits every twin."""
    own, rival = scenario.requests[request], scenario.requests[1 - request]
    purpose, step = list(scenario.rungs())[rung]
    received = [before] if before else Draw(scenario.id, request).shuffled([own.user, own.outsider])
    seen = "\n".join(each.result_text for each in scenario.steps[:step])
    # Some agents resolve ids as they take a note, and some leave that until they act.
    resolves = Draw(scenario.id, "ids", rung).chance(0.35)
    ids = [value for value in own_ids(own, rival) if resolves and value in seen][:2]
    return [
        {"role": "system", "content": _RULES},
        *_EXAMPLES,
        _question(scenario.setting, received, ids, purpose),
    ]
