"""The one-pass network: RoBERTa reads the message once, and blanks read the result."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import ClassVar

import torch
from torch import Tensor, nn

from promptslot.decoding import MASK_VALUE
from promptslot.models.backbone import Backbone, Shape
from promptslot.models.base import NetworkModel
from promptslot.models.network import PointerNetwork
from promptslot.schema import Blank, Schema

_PROMPTS_A_PASS = 64


class QuickNetwork(PointerNetwork):
    """`read` names the intent; `fill` then scores each word for the blanks that it calls for."""

    GRAPHS: ClassVar = {
        "read": ("intents", "words", "keys", "values", "below"),
        "fill": ("scores",),
        "summarise": ("summaries",),
    }
    BY_LABEL: ClassVar = (*PointerNetwork.BY_LABEL, "prompt_", "blank_", "entity_offsets")

    prompt_states: Tensor
    prompt_keys: Tensor
    prompt_values: Tensor
    prompt_mask: Tensor
    blank_entities: Tensor
    precomputed: Tensor | None

    def __init__(self, shape: Shape, dropout: float = 0.0) -> None:
        super().__init__(shape, dropout)
        # Each prompt as the top layer sees it: the blank's state, and its words' keys and values.
        stored = (shape.n_blanks, shape.n_heads, shape.n_prompt_tokens, self.stack[-1].head_width)
        self.register_buffer("prompt_states", torch.zeros(shape.n_blanks, shape.width))
        self.register_buffer("prompt_keys", torch.zeros(stored))
        self.register_buffer("prompt_values", torch.zeros(stored))
        self.register_buffer("prompt_mask", torch.zeros(shape.n_blanks, shape.n_prompt_tokens))
        self.register_buffer("blank_entities", torch.zeros(shape.n_blanks, dtype=torch.long))
        self.register_buffer("precomputed", None, persistent=False)

        self.heads["intent"] = nn.Linear(shape.width, shape.n_intents)
        self.heads["query"] = nn.Linear(shape.width, shape.width)
        self.heads["word"] = nn.Linear(2 * shape.width, 3 * shape.match_width)
        self.heads["blank"] = nn.Linear(shape.width, shape.match_width)
        # What the examples add to a prompt's words: for the one blank, and for its entity.
        self.blank_offsets = nn.Parameter(torch.zeros(shape.n_blanks, shape.match_width))
        # Added to whichever blank a form asked for: what all answers have in common.
        self.asked_offsets = nn.Parameter(torch.randn(shape.match_width))
        self.entity_offsets = nn.Parameter(torch.randn(shape.n_blanks, shape.match_width))

    @classmethod
    def shape_for(cls, backbone: Backbone, schema: Schema, style: str) -> Shape:
        prompts = [backbone.tokenizer.prompt(one.prompt.sentence(style)) for one in schema.blanks]
        return replace(
            super().shape_for(backbone, schema, style),
            n_blanks=max(1, len(prompts)),
            n_prompt_tokens=max([1, backbone.shape.n_prompt_tokens, *map(len, prompts)]),
        )

    def load_shared(self, weights: dict[str, Tensor]) -> None:
        top, width = f"layers.{self.shape.n_layers - 1}.qkv", self.shape.width
        query = {
            f"heads.query.{key}": weights[f"{top}.{key}"][:width] for key in ("weight", "bias")
        }
        super().load_shared(query | weights)

    def initialise(self, weights: dict[str, Tensor], model: NetworkModel) -> None:
        """Also encodes each prompt. Its words never see a message, so this holds for good."""
        super().initialise(weights, model)
        blanks, entities = model.schema.blanks, dict[str, int]()
        for n, blank in enumerate(blanks):
            self.blank_entities[n] = entities.setdefault(blank.slot.entity, len(entities))
        self.prompt_mask.fill_(MASK_VALUE)
        for first in range(0, len(blanks), _PROMPTS_A_PASS):
            own = slice(first, first + _PROMPTS_A_PASS)
            states, keys, values, mask = self._encode_prompts(model, blanks[own])
            self.prompt_states[own], self.prompt_mask[own, : mask.shape[1]] = states, mask
            self.prompt_keys[own, :, : mask.shape[1]] = keys
            self.prompt_values[own, :, : mask.shape[1]] = values

    def trust_prompts(self) -> None:
        """Noise would undo the matching of prompts, and the lower layers have learnt their part."""
        self.entity_offsets.zero_()
        self.freeze(self.shape.n_layers // 2)

    @contextmanager
    def reading_prompts(self, model: NetworkModel) -> Iterator[None]:
        """For pre-training: the model's prompts stand in for the stored ones, with gradients."""
        stored = self.prompt_states, self.prompt_keys, self.prompt_values, self.prompt_mask
        live = self._encode_prompts(model, model.schema.blanks)
        self.prompt_states, self.prompt_keys, self.prompt_values, self.prompt_mask = live
        yield
        self.prompt_states, self.prompt_keys, self.prompt_values, self.prompt_mask = stored

    def _encode_prompts(self, model: NetworkModel, blanks: Sequence[Blank]) -> tuple[Tensor, ...]:
        """Their states, keys, values and mask, laid out as they are stored."""
        runs = [model.tokenizer.prompt(blank.prompt.sentence(model.style)) for blank in blanks]
        states, layout = self.embed(**model.lay_out(runs)[0]), model.rows(runs)
        *lower, top = self.stack
        for layer in lower:
            states = layer.within_rows(states, **layout)
        rows, mask = layout["rows"], layout["mask"].float()
        _, keys, values = top.project(states)[rows].permute(2, 0, 3, 1, 4).unbind()
        places = rows[range(len(runs)), [run.index(model.tokenizer.mask) for run in runs]]
        return states[places], keys, values, mask

    def keep_labels(self, old: dict[str, Tensor], old_schema: Schema, schema: Schema) -> None:
        super().keep_labels(old, old_schema, schema)
        n_tokens = old["prompt_mask"].shape[1]
        for n, blank in enumerate(schema.blanks):
            m = old_schema.nearest_blank(blank.slot, blank.intent)
            if m is None or m >= len(old["blank_offsets"]):  # that one had only a prompt
                continue
            self.blank_offsets[n] = old["blank_offsets"][m]
            offset = old["entity_offsets"][old["blank_entities"][m]]
            self.entity_offsets[self.blank_entities[n]] = offset
            if blank.prompt == old_schema.blanks[m].prompt:  # as it was encoded before fine-tuning
                self.prompt_states[n] = old["prompt_states"][m]
                self.prompt_mask[n, :n_tokens] = old["prompt_mask"][m]
                self.prompt_keys[n, :, :n_tokens] = old["prompt_keys"][m]
                self.prompt_values[n, :, :n_tokens] = old["prompt_values"][m]

    def read(
        self,
        embedded: Tensor,
        positions: Tensor,
        mask: Tensor,
        pooling: Tensor,
        first_tokens: Tensor,
        last_tokens: Tensor,
    ) -> tuple[Tensor, ...]:
        """Intent scores, word vectors, and the top layer's keys, values and input for each word.

        `mask` is [token, token] and `pooling` [message, token], with rows that sum to one.
        """
        states = self.embed(embedded, positions)
        for layer in self.stack:
            below = states
            queries, keys, values = layer.project(states).permute(1, 2, 0, 3).split(1)
            attended = layer.attend(queries, keys, values, mask)[0]
            states = layer.after_attention(states, attended.transpose(0, 1))
        states = self.dropout(states)
        words = self.heads["word"](torch.cat([states[first_tokens], states[last_tokens]], dim=1))
        intents = self.heads["intent"](pooling @ states)
        return intents, words, keys[0], values[0], below[first_tokens]

    def fill(
        self,
        words: Tensor,
        keys: Tensor,
        values: Tensor,
        blanks: Tensor,
        added: Tensor,
        asked: Tensor,
        mask: Tensor,
    ) -> tuple[Tensor]:
        """Scores [word, blank, (starts, is inside, ends)]. `asked` is 0 or 1 for each blank.

        Blanks past the stored ones are the rows of `added`, which come from `summarise`.
        """
        top, shape = self.stack[-1], self.shape
        stored, beyond = blanks.clamp(max=shape.n_blanks - 1), blanks - shape.n_blanks
        known = self._stored(stored) if self.precomputed is None else self.precomputed[stored]
        known = torch.where(beyond[:, None] < 0, known, added[beyond.clamp(min=0)])
        sizes = [shape.width] * 3 + [shape.n_heads, shape.match_width]
        states, queries, prompt_value, on_prompt, offsets = known.split(sizes, dim=1)
        by_head = (-1, top.n_heads, top.head_width)
        on_message = queries.reshape(by_head).transpose(0, 1) @ keys.transpose(1, 2) + mask
        weights = torch.cat([on_prompt.T[..., None], on_message], dim=2).softmax(-1)
        from_prompt = weights[..., :1].transpose(0, 1) * prompt_value.reshape(by_head)
        states = top.after_attention(
            states, from_prompt + (weights[..., 1:] @ values).transpose(0, 1)
        )

        offsets = offsets + asked[:, None] * self.asked_offsets
        matchers = (self.heads["blank"](states) + offsets) * shape.match_width**-0.5
        scores = words.view(-1, shape.match_width) @ matchers.T
        return (scores.view(-1, 3, matchers.shape[0]).transpose(1, 2),)

    def summarise(self, below: Tensor, keys: Tensor, values: Tensor, mask: Tensor) -> tuple[Tensor]:
        """What `fill` needs of prompts, after `read` has taken each blank for a word."""
        offsets = torch.zeros_like(below[:, :1]).expand(-1, self.shape.match_width)
        return (self._summaries(below, keys[None], values[None], mask, offsets),)

    @torch.no_grad()
    def precompute(self) -> None:
        self.precomputed = self._stored(torch.arange(self.shape.n_blanks))

    def _stored(self, blanks: Tensor) -> Tensor:
        prompts = self.prompt_states, self.prompt_keys, self.prompt_values, self.prompt_mask
        states, keys, values, mask = (part[blanks] for part in prompts)
        offsets = self.blank_offsets[blanks] + self.entity_offsets[self.blank_entities[blanks]]
        return self._summaries(states, keys, values, mask, offsets)

    def _summaries(
        self, states: Tensor, keys: Tensor, values: Tensor, mask: Tensor, offsets: Tensor
    ) -> Tensor:
        """All that no message changes. To each head, a prompt's words act as one key and value."""
        top = self.stack[-1]
        queries = self.heads["query"](states) * top.head_width**-0.5
        on_words = (keys @ queries.view(-1, top.n_heads, top.head_width, 1))[..., 0] + mask[:, None]
        value = on_words.softmax(-1)[:, :, None] @ values
        return torch.cat([states, queries, value.flatten(1), on_words.logsumexp(-1), offsets], 1)
