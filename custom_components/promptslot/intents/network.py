"""The sentence encoder in PyTorch. Serving runs its ONNX graph, and never imports this."""

from typing import ClassVar

import torch
from torch import Tensor
from torch.nn import functional

from promptslot.models.transformer import Transformer

_NOISE = 0.3  # on the word embeddings in training, so that a word's neighbours are learnt with it


class EncoderNetwork(Transformer):
    GRAPHS: ClassVar = {"read": ("vectors",)}
    TWO_FREE_AXES: ClassVar = ("mask", "pooling", "rows")

    def read(
        self,
        embedded: Tensor,
        positions: Tensor,
        rows: Tensor,
        mask: Tensor,
        places: Tensor,
        pooling: Tensor,
    ) -> tuple[Tensor]:
        """The mean of each sentence's states, at unit length."""
        if self.training:
            embedded = embedded + _NOISE * embedded.std() * torch.randn_like(embedded)
        states = self.embed(embedded, positions)
        for layer in self.stack:
            states = layer.within_rows(states, rows, mask, places)
        return (functional.normalize((pooling @ states).float(), dim=1),)
