"""What pre-training added to a public backbone, stored as rounded differences from its weights."""

from pathlib import Path

import numpy as np
import torch

from promptslot_training.finetuning.pretrained import Weights

SHIPPED = Path(__file__).with_name("pretraining.npz")
_MARKS = "marks"  # some of the backbone's own weights, by which it is known under any name


def write_delta(path: Path, base: Weights, trained: Weights) -> None:
    """A change to a matrix is rounded to half its spread, which compresses to 3 bits a weight."""
    arrays = {_MARKS: _marks(base)}
    for name, weight in trained.items():
        delta = (weight - base.get(name, 0)).detach()
        step = delta.abs().max() / 127
        if name in base and weight.dim() > 1:
            step = step.clamp(min=delta.std() / 2)
        if step > 0:
            arrays[f"{name}:step"] = step.numpy()
            arrays[name] = (delta / step).round().to(torch.int8).numpy()
    with path.open("wb") as file:
        np.savez_compressed(file, **arrays)


def with_delta(base: Weights, path: Path = SHIPPED) -> Weights:
    """The weights as they were, unless the delta was trained on these very layers."""
    with np.load(path) as stored:
        if not np.array_equal(stored[_MARKS], _marks(base)):
            return base
        names = (name for name in stored if f"{name}:step" in stored)
        return base | {
            name: base.get(name, 0)
            + torch.from_numpy(stored[name] * stored[f"{name}:step"]).float()
            for name in names
        }


def _marks(weights: Weights) -> np.ndarray:
    norms = [weights[name] for name in sorted(weights) if name.endswith("attention_norm.bias")]
    return torch.cat(norms).half().numpy()
