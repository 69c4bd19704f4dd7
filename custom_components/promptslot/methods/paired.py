"""A reader as it is served: its quick partner goes first, and consults it when in doubt.

The reader leans on its prompts, and the quick network on the examples' habits. They err in
different places, so their weighted sum beats both.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from promptslot.decoding import APART, Array
from promptslot.methods.base import Method, Wanted
from promptslot.sequence import TokenSequence

_READER_SHARE = 0.67
_LEAST_DOUBT = 0.005  # the number of errors that a blank is expected to have


class Paired:
    """With `thorough`, the reader is consulted on every blank."""

    def __init__(self, reader: Method, quick: Method, thorough: bool) -> None:
        self._reader, self._quick, self._thorough = reader, quick, thorough
        self.runtime, self.speller, self.schema = reader.runtime, reader.speller, reader.schema
        self._n_trained = len(quick.schema.blanks)  # later ones were added as prompts alone

    def read(self, messages: Sequence[TokenSequence]) -> tuple[Array, Any]:
        return self._quick.read(messages)

    def score(
        self, messages: Sequence[TokenSequence], memory: Any, wanted: Sequence[Wanted]
    ) -> Array:
        """The quick network's say. For a blank that it never learnt, `revise` replaces it."""
        if not self._n_trained:
            n_words = max(len(message.first_tokens) for message in messages)
            shape = (len(messages), n_words, n_words, max(len(one.blanks) for one in wanted))
            return self.runtime.put(np.full(shape, APART))
        known = [
            Wanted([b * (b < self._n_trained) for b in one.blanks], one.asked) for one in wanted
        ]
        return self._quick.score(messages, memory, known)

    def in_doubt(
        self, wanted: Sequence[Wanted], chances: Array, contested: Sequence[bool]
    ) -> dict[int, list[int]]:
        """By message, the columns of the blanks that are worth the reader's time."""
        doubts = self.runtime.xp.minimum(chances, 1 - chances).sum(axis=(1, 2)).tolist()
        columns = {}
        for n, (blanks, _) in enumerate(wanted):
            whole = self._thorough or contested[n] or max(blanks, default=0) >= self._n_trained
            if own := [k for k in range(len(blanks)) if whole or doubts[n][k] >= _LEAST_DOUBT]:
                columns[n] = own
        return columns

    def revise(
        self,
        messages: Sequence[TokenSequence],
        wanted: Sequence[Wanted],
        scores: Array,
        columns: dict[int, list[int]],
    ) -> Array:
        """What the reader's opinion of these blanks adds to the quick network's scores."""
        asked = [
            wanted[n]._replace(blanks=[wanted[n].blanks[k] for k in own])
            for n, own in columns.items()
        ]
        opinion = self._reader.score([messages[n] for n in columns], None, asked)
        places = [
            (n, k, row, column, _READER_SHARE if wanted[n].blanks[k] < self._n_trained else 1.0)
            for row, (n, own) in enumerate(columns.items())
            for column, k in enumerate(own)
        ]
        n, k, row, column, share = (
            self.runtime.put(np.array(one)) for one in zip(*places, strict=True)
        )
        words, change = slice(opinion.shape[1]), self.runtime.xp.zeros_like(scores)
        difference = opinion[row, :, :, column] - scores[n, words, words, k]
        change[n, words, words, k] = share[:, None, None] * difference
        return change
