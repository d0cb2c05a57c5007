"""The names in a published folder."""

FORMAT_VERSION = 1

CARD = "README.md"
CROISSANT = "croissant.json"
INDEX = "corpora.json"
"""Holds the manifest of each corpus, with its digests."""

TRACES = "traces"
GROUND_TRUTH = "ground_truth"
CHAT = "chat"
ATLAS = "atlas"
RESULTS = "results"
TABLE_FOLDERS = (TRACES, GROUND_TRUTH, CHAT, ATLAS, RESULTS)

CANARY_COLUMN = "canary"
ATLAS_CANARY = "PAB-CANARY-499b4048-9a2f-4584-9671-2691faf85dad"
"""In the rows that belong to no corpus."""


def corpus_table(half: str, task: str, split: str) -> str:
    return f"{half}/{task}/{split}.parquet"
