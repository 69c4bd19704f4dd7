"""Exporting a network's graphs to ONNX in int8, whatever the network is for."""

import io
import warnings
from collections.abc import Callable, Sequence
from inspect import signature
from typing import Any, TypeVar

import torch

from promptslot.models.transformer import Transformer
from promptslot.runtimes import Runtime
from promptslot.runtimes.pytorch import TorchRuntime
from promptslot_training.export.quantisation import quantised

Module = TypeVar("Module", bound=Transformer)


class _Graph(torch.nn.Module):
    """One method of the network, as a module that can be exported."""

    def __init__(self, network: Transformer, name: str) -> None:
        super().__init__()
        self.network, self.name = network, name

    def forward(self, *inputs: torch.Tensor) -> Any:
        return getattr(self.network, self.name)(*inputs)


class _Recorder(TorchRuntime):
    """Keeps the latest inputs of each graph, to trace it with."""

    rounding = 1

    def __init__(self, network: Transformer) -> None:
        super().__init__(network)
        self.inputs: dict[str, dict[str, torch.Tensor]] = {}

    def run(self, graph: str, **inputs: torch.Tensor) -> Sequence[torch.Tensor]:
        self.inputs[graph] = self.converted(inputs)
        return super().run(graph, **inputs)


@torch.no_grad()
def export_graphs(
    network: Module, trace: Callable[[Runtime], object], calibrate: Callable[[Module], object]
) -> dict[str, bytes]:
    """Each graph that `trace` runs, by name. `calibrate` puts typical inputs through a copy."""
    network.precompute()
    recorder = _Recorder(network)
    trace(recorder)
    int8 = quantised(network, calibrate, network.NOT_QUANTISED)
    return {name: _export(int8, name, inputs) for name, inputs in recorder.inputs.items()}


def _export(network: Transformer, graph: str, inputs: dict[str, torch.Tensor]) -> bytes:
    names, outputs = list(signature(getattr(network, graph)).parameters), network.GRAPHS[graph]
    axes = {
        name: {n: f"{name}_{n}" for n in range(1 + (name in network.TWO_FREE_AXES))}
        for name in (*names, *outputs)
    }
    traced = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracing exporter is deprecated, but far the quicker
        torch.onnx.export(
            _Graph(network, graph).eval(),
            tuple(inputs[name] for name in names),
            traced,  # type: ignore[arg-type]
            input_names=names,
            output_names=list(outputs),
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
    return traced.getvalue()
