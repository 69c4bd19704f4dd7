"""The component's options in config.yml."""

import difflib
import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from rasa.shared.exceptions import RasaException

from promptslot.errors import DataError, PromptslotError
from promptslot.folder import ModelFolder
from promptslot.options import DEFAULT_THRESHOLD
from promptslot.prompts import Prompts, read_prompts
from promptslot_training.cache import cache_key
from promptslot_training.settings import Settings

# A pipeline entry that once named DIETClassifier may still hold its options. Those that share a
# name with ours but not a scale must not reach fine-tuning.
_SETTINGS = {
    name: default
    for name, default in asdict(Settings()).items()
    if name not in ("learning_rate", "batch_size")
}
MOST_EPOCHS = 50
DEFAULTS: dict[str, Any] = _SETTINGS | {
    "fine_tuning_rate": None,
    "epochs": 0,  # chosen from the data; `rasa train --finetune` needs a number here
    "model": None,
    "prompts": None,
    "intent_classification": True,
    "threshold": DEFAULT_THRESHOLD,
    "thresholds": {},
}


@contextmanager
def reported_plainly() -> Iterator[None]:
    """Rasa's command line prints its own kind of error in one line, and any other in full."""
    try:
        yield
    except PromptslotError as error:
        raise RasaException(f"PromptedExtractor: {error}") from error


class Options:
    def __init__(self, config: dict[str, Any]) -> None:
        for key in config.keys() - DEFAULTS.keys():
            if near := difflib.get_close_matches(key, DEFAULTS, n=1, cutoff=0.8):
                raise DataError(f"there is no option '{key}'; did you mean '{near[0]}'?")
        config = DEFAULTS | config
        for key, kind, expected in (
            ("intent_classification", bool, "true or false"),
            ("model", str | None, "a folder"),
            ("prompts", str | None, "a file"),
        ):
            if not isinstance(config[key], kind):
                raise DataError(f"{key} must be {expected}, not {config[key]!r}")
        chosen = {key: config[key] for key in _SETTINGS}
        chosen["epochs"] = chosen["epochs"] or None
        chosen["preset"] = os.environ.get("PROMPTSLOT_PRESET") or chosen["preset"]
        self.settings = Settings(**chosen, learning_rate=config["fine_tuning_rate"])
        fraction = config.get("finetuning_epoch_fraction", 1.0)
        self.has_epochs_of_diet = (self.settings.epochs or 0) > math.ceil(MOST_EPOCHS * fraction)
        if self.has_epochs_of_diet:
            self.settings = replace(self.settings, epochs=None)
        # Rasa has already applied the fraction to a number of epochs that was given.
        self.epoch_fraction: float = 1.0 if self.settings.epochs else fraction
        self.model: str | None = config["model"] or os.environ.get("PROMPTSLOT_MODEL")
        self.intent_classification: bool = config["intent_classification"]
        self.threshold: float = config["threshold"]
        self.thresholds: dict[str, float] = config["thresholds"] or {}
        self._prompts_file: str | None = config["prompts"]

    def prompts(self) -> Prompts:
        path = Path(self._prompts_file or "prompts.yml")
        return read_prompts(path) if self._prompts_file or path.is_file() else {}

    def fingerprint(self) -> str:
        """Covers what Rasa's own cache key misses: our code, and the files that options name."""
        prompts = [(key, one.question, one.continuation) for key, one in self.prompts().items()]
        if self.model:
            return cache_key(prompts, ModelFolder(self.model).config)
        return cache_key(prompts, self.settings.preset, paths=self.settings.paths())
