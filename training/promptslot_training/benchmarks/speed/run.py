"""What the parts of the speed benchmark share: models, messages, and running commands."""

import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from promptslot import Parse, SlotFiller
from promptslot.errors import ModelError
from promptslot_training.benchmarks.bench import Bench, system_named
from promptslot_training.benchmarks.figures import Figure
from promptslot_training.benchmarks.tasks import Case, f1_of
from promptslot_training.benchmarks.timing import stopwatch


@dataclass
class SpeedRun:
    """The models are the accuracy benchmark's, for seed 0 of `row`; missing ones are trained."""

    bench: Bench
    row: str = "snips-70"
    large_row: str = "snips-all"
    presets: Sequence[str] = ("quick", "distilled", "reader", "gpt2")
    peers: Sequence[str] = ("diet", "crf")
    n_messages: int = 10_000
    seconds: float = 1.5  # for each figure that is the median of as many calls as fit
    _f1s: dict[str, float] = field(default_factory=dict)

    @cached_property
    def cases(self) -> list[Case]:
        return self.bench.sources.task(self.row, 0).tests["test"]

    @cached_property
    def texts(self) -> list[str]:
        return [case.request.text for case in self.cases]

    def model(self, name: str) -> Path:
        return self.bench.trained(self.row, name).folder

    def filler(self, preset: str, **options: Any) -> SlotFiller:
        return SlotFiller.load(self.model(preset), "cpu", **options)

    def entry(self, name: str, parses: Sequence[Parse] | None = None) -> Figure:
        """The start of a table's row: a system and its F1, from these parses of `texts` if any."""
        if parses is not None:
            return {"system": name, "f1": f1_of(self.cases, parses)}
        if name not in self._f1s:
            requests = [case.request for case in self.cases]
            parses = system_named(name).parse(self.bench.trained(self.row, name), requests)
            self._f1s[name] = f1_of(self.cases, parses)
        return {"system": name, "f1": self._f1s[name]}


def run_command(program: str, *arguments: object, **options: Any) -> tuple[float, Any]:
    """Time a program of this environment, from its start to its end."""
    command = [str(Path(sys.executable).with_name(program)), *map(str, arguments)]
    seconds, done = stopwatch(
        lambda: subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    )
    if done.returncode:
        raise ModelError(
            f"{program} failed: {' '.join((done.stderr or done.stdout).split())[-400:]}"
        )
    return seconds, done
