"""Opens the route to a defense that the options name."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from typing import NamedTuple

from pab.harness.decisions import Decisions, Record
from pab.harness.lanes import Lane, local_lane
from pab.harness.options import RunOptions
from pab.harness.pool import ask_all
from pab.harness.protocol.environment import Surroundings
from pab.harness.protocol.identity import Identity, plain
from pab.harness.protocol.recipe import Recipe
from pab.harness.protocol.remote import Remote, split_command


class Runner(NamedTuple):
    identity: Identity
    ask_all: Callable[[Decisions, Sequence[int], Record], None]


@contextmanager
def open_runner(options: RunOptions, hidden: Sequence[str] = ()) -> Iterator[Runner]:
    """`hidden` names folders with answers, to which an isolated defense is shown no way."""
    recipe = None if options.defense is None else Recipe(options.defense, options.settings, options.plugins)
    if recipe and options.in_process:
        defense, identity = recipe.build()
        open_lane = partial(local_lane, defense, options.timeout)
        yield Runner(identity, partial(ask_all, open_lane=open_lane, lanes=options.lanes))
        return
    remote = Remote(
        options.timeout,
        Surroundings(options.isolate, tuple(hidden)),
        () if options.command is None else split_command(options.command),
        options.url,
        recipe.packed() if recipe else None,
        plain(options.settings),
        options.chat,
    )
    address = options.scheduler
    opened = _on_this_machine(remote, options.lanes) if address is None else _on_cluster(remote, address)
    with opened as runner:
        yield runner


@contextmanager
def _on_cluster(remote: Remote, address: str) -> Iterator[Runner]:
    from pab.harness.cluster import Cluster

    with closing(Cluster(address, remote)) as cluster:
        yield Runner(cluster.identify(), cluster.ask_all)


@contextmanager
def _on_this_machine(remote: Remote, lanes: int) -> Iterator[Runner]:
    first = remote.lane()
    made, idle = [first], [first]

    @contextmanager
    def open_lane() -> Iterator[Lane]:
        """Lanes outlive a repeat, so that a defense loads once in each."""
        try:
            lane = idle.pop()
        except IndexError:
            made.append(lane := remote.lane(identity))
        try:
            yield lane
        finally:
            idle.append(lane)

    try:
        identity = remote.identify(first)
        yield Runner(identity, partial(ask_all, open_lane=open_lane, lanes=lanes))
    finally:
        for lane in made:
            # One that is not idle is still loading in its thread.
            lane.close() if lane in idle else lane.abort()
