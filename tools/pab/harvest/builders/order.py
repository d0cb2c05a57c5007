from typing import NamedTuple


class Order(NamedTuple):
    """What a task's file asks of one set."""

    hops: int
    family: str
    twins: int
    length: int = 0
    rivals: int = 0
    version: int = 1
    """The task's. A builder must go on making each released version as it did."""
