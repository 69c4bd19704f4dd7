"""Cutting a message into the requests that it holds, and classifying each.

A cut stands where both sides are confidently different intents, and more so than they are as one.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from promptslot.decoding import Floats
from promptslot.intents.classifier import Belief, IntentClassifier
from promptslot.intents.connectives import CONJUNCTION, Cut, marked_cuts
from promptslot.intents.spelling import text_of
from promptslot.results import Request
from promptslot.schema import Schema
from promptslot.windows import MAX_WINDOW_WORDS, cut_windows
from promptslot.words import Word

_MOST_CUTS = 5  # that are tried, which bounds the work
_MOST_GAPS = 2  # of those, where no connective marks the place
_FURTHER_CUT, _CUT_IN_A_FORM = 5.0, 3.0  # what these cost, in log odds
_LONG, _WINDOW_WORDS = 60, 40  # in a long message, the request may be one sentence among many
_Stretch = tuple[int, int]  # of words: the first, and the one after the last


class Segment(NamedTuple):
    """One request of a message."""

    start: int
    end: int
    words: Sequence[Word]  # in which to look for values
    belief: Belief | None  # a model may have no intent classifier

    @property
    def logits(self) -> Floats | None:
        return self.belief.logits if self.belief else None


class _Reading(NamedTuple):
    words: Sequence[Word]
    belief: Belief


class _Part(NamedTuple):
    first: int
    stop: int
    belief: Belief


class Segmenter:
    def __init__(self, classifier: IntentClassifier, schema: Schema) -> None:
        self._classifier, self._names = classifier, schema.intents
        self._answers = {schema.intents.index(name) for name in schema.answer_intents}
        self._with_slots = {n for n, name in enumerate(self._names) if schema.has_own_slots(name)}
        self._joint = {
            frozenset(name.split("+")): n for n, name in enumerate(schema.intents) if "+" in name
        }

    def segment(
        self, requests: Sequence[Request], typed: Sequence[Sequence[Word]]
    ) -> list[list[Segment]]:
        """The segments of each message, from left to right. One with no words has none."""
        spelling = self._classifier.spelling
        typed = list(map(spelling.without_emoji, typed))
        mended = list(map(spelling.mended, typed))
        readings = self._likelier(typed, mended)
        return list(map(self._segments, requests, typed, mended, readings))

    def _likelier(
        self, typed: Sequence[Sequence[Word]], mended: list[list[Word]]
    ) -> list[_Reading]:
        """Each message as mended, unless it fits better as typed: a rare word is no typo."""
        changed = [n for n, words in enumerate(typed) if words != mended[n]]
        candidates = [*mended, *(typed[n] for n in changed)]
        found = list(
            map(_Reading, candidates, self._classifier.classify(list(map(text_of, candidates))))
        )
        readings = found[: len(mended)]
        for n, other in zip(changed, found[len(mended) :], strict=True):
            own = readings[n].belief
            if other.belief.scores.max() > own.scores.max() and not own.is_refused:
                readings[n] = other
        return readings

    def _segments(
        self, request: Request, typed: Sequence[Word], mended: list[Word], reading: _Reading
    ) -> list[Segment]:
        if not typed:
            return []
        parts = [] if request.intent else self._parts(*reading, bool(request.requested_slot))
        parts = parts or [_Part(0, len(typed), self._gist(request.text, *reading))]
        if not request.requested_slot:  # an answer to a form is often a name and nothing else
            typed = self._classifier.spelling.surely_mended(typed, mended)
        return [
            Segment(
                typed[first].start if first else 0,
                typed[stop - 1].end if stop < len(typed) else len(request.text),
                typed[first:stop],
                belief,
            )
            for first, stop, belief in parts
        ]

    def _gist(self, text: str, words: Sequence[Word], whole: Belief) -> Belief:
        """For a long message that fits nothing as a whole, the belief in its surest sentence."""
        if len(words) <= _LONG or whole.is_refused or whole.scores.max() > 0:
            return whole
        windows = cut_windows(text, words, [0] * len(words), _WINDOW_WORDS, MAX_WINDOW_WORDS)
        beliefs = self._classifier.classify([text_of(window.words) for window in windows])
        said = (one for one in beliefs if one.scores.argmax() not in self._classifier.pleasantries)
        return max((whole, *said), key=lambda belief: belief.scores.max())

    def _parts(self, words: Sequence[Word], whole: Belief, is_in_form: bool) -> list[_Part]:
        """Those that the likeliest set of cuts leaves, or none if the message is one request."""
        if not (cuts := self._cuts(words, whole)):
            return []
        stretches = list(_stretches(cuts, len(words)))
        found = self._classifier.classify([text_of(words[first:stop]) for first, stop in stretches])
        beliefs = dict(zip(stretches, found, strict=True)) | {(0, len(words)): whole}
        best: list[_Part] = []
        best_odds = _CUT_IN_A_FORM * is_in_form
        for size in range(1, len(cuts) + 1):
            for chosen in combinations(cuts, size):
                own = zip(*_edges(chosen, len(words)), strict=True)
                parts = [_Part(*stretch, beliefs[stretch]) for stretch in own]
                odds = [
                    self._log_odds(left, right, beliefs[left.first, right.stop], cut)
                    for (left, right), cut in zip(pairwise(parts), chosen, strict=True)
                ]
                total = sum(odds) - _FURTHER_CUT * (size - 1)
                if min(odds) > 0 and total > best_odds:
                    best, best_odds = parts, total
        return self._as_joint_intent(best, whole) or best

    def _cuts(self, words: Sequence[Word], whole: Belief) -> list[Cut]:
        intent = whole.scores.argmax()
        is_joint = intent in self._joint.values() and whole.scores[intent] > 0
        if len(words) > MAX_WINDOW_WORDS or len(self._names) < 2 or is_joint:
            return []
        cuts = list(marked_cuts(words))
        second, best = np.partition(whole.scores, -2)[-2:]
        if second > -0.3 and best - second < 0.45:  # it lies between two intents
            cuts += self._classifier.edges.gaps(words)[:_MOST_GAPS]
        cuts.sort(key=lambda cut: (-cut.log_odds, abs(2 * cut.first - len(words))))
        return sorted(cuts[:_MOST_CUTS])

    def _log_odds(self, left: _Part, right: _Part, both: Belief, cut: Cut) -> float:
        """A logistic regression, fitted on the development sets."""
        one, other = left.belief, right.belief
        first, second = int(one.scores.argmax()), int(other.scores.argmax())
        scores, pleasantries = (
            (one.scores[first], other.scores[second]),
            self._classifier.pleasantries,
        )
        if (
            first == second
            or min(scores) < -0.3
            or (first in self._with_slots and scores[1] < 0)  # it may hold the first one's values
            or self._answers & {first, second}
            or first in pleasantries
            or (second in pleasantries and (cut.log_odds < CONJUNCTION or cut.stop == cut.first))
        ):
            return -np.inf
        gain = 9 * sum(scores) + 2.2 * min(scores) - 11.5 * both.scores.max()
        sizes = left.stop - left.first, right.stop - right.first
        by_size = 0.8 * min(*sizes, 4) + 1.4 * math.log(sum(sizes))
        return gain - 9.3 * one.vector @ other.vector + by_size + cut.log_odds - 7.5

    def _as_joint_intent(self, parts: list[_Part], whole: Belief) -> list[_Part]:
        """The message uncut, if the bot has an intent `a+b` for just these requests."""
        names = frozenset(self._names[part.belief.scores.argmax()] for part in parts)
        if (joint := self._joint.get(names)) is None:
            return []
        score = min(part.belief.scores.max() for part in parts)
        scores = np.full_like(whole.scores, score - 1)
        scores[joint] = score
        return [_Part(0, parts[-1].stop, whole._replace(scores=scores))]


def _edges(cuts: Sequence[Cut], n_words: int) -> tuple[list[int], list[int]]:
    return [0, *(cut.first for cut in cuts)], [*(cut.stop for cut in cuts), n_words]


def _stretches(cuts: Sequence[Cut], n_words: int) -> Iterator[_Stretch]:
    """Every one that some of these cuts could leave."""
    firsts, stops = _edges(cuts, n_words)
    for n, first in enumerate(firsts):
        yield from ((first, stop) for stop in stops[n:] if stop - first < n_words)
