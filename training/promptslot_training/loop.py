"""The fine-tuning loop: seeded, with progress, and resumable."""

import ctypes
import logging
import platform
import random
import sys
import time
from pathlib import Path

import torch
from accelerate import Accelerator
from accelerate.utils import send_to_device
from safetensors import SafetensorError  # type: ignore[attr-defined]
from tqdm import tqdm

from promptslot.errors import ModelError
from promptslot.folder import replacing
from promptslot.network import Network
from promptslot.runtimes import choose_device
from promptslot_training.backbone import Start
from promptslot_training.batches import pack
from promptslot_training.lessons.course import Course
from promptslot_training.objective import Objective
from promptslot_training.settings import Settings

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_CHECKPOINTS = 30.0
_WARM_UP = 0.08
_RATE_FACTORS = {"offsets": 30.0, "heads": 3.0}  # new weights have further to go


def fine_tune(start: Start, course: Course, settings: Settings, checkpoint: Path) -> None:
    """Train `start.network` in place, from the checkpoint if there is one."""
    device = choose_device(settings.device)
    precision = "bf16" if has_bf16(device) else "no"
    accelerator = Accelerator(cpu=device == "cpu", mixed_precision=precision)
    _keep_freed_memory()
    optimizer = _make_optimizer(start.network.to(accelerator.device), settings.learning_rate)
    objective, optimizer = accelerator.prepare(Objective(start.network).train(), optimizer)
    first_step = _resume(accelerator, checkpoint)
    n_steps, saved_at = course.n_steps, time.monotonic()
    progress = tqdm(
        range(first_step, n_steps),
        desc=f"Fine-tuning on {device} in {'bf16' if precision == 'bf16' else 'fp32'}",
        bar_format="{desc}: {percentage:3.0f}%|{bar}| {n}/{total}, {remaining} left",
        initial=first_step,
        total=n_steps,
        smoothing=0.02,
        mininterval=0.5 if sys.stderr.isatty() else 15,
        maxinterval=30,
    )
    for step in progress:
        if time.monotonic() - saved_at >= SECONDS_BETWEEN_CHECKPOINTS:
            _save(accelerator, checkpoint, step)
            saved_at = time.monotonic()
        rng = random.Random(f"{settings.seed}/{step}")
        torch.manual_seed(rng.getrandbits(32))
        batch = pack(course.lessons_at(step, rng), start, course.schema, rng)
        share = min((step + 1) / (_WARM_UP * n_steps), (1 - step / n_steps) / (1 - _WARM_UP), 1)
        for group in optimizer.param_groups:
            group["lr"] = group["peak_lr"] * share
        accelerator.backward(objective(send_to_device(batch, accelerator.device)))
        if not accelerator.clip_grad_norm_(objective.parameters(), 1.0).isfinite():
            raise ModelError(f"training diverged at step {step}; lower the learning rate")
        optimizer.step()
        optimizer.zero_grad()
    start.network.cpu().eval()


def has_bf16(device: str) -> bool:
    """Whether the hardware itself computes in bf16; emulating it is slower than fp32."""
    if device == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    abilities = torch.cpu.get_capabilities()
    native = abilities.get("avx512_bf16") or abilities.get("amx_bf16")
    return bool(native and torch.ops.mkldnn._is_mkldnn_bf16_supported())


def _make_optimizer(network: Network, rate: float) -> torch.optim.Optimizer:
    network.positions.requires_grad_(False)
    groups: dict[float, list[torch.nn.Parameter]] = {}
    for name, weight in network.named_parameters():
        if weight.requires_grad:
            factor = next((value for key, value in _RATE_FACTORS.items() if key in name), 1.0)
            groups.setdefault(rate * factor, []).append(weight)
    return torch.optim.AdamW(
        [{"params": weights, "peak_lr": peak} for peak, weights in groups.items()],
        betas=(0.9, 0.98),
        fused=True,
    )


def _keep_freed_memory() -> None:
    """Stop glibc from returning each step's gradients to the system and faulting them in again."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_threshold = -1, -3  # option numbers, from malloc.h
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(trim_threshold, 1 << 30)
        mallopt(mmap_threshold, 32 << 20)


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
