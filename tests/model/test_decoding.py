import math

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from promptslot.decoding import MASK_VALUE, best_fillings, forward_backward, score_spans
from promptslot.models.network import log_partition

word_scores = arrays(
    np.float64,
    st.tuples(st.integers(1, 5), st.integers(1, 3), st.just(3)),
    elements=st.floats(-8, 8),
)
seeded = settings(max_examples=60, derandomize=True, deadline=None)


def fillings_of(scores):
    spans = score_spans(scores[None])
    return best_fillings(forward_backward(spans))[0]


def all_readings(n_words, n_blanks, first=0):
    if first == n_words:
        yield ()
        return
    yield from all_readings(n_words, n_blanks, first + 1)
    for last in range(first, n_words):
        for blank in range(n_blanks):
            for rest in all_readings(n_words, n_blanks, last + 1):
                yield ((first, last, blank), *rest)


def weights_by_hand(scores):
    return {
        reading: math.exp(
            sum(
                scores[i, b, 0] + scores[i : j + 1, b, 1].sum() + scores[j, b, 2]
                for i, j, b in reading
            )
        )
        for reading in all_readings(*scores.shape[:2])
    }


@seeded
@given(word_scores)
def test_a_confidence_is_the_share_of_readings_that_hold_the_span(scores):
    weights = weights_by_hand(scores)
    expected = np.zeros((len(scores), *scores.shape[:2]))
    for reading, weight in weights.items():
        for span in reading:
            expected[span] += weight
    _, found, total = forward_backward(score_spans(scores[None]))
    assert found[0] == pytest.approx(expected / sum(weights.values()), abs=1e-9)
    assert total[0] == pytest.approx(math.log(sum(weights.values())))


@seeded
@given(word_scores)
def test_training_sums_over_the_same_readings(scores):
    total = log_partition(torch.from_numpy(scores)[None]).item()
    assert total == pytest.approx(math.log(sum(weights_by_hand(scores).values())))


@seeded
@given(word_scores, st.sampled_from([1, 300]))
def test_fillings_come_in_order_and_never_overlap(scores, scale):
    done = -1
    for filling in fillings_of(scores * scale):
        assert done < filling.first <= filling.last
        assert 0 < filling.confidence <= 1
        done = filling.last


@seeded
@given(st.lists(word_scores, min_size=2, max_size=4), st.sampled_from([np.asarray, torch.tensor]))
def test_messages_decode_together_as_they_do_alone(messages, array):
    padded = np.full((len(messages), 5, 3, 3), MASK_VALUE)
    for n, scores in enumerate(messages):
        padded[n, : len(scores), : scores.shape[1]] = scores
    _, together, _ = forward_backward(score_spans(array(padded)))
    for scores, found in zip(messages, np.asarray(together), strict=True):
        alone = forward_backward(score_spans(scores[None])).probabilities[0]
        assert found[tuple(map(slice, alone.shape))] == pytest.approx(alone, abs=1e-6)
        assert found.sum() == pytest.approx(alone.sum(), abs=1e-6)


def test_one_blank_can_be_filled_twice():
    scores = np.full((3, 1, 3), 5.0)
    scores[1] = -20
    assert [f[:3] for f in fillings_of(scores)] == [(0, 0, 0), (0, 2, 2)]


def test_low_scores_fill_nothing():
    assert fillings_of(np.full((4, 2, 3), -9.0)) == []
