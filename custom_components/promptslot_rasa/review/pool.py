"""The wordings that are up for review, and what the intent classifier makes of each."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from promptslot.decoding import Array, Floats, softmax
from promptslot.errors import ModelError
from promptslot.folder import CLASSIFIER, HEAD, ModelFolder
from promptslot.intents.classifier import Belief
from promptslot.intents.head import Head
from promptslot_rasa.review.logs.index import Index, Wordings
from promptslot_rasa.review.vectors import VectorCache
from promptslot_rasa.review.wording import digest
from promptslot_training.nearest import model_encoder
from promptslot_training.report.trial import OFF_TOPIC_INTENTS

MAX_WORDINGS = 3_500  # each takes milliseconds to encode
_TROUBLE = 0.7  # what a sign of trouble is worth, where full doubt is worth one
_REPEATS = 0.25  # the gain for each factor of e in a wording's count
_ANSWER = 0.1  # what is left for an answer that a form took, which is odd only out of context


def worth(wordings: Wordings, doubt: Floats) -> Floats:
    """How much a label for each would teach."""
    weight = (1 + _REPEATS * np.log(wordings.counts)) * (1 - (1 - _ANSWER) * wordings.answered)
    return (doubt + _TROUBLE * wordings.troubled) * weight


def most_promising(index: Index, done: Collection[int]) -> Wordings:
    """Judged by the log alone. Among equals, the order of the digests is a random sample."""
    wordings = index.wordings()
    wordings = wordings.at(~np.isin(wordings.keys, list(done)))
    return wordings.at(
        np.argsort(-worth(wordings, wordings.logged_doubt), kind="stable")[:MAX_WORDINGS]
    )


@dataclass(frozen=True)
class Pool:
    wordings: Wordings
    vectors: Floats
    intents: Array  # the number of the likeliest one
    confidences: Floats  # that it is served by that intent, which an off-topic one never is
    doubts: Floats  # from 0 to 1
    closeness: float  # the usual cosine between one of the model's intents and the nearest other


class Assessor:
    """The part of a model that weighs many messages quickly: its intent classifier."""

    def __init__(self, folder: ModelFolder, cache: Path) -> None:
        part, encode = folder.part(CLASSIFIER), model_encoder(folder)
        if not (part and encode):
            raise ModelError(f"the model in {folder.path} has no intent classifier to review with")
        self.encode, self.digest = encode, digest(str(folder.config))
        self._head = Head.from_bytes(part.read(HEAD))
        self._intents = folder.config["schema"]["intents"]
        self._cache = VectorCache(cache, self.digest)

    def pool(self, index: Index, wordings: Wordings) -> Pool:
        rows = self._cache.get(wordings.keys.tolist(), lambda keys: self._assess(index.texts(keys)))
        self.keep_only(rows)
        table = np.array(list(rows.values())).reshape(-1, self._head.examples.shape[1] + 3)
        vectors = np.ascontiguousarray(table[:, 3:])
        wordings = wordings.at(np.isin(wordings.keys, list(rows)))
        cosines = self._head.prototypes @ self._head.prototypes.T
        np.fill_diagonal(cosines, 0)
        intents, confidences, doubts = table.T[:3]
        closeness = float(np.median(cosines.max(axis=1)))
        return Pool(wordings, vectors, intents, confidences, doubts, closeness)

    def keep_only(self, keys: Collection[int]) -> None:
        self._cache.save(keys)

    def _assess(self, texts: dict[int, str]) -> dict[int, Floats]:
        """For each, a row of its intent, confidence and doubt, and then its vector."""
        vectors, rows = self.encode(list(texts.values())), {}
        beliefs = map(Belief, self._head.score(vectors), vectors)
        for key, belief in zip(texts, beliefs, strict=True):
            chances = softmax(belief.logits)
            intent, (second, first) = int(chances.argmax()), np.sort([0, *chances])[-2:]
            served, rivalry = belief.served(intent, 0), np.sqrt(second / first)
            # What is far from every intent is in doubt too, but its label teaches little.
            doubt = (rivalry + 1 - first * served) / 2 * served**0.25
            confidence = 0 if self._intents[intent] in OFF_TOPIC_INTENTS else first * served
            rows[key] = np.append([intent, confidence, doubt], belief.vector).astype(np.float32)
        return rows
