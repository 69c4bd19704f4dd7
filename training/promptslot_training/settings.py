"""What can be chosen about a training run."""

from dataclasses import dataclass
from pathlib import Path

from promptslot.errors import DataError
from promptslot.options import check_options, number, of_type, one_of
from promptslot.prompts import STYLES
from promptslot.runtimes import DEVICES
from promptslot_training.recipes import FOR_UNLABELLED, RECIPES

PRESETS = tuple(RECIPES)
NO_ENCODER = "none"
MAX_LAYERS = 100
PATH_SETTINGS = (
    "backbone",
    "sentence_encoder",
    "unlabelled",
)  # may name files or folders
_NAME = of_type(str, "a name").or_none()
RULES = {
    "preset": one_of(PRESETS).or_none(),
    "backbone": _NAME,
    "sentence_encoder": _NAME,
    "language": _NAME,
    "layers": number(MAX_LAYERS, whole=True).or_none(),
    "epochs": number(1000).or_none(),
    "learning_rate": number(1).or_none(),
    "batch_size": number(256, whole=True).or_none(),
    "style": one_of(STYLES).or_none(),
    "unlabelled": _NAME,
    "answer_intent": _NAME,
    "seed": number(2**32 - 1, whole=True, zero=True),
    "device": one_of(DEVICES),
}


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
    sentence_encoder: str | None = None  # of the intent classifier, or NO_ENCODER

    def __post_init__(self) -> None:
        check_options(vars(self), RULES)
        if self.unlabelled and self.preset and not RECIPES[self.preset].teacher:
            raise DataError(
                f"only '{FOR_UNLABELLED}' learns from unlabelled messages, not '{self.preset}'"
            )

    @property
    def is_english(self) -> bool:
        return str(self.language).lower().startswith("en")

    def paths(self) -> list[Path]:
        """What the settings may name on disk, for a cache key."""
        return [Path(value) for name in PATH_SETTINGS if (value := getattr(self, name))]
