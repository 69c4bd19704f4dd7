"""The reader's inputs and outputs."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from promptslot.decoding import Array
from promptslot.models.base import (
    PADDING_INDEX,
    Encoding,
    PointerModel,
    SlotQuery,
    masked,
    padded_size,
)
from promptslot.tokenizer import TokenSequence

if TYPE_CHECKING:
    from promptslot.models.network import Network

_PASS_TOKENS = 4096  # bounds the memory of one pass, however many slots there are


class ReaderModel(PointerModel):
    architecture = "RoBERTa"

    @staticmethod
    def network_class() -> "type[Network]":
        from promptslot.models.reader.network import ReaderNetwork

        return ReaderNetwork

    def encode(self, messages: Sequence[TokenSequence]) -> Encoding:
        """Nothing can be done before the prompts are known, and all intents are alike to it."""
        return Encoding(messages, self.runtime.put(np.zeros((len(messages), self.shape.n_intents))))

    def cost(self, message: TokenSequence, blank: int) -> int:
        return len(self._prompts[blank]) + len(message.tokens)

    def score_words(self, encoding: Encoding, queries: Sequence[SlotQuery]) -> Array:
        shape = (len(queries), *padded_size(encoding, queries))
        # For each word and blank: the word's first and last token, and its sequence's opening.
        firsts, lasts, openings = np.full((3, *shape), PADDING_INDEX)
        runs, n_marked, n_before = [], [], 0
        for n, query in enumerate(queries):
            message = encoding.messages[query.message]
            words = slice(len(message.first_tokens))
            for column, blank in enumerate(query.blanks):
                prompt = self._prompts[blank]
                runs.append([*prompt, self.tokenizer.closing, *message.tokens[1:]])
                n_marked.append(len(prompt) if blank == query.asked else 0)
                firsts[n, words, column] = np.add(message.first_tokens, n_before + len(prompt))
                lasts[n, words, column] = np.add(message.last_tokens, n_before + len(prompt))
                openings[n, words, column] = n_before
                n_before += len(runs[-1])
        xp, put = self.runtime.xp, self.runtime.put
        scores = xp.concatenate([self._run(runs[own], n_marked[own]) for own in _passes(runs)])
        # As in SQuAD 2, the opening token stands for "no answer".
        tokens = put(np.stack([firsts, firsts, lasts], axis=-1))
        odds = scores[tokens, put(np.arange(3))] - scores[put(openings)]
        return odds + masked(tokens == PADDING_INDEX)

    @cached_property
    def _prompts(self) -> list[list[int]]:
        prompts = (blank.prompt for blank in self.schema.blanks)
        return [
            self.tokenizer.prompt(one.question if one.asks(self.style) else one.continuation)
            for one in prompts
        ]

    def _run(self, runs: Sequence[list[int]], n_marked: Sequence[int]) -> Array:
        inputs, _ = self.lay_out(runs)
        marked = [k < n for run, n in zip(runs, n_marked, strict=True) for k in range(len(run))]
        inputs |= self.rows(runs) | {"marked": self.numbers(marked) * 1.0}
        return self.runtime.run("read", **inputs)[0][: len(marked)]


def _passes(runs: Sequence[list[int]]) -> Iterator[slice]:
    size = max(1, _PASS_TOKENS // max(map(len, runs)))
    return (slice(first, first + size) for first in range(0, len(runs), size))
