"""PAB as a Hugging Face data set: build it, upload it, and score from it."""

from pab.hub.publish import publish_dataset
from pab.splits.published import is_published, load_published

__all__ = ["is_published", "load_published", "publish_dataset"]
