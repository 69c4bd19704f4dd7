"""Static int8 quantisation of each linear layer's weights and inputs, after SmoothQuant.

A few of a transformer's channels are tens of times larger than the rest, and would take up the
whole range. Each channel is centred and scaled, and the weights undo that exactly. The ranges are
fixed here, so a message's result does not depend on what else shares its pass.
"""

import copy
from collections.abc import Callable, Container
from typing import Any, TypeVar

import torch
from torch import Tensor, nn

_SHARE = 0.75  # SmoothQuant's alpha: how much of a channel's excess moves into the weights
_FLOOR = 1e-3
_HEADROOM = 1.1  # for inputs beyond those seen
_MOST_WEIGHT = 63  # 7 bits, so that sums cannot saturate on AVX2

Module = TypeVar("Module", bound=nn.Module)


class _Product(torch.autograd.Function):
    """Inputs are rounded to 0-255 about `zero`, and multiplied by whole-number weights."""

    @staticmethod
    def forward(
        _: Any,
        inputs: Tensor,
        one: Tensor,
        zero: Tensor,
        codes: Tensor,
        scales: Tensor,
        bias: Tensor,
    ) -> Tensor:
        rounded = (inputs.round() + zero).clamp(0, 255) - zero
        return rounded @ codes.float() * scales + bias

    @staticmethod
    def symbolic(graph: Any, *given: Any) -> Any:
        inputs, one, zero, codes, scales, bias = given
        rounded = graph.op("QuantizeLinear", inputs, one, zero)
        no_offset = graph.op("Constant", value_t=torch.tensor(0, dtype=torch.int8))
        operands = rounded, codes, one, scales, zero, no_offset, bias
        product = graph.op("com.microsoft::MatMulIntegerToFloat", *operands)
        return product.setType(inputs.type().with_sizes([None, bias.type().sizes()[0]]))


class _Quantised(nn.Module):
    def __init__(self, linear: nn.Linear, low: Tensor, high: Tensor) -> None:
        super().__init__()
        # An input that is never far below zero, as after GELU, already uses its range well.
        self.centred = bool(low.min() < -1)
        centre = (low + high) / 2 * self.centred
        reach = torch.maximum(high - centre, centre - low)
        reach = reach.clamp(min=max(_FLOOR, float(reach.median())))
        weight_reach = linear.weight.abs().amax(dim=0).clamp(min=_FLOOR)
        scale = reach**_SHARE / weight_reach ** (1 - _SHARE)
        least, most = ((low - centre) / scale).min().clamp(max=0), (reach / scale).max()
        step = (most - least) * _HEADROOM / 255
        weight = (linear.weight * scale * step).T
        scales = weight.abs().amax(dim=0).clamp(min=1e-12) / _MOST_WEIGHT
        self.stored = nn.ParameterDict()
        for name, value in {
            "centre": centre,
            "factor": 1 / (scale * step),
            "one": torch.tensor(1.0),
            "zero": (-least * _HEADROOM / step).round().to(torch.uint8),
            "codes": (weight / scales).round().to(torch.int8).contiguous(),
            "scales": scales,
            "bias": linear(centre),
        }.items():
            self.stored[name] = nn.Parameter(value, requires_grad=False)

    def forward(self, inputs: Tensor) -> Tensor:
        centre, factor, *operands = self.stored.values()
        return _Product.apply((inputs - centre if self.centred else inputs) * factor, *operands)


@torch.no_grad()
def quantised(
    module: Module, calibrate: Callable[[Module], object], skipped: Container[str] = ()
) -> Module:
    """A copy that computes much the same, fitted to the inputs that `calibrate` puts through it."""
    module = copy.deepcopy(module)
    seen: dict[nn.Module, list[Tensor]] = {}

    def note(linear: nn.Module, inputs: tuple[Tensor]) -> None:
        rows = inputs[0].float()
        seen.setdefault(linear, []).extend((rows.amin(dim=0), rows.amax(dim=0)))

    linears = {
        name: part
        for name, part in module.named_modules()
        if isinstance(part, nn.Linear) and name not in skipped
    }
    hooks = [linear.register_forward_pre_hook(note) for linear in linears.values()]
    calibrate(module)
    for hook in hooks:
        hook.remove()
    for name, linear in linears.items():
        if linear in seen:
            ranges = torch.stack(seen[linear]).aminmax(dim=0)
            module.set_submodule(name, _Quantised(linear, *ranges))
    return module
