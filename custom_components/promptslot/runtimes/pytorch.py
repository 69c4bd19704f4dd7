"""The network in PyTorch: in half precision for CUDA, and as it stands for training."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import safetensors.torch
import torch

from promptslot.decoding import Array
from promptslot.folder import WEIGHTS, ModelFolder
from promptslot.networks import NETWORKS
from promptslot.networks.layers import Network, Shape


def load_network(folder: ModelFolder) -> Network:
    """The folder's network, in the half precision in which it is stored."""
    with torch.device("meta"):
        network = NETWORKS[folder.preset](Shape(**folder.config["shape"]))
    network.load_state_dict(safetensors.torch.load(folder.read(WEIGHTS)), assign=True)
    network.settle()
    return network.eval().requires_grad_(False)


class TorchRuntime:
    xp: Any = torch
    rounding = 16  # few distinct shapes let the matrix library reuse its compiled kernels
    pack_tokens = 2048

    def __init__(self, network: Network) -> None:
        self.network = network
        self._device, self._dtype = network.positions.weight.device, network.positions.weight.dtype

    def put(self, array: Array) -> Array:
        return torch.from_numpy(array).to(self._device)

    def fetch(self, array: Array) -> Array:
        return (array.float() if array.is_floating_point() else array).cpu().numpy()

    def run(self, part: str, **inputs: Array) -> Sequence[Array]:
        return getattr(self.network, part)(**self.converted(inputs))

    def converted(self, inputs: dict[str, Array]) -> dict[str, Array]:
        return {
            name: tensor.to(self._dtype) if tensor.is_floating_point() else tensor
            for name, tensor in inputs.items()
        }


class CompiledRuntime(TorchRuntime):
    """Through `torch.compile`, which on CUDA replays each shape of input as a CUDA graph."""

    def __init__(self, network: Network, **options: Any) -> None:
        super().__init__(network)
        options = options or {"mode": "reduce-overhead"}
        self._compiled = cache(
            lambda part: torch.compile(getattr(network, part), dynamic=True, **options)
        )

    def run(self, part: str, **inputs: Array) -> Sequence[Array]:
        torch.compiler.cudagraph_mark_step_begin()
        # The next replay writes over a graph's outputs.
        return [output.clone() for output in self._compiled(part)(**self.converted(inputs))]
