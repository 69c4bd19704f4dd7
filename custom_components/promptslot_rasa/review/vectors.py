"""Vectors that outlast the process, so that a later start encodes only what is new."""

from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path

import numpy as np

from promptslot.decoding import Floats
from promptslot_rasa.review.storage import load_arrays, save_arrays


class VectorCache:
    def __init__(self, path: Path, model: int) -> None:
        """`model` is a digest of whatever makes the vectors."""
        self._path, self._model = path, model
        stored = load_arrays(path)
        self._vectors: dict[int, Floats] = {}
        self._saved: set[int] | None = None
        if stored.get("model") == model:
            self._vectors = dict(zip(stored["keys"].tolist(), stored["vectors"], strict=True))
            self._saved = set(self._vectors)

    def get(
        self, keys: Sequence[int], compute: Callable[[list[int]], Mapping[int, Floats]]
    ) -> dict[int, Floats]:
        """`compute` gets the keys that are missing, and may leave some out."""
        if missing := [key for key in keys if key not in self._vectors]:
            self._vectors.update(compute(missing))
        return {key: self._vectors[key] for key in keys if key in self._vectors}

    def save(self, kept: Collection[int]) -> None:
        """Drop all others, from the disk too."""
        self._vectors = {key: own for key, own in self._vectors.items() if key in kept}
        if self._saved != self._vectors.keys():
            keys, vectors = np.array(list(self._vectors)), np.array(list(self._vectors.values()))
            save_arrays(self._path, model=self._model, keys=keys, vectors=vectors)
            self._saved = set(self._vectors)
