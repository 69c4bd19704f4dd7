"""Where the network runs: int8 ONNX Runtime on a CPU, or half-precision PyTorch on CUDA."""

import ctypes
import importlib.util
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from promptslot.decoding import Floats
from promptslot.errors import ModelError
from promptslot.folder import ModelFolder

DEVICES = ("auto", "cpu", "cuda")
Arrays = dict[str, NDArray[Any]]


class Runtime(Protocol):
    """Runs the two halves of `promptslot.network.Network`, whose arguments the inputs name."""

    def read(self, inputs: Arrays) -> tuple[Floats, Any]:
        """The intent scores, and whatever `fill` needs to know of the message."""

    def fill(self, message: Any, inputs: Arrays) -> Floats: ...


def read_inputs(embedded: Floats, first_tokens: list[int], last_tokens: list[int]) -> Arrays:
    """The inputs of `read` for a single message."""
    n_tokens = len(embedded)
    return {
        "embedded": embedded,
        "positions": np.arange(n_tokens, dtype=np.int64),
        "mask": np.zeros((n_tokens, n_tokens), dtype=np.float32),
        "pooling": np.full((1, n_tokens), 1 / n_tokens, dtype=np.float32),
        "first_tokens": np.array(first_tokens, dtype=np.int64),
        "last_tokens": np.array(last_tokens, dtype=np.int64),
    }


def fill_inputs(blanks: list[int], asked: int | None, n_tokens: int) -> Arrays:
    return {
        "blanks": np.array(blanks, dtype=np.int64),
        "asked": np.array([blank == asked for blank in blanks], dtype=np.float32),
        "mask": np.zeros((len(blanks), n_tokens), dtype=np.float32),
    }


def choose_device(device: str) -> str:
    """Resolve `auto`. With no NVIDIA driver on the machine, torch is not even imported."""
    if device not in DEVICES:
        raise ModelError(f"device must be one of {', '.join(DEVICES)}, not {device!r}")
    if device != "cpu" and _has_cuda():
        return "cuda"
    if device == "cuda":
        raise ModelError("device is 'cuda', but there is no GPU, or no torch built for CUDA")
    return "cpu"


def load_runtime(folder: ModelFolder, device: str) -> Runtime:
    if choose_device(device) == "cuda":
        from promptslot.runtimes.pytorch import TorchRuntime

        return TorchRuntime(folder, "cuda")
    from promptslot.runtimes.onnx import OnnxRuntime

    return OnnxRuntime(folder)


def _has_cuda() -> bool:
    has_driver = any(map(_can_load, ("libcuda.so.1", "nvcuda.dll")))
    if not (has_driver and importlib.util.find_spec("torch")):
        return False
    import torch

    return torch.cuda.is_available()


def _can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
