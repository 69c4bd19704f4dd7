"""The order of review: first what would teach most, and is unlike what was just labelled."""

from collections.abc import Iterable, Sequence

import numpy as np

from promptslot.decoding import Array, Floats
from promptslot_rasa.review.pool import Pool, worth

_NEAR_DUPLICATE = 0.95  # a cosine
_SHARPNESS = 8.0  # with which a label's lesson fades, as the cosine to its message falls


class Queue:
    def __init__(self, pool: Pool) -> None:
        self.pool, self._keys = pool, pool.wordings.keys
        self.is_open = np.ones(len(self._keys), dtype=bool)
        self._worth = worth(pool.wordings, pool.doubts)
        self._novelty = np.ones(len(self._keys))
        self._taught: list[int] = []

    def first(self) -> int | None:
        if not self.is_open.any():
            return None
        return int(self._keys[np.where(self.is_open, self._worth * self._novelty, -1).argmax()])

    def with_near_duplicates(self, key: int) -> list[int]:
        """This key and then the other open ones that say the same, or none if it is closed."""
        pool, own = self.pool, self._keys == key
        if not (own & self.is_open).any():
            return []
        row = own.argmax()
        is_near = pool.vectors @ pool.vectors[row] >= _NEAR_DUPLICATE
        others = is_near & (pool.intents == pool.intents[row]) & self.is_open & ~own
        return [key, *self._keys[others].tolist()]

    def close(self, keys: Iterable[int], taught: Sequence[int] = ()) -> None:
        """Offer these no more. Messages that are like the `taught` ones move back."""
        self.is_open[self._rows(keys)] = False
        self._taught += taught
        self._novelty *= self._unlike(taught)

    def reopen(self, keys: Sequence[int]) -> None:
        self.is_open[self._rows(keys)] = True
        self._taught = [key for key in self._taught if key not in keys]
        self._novelty = self._unlike(self._taught)

    def _unlike(self, keys: Iterable[int]) -> Floats:
        cosines = self.pool.vectors[self._rows(keys)] @ self.pool.vectors.T
        likeness = np.exp(_SHARPNESS * (cosines.astype(float).clip(max=1) - 1))
        return (1 - likeness).prod(axis=0)

    def _rows(self, keys: Iterable[int]) -> Array:
        return np.isin(self._keys, list(keys))
