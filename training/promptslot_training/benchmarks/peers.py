"""Rasa's own extractors, as controls in the benchmarks."""

import asyncio
import logging
import math
import os
import tempfile
import warnings
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from promptslot import Parse
from promptslot.folder import replacing
from promptslot_rasa.comparison import worker
from promptslot_rasa.comparison.pipelines import Config, pipeline_of
from promptslot_rasa.comparison.runs import parse_of
from promptslot_rasa.launch.environment import DEFAULTS
from promptslot_rasa.launch.logs import hide_deprecations
from promptslot_training.benchmarks.figures import Figure
from promptslot_training.benchmarks.systems import Control, Job, System
from promptslot_training.data.writer import write_corpus_as_json

ARCHIVE = "model.tar.gz"
N_VARIED_COPIES = 4  # for each example, which is kept too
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
            # Varied copies take the place of repeats, so DIET is shown as many examples either way.
            usual = (self.epochs or 0) / (1 + N_VARIED_COPIES * self.varied)
            diet["epochs"] = math.ceil(job.settings.get("epochs") or usual)
            diet.update(random_seed=job.draw + 1, intent_classification=classifies)
        return config | {"pipeline": parts}

    def train(self, job: Job) -> None:
        config, examples = self.config(job), self.examples(job)
        from rasa.model_training import train_nlu

        if self.varied:
            examples += islice(self.varied_copies(job), N_VARIED_COPIES * len(examples))
        with replacing(job.folder) as staging:
            (staging / worker.CONFIG).write_text(yaml.safe_dump(config), encoding="utf-8")
            corpus = replace(job.task.corpus, examples=examples)
            write_corpus_as_json(staging / worker.TRAINING, corpus)
            paths = (staging / worker.CONFIG, staging / worker.TRAINING, staging)
            train_nlu(*map(str, paths), fixed_model_name=ARCHIVE)

    def read(self, job: Job, texts: list[str]) -> list[Parse]:
        parses = asyncio.run(worker.parse_all(load_agent(job.folder / ARCHIVE), texts))
        if intent := self._only_intent(job):
            parses = [own | {"intent": {"name": intent, "confidence": 1}} for own in parses]
        return list(map(parse_of, texts, parses))

    def describe(self, job: Job) -> Figure:
        components = yaml.safe_load((job.folder / worker.CONFIG).read_bytes())["pipeline"]
        return next(({"epochs": own["epochs"]} for own in components if "epochs" in own), {})

    def _only_intent(self, job: Job) -> str | None:
        first, *others = {example.intent for example in self.examples(job)}
        return None if others else first


PEERS: dict[str, System] = {
    name + "+varied" * varied: RasaPipeline(varied, epochs)
    for name, epochs in (("crf", None), ("diet", 100), ("diet300", 300))
    for varied in (False, True)
}


def load_agent(archive: Path) -> Any:
    start_rasa()
    from rasa.core.agent import Agent

    return Agent.load(str(archive))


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
