"""The component's options in config.yml."""

import difflib
import math
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from rasa.shared.exceptions import RasaException

from promptslot.errors import DataError, PromptslotError
from promptslot.folder import ModelFolder
from promptslot.options import DEFAULT_THRESHOLD, check_options, of_type
from promptslot.prompts import Prompts, read_prompts, types_in
from promptslot.values.context import Context
from promptslot_training.cache import cache_key
from promptslot_training.settings import NO_ENCODER, Settings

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
    "timezone": None,
    "locale": None,
}
_RULES = {
    "intent_classification": of_type(bool, "true or false"),
    "model": of_type(str, "a folder").or_none(),
    "prompts": of_type(str, "a file").or_none(),
}
_FRACTION = "finetuning_epoch_fraction"  # which Rasa adds


@contextmanager
def reported_plainly() -> Iterator[None]:
    """Rasa's command line prints its own kind of error in one line, and any other in full."""
    try:
        yield
    except PromptslotError as error:
        raise RasaException(f"PromptedExtractor: {error}") from error


class Options:
    def __init__(self, config: dict[str, Any], project_language: object = None) -> None:
        ignored = sorted(config.keys() - {*DEFAULTS, _FRACTION})
        for key in ignored:
            if near := difflib.get_close_matches(key, DEFAULTS, n=1, cutoff=0.8):
                raise DataError(f"there is no option '{key}'; did you mean '{near[0]}'?")
        config = DEFAULTS | config
        check_options(config, _RULES)
        chosen = {key: config[key] for key in _SETTINGS}
        chosen["epochs"] = chosen["epochs"] or None
        chosen["preset"] = os.environ.get("PROMPTSLOT_PRESET") or chosen["preset"]
        if project_language != "en":  # Rasa's template says so, whatever the bot then speaks
            chosen["language"] = chosen["language"] or project_language
        if not config["intent_classification"]:
            chosen["sentence_encoder"] = NO_ENCODER
        self.settings = Settings(**chosen, learning_rate=config["fine_tuning_rate"])
        fraction = config.get(_FRACTION, 1.0)
        self.warnings: list[str] = []  # for training to give
        if ignored:
            self.warnings.append(f"PromptedExtractor ignores these options: {', '.join(ignored)}.")
        if (self.settings.epochs or 0) > math.ceil(MOST_EPOCHS * fraction):
            self.warnings.append(
                f"`epochs` is ignored: over {MOST_EPOCHS} suit DIET, not fine-tuning."
            )
            self.settings = replace(self.settings, epochs=None)
        # Rasa has already applied the fraction to a number of epochs that was given.
        self.epoch_fraction: float = 1.0 if self.settings.epochs else fraction
        self.model: str | None = config["model"] or os.environ.get("PROMPTSLOT_MODEL")
        if self.model and not config["model"]:
            self.warnings.append(
                f"PROMPTSLOT_MODEL is set, so the model in {self.model} is used as it is."
                " Unset it to train on this project's examples."
            )
        self.intent_classification: bool = config["intent_classification"]
        self.threshold: float = config["threshold"]
        self.thresholds: dict[str, float] = config["thresholds"] or {}
        self.context = Context(timezone=config["timezone"], locale=config["locale"])
        self._prompts_file: str | None = config["prompts"]

    def prompts(self) -> Prompts:
        path = Path(self._prompts_file or "prompts.yml")
        return read_prompts(path) if self._prompts_file or path.is_file() else {}

    def fingerprint(self) -> str:
        """Covers what Rasa's own cache key misses: our code, and the files that options name."""
        written = self.prompts()
        prompts = (
            [(key, one.question, one.continuation) for key, one in written.items()],
            {slot: given.name for slot, given in types_in(written).items()},
        )
        if self.model:
            return cache_key(prompts, ModelFolder(self.model).config)
        # Rasa asks for this without saying which config it read, so the usual one stands for it.
        config = Path("config.yml").read_bytes() if Path("config.yml").is_file() else b""
        language = re.findall(rb"(?m)^language:.*", config)
        paths = [*sorted(Path(__file__).parent.glob("extractor*.py")), *self.settings.paths()]
        return cache_key(prompts, self.settings.preset, language, paths=paths)
