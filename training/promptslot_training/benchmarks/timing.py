"""Timing several systems on the same messages."""

import os
import platform
import re
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from promptslot.runtimes import choose_device
from promptslot_training.benchmarks.figures import Figure

_TURN = 50  # messages; long enough to keep a model in the caches, short enough to share any noise


@dataclass
class Timed:
    seconds: list[float] = field(default_factory=list)
    answers: list[Any] = field(default_factory=list)

    def latency(self) -> Figure:
        median, p99 = np.percentile(self.seconds, [50, 99]).tolist()
        mean = float(np.mean(self.seconds))
        return {"median_ms": 1000 * median, "mean_ms": 1000 * mean, "p99_ms": 1000 * p99}


def in_turns(calls: Mapping[str, Callable[[Any], Any]], items: Sequence[Any]) -> dict[str, Timed]:
    """Time each call on each item, after one call that warms it up."""
    timed = {name: Timed() for name in calls}
    for call in calls.values():
        call(items[-1])
    for start in range(0, len(items), _TURN):
        for name, call in calls.items():
            for item in items[start : start + _TURN]:
                seconds, answer = stopwatch(call, item)
                timed[name].seconds.append(seconds)
                timed[name].answers.append(answer)
    return timed


def median_ms(call: Callable[[Any], Any], items: Sequence[Any], budget: float) -> float:
    """Over as many of the items as fit in `budget` seconds, and at least three."""
    seconds: list[float] = []
    for item in items:
        seconds.append(stopwatch(call, item)[0])
        if len(seconds) >= 3 and sum(seconds) > budget:
            break
    return 1000 * float(np.median(seconds))


def stopwatch(call: Callable[..., Any], *arguments: Any) -> tuple[float, Any]:
    started = time.perf_counter()
    answer = call(*arguments)
    return time.perf_counter() - started, answer


def with_speedups(rows: list[Figure], peer: str, cost: str) -> list[Figure]:
    """Add how many times as fast as `peer` each row is, if the peer was measured."""
    base = next((row[cost] for row in rows if row["system"] == peer), None)
    return [row | {"speedup": base / row[cost]} for row in rows] if base else rows


def processor() -> str:
    """With the instructions that decide how fast it trains and how fast it runs int8."""
    path = Path("/proc/cpuinfo")
    info = path.read_text() if path.exists() else ""
    model = re.search(r"model name\s*: (.+)", info)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    has = " and ".join(name for name in ("bf16", "VNNI") if name.lower() in info)
    name = f"{model[1] if model else platform.machine()} with {has or 'neither bf16 nor VNNI'}"
    return f"{cores} core{'s' * (cores != 1)} of {name}"


def machine(device: str) -> str:
    if choose_device(device) == "cpu":
        return processor()
    import torch

    return f"{processor()}, and an {torch.cuda.get_device_name()}"
