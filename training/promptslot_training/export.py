"""From a trained network to the files of a model folder."""

import io
import logging
import random
import tempfile
import warnings
from pathlib import Path
from typing import Any

import onnx
import safetensors.numpy
import safetensors.torch
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

from promptslot import folder
from promptslot.network import Network
from promptslot.runtimes import fill_inputs, read_inputs
from promptslot_training.backbone import Start
from promptslot_training.batches import pack
from promptslot_training.lessons.course import Course
from promptslot_training.objective import Objective
from promptslot_training.smoothing import smoothed

_CALIBRATION_STEPS = 6
_AXES = {
    "embedded": {0: "tokens"},
    "positions": {0: "tokens"},
    "mask": {0: "rows", 1: "tokens"},
    "pooling": {0: "messages", 1: "tokens"},
    "first_tokens": {0: "n_words"},
    "last_tokens": {0: "n_words"},
    "intents": {0: "messages"},
    "words": {0: "n_words"},
    "keys": {1: "tokens"},
    "values": {1: "tokens"},
    "blanks": {0: "rows"},
    "asked": {0: "rows"},
    "scores": {0: "n_words", 1: "rows"},
}


class _Half(torch.nn.Module):
    """One method of the network, as a module that can be exported."""

    def __init__(self, network: Network, method: str) -> None:
        super().__init__()
        self.network, self.method = network, method

    def forward(self, *inputs: torch.Tensor) -> Any:
        return getattr(self.network, self.method)(*inputs)


@torch.no_grad()
def export_files(start: Start, course: Course) -> dict[str, bytes]:
    network = smoothed(start.network, lambda copy: _exercise(copy, start, course))
    sample = start.embeddings.look_up([start.speller.mask] * 5)
    to_read = _tensors(read_inputs(sample, [1, 2, 3], [1, 2, 3]))
    read = dict(zip(("intents", "words", "keys", "values"), network.read(**to_read), strict=True))
    to_fill = {name: read[name] for name in ("words", "keys", "values")}
    to_fill |= _tensors(fill_inputs([0, 0], None, len(sample)))
    weights = {
        name: weight.half() if weight.is_floating_point() else weight
        for name, weight in start.network.state_dict().items()
    }
    return {
        folder.TOKENIZER: start.speller.tokenizer.to_str().encode(),
        folder.EMBEDDINGS: safetensors.numpy.save(vars(start.embeddings)),
        folder.WEIGHTS: safetensors.torch.save(weights),
        folder.READ_GRAPH: _int8_graph(_Half(network, "read"), to_read, list(read)),
        folder.FILL_GRAPH: _int8_graph(_Half(network, "fill"), to_fill, ["scores"]),
    }


def _exercise(network: Network, start: Start, course: Course) -> None:
    rng = random.Random(0)
    for step in range(_CALIBRATION_STEPS):
        Objective(network)(pack(course.lessons_at(step, rng), start, course.schema, rng))


def _tensors(arrays: dict[str, Any]) -> dict[str, torch.Tensor]:
    return {name: torch.from_numpy(array) for name, array in arrays.items()}


def _int8_graph(half: _Half, inputs: dict[str, torch.Tensor], outputs: list[str]) -> bytes:
    traced = io.BytesIO()
    with warnings.catch_warnings(), tempfile.TemporaryDirectory() as scratch:
        warnings.simplefilter("ignore")  # the tracing exporter is deprecated, but far the quicker
        torch.onnx.export(
            half.eval(),
            tuple(inputs.values()),
            traced,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes={name: _AXES[name] for name in (*inputs, *outputs)},
            opset_version=17,
            dynamo=False,
        )
        graph, quantised = onnx.load_from_string(traced.getvalue()), Path(scratch, "int8.onnx")
        logging.disable(logging.WARNING)  # the quantiser gives advice through the root logger
        try:
            quantize_dynamic(
                graph,
                quantised,
                op_types_to_quantize=["MatMul"],
                per_channel=True,
                reduce_range=True,  # 7-bit weights, whose sums cannot saturate on AVX2
                weight_type=QuantType.QInt8,
            )
        finally:
            logging.disable(logging.NOTSET)
        return quantised.read_bytes()
