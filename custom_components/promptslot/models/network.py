"""The interface of a slot-filling network in PyTorch: how it starts, and what it learns from."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from promptslot.decoding import MASK_VALUE
from promptslot.models.backbone import Backbone, Shape
from promptslot.models.base import Budget, Encoding, NetworkModel, PointerModel, SlotQuery
from promptslot.models.transformer import Transformer
from promptslot.schema import Schema
from promptslot.tokenizer import TokenSequence


class Target(NamedTuple):
    """A training sample as a network meets it."""

    message: TokenSequence
    intent: int | None  # None: no intent fits, so none should be confident
    blanks: list[int]
    asked: int | None
    spans: list[tuple[int, int, int]]  # the place among `blanks`, the first word, the last
    boosts: list[float]  # in log odds: an empty blank also stands for those that were not drawn


def queries_of(targets: Sequence[Target]) -> list[SlotQuery]:
    return [SlotQuery(n, one.blanks, one.asked, Budget()) for n, one in enumerate(targets)]


class Network(Transformer, ABC):
    TWO_FREE_AXES: ClassVar = ("mask", "pooling", "rows", "keys", "values", "scores")
    NOT_QUANTISED: ClassVar = ("heads.intent",)  # it is small, and decides the most
    BY_LABEL: ClassVar[tuple[str, ...]] = ("heads.intent.",)  # a row for each intent or blank

    def __init__(self, shape: Shape, dropout: float = 0.0) -> None:
        super().__init__(shape, dropout)
        self.heads = nn.ModuleDict()

    @classmethod
    def shape_for(cls, backbone: Backbone, schema: Schema, style: str) -> Shape:
        return replace(backbone.shape, n_intents=len(schema.intents))

    def initialise(self, weights: dict[str, Tensor], model: NetworkModel) -> None:
        """Make the network ready to learn this model's schema."""
        self.load_shared(weights)

    def load_shared(self, weights: dict[str, Tensor]) -> None:
        self.load_state_dict(self.shared(weights), strict=False)

    def shared(self, weights: dict[str, Tensor]) -> dict[str, Tensor]:
        """The weights but for those that belong to one project's labels."""
        return {key: one for key, one in weights.items() if not key.startswith(self.BY_LABEL)}

    def keep_labels(self, old: dict[str, Tensor], old_schema: Schema, schema: Schema) -> None:
        """In a warm start, the labels that the earlier network also had keep their weights."""
        kept = [n for n, intent in enumerate(schema.intents) if intent in old_schema.intents]
        rows = [old_schema.intents.index(schema.intents[n]) for n in kept]
        for name, weight in self.state_dict().items():
            if name.startswith("heads.intent."):
                weight[kept] = old[name][rows].to(weight.dtype)

    def rate_factor(self, name: str) -> float:
        """Multiplies a weight's learning rate, since new weights have further to go."""
        if name.startswith("heads.intent"):  # with more intents, each has fewer samples
            return min(3 * max(self.shape.n_intents / 7, 1), 30)
        if name.endswith(("offsets", "asked_mark")):
            return 30.0
        return 3.0 if name.startswith(("heads.", "span_weights")) else 1.0

    def loss(self, model: NetworkModel, targets: Sequence[Target]) -> Tensor:
        """`model` runs this network."""
        encoding = model.encode([target.message for target in targets])
        loss = self.intent_loss(encoding.intent_scores.float(), targets)
        if not any(target.blanks for target in targets):
            return loss
        return loss + self.slot_loss(model, encoding, targets) / len(targets)

    def intent_loss(self, scores: Tensor, targets: Sequence[Target]) -> Tensor:
        right = torch.zeros(scores.shape)
        for n, target in enumerate(targets):
            right[n, slice(None) if target.intent is None else target.intent] = 1
        right /= right.sum(dim=1, keepdim=True)
        return 2 * functional.cross_entropy(scores, right.to(scores.device))

    @abstractmethod
    def slot_loss(self, model: Any, encoding: Encoding, targets: Sequence[Target]) -> Tensor:
        """Summed over the targets."""


class PointerNetwork(Network):
    def slot_loss(
        self, model: PointerModel, encoding: Encoding, targets: Sequence[Target]
    ) -> Tensor:
        """The negative log-likelihood of a semi-Markov CRF, as `promptslot.decoding` reads it."""
        scores = model.score_words(encoding, queries_of(targets)).float()
        right, boosts = np.zeros((2, *scores.shape), dtype=np.float32)
        for n, target in enumerate(targets):
            boosts[n, :, : len(target.boosts), 0] = target.boosts
            for blank, first, last in target.spans:
                right[n, first, blank, 0] = right[n, last, blank, 2] = 1
                right[n, first : last + 1, blank, 1] = 1
        put = model.runtime.put
        return log_partition(scores + put(boosts)).sum() - (scores * put(right)).sum()


def log_partition(scores: Tensor) -> Tensor:
    """For each message, the log of the summed weights of all its segmentations."""
    between = scores.new_zeros(len(scores), 1)  # those with no span open
    within = scores.new_full((len(scores), scores.shape[2]), MASK_VALUE)  # with each blank's open
    for word in scores.unbind(dim=1):
        starts, inside, ends = word.unbind(dim=-1)
        within = torch.logaddexp(within, between + starts) + inside
        between = torch.cat([between, within + ends], dim=1).logsumexp(dim=1, keepdim=True)
    return between
