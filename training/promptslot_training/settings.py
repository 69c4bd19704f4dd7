"""What can be chosen about a training run."""

from dataclasses import dataclass
from pathlib import Path

from promptslot.errors import DataError
from promptslot.prompts import STYLES
from promptslot.runtimes import DEVICES

PRESETS = ("quick",)


@dataclass(frozen=True)
class Settings:
    """A setting left as None is chosen from the data."""

    preset: str = "quick"
    backbone: str | None = None
    language: str | None = None
    layers: int | None = None
    epochs: float | None = None
    learning_rate: float = 1e-4
    batch_size: int = 16
    style: str = "continuation"
    answer_intent: str | None = None
    seed: int = 0
    device: str = "auto"

    def __post_init__(self) -> None:
        for name, choices in (("preset", PRESETS), ("style", STYLES), ("device", DEVICES)):
            if getattr(self, name) not in choices:
                self._refuse(name, f"one of {', '.join(choices)}")
        for name in ("backbone", "language", "answer_intent"):
            if not isinstance(getattr(self, name), str | None):
                self._refuse(name, "a name")
        for name, kind, most in (
            ("layers", int, 100),
            ("batch_size", int, 256),
            ("epochs", int | float, 1000),
            ("learning_rate", float, 1),
        ):
            value = getattr(self, name)
            if value is not None and not (isinstance(value, kind) and 0 < value <= most):
                self._refuse(name, f"a {'whole ' * (kind is int)}number above 0, at most {most}")
        if not (isinstance(self.seed, int) and 0 <= self.seed < 2**32):
            self._refuse("seed", "a whole number from 0 to 4294967295")

    def backbone_stamp(self) -> list[tuple[str, int]]:
        """Changes when the files of a backbone that is given as a folder do."""
        files = Path(self.backbone).glob("*") if self.backbone else ()
        return sorted((path.name, path.stat().st_mtime_ns) for path in files)

    def _refuse(self, name: str, expected: str) -> None:
        raise DataError(f"{name} must be {expected}, not {getattr(self, name)!r}")
