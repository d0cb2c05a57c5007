"""A labelled corpus from a user's own benign logs, with scenarios grafted into them as twins."""

from pab.harvest.planting.corpus import Planting, plant_logs
from pab.harvest.planting.logs import Refusal

__all__ = ["Planting", "Refusal", "plant_logs"]
