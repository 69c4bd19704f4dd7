"""From a trained network to the files of a model folder."""

import io
import random
import warnings
from collections.abc import Sequence
from dataclasses import replace
from inspect import signature
from typing import Any

import safetensors.numpy
import safetensors.torch
import torch

from promptslot import folder
from promptslot.methods import Wanted
from promptslot.networks.layers import Network
from promptslot.prompts import made_prompt
from promptslot.results import Slot
from promptslot.runtimes.pytorch import TorchRuntime
from promptslot.schema import Blank, Schema
from promptslot.sequence import build_sequence
from promptslot.words import split_words
from promptslot_training.backbone import Start
from promptslot_training.hardware import has_bf16
from promptslot_training.lessons.course import Course
from promptslot_training.objective import Objective
from promptslot_training.quantising import quantised
from promptslot_training.targets import make_target

_CALIBRATION_LESSONS = 96
_TWO_FREE_AXES = ("mask", "pooling", "rows", "keys", "values", "scores")  # the rest have one


class _Part(torch.nn.Module):
    """One method of the network, as a module that can be exported."""

    def __init__(self, network: Network, name: str) -> None:
        super().__init__()
        self.network, self.name = network, name

    def forward(self, *inputs: torch.Tensor) -> Any:
        return getattr(self.network, self.name)(*inputs)


class _Recorder(TorchRuntime):
    """Keeps the latest inputs of each part, to trace it with."""

    rounding = 1

    def __init__(self, network: Network) -> None:
        super().__init__(network)
        self.inputs: dict[str, dict[str, torch.Tensor]] = {}

    def run(self, part: str, **inputs: torch.Tensor) -> Sequence[torch.Tensor]:
        self.inputs[part] = self.converted(inputs)
        return super().run(part, **inputs)


@torch.no_grad()
def export_files(start: Start, course: Course) -> dict[str, bytes]:
    weights = {
        name: weight.half() if weight.is_floating_point() else weight
        for name, weight in start.network.state_dict().items()
    }
    files = {
        folder.TOKENIZER: start.speller.tokenizer.to_str().encode(),
        folder.EMBEDDINGS: safetensors.numpy.save(vars(start.embeddings)),
        folder.WEIGHTS: safetensors.torch.save(weights),
    }
    start.network.settle()
    if not start.schema.blanks and start.method().reads_prompts:
        start = replace(start, schema=_with_stand_ins(start.schema))
    recorder = _Recorder(start.network)
    method = start.method(recorder)
    messages = [build_sequence(start.speller, split_words(text), None) for text in ("a b", "c d e")]
    _, memory = method.read(messages)
    if start.schema.blanks:
        method.score(messages, memory, [Wanted([0, 0])] * len(messages))
    network = quantised(start.network, lambda copy: _exercise(copy, start, course))
    for name, inputs in recorder.inputs.items():
        files[folder.GRAPHS[name]] = _graph(_Part(network, name), inputs, method.PARTS[name])
    return files


def _with_stand_ins(schema: Schema) -> Schema:
    """A model that learnt no slot may be given prompts later, and needs its graph for them."""
    slot = Slot("value")
    blanks = (Blank(intent, slot, made_prompt(intent, slot)) for intent in schema.intents)
    return replace(schema, blanks=tuple(blanks))


def _exercise(network: Network, start: Start, course: Course) -> None:
    rng, method = random.Random(0), start.method(TorchRuntime(network))
    lessons = course.sample(_CALIBRATION_LESSONS, rng)
    targets = [make_target(lesson, method, 1, rng) for lesson in lessons]
    with torch.autocast("cpu", torch.bfloat16, enabled=has_bf16("cpu")):
        for first in range(0, len(targets), 8):
            Objective(network, method)(targets[first : first + 8])


def _graph(part: _Part, inputs: dict[str, torch.Tensor], outputs: tuple[str, ...]) -> bytes:
    names = list(signature(getattr(part.network, part.name)).parameters)
    axes = {
        name: {n: f"{name}_{n}" for n in range(1 + (name in _TWO_FREE_AXES))}
        for name in (*names, *outputs)
    }
    traced = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the tracing exporter is deprecated, but far the quicker
        torch.onnx.export(
            part.eval(),
            tuple(inputs[name] for name in names),
            traced,  # type: ignore[arg-type]
            input_names=names,
            output_names=list(outputs),
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
    return traced.getvalue()
