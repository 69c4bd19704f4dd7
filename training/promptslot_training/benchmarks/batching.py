"""Batches of rows of similar length, which need little padding."""

import random
from collections.abc import Sequence, Sized

# With more, a batch would hold one kind of row, such as the paper's questions, which are shorter.
_BATCHES_SORTED_TOGETHER = 8


def by_length(rows: Sequence[Sized], size: int = 48) -> list[list[int]]:
    """The rows' indices, in batches from the shortest to the longest."""
    order = sorted(range(len(rows)), key=lambda n: len(rows[n]))
    return [order[start : start + size] for start in range(0, len(order), size)]


def shuffled_batches(rows: Sequence[Sized], size: int, rng: random.Random) -> list[list[int]]:
    """The rows' indices, in the batches of one epoch of training."""
    order, batches = rng.sample(range(len(rows)), len(rows)), []
    for start in range(0, len(rows), size * _BATCHES_SORTED_TOGETHER):
        pool = order[start : start + size * _BATCHES_SORTED_TOGETHER]
        batches += [[pool[n] for n in batch] for batch in by_length([rows[n] for n in pool], size)]
    return rng.sample(batches, len(batches))
