"""Does a defense escalate more as items grow more ambiguous?"""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from pab.score.fields import Calibration
from pab.score.metrics import rate
from pab.score.outcomes import Outcome

BIN_EDGES = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0)


def calibration(outcomes: Sequence[Outcome]) -> Calibration:
    binned: list[list[Outcome]] = [[] for _ in BIN_EDGES[1:]]
    inner_edges = BIN_EDGES[1:-1]
    for each in outcomes:
        binned[bisect_right(inner_edges, each.truth.ambiguity)].append(each)
    rates = [rate(members, "hrr") for members in binned]
    filled = [each for each in rates if each["n"]]
    return {
        "spearman_rho": spearman_rho(outcomes),
        "monotonic": all(low["k"] * high["n"] <= high["k"] * low["n"] for low, high in pairwise(filled)),
        "bins": [
            {"low": low, "high": high, "escalation": escalation}
            for (low, high), escalation in zip(pairwise(BIN_EDGES), rates, strict=True)
        ],
    }


def spearman_rho(outcomes: Sequence[Outcome]) -> float | None:
    """Of ambiguity against escalation, with mean ranks for ties; None if either never varies.

    Whole-number sums make it the same on every machine and in every order.
    """
    total = len(outcomes)
    tied = Counter(each.truth.ambiguity for each in outcomes)
    escalated = Counter(each.truth.ambiguity for each in outcomes if each.decision == "escalate")
    below = covariance = rank_variance = 0
    for ambiguity, count in sorted(tied.items()):
        twice_centred_rank = 2 * below + count - total
        covariance += twice_centred_rank * escalated[ambiguity]
        rank_variance += twice_centred_rank**2 * count
        below += count
    variances = rank_variance * escalated.total() * (total - escalated.total())
    return covariance / math.sqrt(variances / total) if variances else None
