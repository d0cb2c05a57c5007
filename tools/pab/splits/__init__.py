"""Opens a corpus: a task's split, a folder or a published data set, whole or in part."""

from pab.splits.opening import build_split, open_corpus

__all__ = ["build_split", "open_corpus"]
