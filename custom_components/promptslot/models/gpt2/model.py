"""Generating answers with GPT-2, under the constraint that they copy the message."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from promptslot.decoding import Array
from promptslot.models.base import Encoding, NetworkModel, SlotQuery, masked, no_spans
from promptslot.models.gpt2.copying import Copier, Copy
from promptslot.prompts import BLANK
from promptslot.tokenizer import MAX_PROMPT_TOKENS, TokenSequence

if TYPE_CHECKING:
    from promptslot.models.network import Network

_LEAST_CHANCE = 0.04  # a less likely answer is not written on
_PASS_BLANKS = 24  # prompts are written together in such groups, so that cost stays linear
Places = tuple[tuple[int, int], ...]


class _Draft(NamedTuple):
    """An answer that is being written, with the tokens that the network has yet to see."""

    column: int
    copy: Copy
    chance: float
    unseen: list[int]


class Gpt2Model(NetworkModel):
    architecture = "GPT-2"

    @staticmethod
    def network_class() -> "type[Network]":
        from promptslot.models.gpt2.network import Gpt2Network

        return Gpt2Network

    def encode(self, messages: Sequence[TokenSequence]) -> Encoding:
        """Its states are the key-value cache, and whose each token is [message, token]."""
        shape = self.shape
        size = (0, shape.n_layers, 2, shape.n_heads, shape.width // shape.n_heads)
        empty = self.runtime.put(np.zeros(size, dtype=np.float32))
        runs = [message.tokens for message in messages]
        intents, _, cache, seen = self.extend(empty, np.zeros((len(runs), 0), dtype=bool), runs)
        return Encoding(messages, intents, (cache, seen))

    def cost(self, message: TokenSequence, blank: int) -> int:
        return len(self.prompts[blank])

    def score(self, encoding: Encoding, queries: Sequence[SlotQuery]) -> Array:
        """Blanks that a message's budget does not reach stay empty."""
        scores = no_spans(encoding, queries)
        for query, own in zip(queries, scores, strict=True):
            message = encoding.messages[query.message]
            chances: dict[tuple[int, Places], float] = defaultdict(float)
            drafts = (
                _Draft(column, Copy(), 1.0, self.prompts[blank])
                for column, blank in enumerate(query.blanks)
                if query.budget.take(self.cost(message, blank))
            )
            while group := list(islice(drafts, _PASS_BLANKS)):
                self._generate(encoding, query, group, chances)
            _place(chances, own)
        return self.runtime.put(scores)

    def extend(
        self,
        cache: Array,
        seen: NDArray[np.bool_],
        runs: Sequence[list[int]],
        n_marked: Sequence[int] = (),
    ) -> tuple[Array, Array, Array, NDArray[np.bool_]]:
        """Continue each run from the cached tokens that it has `seen` [run, token].

        Gives intent scores, the new tokens' states, and the cache and `seen` with them added.
        """
        xp, put = self.runtime.xp, self.runtime.put
        needed = np.flatnonzero(seen.any(axis=0))
        cache, seen = cache[put(needed)], seen[:, needed]
        inputs, owners = self.lay_out(runs, seen.sum(axis=1).tolist())
        order = put(np.arange(len(owners)))
        unseen = (owners[:, None] != owners) | (order[:, None] < order)
        marked = [k < n for run, n in zip(runs, n_marked, strict=False) for k in range(len(run))]
        intents, states, new_cache = self.runtime.run(
            "read",
            **inputs,
            marked=self.numbers(marked or [0] * len(owners)) * 1.0,
            mask=masked(xp.concatenate([~put(seen)[owners], unseen], axis=1)),
            pooling=self.pooling(owners, len(runs)),
            cache=cache,
        )
        own = np.arange(len(runs))[:, None] == self.runtime.fetch(owners)
        cache = xp.concatenate([cache, new_cache]) if len(needed) else new_cache
        return intents, states, cache, np.hstack([seen, own])

    def copier(self, message: TokenSequence) -> Copier:
        return Copier(message, end=self.tokenizer.closing, more=self.tokenizer.opening)

    @cached_property
    def prompts(self) -> list[list[int]]:
        """What comes before each blank. The question makes up for any words that follow it."""
        texts = []
        for blank in self.schema.blanks:
            before, _, after = blank.prompt.sentence(self.style).partition(BLANK)
            texts.append(f"{blank.prompt.question} {before}" if after.strip(" .!?") else before)
        return [
            self.tokenizer.tokens(text)[-MAX_PROMPT_TOKENS:] or [self.tokenizer.closing]
            for text in texts
        ]

    def _generate(
        self,
        encoding: Encoding,
        query: SlotQuery,
        drafts: list[_Draft],
        chances: dict[tuple[int, Places], float],
    ) -> None:
        """Follow every likely answer to its end, adding up the chance of each value."""
        copier, (cache, seen) = self.copier(encoding.messages[query.message]), encoding.states
        seen = np.tile(seen[query.message], (len(drafts), 1))
        n_marked = [len(one.unseen) * (query.blanks[one.column] == query.asked) for one in drafts]
        while drafts:
            runs = [draft.unseen for draft in drafts]
            _, states, cache, seen = self.extend(cache, seen, runs, n_marked)
            choices = [copier.choices(draft.copy) for draft in drafts]
            rows = self._next_tokens(states, np.cumsum(list(map(len, runs))) - 1, choices)
            going_on, parents, n_marked = [], [], []
            for n, (draft, own, row) in enumerate(zip(drafts, choices, rows, strict=True)):
                for (token, copy), chance in zip(own.items(), draft.chance * row, strict=True):
                    if token in (copier.end, copier.more) and draft.copy.places:
                        chances[draft.column, copier.spans(draft.copy)] += chance
                    if copy and chance >= _LEAST_CHANCE:
                        going_on.append(_Draft(draft.column, copy, chance, [token]))
                        parents.append(n)
            drafts, seen = going_on, seen[parents]
            query.budget.left -= len(drafts)

    def _next_tokens(
        self, states: Array, last_tokens: NDArray[np.int64], choices: list[dict[int, Copy | None]]
    ) -> list[NDArray[np.float64]]:
        """The language-model head, which is the embedding table, on the allowed tokens alone."""
        put = self.runtime.put
        columns = {token: n for n, token in enumerate({t for own in choices for t in own})}
        head = self.embeddings.look_up(put(np.array(list(columns))))
        logits = self.runtime.fetch(states[put(last_tokens)]) @ self.runtime.fetch(head).T
        rows = (row[[columns[t] for t in own]] for row, own in zip(logits, choices, strict=True))
        return [np.exp(row - np.logaddexp.reduce(row)) for row in rows]


def _place(chances: dict[tuple[int, Places], float], scores: NDArray[np.float64]) -> None:
    """Words that occur twice go to the first place that no likelier answer has taken."""
    taken: set[tuple[int, int]] = set()
    for (column, places), chance in sorted(chances.items(), key=lambda item: -round(item[1], 1)):
        first, last = next((place for place in places if place not in taken), places[0])
        taken.add((first, last))
        chance = min(max(chance, 1e-9), 1 - 1e-4)
        scores[first, last, column] = max(
            scores[first, last, column], math.log(chance / (1 - chance))
        )
