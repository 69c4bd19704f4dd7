"""Rasa's own extractors, as controls in the benchmarks."""

import asyncio
import logging
import math
import os
import tempfile
import warnings
import weakref
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from pathlib import Path

import yaml

from promptslot import Intent, Parse
from promptslot.folder import replacing
from promptslot_rasa.comparison import worker
from promptslot_rasa.comparison.cross_validation import parse_of
from promptslot_rasa.comparison.pipelines import Config, pipeline_of
from promptslot_rasa.launch.environment import DEFAULTS
from promptslot_rasa.launch.logs import hide_deprecations
from promptslot_training.benchmarks.figures import Figure
from promptslot_training.benchmarks.systems.base import Control, Job
from promptslot_training.data.corpus import Corpus

ARCHIVE = "model.tar.gz"
N_AUGMENTED = 4  # for each example, which is kept too
_CRF = "CountVectorsFeaturizer", "LogisticRegressionClassifier", "CRFEntityExtractor"
_CLASSIFIERS = "LogisticRegressionClassifier", "FallbackClassifier"


@dataclass(frozen=True)
class RasaPipeline(Control):
    """Rasa's default pipeline with DIET for so many epochs, or with none its CRF."""

    epochs: int | None = None

    def config(self, job: Job) -> Config:
        start_rasa()
        patterns = ["RegexFeaturizer"] * bool(job.task.corpus.lookups | job.task.corpus.regexes)
        crf = [{"name": name} for name in ("WhitespaceTokenizer", *patterns, *_CRF)]
        config = pipeline_of("peer", {"pipeline": None if self.epochs else crf}).config
        classifies = self._only_intent(job) is None  # Rasa's classifiers fail on a single intent
        parts = [own for own in config["pipeline"] if classifies or own["name"] not in _CLASSIFIERS]
        for diet in (own for own in parts if own["name"] == "DIETClassifier"):
            # Augmented examples take the place of repeats, so DIET has as many samples either way.
            usual = (self.epochs or 0) / (1 + N_AUGMENTED * self.augmented)
            diet["epochs"] = math.ceil(job.settings.get("epochs") or usual)
            diet.update(random_seed=job.seed + 1, intent_classification=classifies)
        return config | {"pipeline": parts}

    def train(self, job: Job) -> None:
        config, examples = self.config(job), self.examples(job)
        if self.augmented:
            examples += islice(self.augmented_examples(job), N_AUGMENTED * len(examples))
        with replacing(job.folder) as staging:
            train_archive(staging, config, replace(job.task.corpus, examples=examples))

    def load_parser(self, job: Job) -> Callable[[str], Parse]:
        parser, only = agent_parser(job.folder / ARCHIVE), self._only_intent(job)
        return (lambda text: replace(parser(text), intent=Intent(only, 1.0))) if only else parser

    def describe(self, job: Job) -> Figure:
        components = yaml.safe_load((job.folder / worker.CONFIG).read_bytes())["pipeline"]
        return next(({"epochs": own["epochs"]} for own in components if "epochs" in own), {})

    def _only_intent(self, job: Job) -> str | None:
        first, *others = {example.intent for example in self.examples(job)}
        return None if others else first


def agent_parser(archive: Path) -> Callable[[str], Parse]:
    """`Agent.parse_message`, with the best guess where a FallbackClassifier replaced it."""
    start_rasa()
    from rasa.core.agent import Agent

    agent, loop = Agent.load(str(archive)), asyncio.new_event_loop()
    weakref.finalize(agent, loop.close)
    return lambda text: parse_of(text, loop.run_until_complete(worker.best_guess(agent, text)))


def train_archive(folder: Path, config: Config, corpus: Corpus) -> Path:
    start_rasa()
    from rasa.model_training import train_nlu

    worker.write_inputs(folder, config, corpus)
    paths = (folder / worker.CONFIG, folder / worker.TRAINING, folder)
    return Path(train_nlu(*map(str, paths), fixed_model_name=ARCHIVE))


@cache
def start_rasa() -> tempfile.TemporaryDirectory[str]:
    """Make Rasa private and quiet in this process, with a cache that goes when it ends."""
    scratch = tempfile.TemporaryDirectory(prefix="promptslot-benchmark-")
    uncached = {"RASA_CACHE_DIRECTORY": scratch.name, "RASA_MAX_CACHE_SIZE": "0"}
    os.environ.update({"LOG_LEVEL": "ERROR", **DEFAULTS, **os.environ, **uncached})
    from rasa.utils.log_utils import configure_structlog

    configure_structlog(logging.ERROR)
    hide_deprecations()
    warnings.filterwarnings("ignore", category=UserWarning, module="rasa")  # advice on the data
    return scratch
