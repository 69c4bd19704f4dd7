"""Where the network runs: int8 ONNX Runtime on a CPU, or half-precision PyTorch on CUDA."""

import ctypes
import importlib.util
import os
from collections.abc import Sequence
from typing import Any, Protocol

from promptslot.decoding import Array
from promptslot.errors import ModelError
from promptslot.folder import ModelFolder
from promptslot.options import check, one_of

DEVICES = ("auto", "cpu", "cuda")


class Runtime(Protocol):
    """Runs a network's graphs: those of its methods that are exported, with inputs by name."""

    xp: Any  # numpy or torch
    rounding: int  # inputs are padded to a multiple of this length
    batch_tokens: int  # messages share a pass up to this many tokens

    def put(self, array: Array) -> Array:
        """A numpy array, moved to where the network runs."""

    def fetch(self, array: Array) -> Array:
        """The reverse of `put`."""

    def run(self, graph: str, **inputs: Array) -> Sequence[Array]: ...


def choose_device(device: str) -> str:
    """Resolve `auto`. With no NVIDIA driver on the machine, torch is not even imported."""
    check("device", device, one_of(DEVICES))
    if device != "cpu" and _has_cuda():
        return "cuda"
    if device == "cuda":
        raise ModelError("device is 'cuda', but there is no GPU, or no torch built for CUDA")
    return "cpu"


def one_at_a_time(device: str) -> str:
    """The device for single messages, which gain too little from a GPU for `auto` to take one."""
    return "cpu" if device == "auto" else device


def load_runtime(folder: ModelFolder, device: str) -> Runtime:
    if choose_device(device) == "cuda":
        from promptslot.runtimes.pytorch import CompiledRuntime, TorchRuntime, load_network

        kind = CompiledRuntime if os.environ.get("PROMPTSLOT_COMPILE") == "1" else TorchRuntime
        return kind(load_network(folder).to("cuda"))
    from promptslot.runtimes.onnx import OnnxRuntime

    return OnnxRuntime.from_folder(folder)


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
