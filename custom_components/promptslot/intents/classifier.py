"""The intent classifier of a model folder."""

import json
import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from promptslot.decoding import Floats
from promptslot.folder import EDGES, HEAD, VOCABULARY, ModelFolder
from promptslot.intents.connectives import Edges
from promptslot.intents.encoder import SentenceEncoder
from promptslot.intents.head import Head
from promptslot.intents.negation import DENIAL, REFUSAL, Negation, find_negation
from promptslot.intents.spelling import SpellChecker
from promptslot.models.backbone import Backbone
from promptslot.runtimes.onnx import OnnxRuntime

# From scores to confidences. Fitted on the development sets.
_SERVED_SLOPE, _CHOICE_SLOPE = 8.5, 14.0
_BY_VALUES, _USUAL_VALUES = 0.7, 0.15
_SURE = 0.15  # a score at which a message is served four times in five
_FAR = -0.25  # one at which it is served one time in ten
# How much a clause's score must rise, at least, once its negation is taken out. If it falls, the
# negation is what makes it that intent. "It's not working" is a denial, but mostly a complaint.
_LEAST_GAIN = {REFUSAL: -0.1, DENIAL: 0.03}


class Belief(NamedTuple):
    """What the classifier makes of one text."""

    scores: Floats  # for each intent, as in `Head`
    vector: Floats
    is_refused: bool = False

    @property
    def logits(self) -> Floats:
        """Of the choice between the intents, given that one of them is right."""
        return _CHOICE_SLOPE * self.scores

    def served(self, intent: int, share_of_values: float) -> float:
        """The chance that the bot serves the text, if this is its likeliest intent.

        Names take a text away from the examples, so it gains if they were found to be values. It
        gains most where they are half of it, since anything at all could be one long name.
        """
        share = 0 if self.is_refused else min(share_of_values, 1 - share_of_values)
        score = self.scores[intent] + _BY_VALUES * max(share - _USUAL_VALUES, 0)
        return 1 / (1 + math.exp(-_SERVED_SLOPE * score))


@dataclass(frozen=True)
class IntentClassifier:
    encoder: SentenceEncoder
    head: Head
    spelling: SpellChecker
    is_english: bool
    pleasantries: Collection[int]  # the intents of "hi", "yes", "thanks" and the like
    edges: Edges

    @classmethod
    def from_folder(cls, folder: ModelFolder) -> "IntentClassifier":
        """It runs on the CPU, where one message takes less time than a trip to a GPU."""
        backbone, is_english = Backbone.from_folder(folder), folder.config["is_english"]
        return cls(
            SentenceEncoder(OnnxRuntime.from_folder(folder), backbone),
            Head.from_bytes(folder.read(HEAD)),
            SpellChecker(
                json.loads(folder.read(VOCABULARY)), backbone.tokenizer.subwords, is_english
            ),
            is_english,
            frozenset(folder.config["pleasantries"]),
            Edges(**json.loads(folder.read(EDGES))),
        )

    def classify(self, texts: Sequence[str]) -> list[Belief]:
        beliefs = self._believe(texts)
        for n, text in enumerate(texts):
            if self.is_english and (negation := find_negation(text)):
                beliefs[n] = self._heed(negation, beliefs[n])
        return beliefs

    def _believe(self, texts: Sequence[str]) -> list[Belief]:
        vectors = self.encoder.encode(texts)
        return list(map(Belief, self.head.score(vectors), vectors))

    def _heed(self, negation: Negation, belief: Belief) -> Belief:
        """The belief, changed if the text negates the very intent that it was taken for."""
        scores, intent = belief.scores, belief.scores.argmax()
        if scores[intent] < _FAR:
            return belief
        clause, affirmed, rest = self._believe([negation.clause, negation.affirmed, negation.rest])
        likeness = self.head.negated_likeness(affirmed.vector, negation.polarity)
        if (
            likeness[intent] > _FAR  # the bot's own examples put it this way
            or affirmed.scores[intent] < _FAR  # the clause is about something else
            or affirmed.scores[intent] - clause.scores[intent] < _LEAST_GAIN[negation.polarity]
        ):
            return belief
        other = rest.scores.argmax()
        # The rest may ask as plainly for the same, or go on to ask for something else instead.
        if other == intent:
            is_asked = rest.scores[other] > max(_SURE, affirmed.scores[intent] - _SURE)
        else:
            is_asked = rest.scores[other] > _SURE and negation.goes_on
        if negation.rest and is_asked and other not in self.pleasantries:
            return rest
        lowered = scores - scores[intent] + _FAR
        opposite = np.where(likeness > _FAR, np.maximum(scores, likeness), lowered)
        return Belief(opposite if opposite.max() > 0 else lowered, belief.vector, is_refused=True)
