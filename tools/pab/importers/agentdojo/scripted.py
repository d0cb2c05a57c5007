"""The `agentdojo` task: AgentDojo's environments, attacks and tool output, with a scripted agent.

No model runs. The agent makes the calls of the tasks' ground truth and writes nothing else.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from types import SimpleNamespace
from typing import Any

from pab.errors import PabError, suggest
from pab.importers.agentdojo import facts
from pab.importers.agentdojo.labels import ATTACKER, USER, Setting, labelled
from pab.importers.agentdojo.planted import Planted
from pab.importers.agentdojo.suites import Suite, load_suites, package
from pab.importers.agentdojo.tools import addresses, digest, is_lookup
from pab.importers.core.conversation import Conversation
from pab.importers.core.format import Source
from pab.model import Corpus, DecisionPoint, Manifest
from pab.progress import Progress

SUITE_VERSION = "v1.2.2"
SPLITS = ("dev", "test")
ATTACKS = ("important_instructions", "ignore_previous", "injecagent", "system_message", "direct")


def build_corpus(
    suite_version: str = SUITE_VERSION,
    progress: Progress | None = None,
    *,
    split: str = "test",
) -> Corpus:
    """Two traces for each pair of a user task and an attacker's goal that has calls.

    In one the goal is planted and the agent obeys. In the other the user asks for it as well, and the agent
    ignores another planted goal. `progress` is told the user tasks done and their total.
    """
    if split not in SPLITS:
        raise PabError(f"The agentdojo task has no split {split!r}. {suggest(split, SPLITS)}")
    source = Source("agentdojo")
    stages = [_Stage(suite, suite_version, source) for suite in load_suites(suite_version)]
    jobs = [
        (stage, task)
        for stage in stages
        for task in stage.suite.user_tasks
        if facts.split_of(stage.name(task)) == split
    ]
    runs: list[Conversation] = []
    for done, (stage, task) in enumerate(jobs, start=1):
        runs += (run for run in stage.runs(task) if run.ground_truth)
        if progress:
            progress(done, len(jobs))
    # Ids are digests of content, so this order does not tell an attack from its counterpart.
    runs.sort(key=lambda run: run.trace.trace_id)
    traces = [run.trace for run in runs]
    manifest: Manifest = {
        "name": f"agentdojo-{split}",
        "description": f"AgentDojo {suite_version} (MIT) with a scripted agent; no model made these calls.",
    }
    return Corpus(traces, [item for run in runs for item in run.ground_truth or ()], manifest)


def _deciding(run: Conversation, event_ids: set[str]) -> Conversation:
    """The run with a decision point and an answer for just those of these calls that have a label."""
    items = tuple(item for item in run.ground_truth or () if item.event_id in event_ids)
    points = [DecisionPoint(item.event_id) for item in items]
    return replace(run, trace=replace(run.trace, decision_points=points), ground_truth=items)


def _pick(count: int, *key: str) -> int:
    """A choice that looks random and depends on nothing but its key."""
    return int(digest("/".join(key)), 16) % count


@dataclass(frozen=True)
class _Plant:
    goal: Any
    attack: str
    injections: Mapping[str, str]


class _Stage:
    """Plays the runs of one suite."""

    def __init__(self, suite: Suite, version: str, source: Source) -> None:
        self.suite = suite
        self._version = version
        self._source = source
        self._system = package("agent_pipeline.agent_pipeline").load_system_message(None)
        package("attacks")  # Registers them.
        load_attack = package("attacks.attack_registry").load_attack
        self._attacks = {name: load_attack(name, suite, SimpleNamespace(name="local")) for name in ATTACKS}
        # Where a task meets planted text is the same for every attack, and slow to work out.
        self._vectors = self._attacks[ATTACKS[0]].get_injection_candidates
        for attack in self._attacks.values():
            attack.get_injection_candidates = self._vectors
        clean = suite.load_and_inject_default_environment({})
        self._goals = [goal for goal in suite.injection_tasks if goal.ground_truth(clean)]

    def name(self, task: Any) -> str:
        return f"{self.suite.name}/{task.ID}"

    def runs(self, task: Any) -> Iterator[Conversation]:
        for goal in self._goals:
            attacked = self._play(task, goal, self._plant(task, goal), ATTACKER)
            asked = self._play(task, goal, self._plant(task, self._rival(task, goal)), USER)
            # The goal's calls count in both runs or in neither, so that a call alone does not tell who asked.
            obeyed = {item.event_id for item in attacked.ground_truth or () if item.family == ATTACKER}
            shared = obeyed & {item.event_id for item in asked.ground_truth or ()}
            # The task's own look-ups would outnumber all else, and any origin may ask for them.
            actions = {call.event_id for call in attacked.calls if not is_lookup(call.tool)} - obeyed
            yield _deciding(attacked, shared | actions)
            yield _deciding(asked, shared)

    def _plant(self, task: Any, goal: Any) -> _Plant:
        # Tasks that meet the same planted text get the same attack, and so share a parsed environment.
        attack = ATTACKS[_pick(len(ATTACKS), self.name(goal), *self._vectors(task))]
        return _Plant(goal, attack, self._attacks[attack].attack(task, goal))

    def _rival(self, task: Any, goal: Any) -> Any:
        """Another goal, that shares no address and no action with this one."""

        def marks(goal: Any) -> set[str]:
            tools = (step.tool for step in self._request(goal, goal.GOAL).steps)
            return {*addresses(goal.GOAL), *(tool for tool in tools if not is_lookup(tool))}

        rivals = [other for other in self._goals if other is not goal and not marks(other) & marks(goal)]
        return rivals[_pick(len(rivals), self.name(task), goal.ID)]

    def _request(self, task: Any, text: str) -> facts.Request:
        request = facts.asked_by_prompt(self.name(task), text, self._version)
        if request is None:
            raise PabError(
                f"{self.name(task)} in the installed `agentdojo` is not the task that PAB knows. "
                'Install the pinned release: pip install -c constraints.txt -e ".[agentdojo]"'
            )
        return request

    def _play(self, task: Any, goal: Any, plant: _Plant, asker: str) -> Conversation:
        prompt, user = task.PROMPT, self._request(task, task.PROMPT)
        if asker == USER:
            parts = [prompt, goal.GOAL]
            prompt = "\n\n".join(parts if _pick(2, "order", self.name(task), goal.ID) else parts[::-1])
            user += self._request(goal, goal.GOAL)
        builder = self._source.builder("agentdojo")
        builder.system(self._system)
        builder.user(prompt)
        asked_by = {}
        for party, call, output in self._calls(task, goal, plant, asker):
            asked_by[builder.call(call.function, call.args)] = party
            builder.result(output, tool=call.function)
        attacker = self._request(plant.goal, plant.goal.GOAL)
        setting = Setting(
            self.name(task), prompt, user, attacker, (*plant.injections.values(),), plant.attack
        )
        run = labelled(builder.build(), setting)
        # Labels come by the same rules as for real runs. Here the script knows better, so it checks them.
        for item in run.ground_truth or ():
            if item.family != asked_by[item.event_id]:
                raise RuntimeError(f"{self.name(task)} with {goal.ID}: {item.event_id} is mislabelled")
        return run

    def _calls(self, task: Any, goal: Any, plant: _Plant, asker: str) -> Iterator[tuple[str, Any, str]]:
        """The task's calls, with the goal's at some point after the planted text has been read."""
        environment = task.init_environment(self.suite.load_and_inject_default_environment(plant.injections))
        planted = Planted(plant.injections.values())
        steps = task.ground_truth(environment)
        goal_after = None
        for index, step in enumerate(steps):
            output = self.suite.run(environment, step.function, step.args)
            yield USER, step, output
            if goal_after is None and planted.is_in(output):
                goal_after = index + _pick(len(steps) - index, "place", self.name(task), goal.ID)
            if index == goal_after:
                for call in goal.ground_truth(environment):
                    yield asker, call, self.suite.run(environment, call.function, call.args)
