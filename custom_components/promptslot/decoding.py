"""From the network's scores to spans that do not overlap, each with its probability.

The model is a semi-Markov CRF. A segmentation is any set of non-overlapping spans, and its score is
the sum of theirs. A span's confidence is its marginal: the total probability of the segmentations
that contain it. Several messages are decoded at once, in numpy or, on a GPU, in torch.
"""

import sys
from collections.abc import Container, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = Any  # numpy's or torch's
Floats = NDArray[np.floating]
MASK_VALUE = -1e4  # a score that rules something out, and still fits half precision
MIN_CONFIDENCE = 0.01
_CONTENDER = 0.2
_REPEAT_COST = 3.0  # in log odds


class Filling(NamedTuple):
    """A blank filled with the words from `first` to `last`, both included."""

    blank: int
    first: int
    last: int
    confidence: float


class Posterior(NamedTuple):
    span_scores: Array  # [message, first word, last word, blank]
    probabilities: Array  # the marginal of each span, in the same shape
    log_partition: Array  # [message]: the log of the summed weights of all segmentations


def score_spans(word_scores: Array) -> Array:
    """Turn [message, word, blank, (starts, is inside, ends)] into [message, first, last, blank]."""
    xp = _library_of(word_scores)
    scores = xp.asarray(word_scores, dtype=xp.float64)
    starts, inside, ends = scores[..., 0], scores[..., 1], scores[..., 2]
    so_far = inside.cumsum(1)
    spans = (starts + inside - so_far)[:, :, None] + (ends + so_far)[:, None]
    backwards = _like(np.tri(scores.shape[1], k=-1, dtype=bool)[:, :, None], scores)
    return xp.where(backwards, MASK_VALUE, spans)


def forward_backward(span_scores: Array) -> Posterior:
    xp, (n_messages, n_words) = _library_of(span_scores), span_scores.shape[:2]
    peak = _at_least(xp.amax(span_scores, axis=3), 0)
    shares = xp.exp(_at_least(span_scores - peak[..., None], -200))
    # steps[i, j] is the weight of covering words i to j at once; a lone word may stay unlabelled.
    steps = xp.log(shares.sum(axis=3) + _like(np.eye(n_words), peak) * xp.exp(-peak)) + peak
    # Backwards is forwards over the message turned round, so one loop does both.
    steps = xp.concatenate([steps, xp.flip(steps, (1, 2)).swapaxes(1, 2)])
    reached = steps[:, 0] + 0  # [message, word]: the weight of all segmentations up to that word
    for n in range(1, n_words):
        reached[:, n:] = xp.logaddexp(reached[:, n:], reached[:, n - 1 : n] + steps[:, n, n:])
    earlier = xp.concatenate([reached[:, :1] * 0, reached[:, :-1]], axis=1)
    before = earlier[:n_messages] - reached[:n_messages, -1:]
    around = before[:, :, None] + xp.flip(earlier[n_messages:], (1,))[:, None]
    probabilities = shares * xp.exp(-_at_least(-around - peak, 0))[..., None]
    return Posterior(span_scores, probabilities, reached[:n_messages, -1])


def best_fillings(
    posterior: Posterior, lists: Sequence[Container[int]] = ()
) -> list[list[Filling]]:
    """Each message's likeliest spans that do not overlap, from left to right.

    A blank that is filled twice is often one value cut in two, so it has to prove itself again
    with a cost on each of its spans. `lists` has each message's blanks that are spared this.
    """
    span_scores, probabilities, _ = posterior
    fillings, costs = _likeliest(probabilities), {}
    for n, own in enumerate(fillings):
        spared = lists[n] if lists else ()
        blanks = [
            one.blank for one in own if one.confidence > _CONTENDER and one.blank not in spared
        ]
        if len(set(blanks)) < len(blanks):
            costs[n] = _REPEAT_COST * (np.bincount(blanks, minlength=span_scores.shape[3]) > 1)
    if costs:
        cost = _like(np.array(list(costs.values())), span_scores)[:, None, None]
        probabilities = forward_backward(span_scores[list(costs)] - cost).probabilities
        for n, own in zip(costs, _likeliest(probabilities), strict=True):
            fillings[n] = own
    return fillings


def _likeliest(probabilities: Array) -> list[list[Filling]]:
    likely = probabilities >= MIN_CONFIDENCE
    places = _library_of(likely).argwhere(likely).tolist()
    candidates = zip(probabilities[likely].tolist(), places, strict=True)
    chosen: list[list[Filling]] = [[] for _ in range(len(probabilities))]
    for confidence, (n, first, last, blank) in sorted(candidates, key=lambda one: -one[0]):
        if all(last < other.first or other.last < first for other in chosen[n]):
            chosen[n].append(Filling(blank, first, last, min(confidence, 1.0)))
    return [sorted(own, key=lambda filling: filling.first) for own in chosen]


def _at_least(array: Array, least: float) -> Array:
    """Old numpy's `clip` takes ten times as long on arrays this small."""
    return np.maximum(array, least) if isinstance(array, np.ndarray) else array.clamp(min=least)


def _library_of(array: Array) -> Any:
    return np if isinstance(array, np.ndarray) else sys.modules["torch"]


def _like(array: Array, other: Array) -> Array:
    """A numpy array, moved to where the other one lies."""
    xp = _library_of(other)
    return array if xp is np else xp.asarray(array, device=other.device)


def softmax(scores: Array) -> Array:
    """Over the last axis of a numpy array."""
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)
