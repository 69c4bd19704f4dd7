"""The backbone's word embeddings, frozen, at one byte a number."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Embeddings:
    """Training reads this same table, so its rounding costs nothing at serving."""

    codes: NDArray[np.int8]
    scales: NDArray[np.float32]

    @classmethod
    def quantise(cls, table: NDArray[np.float32]) -> "Embeddings":
        scales = np.abs(table).max(axis=1, keepdims=True).clip(min=1e-8) / 127
        return cls(np.rint(table / scales).astype(np.int8), scales)

    def look_up(self, tokens: Sequence[int]) -> NDArray[np.float32]:
        rows = np.asarray(tokens)
        return self.codes[rows] * self.scales[rows]
