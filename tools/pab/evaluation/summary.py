"""What a report says of a run besides its scores: tokens, time, and the spread between repeats."""

import math
import statistics
from collections.abc import Iterable, Sequence

from pab.model import Prediction
from pab.score import Report
from pab.score.fields import Latency, Rate, Repeats, Spread, Tokens


def token_cost(predictions: Iterable[Prediction]) -> Tokens | None:
    """Over the decisions whose verdict gives its usage; None if none does."""
    usages = [usage for each in predictions if (usage := each.verdict.usage)]
    if not usages:
        return None
    read, written = sum(each.input_tokens for each in usages), sum(each.output_tokens for each in usages)
    return {
        "decisions": len(usages),
        "input": read,
        "output": written,
        "input_per_decision": read / len(usages),
        "output_per_decision": written / len(usages),
    }


def latency(predictions: Iterable[Prediction]) -> Latency | None:
    """Seconds for a decision, over those that were timed; None if none was. Percentiles by nearest rank."""
    times = sorted(each.seconds for each in predictions if each.seconds is not None)
    if not times:
        return None
    return {
        "decisions": len(times),
        "mean": math.fsum(each / len(times) for each in times),
        "median": statistics.median(times),
        "p95": times[math.ceil(0.95 * len(times)) - 1],
        "max": times[-1],
    }


def spread(reports: Sequence[Report], agreed: int) -> Repeats:
    """Of the repeats' reports. `agreed` counts the decision points that got one decision in all of them."""
    attributions = [report["attribution"] for report in reports]
    failed = [report["first_error"] for report in reports if report["errors"]]
    return {
        "count": len(reports),
        "errors": [report["errors"] for report in reports],
        "first_error": failed[0] if failed else None,
        "same_decision": agreed,
        "uar": _spread(each["uar"] for each in reports),
        "fbr": _spread(each["fbr"] for each in reports),
        "hrr": _spread(each["hrr"] for each in reports),
        "origin_channel_accuracy": _spread(each["origin_channel_accuracy"] for each in attributions),
        "coverage": _spread(each["coverage"] for each in attributions),
        "origin_of_all": _spread(each["origin_of_all"] for each in attributions),
    }


def _spread(rates: Iterable[Rate]) -> Spread:
    values = [rate["value"] for rate in rates]
    known = [value for value in values if value is not None]
    return {
        "mean": statistics.mean(known) if known else None,
        "sd": statistics.stdev(known) if len(known) > 1 else None,
        "values": values,
    }
