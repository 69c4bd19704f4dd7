"""The interface of a model, and what the kinds of network have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from promptslot.decoding import MASK_VALUE, Array, Posterior, score_spans
from promptslot.models.backbone import Backbone, Embeddings
from promptslot.runtimes import Runtime
from promptslot.schema import Schema
from promptslot.tokenizer import TokenSequence, WordTokenizer
from promptslot.words import Word

if TYPE_CHECKING:
    from promptslot.models.network import Network

PADDING_INDEX = -1


class Encoding(NamedTuple):
    """Messages after the pass that does not depend on which blanks are filled."""

    messages: Sequence[TokenSequence]
    intent_scores: Array  # [message, intent]
    states: Any = None  # whatever the model needs again to fill blanks


@dataclass
class Budget:
    """The tokens that one message may still cost, beyond the pass that encodes it."""

    left: float = float("inf")
    exceeded: bool = False

    def take(self, n_tokens: int) -> bool:
        """Whether there were that many left. After one refusal there are none."""
        self.left -= n_tokens
        self.exceeded = self.left < 0
        return not self.exceeded


class SlotQuery(NamedTuple):
    """Blanks to fill from one message of an encoding. A message may have several queries."""

    message: int
    blanks: list[int]
    asked: int | None  # the one among them that a form asked for
    budget: Budget
    thorough: bool = False  # no blank may be left to a first stage, however sure that is


class Model(ABC):
    """`encode` scores the intents of some messages; `fill` then rates their spans for blanks."""

    schema: Schema
    runtime: Runtime
    tokenizer: WordTokenizer
    n_positions: int

    def count_tokens(self, words: Sequence[Word]) -> list[int]:
        """How many of the `n_positions` each word takes."""
        return list(map(len, self.tokenizer.tokenize(words)))

    @abstractmethod
    def encode(self, messages: Sequence[TokenSequence]) -> Encoding: ...

    @abstractmethod
    def fill(
        self, encoding: Encoding, queries: Sequence[SlotQuery], decode: Callable[[Array], Posterior]
    ) -> Posterior:
        """What `decode` makes of the model's log odds [query, first word, last word, blank]."""


class PackedModel:
    """Runs a network on tokens that are laid end to end, so that no work goes on padding."""

    def __init__(self, runtime: Runtime, backbone: Backbone) -> None:
        self.runtime, self.tokenizer, self.shape = runtime, backbone.tokenizer, backbone.shape
        self.n_positions = self.shape.n_positions
        table = backbone.embeddings
        self.embeddings = Embeddings(runtime.put(table.codes), runtime.put(table.scales))

    def numbers(self, numbers: Sequence[int], padding: int = 0) -> Array:
        """The numbers where the network runs, padded to a length that the runtime likes."""
        padded = [*numbers, *[padding] * (-len(numbers) % self.runtime.rounding)]
        return self.runtime.put(np.array(padded, dtype=np.int64))

    def lay_out(
        self, runs: Sequence[Sequence[int]], starts: Sequence[int] | None = None
    ) -> tuple[dict[str, Array], Array]:
        """Runs of tokens end to end: the network's first two inputs, and each token's run."""
        positions = [
            min(position, self.n_positions - 1)
            for run, start in zip(runs, starts or [0] * len(runs), strict=True)
            for position in range(start, start + len(run))
        ]
        tokens = self.numbers([token for run in runs for token in run])
        inputs = {"embedded": self.embeddings.look_up(tokens), "positions": self.numbers(positions)}
        return inputs, self.numbers([n for n, run in enumerate(runs) for _ in run], PADDING_INDEX)

    def pooling(self, owners: Array, n_runs: int) -> Array:
        """[run, token]: multiplied by states, it gives each run's mean."""
        own = self.runtime.put(np.arange(n_runs))[:, None] == owners
        return own / own.sum(axis=1, keepdims=True)

    def rows(self, runs: Sequence[Sequence[int]]) -> dict[str, Array]:
        """The inputs of `Layer.within_rows`, with a row for each run."""
        rows = table_of([len(run) for run in runs])
        return {
            "rows": self.runtime.put(rows.clip(min=0)),
            "mask": self.runtime.put(masked(rows == PADDING_INDEX)),
            "places": self.numbers(np.flatnonzero(rows != PADDING_INDEX).tolist()),
        }


class NetworkModel(PackedModel, Model):
    """A model that is one network."""

    architecture: ClassVar[str]  # of the backbones that it can start from
    reads_prompts: ClassVar[bool] = True  # as opposed to having them stored in its weights
    is_pretrained: ClassVar[bool] = False  # by us, on top of its usual backbone

    def __init__(self, runtime: Runtime, backbone: Backbone, schema: Schema, style: str) -> None:
        super().__init__(runtime, backbone)
        self.schema, self.style = schema, style

    @staticmethod
    @abstractmethod
    def network_class() -> "type[Network]":
        """Imports torch."""

    @abstractmethod
    def score(self, encoding: Encoding, queries: Sequence[SlotQuery]) -> Array:
        """Log odds [query, first word, last word, blank]."""

    def fill(
        self, encoding: Encoding, queries: Sequence[SlotQuery], decode: Callable[[Array], Posterior]
    ) -> Posterior:
        return decode(self.score(encoding, queries))

    def cost(self, message: TokenSequence, blank: int) -> int:
        """The tokens that the network runs on to score this blank."""
        return 1


class PointerModel(NetworkModel):
    """Scores each word as the start, the inside and the end of a span."""

    @abstractmethod
    def score_words(self, encoding: Encoding, queries: Sequence[SlotQuery]) -> Array:
        """Scores [query, word, blank, (starts, is inside, ends)], with padding masked."""

    def score(self, encoding: Encoding, queries: Sequence[SlotQuery]) -> Array:
        return score_spans(self.score_words(encoding, queries))


def padded_size(encoding: Encoding, queries: Sequence[SlotQuery]) -> tuple[int, int]:
    """The most words and the most blanks that any of the queries has."""
    n_words = max(len(encoding.messages[query.message].first_tokens) for query in queries)
    return n_words, max(len(query.blanks) for query in queries)


def no_spans(encoding: Encoding, queries: Sequence[SlotQuery]) -> NDArray[np.float64]:
    """Log odds that leave every blank empty."""
    n_words, n_blanks = padded_size(encoding, queries)
    return np.full((len(queries), n_words, n_words, n_blanks), MASK_VALUE)


def table_of(sizes: Sequence[int]) -> NDArray[np.int64]:
    """For runs of these sizes laid end to end, the places [run, item], with padding."""
    counts, columns = np.array(sizes)[:, None], np.arange(max(sizes))
    return np.where(columns < counts, counts.cumsum()[:, None] - counts + columns, PADDING_INDEX)


def masked(where: Array) -> Array:
    return where * MASK_VALUE
