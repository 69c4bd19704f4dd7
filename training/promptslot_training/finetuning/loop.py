"""The fine-tuning loop, for any module: seeded, with progress, and resumable."""

import ctypes
import logging
import os
import platform
import random
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs
from accelerate.state import AcceleratorState
from safetensors import SafetensorError  # type: ignore[attr-defined]
from torch import Tensor, nn
from tqdm import tqdm

from promptslot.errors import ModelError
from promptslot.folder import replacing
from promptslot.runtimes import choose_device

logger = logging.getLogger(__name__)
logging.getLogger("accelerate").setLevel(logging.WARNING)  # it reports each file of a checkpoint

SECONDS_BETWEEN_CHECKPOINTS = 60.0

Item = TypeVar("Item")


@dataclass(frozen=True)
class Schedule:
    """AdamW, with a linear warm-up and then a linear decay."""

    n_steps: int
    peak_rate: Callable[[str], float]  # by a weight's name
    warm_up: float = 0.08  # the share of the steps
    betas: tuple[float, float] = (0.9, 0.98)
    weight_decay: float = 0.01

    def share_at(self, step: int) -> float:
        rising = (step + 1) / (self.warm_up * self.n_steps) if self.warm_up else 1
        return min(rising, (1 - step / self.n_steps) / (1 - self.warm_up), 1)

    def optimizer_for(self, module: nn.Module) -> torch.optim.Optimizer:
        groups: dict[float, list[nn.Parameter]] = {}
        for name, weight in module.named_parameters():
            if weight.requires_grad:
                groups.setdefault(self.peak_rate(name), []).append(weight)
        return torch.optim.AdamW(
            [{"params": weights, "peak_lr": peak} for peak, weights in groups.items()],
            betas=self.betas,
            weight_decay=self.weight_decay,
            fused=True,
        )


class _Objective(nn.Module):
    """Accelerate adds mixed precision and shared gradients around a module's `forward` alone."""

    def __init__(self, network: nn.Module, loss: Callable[..., Tensor]) -> None:
        super().__init__()
        self.network, self._loss = network, loss

    def forward(self, batch: Sequence) -> Tensor:
        return self._loss(batch)


class _Progress(tqdm):
    """Its time left includes the stages after this one, at this one's pace."""

    def __init__(self, steps: range, n_later_steps: float, **options: Any) -> None:
        self._n_later_steps = n_later_steps
        super().__init__(steps, **options)

    @property
    def format_dict(self) -> dict[str, Any]:
        shown = super().format_dict
        n_left, rate = shown["total"] - shown["n"] + self._n_later_steps, shown["rate"]
        rate = rate or (shown["elapsed"] and (shown["n"] - self.initial) / shown["elapsed"])
        return {**shown, "left": self.format_interval(n_left / rate) if rate else "?"}


@contextmanager
def keeping_freed_memory() -> Iterator[None]:
    """Stop glibc from returning each step's gradients to the system and faulting them in again.

    Afterwards its thresholds are those that it sets by itself once it has freed a large block.
    """
    is_glibc = platform.libc_ver()[0] == "glibc"
    mallopt = ctypes.CDLL(None).mallopt if is_glibc else lambda option, value: None
    trim_threshold, mmap_threshold = -1, -3  # option numbers, from malloc.h
    mallopt(mmap_threshold, 32 << 20)
    mallopt(trim_threshold, 1 << 30)
    try:
        yield
    finally:
        mallopt(trim_threshold, 64 << 20)


