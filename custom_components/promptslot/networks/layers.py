"""The transformer that the networks share."""

from dataclasses import dataclass

from torch import Tensor, nn
from torch.nn import functional


@dataclass(frozen=True)
class Shape:
    n_layers: int
    width: int
    inner_width: int
    n_heads: int
    n_positions: int
    n_intents: int
    # Only the quick network stores its prompts.
    n_blanks: int = 0
    n_prompt_tokens: int = 0
    match_width: int = 256


class Layer(nn.Module):
    """One layer, in pieces, since each network chooses for itself what a token attends to."""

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

    def split(self, states: Tensor) -> Tensor:
        """[token, (query, key, value), head, head width]."""
        return self.project(states).view(-1, 3, self.n_heads, self.head_width)

    def attend(self, queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor) -> Tensor:
        """From and to [sequence, head, token, head width]."""
        mask = mask.to(queries.dtype)
        if queries.is_cuda:  # on a CPU, the fused kernel is the slower for short sequences
            return functional.scaled_dot_product_attention(queries, keys, values, mask)
        return (queries * self.head_width**-0.5 @ keys.transpose(2, 3) + mask).softmax(-1) @ values

    def digest(self, states: Tensor, attended: Tensor) -> Tensor:
        """RoBERTa's new states, from the old ones and what they attended to [token, head, ...]."""
        states = self.merge_norm(states + self.dropout(self.merge(attended.flatten(1))))
        narrowed = self.narrow(functional.gelu(self.widen(states)))
        return self.narrow_norm(states + self.dropout(narrowed))


class Network(nn.Module):
    """A stack of layers."""

    def __init__(self, shape: Shape, dropout: float = 0.0) -> None:
        super().__init__()
        self.shape = shape
        self.positions = nn.Embedding(shape.n_positions, shape.width)
        self.input_norm = nn.LayerNorm(shape.width)
        self.layers = nn.ModuleList(Layer(shape, dropout) for _ in range(shape.n_layers))
        self.dropout = nn.Dropout(dropout)
        self.heads = nn.ModuleDict()

    @property
    def stack(self) -> list[Layer]:
        return list(self.layers)  # type: ignore[arg-type]

    def settle(self) -> None:
        """Once training is over, work out what is the same for every message."""

    def embed(self, embedded: Tensor, positions: Tensor) -> Tensor:
        return self.dropout(self.input_norm(embedded + self.positions(positions)))
