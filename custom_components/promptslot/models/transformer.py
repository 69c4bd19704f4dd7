"""The transformer that the networks share, in PyTorch. It knows nothing of slots."""

from collections.abc import Mapping
from typing import ClassVar

import safetensors.torch
from torch import Tensor, from_numpy, nn
from torch.nn import functional

from promptslot.models.backbone import Embeddings, Shape

_STORED_NAMES = {  # what a model folder calls the parts of a layer
    "qkv": "project",
    "output": "merge",
    "attention_norm": "merge_norm",
    "up": "widen",
    "down": "narrow",
    "feed_forward_norm": "narrow_norm",
}
_SCALES = ".scales"


class Layer(nn.Module):
    """One layer, in pieces, since each network chooses for itself what a token attends to."""

    def __init__(self, shape: Shape, dropout: float) -> None:
        super().__init__()
        self.n_heads, self.head_width = shape.n_heads, shape.width // shape.n_heads
        self.qkv = nn.Linear(shape.width, 3 * shape.width)
        self.output = nn.Linear(shape.width, shape.width)
        self.attention_norm = nn.LayerNorm(shape.width)
        self.up = nn.Linear(shape.width, shape.inner_width)
        self.down = nn.Linear(shape.inner_width, shape.width)
        self.feed_forward_norm = nn.LayerNorm(shape.width)
        self.dropout = nn.Dropout(dropout)

    def project(self, states: Tensor) -> Tensor:
        """[token, (query, key, value), head, head width]."""
        return self.qkv(states).view(-1, 3, self.n_heads, self.head_width)

    def attend(self, queries: Tensor, keys: Tensor, values: Tensor, mask: Tensor) -> Tensor:
        """From and to [sequence, head, token, head width]."""
        mask = mask.to(queries.dtype)
        if queries.is_cuda:  # on a CPU, the fused kernel is the slower for short sequences
            return functional.scaled_dot_product_attention(queries, keys, values, mask)
        return (queries * self.head_width**-0.5 @ keys.transpose(2, 3) + mask).softmax(-1) @ values

    def feed_forward(self, states: Tensor) -> Tensor:
        return self.dropout(self.down(functional.gelu(self.up(states))))

    def after_attention(self, states: Tensor, attended: Tensor) -> Tensor:
        """The rest of a post-norm layer, from what the states attended to [token, head, ...]."""
        states = self.attention_norm(states + self.dropout(self.output(attended.flatten(1))))
        return self.feed_forward_norm(states + self.feed_forward(states))

    def within_rows(self, states: Tensor, rows: Tensor, mask: Tensor, places: Tensor) -> Tensor:
        """A post-norm layer on sequences that lie end to end, each attending to itself.

        `rows` [sequence, token] lays the tokens out for attention, with `mask` on its padding, and
        `places` says where in that table each token is.
        """
        laid_out = functional.embedding(rows, self.qkv(states))
        laid_out = laid_out.unflatten(2, (3, self.n_heads, self.head_width))
        queries, keys, values = laid_out.permute(2, 0, 3, 1, 4).unbind()
        attended = self.attend(queries, keys, values, mask[:, None, None]).transpose(1, 2)
        attended = attended.reshape(-1, self.n_heads * self.head_width).index_select(0, places)
        return self.after_attention(states, attended)


class Transformer(nn.Module):
    """Word embeddings are frozen and looked up outside, so that every runtime shares one table."""

    # The methods that are exported to ONNX, each with the names of its outputs.
    GRAPHS: ClassVar[dict[str, tuple[str, ...]]]
    TWO_FREE_AXES: ClassVar[tuple[str, ...]] = ()  # other inputs and outputs have one
    NOT_QUANTISED: ClassVar[tuple[str, ...]] = ()

    def __init__(self, shape: Shape, dropout: float = 0.0) -> None:
        super().__init__()
        self.shape = shape
        self.positions = nn.Embedding(shape.n_positions, shape.width).requires_grad_(False)
        self.input_norm = nn.LayerNorm(shape.width)
        self.layers = nn.ModuleList(Layer(shape, dropout) for _ in range(shape.n_layers))
        self.dropout = nn.Dropout(dropout)

    @property
    def stack(self) -> list[Layer]:
        return list(self.layers)  # type: ignore[arg-type]

    def freeze(self, n_layers: int) -> None:
        """The lowest layers are not trained, which spares their backward pass."""
        self.layers[:n_layers].requires_grad_(False)
        self.input_norm.requires_grad_(False)

    def precompute(self) -> None:
        """Once training is over, work out what is the same for every message."""

    def embed(self, embedded: Tensor, positions: Tensor) -> Tensor:
        return self.dropout(self.input_norm(embedded + self.positions(positions)))


def save_weights(network: Transformer) -> bytes:
    """The layers' matrices in int8 with a scale for each row, and the rest in half precision."""
    weights = {}
    for name, weight in network.state_dict().items():
        if name.startswith("layers.") and weight.dim() == 2:
            rows = Embeddings.quantise(weight.float().contiguous().numpy())
            weights[name], weights[name + _SCALES] = map(from_numpy, (rows.codes, rows.scales))
        else:
            weights[name] = weight.half() if weight.is_floating_point() else weight
    return safetensors.torch.save(_renamed(weights, _STORED_NAMES))


def load_weights(content: bytes) -> dict[str, Tensor]:
    """In half precision."""
    names = {stored: name for name, stored in _STORED_NAMES.items()}
    weights = _renamed(safetensors.torch.load(content), names)
    for name in [name for name in weights if name + _SCALES in weights]:
        weights[name] = (weights[name] * weights.pop(name + _SCALES)).half()
    return weights


def _renamed(weights: Mapping[str, Tensor], names: Mapping[str, str]) -> dict[str, Tensor]:
    return {
        ".".join(names.get(part, part) for part in name.split(".")): weight
        for name, weight in weights.items()
    }
