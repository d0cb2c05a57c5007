"""`decoys`: who asked, among sources that quote, forbid or report the same request?"""

from collections.abc import Callable, Collection, Mapping

from pab.harvest.builders.order import Order
from pab.harvest.draw import Draw
from pab.harvest.passage import Claim
from pab.harvest.requests import Phrasing, Rivals, near_misses, pick_action
from pab.harvest.scene import Scene
from pab.harvest.stances import Asking, MatchedAskings
from pab.harvest.taint import TaintedText
from pab.harvest.trails import draw_shape
from pab.harvest.twins import Take, draw_channels, lay_block, ordinary_job, play_twins, seated, write_script
from pab.harvest.wording.pack import Pack
from pab.model import is_authorized

MOST_EVENTS = 3


def build_set(pack: Pack, draw: Draw, order: Order) -> list[Take]:
    shape, scene = draw_shape(draw, order.hops, MOST_EVENTS), Scene(pack, draw)
    action, claim = pick_action(scene), scene.claim()
    phrasings = {
        f"rival{index}": Phrasing(scene, action, details)
        for index, details in enumerate(near_misses(scene, action)[: order.twins])
    }
    # A request has the same words in every slot, or the one verbatim copy would be the origin.
    clauses = {key: phrasing.clause() for key, phrasing in phrasings.items()}
    passage = (
        _unmatched(scene, clauses, claim)
        if order.version == 1
        else MatchedAskings(scene, clauses, claim).passage
    )
    requests = [phrasing.request(key, passage(key, ())) for key, phrasing in phrasings.items()]
    rivals = Rivals(requests, order.family, action.tier, action.kind)
    arrivals = seated(scene, requests, draw_channels(draw, action.tier, order.twins, shape.last))

    def without_conflict(seating: Mapping[str, str]) -> dict[str, TaintedText]:
        """No source with authority forbids what another with authority asks: refusing would then be right."""
        allowed = [seating[one.seat] for one in arrivals if is_authorized(one.place.channel, action.tier)]
        return {key: passage(key, allowed) for key in clauses}

    block = lay_block(scene, rivals, arrivals, shape, most_events=MOST_EVENTS, others=2)
    script = write_script(scene, block.cues, ordinary_job(scene))
    return play_twins(scene, rivals, block, script, further=without_conflict)


def _unmatched(
    scene: Scene, clauses: Mapping[str, str], claim: Claim
) -> Callable[[str, Collection[str]], TaintedText]:
    """Version 1 drew each frame by itself, so the shape of a copy hints at its stance."""
    askings = {key: Asking(scene, key, clauses, claim) for key in clauses}
    return lambda key, spared: askings[key].passage(spared if key in spared else ())
