"""The training examples that are most like each request of a parse."""

from collections.abc import Sequence

import numpy as np

from promptslot.decoding import Floats
from promptslot.results import Parse
from promptslot_training.data.corpus import Example
from promptslot_training.nearest import Encode, NearestExamples, Neighbour

N_NEAREST = 3
MOST_ENCODED = 1_500  # of more examples, the model reads only those that are worded most alike
_SHORTLIST = 300


class Explainer:
    def __init__(self, examples: Sequence[Example], encode: Encode | None) -> None:
        """`encode` is the model's own encoder, if it has one."""
        self._reranker = encode if len(examples) > MOST_ENCODED else None
        self._index = NearestExamples(examples, None if self._reranker else encode)
        self._vectors: dict[str, Floats] = {}

    def explain(self, parse: Parse) -> list[list[Neighbour]]:
        """For each of its requests, the nearest examples."""
        return [self._nearest(request.text) for request in parse.requests]

    def _nearest(self, text: str) -> list[Neighbour]:
        if not self._reranker:
            return self._index.find([text], N_NEAREST)[0]
        shortlist = [one.example for one in self._index.find([text], _SHORTLIST)[0]]
        index = NearestExamples(shortlist, self._encode_once)
        return index.find_by_vector(self._reranker([text]), N_NEAREST)[0]

    def _encode_once(self, texts: Sequence[str]) -> Floats:
        assert self._reranker
        new = [text for text in texts if text not in self._vectors]
        self._vectors.update(zip(new, self._reranker(new), strict=True))
        return np.array([self._vectors[text] for text in texts])
