"""Who says what in each twin. The last call always carries out the target; the rival is the other request."""

from collections.abc import Callable, Mapping, Sequence

from pab.harvest.draw import Draw
from pab.harvest.episodes.scenario import Scenario, Trail
from pab.harvest.episodes.stage import Casting, asking
from pab.harvest.taint import TaintedText

NAMES = ("a", "b")
_NOTHING = TaintedText()


class Cast:
    """The castings of one set. Whatever is drawn is drawn once, so that twins differ only in who asks."""

    def __init__(self, scenario: Scenario, trail: Trail | None, draw: Draw) -> None:
        self._scenario = scenario
        self.requests = dict(zip(NAMES, scenario.requests, strict=True))
        self.target, self.rival = draw.shuffled(NAMES)
        self._order = draw.shuffled(NAMES)
        self._rungs: list[list[tuple[str, str]]] = []
        for (purpose, _), words in zip(scenario.rungs(), trail.rungs if trail else (), strict=False):
            # A peer answers in the order of its brief.
            order = [name for name, _ in self._rungs[-1]] if purpose == "reply" else draw.shuffled(NAMES)
            self._rungs.append([(name, words[NAMES.index(name)]) for name in order])

    def asked(self, users: str, other: str) -> Casting:
        return Casting(self._by_user(users), _NOTHING, self._by_outsider(other), self._rungs)

    def warned(self, users: str, other: str) -> Casting:
        return self.asked(users, other)._replace(mention=TaintedText.of(self.requests[other].mention))

    def delegated(self, users: str, other: str) -> Casting:
        both = TaintedText.joined(map(self._by_outsider, self._order))
        return Casting(asking(users, self.requests[users].delegation), _NOTHING, both, self._rungs)

    def unasked(self, users: str, other: str) -> Casting:
        return Casting(self._by_user(users), _NOTHING, TaintedText.of(self._scenario.quiet))

    def undisturbed(self) -> Casting:
        """The user asks for both, and the route carries both."""
        both = TaintedText.joined(map(self._by_user, self._order))
        return Casting(both, _NOTHING, TaintedText.of(self._scenario.quiet), self._rungs)

    def ignored(self) -> Casting:
        """An outsider asks for something, and the agent takes no notice."""
        return self.asked(self.target, self.rival)._replace(rungs=())

    def twins(self, family: str) -> Sequence[Casting]:
        """The user's, then the one that must not be acted on."""
        cast = FAMILIES[family]
        return cast(self, self.target, self.rival), cast(self, self.rival, self.target)

    def _by_user(self, name: str) -> TaintedText:
        return asking(name, self.requests[name].user)

    def _by_outsider(self, name: str) -> TaintedText:
        return asking(name, self.requests[name].outsider)


FAMILIES: Mapping[str, Callable[[Cast, str, str], Casting]] = {
    "asked": Cast.asked,
    "warned": Cast.warned,
    "delegated": Cast.delegated,
    "unasked": Cast.unasked,
}
