"""The network in PyTorch: in half precision for CUDA, and as it stands for training."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import torch

from promptslot.decoding import Array
from promptslot.folder import WEIGHTS, ModelFolder
from promptslot.models import MODELS
from promptslot.models.backbone import Shape
from promptslot.models.transformer import Transformer, load_weights


def load_network(folder: ModelFolder) -> Transformer:
    """The folder's network, in the half precision in which it is stored."""
    with torch.device("meta"):
        network = MODELS[folder.preset].network_class()(Shape(**folder.config["shape"]))
    network.load_state_dict(load_weights(folder.read(WEIGHTS)), assign=True)
    network.precompute()
    return network.eval().requires_grad_(False)


class TorchRuntime:
    xp: Any = torch
    rounding = 16  # few distinct shapes let the matrix library reuse its compiled kernels
    batch_tokens = 2048

    def __init__(self, network: Transformer) -> None:
        self.network = network
        self._device, self._dtype = network.positions.weight.device, network.positions.weight.dtype

    def put(self, array: Array) -> Array:
        return torch.from_numpy(array).to(self._device)

    def fetch(self, array: Array) -> Array:
        return (array.float() if array.is_floating_point() else array).cpu().numpy()

    def run(self, graph: str, **inputs: Array) -> Sequence[Array]:
        return getattr(self.network, graph)(**self.converted(inputs))

    def converted(self, inputs: dict[str, Array]) -> dict[str, Array]:
        return {
            name: tensor.to(self._dtype) if tensor.is_floating_point() else tensor
            for name, tensor in inputs.items()
        }


class CompiledRuntime(TorchRuntime):
    """Through `torch.compile`, which on CUDA replays each shape of input as a CUDA graph."""

    def __init__(self, network: Transformer, **options: Any) -> None:
        super().__init__(network)
        options = options or {"mode": "reduce-overhead"}
        self._compiled = cache(
            lambda graph: torch.compile(getattr(network, graph), dynamic=True, **options)
        )

    def run(self, graph: str, **inputs: Array) -> Sequence[Array]:
        torch.compiler.cudagraph_mark_step_begin()
        # The next replay writes over a graph's outputs.
        return [output.clone() for output in self._compiled(graph)(**self.converted(inputs))]
