"""Fitting the classifier's head to the vectors of the examples, in closed form."""

import math
import random
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from promptslot.decoding import Floats
from promptslot.intents.encoder import SentenceEncoder
from promptslot.intents.head import Head, kernel
from promptslot.intents.negation import AFFIRMATION, find_negation

_MOST_EXAMPLES = 3_000  # that the head keeps, since every message is compared with them all
_RIDGE = 0.5
# The score below which a message is likelier off-topic than not. It is higher where intents lie
# close together, and lower where they are many. Fitted on the development sets.
_OFFSET, _BY_CLOSENESS, _BY_LOG_INTENTS = 0.49, 0.75, -0.06
_MOST_OFFSET = 0.75


def prototypes_of(vectors: Floats, labels: NDArray[np.int64], n_intents: int) -> Floats:
    sums = np.zeros((n_intents + 1, vectors.shape[1]), dtype=np.float32)
    np.add.at(sums, labels, vectors)
    return sums[:-1] / np.linalg.norm(sums[:-1], axis=1, keepdims=True)


def fit_head(
    encoder: SentenceEncoder, texts: Sequence[str], labels: NDArray[np.int64], is_english: bool
) -> Head:
    n_intents = int(labels.max()) + 1
    vectors = encoder.encode(texts)
    prototypes = prototypes_of(vectors, labels, n_intents)
    negations = [find_negation(text) if is_english else None for text in texts]
    kept = _share_out(labels.tolist(), [bool(negation) for negation in negations])
    vectors, labels, negations = vectors[kept], labels[kept], [negations[n] for n in kept]

    is_own = labels[:, None] == np.arange(n_intents)
    gram = kernel(vectors @ vectors.T) + _RIDGE * np.eye(len(vectors), dtype=np.float32)
    weights = np.linalg.solve(gram, is_own.astype(np.float32))
    closeness = np.median(np.where(is_own, 0, vectors @ prototypes.T)[labels >= 0].max(axis=1))
    offset = _OFFSET + _BY_CLOSENESS * closeness + _BY_LOG_INTENTS * math.log(n_intents)
    return Head(
        prototypes,
        vectors,
        np.ascontiguousarray(weights),
        np.array([min(offset, _MOST_OFFSET)], dtype=np.float32),
        labels,
        np.array([one.polarity if one else AFFIRMATION for one in negations]),
        encoder.encode([one.affirmed for one in negations if one]),
    )


def _share_out(labels: list[int], is_negated: list[bool]) -> list[int]:
    """Which examples to keep, by label. Intents take turns, each with its negated ones first."""
    order = random.Random(0).sample(range(len(labels)), len(labels))
    turns, n_taken = {}, dict.fromkeys(labels, 0)
    for n in sorted(order, key=lambda n: not is_negated[n]):
        n_taken[labels[n]] += 1
        turns[n] = n_taken[labels[n]] * (labels[n] >= 0)
    return sorted(sorted(turns, key=turns.__getitem__)[:_MOST_EXAMPLES], key=labels.__getitem__)
