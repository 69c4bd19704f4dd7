"""The one-pass network's inputs and outputs."""

from collections.abc import Sequence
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
    table_of,
)
from promptslot.schema import Blank
from promptslot.tokenizer import TokenSequence

if TYPE_CHECKING:
    from promptslot.models.network import Network


class QuickModel(PointerModel):
    architecture = "RoBERTa"
    reads_prompts = False
    is_pretrained = True

    @staticmethod
    def network_class() -> "type[Network]":
        from promptslot.models.quick.network import QuickNetwork

        return QuickNetwork

    def encode(self, messages: Sequence[TokenSequence]) -> Encoding:
        inputs, owners = self.lay_out([message.tokens for message in messages])
        first_tokens, last_tokens, n_before = [], [], 0
        for message in messages:
            first_tokens += [n_before + n for n in message.first_tokens]
            last_tokens += [n_before + n for n in message.last_tokens]
            n_before += len(message.tokens)
        intents, *states = self.runtime.run(
            "read",
            **inputs,
            mask=masked(owners[:, None] != owners),
            pooling=self.pooling(owners, len(messages)),
            first_tokens=self.numbers(first_tokens),
            last_tokens=self.numbers(last_tokens),
        )
        return Encoding(messages, intents, (owners, *states))

    def summarise(self, blanks: Sequence[Blank]) -> Array:
        """What the network needs in order to fill blanks whose prompts it has not stored."""
        runs = [self.tokenizer.prompt(blank.prompt.sentence(self.style)) for blank in blanks]
        places = ([run.index(self.tokenizer.mask)] for run in runs)
        prompts = [TokenSequence(run, own, own) for run, own in zip(runs, places, strict=True)]
        owners, _, keys, values, below = self.encode(prompts).states
        mask = masked(self.numbers(range(len(runs)), PADDING_INDEX)[:, None] != owners)
        (summaries,) = self.runtime.run(
            "summarise", below=below, keys=keys, values=values, mask=mask
        )
        return summaries[: len(runs)]

    @cached_property
    def _added(self) -> Array:
        """The summaries of the blanks that were added after training, or one that is not used."""
        shape = self.shape
        summaries = [self.summarise([blank]) for blank in self.schema.blanks[shape.n_blanks :]]
        unused = np.zeros((1, 3 * shape.width + shape.n_heads + shape.match_width), np.float32)
        return self.runtime.xp.concatenate(summaries) if summaries else self.runtime.put(unused)

    def score_words(self, encoding: Encoding, queries: Sequence[SlotQuery]) -> Array:
        owners, words, keys, values, *_ = encoding.states
        pairs = [(query, blank) for query in queries for blank in query.blanks]
        blank_owners = self.numbers([query.message for query, _ in pairs], PADDING_INDEX)
        (scores,) = self.runtime.run(
            "fill",
            words=words,
            keys=keys,
            values=values,
            blanks=self.numbers([blank for _, blank in pairs]),
            added=self._added,
            asked=self.numbers([blank == query.asked for query, blank in pairs]) * 1.0,
            mask=masked(blank_owners[:, None] != owners),
        )
        by_message = table_of([len(message.first_tokens) for message in encoding.messages])
        by_query = by_message[
            [query.message for query in queries], : padded_size(encoding, queries)[0]
        ]
        words = self.runtime.put(by_query)[:, :, None]
        blanks = self.runtime.put(table_of([len(query.blanks) for query in queries]))[:, None, :]
        padding = (words == PADDING_INDEX) | (blanks == PADDING_INDEX)
        return scores[words, blanks] + masked(padding)[..., None]
