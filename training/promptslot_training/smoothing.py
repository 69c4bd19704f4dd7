"""Evening out each linear layer's inputs, so that they survive being rounded to one byte.

A few of RoBERTa's channels are tens of times larger than the rest, and would take up the whole
range. Each channel is centred and scaled, and the weights undo that exactly.
"""

import copy
from collections.abc import Callable
from typing import TypeVar

import torch
from torch import Tensor, nn

_SHARE = 0.75  # of a channel's excess that moves into the weights
_FLOOR = 1e-3

Module = TypeVar("Module", bound=nn.Module)


class _Smoothed(nn.Module):
    def __init__(self, linear: nn.Linear, low: Tensor, high: Tensor) -> None:
        super().__init__()
        # An input that is never far below zero, as after GELU, already uses its range well.
        centre = (low + high) / 2 * (low.min() < -1)
        reach = torch.maximum(high - centre, centre - low)
        reach = reach.clamp(min=max(_FLOOR, float(reach.median())))
        weight_reach = linear.weight.abs().amax(dim=0).clamp(min=_FLOOR)
        scale = reach**_SHARE / weight_reach ** (1 - _SHARE)
        self.centre, self.factor = nn.Parameter(centre), nn.Parameter(1 / scale)
        self.weight = nn.Parameter((linear.weight * scale).T.contiguous())
        self.bias = nn.Parameter(linear(centre))

    def forward(self, inputs: Tensor) -> Tensor:
        return ((inputs - self.centre) * self.factor) @ self.weight + self.bias


@torch.no_grad()
def smoothed(module: Module, exercise: Callable[[Module], object]) -> Module:
    """A copy that computes the same, fitted to the inputs that `exercise` puts through it."""
    module = copy.deepcopy(module)
    seen: dict[nn.Module, list[Tensor]] = {}

    def note(linear: nn.Module, inputs: tuple[Tensor]) -> None:
        seen.setdefault(linear, []).extend(inputs[0].aminmax(dim=0))

    linears = {name: part for name, part in module.named_modules() if isinstance(part, nn.Linear)}
    hooks = [linear.register_forward_pre_hook(note) for linear in linears.values()]
    exercise(module)
    for hook in hooks:
        hook.remove()
    for name, linear in linears.items():
        module.set_submodule(name, _Smoothed(linear, *torch.stack(seen[linear]).aminmax(dim=0)))
    return module
