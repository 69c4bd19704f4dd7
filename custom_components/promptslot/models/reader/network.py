"""The reader: RoBERTa reads a prompt and the message together, so that the words see the prompt."""

from collections.abc import Sequence
from typing import ClassVar

import torch
from torch import Tensor, nn

from promptslot.models.backbone import Shape
from promptslot.models.network import PointerNetwork, Target


class ReaderNetwork(PointerNetwork):
    """No weight belongs to any one slot, so a new prompt is a new slot."""

    GRAPHS: ClassVar = {"read": ("scores",)}

    def __init__(self, shape: Shape, dropout: float = 0.0) -> None:
        super().__init__(shape, dropout)
        self.span_weights = nn.Parameter(torch.randn(shape.width, 3) * 0.002)
        self.asked_mark = nn.Parameter(torch.zeros(shape.width))
        self._n_frozen = shape.n_layers // 3
        self.freeze(self._n_frozen)

    def read(
        self,
        embedded: Tensor,
        positions: Tensor,
        marked: Tensor,
        rows: Tensor,
        mask: Tensor,
        places: Tensor,
    ) -> tuple[Tensor]:
        """Scores [token, (starts, is inside, ends)]. `marked` is 1 on the asked slot's prompt."""
        states = self.embed(embedded, positions)
        for n, layer in enumerate(self.stack):
            if n == self._n_frozen:
                states = states + marked[:, None] * self.asked_mark
            states = layer.within_rows(states, rows, mask, places)
        return (self.dropout(states) @ self.span_weights,)

    def intent_loss(self, scores: Tensor, targets: Sequence[Target]) -> Tensor:
        """It has no intent head. This zero lets a step with no blanks have a gradient."""
        return 0 * self.stack[-1].feed_forward_norm.bias.sum()