@keeping_freed_memory()
def fine_tune(
    module: nn.Module,
    batch_at: Callable[[int, random.Random], Sequence[Item]],
    loss: Callable[[Sequence[Item]], Tensor],
    schedule: Schedule,
    *,
    title: str,
    device: str = "auto",
    seed: int = 0,
    checkpoint: Path | None = None,
    later: float = 0,
    after_step: Callable[[int], object] = lambda n_done: None,
) -> Accelerator:
    """Train `module` in place, from the checkpoint if there is one, and leave it on the CPU.

    A batch depends on its step and the random numbers that it is given, and on nothing else.
    Under `accelerate launch`, each process takes its share of every batch.
    `later` is the work that follows this, as a multiple of it, and counts in the time left.
    """
    device = choose_device(device)
    precision = "bf16" if has_bf16(device) else "fp16" if device == "cuda" else "no"
    if "RANK" not in os.environ:  # or Accelerate keeps the device and precision of its first run
        AcceleratorState._reset_state(reset_partial_state=True)
    accelerator = Accelerator(
        cpu=device == "cpu",
        mixed_precision=precision,
        # A batch may leave some weights unused.
        kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True)],
    )
    rank, n_processes = accelerator.process_index, accelerator.num_processes
    optimizer = schedule.optimizer_for(module.to(accelerator.device))
    objective, optimizer = accelerator.prepare(_Objective(module, loss), optimizer)
    first_step, saved_at = _resume(accelerator, checkpoint) if checkpoint else 0, time.monotonic()
    progress = _Progress(
        range(first_step, schedule.n_steps),
        later * schedule.n_steps,
        desc=f"Fine-tuning {title} on {device} in {precision.replace('no', 'fp32')}"
        + f", in {n_processes} processes" * (n_processes > 1),
        bar_format="{desc}: {percentage:3.0f}%|{bar}| {n}/{total}, {left} left in all",
        initial=first_step,
        total=schedule.n_steps,
        smoothing=0.02,
        mininterval=0.5 if sys.stderr.isatty() else 15,
        maxinterval=30,
        disable=rank > 0,
    )
    for step in progress:
        if checkpoint and rank == 0 and time.monotonic() - saved_at >= SECONDS_BETWEEN_CHECKPOINTS:
            _save(accelerator, checkpoint, step)
            saved_at = time.monotonic()
        rng = random.Random(f"{seed}/{step}")
        torch.manual_seed(rng.getrandbits(32) + rank)
        batch = batch_at(step, rng)
        if n_processes > len(batch):
            raise ModelError(f"{n_processes} processes need a batch size of at least {n_processes}")
        for group in optimizer.param_groups:
            group["lr"] = group["peak_lr"] * schedule.share_at(step)
        accelerator.backward(cost := objective.train()(batch[rank::n_processes]))
        norm = accelerator.clip_grad_norm_(objective.parameters(), 1.0)
        # In fp16 a gradient may overflow, and the scaler then skips the step.
        if not (cost if accelerator.scaler else norm).isfinite():
            raise ModelError(f"training diverged at step {step}; lower the learning rate")
        optimizer.step()
        optimizer.zero_grad()
        after_step(step + 1)
    module.cpu().eval()
    return accelerator


def has_bf16(device: str) -> bool:
    """Whether the hardware itself computes in bf16; emulating it is slower than fp32."""
    if device == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    abilities = torch.cpu.get_capabilities()
    native = abilities.get("avx512_bf16") or abilities.get("amx_bf16")
    return bool(native and torch.ops.mkldnn._is_mkldnn_bf16_supported())


def _save(accelerator: Accelerator, checkpoint: Path, step: int) -> None:
    with replacing(checkpoint) as staging:
        try:
            accelerator.save_state(str(staging))
        except (RuntimeError, SafetensorError) as error:  # how torch and safetensors fail to write
            raise ModelError(f"cannot write {checkpoint}; is the disk full?") from error
        (staging / "step").write_text(str(step))


def _resume(accelerator: Accelerator, checkpoint: Path) -> int:
    if not checkpoint.exists():
        return 0
    try:
        step = int((checkpoint / "step").read_text())
        accelerator.load_state(str(checkpoint))
    except Exception as error:  # a damaged file can fail in any way
        raise ModelError(f"the checkpoint in {checkpoint} is damaged; delete it") from error
    logger.info("Resuming an interrupted run at step %d.", step)
    return step
