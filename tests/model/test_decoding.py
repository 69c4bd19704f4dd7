import math

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from promptslot.decoding import best_fillings, score_spans, span_probabilities
from promptslot_training.objective import log_total

word_scores = arrays(
    np.float64,
    st.tuples(st.integers(1, 5), st.integers(1, 3), st.just(3)),
    elements=st.floats(-8, 8),
)
seeded = settings(max_examples=60, derandomize=True, deadline=None)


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
    found = span_probabilities(score_spans(scores))
    assert found == pytest.approx(expected / sum(weights.values()), abs=1e-9)


@seeded
@given(word_scores)
def test_training_sums_over_the_same_readings(scores):
    total = log_total(torch.from_numpy(scores)[None]).item()
    assert total == pytest.approx(math.log(sum(weights_by_hand(scores).values())))


@seeded
@given(word_scores, st.sampled_from([1, 300]))
def test_fillings_come_in_order_and_never_overlap(scores, scale):
    done = -1
    for filling in best_fillings(score_spans(scores * scale)):
        assert done < filling.first <= filling.last
        assert 0 < filling.confidence <= 1
        done = filling.last


def test_one_blank_can_be_filled_twice():
    scores = np.full((3, 1, 3), 5.0)
    scores[1] = -20
    assert [f[:3] for f in best_fillings(score_spans(scores))] == [(0, 0, 0), (0, 2, 2)]


def test_low_scores_fill_nothing():
    assert best_fillings(score_spans(np.full((4, 2, 3), -9.0))) == []
