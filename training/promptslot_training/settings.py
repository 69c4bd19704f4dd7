"""What can be chosen about a training run."""

from dataclasses import dataclass
from pathlib import Path

from promptslot.errors import DataError
from promptslot.prompts import STYLES
from promptslot.runtimes import DEVICES
from promptslot_training.recipes import RECIPES

PRESETS = tuple(RECIPES)
MAX_LAYERS = 100


@dataclass(frozen=True)
class Settings:
    """A setting left as None is chosen from the preset, the data and the device."""

    preset: str | None = None
    backbone: str | None = None
    language: str | None = None
    layers: int | None = None
    epochs: float | None = None
    learning_rate: float | None = None
    batch_size: int | None = None
    style: str | None = None
    unlabelled: str | None = None  # a file of messages for `distilled` to learn from
    answer_intent: str | None = None
    seed: int = 0
    device: str = "auto"

    def __post_init__(self) -> None:
        for name, choices in (("preset", PRESETS), ("style", STYLES), ("device", DEVICES)):
            if getattr(self, name) not in (*choices, getattr(Settings, name)):
                self._refuse(name, f"one of {', '.join(choices)}")
        for name in ("backbone", "language", "answer_intent", "unlabelled"):
            if not isinstance(getattr(self, name), str | None):
                self._refuse(name, "a name")
        for name, kind, most in (
            ("layers", int, MAX_LAYERS),
            ("batch_size", int, 256),
            ("epochs", int | float, 1000),
            ("learning_rate", float, 1),
        ):
            value = getattr(self, name)
            if value is not None and not (isinstance(value, kind) and 0 < value <= most):
                self._refuse(name, f"a {'whole ' * (kind is int)}number above 0, at most {most}")
        if self.unlabelled and self.preset not in (None, "distilled"):
            raise DataError(
                f"only 'distilled' learns from unlabelled messages, not '{self.preset}'"
            )
        if not (isinstance(self.seed, int) and 0 <= self.seed < 2**32):
            self._refuse("seed", "a whole number from 0 to 4294967295")

    def stamp(self) -> list[tuple[str, int]]:
        """Changes when the files that the settings name do."""
        files = list(Path(self.backbone).glob("*")) if self.backbone else []
        if self.unlabelled and Path(self.unlabelled).exists():
            files.append(Path(self.unlabelled))
        return sorted((path.name, path.stat().st_mtime_ns) for path in files)

    def _refuse(self, name: str, expected: str) -> None:
        raise DataError(f"{name} must be {expected}, not {getattr(self, name)!r}")
