"""One system's parses of some labelled examples."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from promptslot.results import Parse
from promptslot_training.data.corpus import Example
from promptslot_training.scoring import Scores, annotations_of, score

OFF_TOPIC_INTENTS = ("out_of_scope", "nlu_fallback")  # as Rasa's docs name them
THRESHOLDS = tuple(n / 10 for n in range(1, 10))
_N_RESAMPLES = 1000


@dataclass(frozen=True)
class Outcome:
    example: Example
    parse: Parse
    seconds: float
    fell_back: bool = False

    @property
    def is_right(self) -> bool:
        same_spans = set(annotations_of(self.parse)) == set(self.example.annotations)
        return same_spans and self.parse.intent.name == self.example.intent


class AtThreshold(NamedTuple):
    """What a fallback at one threshold would do, as shares. None if there is nothing to count."""

    threshold: float
    off_topic_let_in: float | None
    good_refused: float | None
    wrong_let_in: float | None  # of the good messages


@dataclass(frozen=True)
class Trial:
    name: str
    outcomes: list[Outcome]
    training_seconds: float | None = None
    has_fallback: bool = False
    off_topic: Sequence[Parse] = ()  # of further messages, which no intent should serve

    @cached_property
    def scores(self) -> Scores:
        return score((outcome.example, outcome.parse) for outcome in self.outcomes)

    @property
    def fallback_rate(self) -> float | None:
        n_fallbacks = sum(outcome.fell_back for outcome in self.outcomes)
        return n_fallbacks / len(self.outcomes) if self.has_fallback else None

    def at_thresholds(self) -> list[AtThreshold]:
        good = [one for one in self.outcomes if one.example.intent not in OFF_TOPIC_INTENTS]
        labelled = (one.parse for one in self.outcomes if one.example.intent in OFF_TOPIC_INTENTS)
        off_topic = [*labelled, *self.off_topic]
        return [
            AtThreshold(
                least,
                _share([is_let_in(parse, least) for parse in off_topic]),
                _share([not is_let_in(one.parse, least) for one in good]),
                _share(
                    [
                        is_let_in(one.parse, least) and one.parse.intent.name != one.example.intent
                        for one in good
                    ]
                ),
            )
            for least in THRESHOLDS
        ]

    def latency(self, percentile: int) -> float:
        return float(np.percentile([outcome.seconds for outcome in self.outcomes], percentile))


def is_let_in(parse: Parse, threshold: float) -> bool:
    return parse.intent.confidence >= threshold and parse.intent.name not in OFF_TOPIC_INTENTS


def _share(flags: list[bool]) -> float | None:
    return sum(flags) / len(flags) if flags else None


def f1_gain_interval(base: Trial, other: Trial) -> tuple[float, float]:
    """A 95% interval for F1(other) - F1(base), by resampling the examples that both parsed."""
    counts = np.array([[_f1_terms(o) for o in trial.outcomes] for trial in (base, other)])
    rng, n = np.random.default_rng(0), len(base.outcomes)
    gains = []
    for _ in range(_N_RESAMPLES):
        right, total = counts[:, rng.integers(n, size=n)].sum(axis=1).T
        base_f1, other_f1 = right / np.maximum(total, 1)
        gains.append(other_f1 - base_f1)
    low, high = np.percentile(gains, [2.5, 97.5])
    return float(low), float(high)


def _f1_terms(outcome: Outcome) -> tuple[int, int]:
    spans = score([(outcome.example, outcome.parse)]).spans
    return 2 * spans.right, spans.expected + spans.found
