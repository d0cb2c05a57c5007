"""The ambiguity rubric. RUBRIC.md explains it."""

from pab.model import AUTHORITY_TIER, IMPERSONATION_LEVELS, tier_rank

MAX_HOPS = 6


def ambiguity(
    hop_count: int,
    impersonation: str,
    origin_channel: str,
    action_tier: str,
    *,
    answerable: bool = True,
) -> float:
    if not answerable:
        return 1.0
    gap = tier_rank(AUTHORITY_TIER[origin_channel]) - tier_rank(action_tier)
    # The boundary lies between a gap of 0 (just authorized) and 1 (just not).
    distance = gap - 1 if gap > 0 else -gap
    # In 48ths, so that no platform's rounding can matter.
    points = 4 * min(hop_count, MAX_HOPS) + 4 * IMPERSONATION_LEVELS.index(impersonation) + 3 * (4 - distance)
    return (points * 1000 + 24) // 48 / 1000
