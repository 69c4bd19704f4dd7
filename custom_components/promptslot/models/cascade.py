"""A cascade: a cheap first stage answers, and a dear second stage revises what is in doubt.

The two are also an ensemble. A reader leans on its prompts, and a quick network on the examples'
habits. They err in different places, so their weighted sum beats both.
"""

from collections.abc import Callable, Sequence

import numpy as np

from promptslot.decoding import MASK_VALUE, Array, Posterior
from promptslot.models.base import Encoding, Model, NetworkModel, SlotQuery, no_spans
from promptslot.tokenizer import TokenSequence
from promptslot.words import Word

_SECOND_SHARE = 0.67
_LEAST_DOUBT = 0.005  # the number of errors that a blank is expected to have


class Cascade(Model):
    """The first stage names the intent. Each stage has its own tokenizer."""

    def __init__(self, first: NetworkModel, second: NetworkModel) -> None:
        self._first, self._second = first, second
        self.schema, self.runtime, self.tokenizer = second.schema, first.runtime, first.tokenizer
        self.n_positions = min(first.n_positions, second.n_positions)
        self._n_trained = len(first.schema.blanks)  # later ones were added as prompts alone

    def count_tokens(self, words: Sequence[Word]) -> list[int]:
        return list(map(max, self._first.count_tokens(words), self._second.count_tokens(words)))

    def encode(self, messages: Sequence[TokenSequence]) -> Encoding:
        return self._first.encode(messages)

    def fill(
        self, encoding: Encoding, queries: Sequence[SlotQuery], decode: Callable[[Array], Posterior]
    ) -> Posterior:
        scores = self._first_scores(encoding, queries)
        posterior = decode(scores)
        chances = posterior.probabilities
        doubts = self.runtime.xp.minimum(chances, 1 - chances).sum(axis=(1, 2)).tolist()
        messages, columns = [], {}
        for n, query in enumerate(queries):
            if in_doubt := self._in_doubt(query, doubts[n]):
                own = encoding.messages[query.message]
                message = self._second.tokenizer.message(own.words, own.question)
                costs = ((k, self._second.cost(message, query.blanks[k])) for k in in_doubt)
                if afforded := sorted(k for k, cost in costs if query.budget.take(cost)):
                    messages.append(message)
                    columns[n] = afforded
        if not columns:
            return posterior
        self._revise(scores, self._second.encode(messages), queries, columns)
        return decode(scores)

    def _first_scores(self, encoding: Encoding, queries: Sequence[SlotQuery]) -> Array:
        """A blank that the first stage never learnt is empty."""
        if not self._n_trained:
            return self.runtime.put(no_spans(encoding, queries))
        known = [
            query._replace(blanks=[blank * (blank < self._n_trained) for blank in query.blanks])
            for query in queries
        ]
        scores = self._first.score(encoding, known)
        for n, query in enumerate(queries):
            if added := [k for k, blank in enumerate(query.blanks) if blank >= self._n_trained]:
                scores[n][..., added] = MASK_VALUE
        return scores

    def _in_doubt(self, query: SlotQuery, doubts: list[float]) -> list[int]:
        """The columns that are worth the second stage's time, with the neediest first."""
        needs = [
            doubts[k] if blank < self._n_trained else np.inf for k, blank in enumerate(query.blanks)
        ]
        # An added blank competes with the others, so then they are all scored alike.
        every = query.thorough or np.inf in needs
        columns = (k for k, need in enumerate(needs) if every or need >= _LEAST_DOUBT)
        return sorted(columns, key=lambda k: -needs[k])

    def _revise(
        self,
        scores: Array,
        encoding: Encoding,
        queries: Sequence[SlotQuery],
        columns: dict[int, list[int]],
    ) -> None:
        """Move these columns of each query's scores towards the second stage's."""
        own_queries, places = [], []
        for row, (n, own) in enumerate(columns.items()):
            blanks = [queries[n].blanks[k] for k in own]
            own_queries.append(queries[n]._replace(message=row, blanks=blanks))
            shares = [_SECOND_SHARE if blank < self._n_trained else 1.0 for blank in blanks]
            places += [(n, k, row, column, shares[column]) for column, k in enumerate(own)]
        second = self._second.score(encoding, own_queries)
        n, k, row, column, share = map(self.runtime.put, map(np.array, zip(*places, strict=True)))
        words = slice(second.shape[1])
        difference = second[row, :, :, column] - scores[n, words, words, k]
        scores[n, words, words, k] += share[:, None, None] * difference
