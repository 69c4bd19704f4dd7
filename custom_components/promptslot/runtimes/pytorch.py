"""The half-precision network in PyTorch, for CUDA."""

from typing import Any

import safetensors.torch
import torch

from promptslot.decoding import Floats
from promptslot.folder import WEIGHTS, ModelFolder
from promptslot.network import Network, Shape
from promptslot.runtimes import Arrays


def load_network(folder: ModelFolder) -> Network:
    """The folder's network, in the half precision in which it is stored."""
    with torch.device("meta"):
        network = Network(Shape(**folder.config["shape"]))
    network.load_state_dict(safetensors.torch.load(folder.read(WEIGHTS)), assign=True)
    return network.eval()


class TorchRuntime:
    def __init__(self, folder: ModelFolder, device: str, dtype: torch.dtype = torch.half) -> None:
        self._device, self._dtype = device, dtype
        self._network = load_network(folder).to(device, dtype)

    @torch.inference_mode()
    def read(self, inputs: Arrays) -> tuple[Floats, Any]:
        intents, *message = self._network.read(**self._tensors(inputs))
        return intents.float().cpu().numpy(), message

    @torch.inference_mode()
    def fill(self, message: Any, inputs: Arrays) -> Floats:
        return self._network.fill(*message, **self._tensors(inputs)).float().cpu().numpy()

    def _tensors(self, inputs: Arrays) -> dict[str, torch.Tensor]:
        tensors = {name: torch.from_numpy(array) for name, array in inputs.items()}
        return {
            name: tensor.to(self._device, self._dtype if tensor.is_floating_point() else None)
            for name, tensor in tensors.items()
        }
