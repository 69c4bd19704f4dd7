"""Sentence vectors, and the training examples that lie nearest to a message."""

import functools
import math
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from promptslot.decoding import Floats
from promptslot.folder import CLASSIFIER, ModelFolder
from promptslot.intents.classifier import IntentClassifier
from promptslot.intents.spelling import text_of
from promptslot.words import split_words
from promptslot_training.data.corpus import Example

Encode = Callable[[Sequence[str]], Floats]  # from texts to unit vectors [text, width]

_HASHED_WIDTH = 2048
_MOST_COSINES = 4_000_000  # that are held at once


def model_encoder(folder: ModelFolder) -> Encode | None:
    """The vectors of the model's intent classifier as it serves them, or None if it has none."""
    if not (part := folder.part(CLASSIFIER)):
        return None
    classifier = IntentClassifier.from_folder(part)

    def read(text: str) -> str:
        spelling = classifier.spelling
        return text_of(spelling.mended(spelling.without_emoji(split_words(text))))

    return lambda texts: classifier.encoder.encode(list(map(read, texts)))


def lexical_encoder(corpus: Iterable[str]) -> Encode:
    """Hashed TF-IDF of words and their character n-grams, which needs no model."""
    documents = [set(_words(text)) for text in corpus]
    counts = Counter(word for words in documents for word in words)

    @functools.lru_cache(maxsize=100_000)
    def hashed(word: str) -> tuple[NDArray[np.int64], Floats]:
        marked = f" {word} "
        grams = [marked, *(marked[n : n + 4] for n in range(len(marked) - 3))]
        codes = np.array([zlib.crc32(gram.encode(errors="replace")) for gram in grams])
        weight = math.log((len(documents) + 2) / (counts[word] + 1)) / math.sqrt(len(grams))
        return codes % _HASHED_WIDTH, np.where(codes >> 31, weight, -weight)

    def encode(texts: Sequence[str]) -> Floats:
        vectors = np.zeros((len(texts), _HASHED_WIDTH), dtype=np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            for word in dict.fromkeys(_words(text)):
                columns, weights = hashed(word)
                vector[columns] += weights
            vector /= np.linalg.norm(vector) or 1
        return vectors

    return encode


def _words(text: str) -> list[str]:
    return [word.text.casefold() for word in split_words(text)]


class Neighbour(NamedTuple):
    example: Example  # whose `place` is its file and line
    similarity: float  # a cosine

    def as_dict(self) -> dict[str, Any]:
        fields = {key: getattr(self.example, key) for key in ("place", "text", "intent")}
        return fields | {"similarity": round(self.similarity, 3)}


class NearestExamples:
    """An index of training examples."""

    def __init__(self, examples: Sequence[Example], encode: Encode | None = None) -> None:
        """`encode` is usually a `model_encoder`. With none, the examples' wording is compared."""
        texts = [example.text for example in examples]
        self.examples, self.encode = examples, encode or lexical_encoder(texts)
        self.vectors = self.encode(texts)

    def find(self, texts: Sequence[str], count: int = 3) -> list[list[Neighbour]]:
        """For each text, the examples that are most like it, the nearest first."""
        return self.find_by_vector(self.encode(texts), count)

    def find_by_vector(self, vectors: Floats, count: int = 3) -> list[list[Neighbour]]:
        return [
            [Neighbour(self.examples[n], cosine) for n, cosine in zip(*found, strict=True)]
            for found in nearest_rows(vectors, self.vectors, count)
        ]


def nearest_rows(
    queries: Floats, vectors: Floats, count: int
) -> Iterator[tuple[list[int], list[float]]]:
    """For each query, the numbers of its nearest vectors and their cosines, in falling order."""
    count, step = min(count, len(vectors)), max(_MOST_COSINES // max(len(vectors), 1), 1)
    for first in range(0, len(queries), step):
        for cosines in queries[first : first + step] @ vectors.T:
            best = np.sort(np.argpartition(-cosines, count - 1)[:count])
            best = best[np.argsort(-cosines[best], kind="stable")]
            yield best.tolist(), cosines[best].tolist()
