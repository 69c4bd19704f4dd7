"""GPT-2, continuing from cached keys and values."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np
import torch
from torch import Tensor, nn

from promptslot.decoding import MASK_VALUE
from promptslot.models.backbone import Shape
from promptslot.models.base import Encoding
from promptslot.models.gpt2.copying import Copy
from promptslot.models.gpt2.model import Gpt2Model
from promptslot.models.network import Network, Target


class Gpt2Network(Network):
    """GPT-2's layers are pre-norm, and its `input_norm` comes last of all."""

    GRAPHS: ClassVar = {"read": ("intents", "states", "new_cache")}

    def __init__(self, shape: Shape, dropout: float = 0.0) -> None:
        super().__init__(shape, dropout)
        self.heads["intent"] = nn.Linear(shape.width, shape.n_intents)
        self.asked_mark = nn.Parameter(torch.zeros(shape.width))

    def read(
        self,
        embedded: Tensor,
        positions: Tensor,
        marked: Tensor,
        mask: Tensor,
        pooling: Tensor,
        cache: Tensor,
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Intent scores, the states that the language-model head takes, and the new tokens' cache.

        A cache is [token, layer, (key, value), head, head width], and `mask` is [new token, cached
        or new token]. `marked` is 1 on the asked slot's prompt.
        """
        states = embedded + marked[:, None] * self.asked_mark + self.positions(positions)
        states, kept = self.dropout(states), []
        for layer, cached in zip(self.stack, cache.unbind(1), strict=True):
            queries, own = layer.project(layer.attention_norm(states)).split([1, 2], dim=1)
            kept.append(own)
            keys, values = torch.cat([cached.to(own.dtype), own]).permute(1, 2, 0, 3).split(1)
            attended = layer.attend(queries.permute(1, 2, 0, 3), keys, values, mask)
            states = states + self.dropout(layer.output(attended[0].transpose(0, 1).flatten(1)))
            states = states + layer.feed_forward(layer.feed_forward_norm(states))
        states = self.input_norm(states)
        # A few channels are a hundred times the size of the rest, and would swamp a new head.
        return self.heads["intent"](pooling @ states.tanh()), states, torch.stack(kept, dim=1)

    def slot_loss(self, model: Gpt2Model, encoding: Encoding, targets: Sequence[Target]) -> Tensor:
        """The language-model loss on each answer's tokens, among those that copying allows."""
        runs, owners, n_marked = [], [], []
        places: list[int] = []
        allowed: list[list[int]] = []  # the right token first
        n_before = 0
        for n, (message, _, blanks, asked, spans, _) in enumerate(targets):
            copier = model.copier(message)
            for column, blank in enumerate(blanks):
                prompt = model.prompts[blank]
                answer = copier.answer([(first, last) for k, first, last in spans if k == column])
                copy: Copy | None = Copy()
                for place, token in enumerate(answer, start=n_before + len(prompt) - 1):
                    choices = copier.choices(copy) if copy else {}
                    copy = choices.pop(token, None)
                    places.append(place)
                    allowed.append([token, *choices])
                runs.append(prompt + answer[:-1])
                owners.append(n)
                n_marked.append(len(prompt) if blank == asked else 0)
                n_before += len(runs[-1])
        cache, seen = encoding.states
        _, states, _, _ = model.extend(cache, seen[owners], runs, n_marked)
        width = max(map(len, allowed))
        tokens = model.runtime.put(np.array([own + [-1] * (width - len(own)) for own in allowed]))
        logits = (model.embeddings.look_up(tokens) * states[places].float()[:, None]).sum(dim=2)
        return -logits.masked_fill(tokens < 0, MASK_VALUE).log_softmax(dim=1)[:, 0].sum()
