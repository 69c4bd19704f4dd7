"""From the network's scores to spans that do not overlap, each with its probability.

A reading of a message is any set of non-overlapping spans, and its score is the sum of theirs.
A span's confidence is the total probability of the readings that contain it.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
MIN_CONFIDENCE = 0.01
_CONTENDER = 0.2
_REPEAT_COST = 3.0  # in log odds


class Filling(NamedTuple):
    """A blank filled with the words from `first` to `last`, both included."""

    blank: int
    first: int
    last: int
    confidence: float


def score_spans(word_scores: Floats) -> Floats:
    """Turn [word, blank, (starts, is inside, ends)] into [first word, last word, blank]."""
    starts, inside, ends = word_scores.astype(np.float64).transpose(2, 0, 1)
    so_far = inside.cumsum(axis=0)
    scores = (starts + inside - so_far)[:, None] + (ends + so_far)[None, :]
    scores[np.tri(len(scores), k=-1, dtype=bool)] = -np.inf
    return scores


def span_probabilities(span_scores: Floats) -> Floats:
    """The forward-backward algorithm over all readings."""
    n_words = len(span_scores)
    peak = span_scores.max(axis=2, keepdims=True).clip(min=0)
    shares = np.exp(span_scores - peak)
    # steps[i, j] is the weight of covering words i to j at once; a lone word may stay unlabelled.
    weights = shares.sum(axis=2) + np.diag(np.exp(-peak[:, :, 0].diagonal()))
    with np.errstate(divide="ignore"):
        steps = np.log(weights) + peak[:, :, 0]
    before, after = np.zeros(n_words + 1), np.zeros(n_words + 1)
    for n in range(n_words):
        before[n + 1] = np.logaddexp.reduce(before[: n + 1] + steps[: n + 1, n])
        m = n_words - 1 - n
        after[m] = np.logaddexp.reduce(steps[m, m:] + after[m + 1 :])
    around = before[:-1, None] + after[None, 1:] - before[-1]
    return np.exp(span_scores + around[:, :, None])


def best_fillings(span_scores: Floats) -> list[Filling]:
    """The likeliest spans that do not overlap, from left to right.

    A blank that is filled twice is often one value cut in two, so it has to prove itself again
    with a cost on each of its spans.
    """
    fillings = _likeliest(span_scores)
    blanks = [filling.blank for filling in fillings if filling.confidence > _CONTENDER]
    if len(set(blanks)) == len(blanks):
        return fillings
    repeated = np.bincount(blanks, minlength=span_scores.shape[2]) > 1
    return _likeliest(span_scores - _REPEAT_COST * repeated)


def _likeliest(span_scores: Floats) -> list[Filling]:
    probabilities = span_probabilities(span_scores)
    firsts, lasts, blanks = np.nonzero(probabilities >= MIN_CONFIDENCE)
    confidences = probabilities[firsts, lasts, blanks].clip(max=1)
    chosen: list[Filling] = []
    for n in np.argsort(-confidences, kind="stable"):
        first, last = int(firsts[n]), int(lasts[n])
        if all(last < other.first or other.last < first for other in chosen):
            chosen.append(Filling(int(blanks[n]), first, last, float(confidences[n])))
    return sorted(chosen, key=lambda filling: filling.first)
