"""The `quick` network: RoBERTa's lower layers read the message once, and blanks read the result.

Several messages are packed into one sequence, kept apart by masks, so that nothing is padded.
Word embeddings are frozen and looked up outside, so that every runtime shares one table.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

APART = -1e4  # an attention score that rules a token out, and still fits half precision


@dataclass(frozen=True)
class Shape:
    n_layers: int
    width: int
    inner_width: int
    n_heads: int
    n_positions: int
    n_intents: int
    n_blanks: int
    n_prompt_tokens: int
    match_width: int = 256


class Layer(nn.Module):
    """One RoBERTa layer, in pieces, since blanks use it with keys and values not their own."""

    def __init__(self, shape: Shape, dropout: float) -> None:
        super().__init__()
        self.n_heads, self.head_width = shape.n_heads, shape.width // shape.n_heads
        self.project = nn.Linear(shape.width, 3 * shape.width)
        self.merge = nn.Linear(shape.width, shape.width)
        self.merge_norm = nn.LayerNorm(shape.width)
        self.widen = nn.Linear(shape.width, shape.inner_width)
        self.narrow = nn.Linear(shape.inner_width, shape.width)
        self.narrow_norm = nn.LayerNorm(shape.width)
        self.dropout = nn.Dropout(dropout)

    def forward(self, states: Tensor, mask: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """New states [token, width], with the keys and values [head, token, head width]."""
        projected = self.project(states).view(-1, 3, self.n_heads, self.head_width)
        queries, keys, values = projected.permute(1, 2, 0, 3).unbind()
        weights = (queries * self.head_width**-0.5 @ keys.transpose(1, 2) + mask).softmax(-1)
        return self.digest(states, weights @ values), keys, values

    def digest(self, states: Tensor, attended: Tensor) -> Tensor:
        merged = self.merge(attended.transpose(0, 1).flatten(1))
        states = self.merge_norm(states + self.dropout(merged))
        narrowed = self.narrow(functional.gelu(self.widen(states)))
        return self.narrow_norm(states + self.dropout(narrowed))


class Network(nn.Module):
    """`read` names the intent; `fill` then scores each word for the blanks that it calls for."""

    prompt_states: Tensor
    prompt_keys: Tensor
    prompt_values: Tensor
    prompt_mask: Tensor
    blank_entities: Tensor

    def __init__(self, shape: Shape, dropout: float = 0.0) -> None:
        super().__init__()
        self.shape = shape
        self.positions = nn.Embedding(shape.n_positions, shape.width)
        self.input_norm = nn.LayerNorm(shape.width)
        self.layers = nn.ModuleList(Layer(shape, dropout) for _ in range(shape.n_layers))
        self.dropout = nn.Dropout(dropout)

        # Each prompt as the top layer sees it: the blank's state, and its words' keys and values.
        stored = (shape.n_blanks, shape.n_heads, shape.n_prompt_tokens, self.top.head_width)
        self.register_buffer("prompt_states", torch.zeros(shape.n_blanks, shape.width))
        self.register_buffer("prompt_keys", torch.zeros(stored))
        self.register_buffer("prompt_values", torch.zeros(stored))
        self.register_buffer("prompt_mask", torch.zeros(shape.n_blanks, shape.n_prompt_tokens))
        self.register_buffer("blank_entities", torch.zeros(shape.n_blanks, dtype=torch.long))

        self.heads = nn.ModuleDict(
            {
                "intent": nn.Linear(shape.width, shape.n_intents),
                "query": nn.Linear(shape.width, shape.width),
                "word": nn.Linear(2 * shape.width, 3 * shape.match_width),
                "blank": nn.Linear(shape.width, shape.match_width),
            }
        )
        # What the examples add to a prompt's words: for the one blank, and for its entity.
        self.blank_offsets = nn.Parameter(torch.zeros(shape.n_blanks, shape.match_width))
        # Added to whichever blank a form asked for: what all answers have in common.
        self.asked_offsets = nn.Parameter(torch.randn(shape.match_width))
        self.entity_offsets = nn.Parameter(torch.randn(shape.n_blanks, shape.match_width))

    @property
    def top(self) -> Layer:
        return self.layers[-1]  # type: ignore[return-value]

    def embed(self, embedded: Tensor, positions: Tensor) -> Tensor:
        return self.dropout(self.input_norm(embedded + self.positions(positions)))

    def read(
        self,
        embedded: Tensor,
        positions: Tensor,
        mask: Tensor,
        pooling: Tensor,
        first_tokens: Tensor,
        last_tokens: Tensor,
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Intent scores, word vectors, and the top layer's keys and values.

        `mask` is [token, token] and `pooling` [message, token], with rows that sum to one.
        """
        states = self.embed(embedded, positions)
        for layer in self.layers:
            states, keys, values = layer(states, mask)
        states = self.dropout(states)
        words = self.heads["word"](torch.cat([states[first_tokens], states[last_tokens]], dim=1))
        return self.heads["intent"](pooling @ states), words, keys, values

    def fill(
        self,
        words: Tensor,
        keys: Tensor,
        values: Tensor,
        blanks: Tensor,
        asked: Tensor,
        mask: Tensor,
    ) -> Tensor:
        """Scores [word, blank, (starts, is inside, ends)]. `asked` is 0 or 1 for each blank."""
        top, n_prompt_tokens = self.top, self.shape.n_prompt_tokens
        states = self.prompt_states[blanks]
        queries = self.heads["query"](states).view(-1, top.n_heads, top.head_width)
        queries = queries * top.head_width**-0.5
        on_prompt = (self.prompt_keys[blanks] @ queries[..., None])[..., 0]
        on_prompt = on_prompt.transpose(0, 1) + self.prompt_mask[blanks]
        on_message = queries.transpose(0, 1) @ keys.transpose(1, 2) + mask
        weights = torch.cat([on_prompt, on_message], dim=2).softmax(-1)
        from_prompt = weights[..., :n_prompt_tokens].transpose(0, 1)[:, :, None]
        from_prompt = (from_prompt @ self.prompt_values[blanks])[:, :, 0].transpose(0, 1)
        states = top.digest(states, from_prompt + weights[..., n_prompt_tokens:] @ values)

        offsets = self.blank_offsets[blanks] + self.entity_offsets[self.blank_entities[blanks]]
        offsets = offsets + asked[:, None] * self.asked_offsets
        wanted = (self.heads["blank"](states) + offsets) * self.shape.match_width**-0.5
        scores = words.view(-1, self.shape.match_width) @ wanted.T
        return scores.view(-1, 3, wanted.shape[0]).transpose(1, 2)
