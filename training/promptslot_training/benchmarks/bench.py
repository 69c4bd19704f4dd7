"""The systems by name, training and scoring each only once, and the options for that."""

import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from promptslot import Parse
from promptslot.errors import DataError
from promptslot.runtimes import DEVICES
from promptslot_training.benchmarks.calibration import intent_bins, span_bins
from promptslot_training.benchmarks.figures import Figure, Figures, add_docs_argument
from promptslot_training.benchmarks.systems.base import Job, PlainTagger, Preset, System
from promptslot_training.benchmarks.systems.encoders import FrozenEncoder, SetFit
from promptslot_training.benchmarks.systems.rasa import RasaPipeline
from promptslot_training.benchmarks.tasks import Case, Sources
from promptslot_training.scoring import score
from promptslot_training.settings import PRESETS

logger = logging.getLogger(__name__)

SYSTEMS: dict[str, System] = {
    "default": Preset(None),
    **{name: Preset(name) for name in PRESETS},
    "distilled+unlabelled": Preset("distilled", with_unlabelled=True),
    "tagger": PlainTagger(),
    "tagger+augmented": PlainTagger(augmented=True),
    **{
        name + "+augmented" * augmented: RasaPipeline(augmented, epochs)
        for name, epochs in (("crf", None), ("diet", 100), ("diet300", 300))
        for augmented in (False, True)
    },
    "frozen": FrozenEncoder(),
    "setfit": SetFit(),
}
_SETTINGS = {
    "backbone": str,
    "sentence_encoder": str,
    "layers": int,
    "epochs": float,
    "learning_rate": float,
    "batch_size": int,
    "style": str,
}


def system_named(name: str) -> System:
    """A name may end in `@TAG`, which keeps a run with other settings apart."""
    if system := SYSTEMS.get(name.partition("@")[0]):
        return system
    raise DataError(f"there is no system '{name}'; expected one of {', '.join(SYSTEMS)}")


@dataclass(frozen=True)
class Bench:
    """Models lie in `work/ROW/SYSTEM-SEED`, and figures in `docs/figures`."""

    work: Path
    docs: Path
    sources: Sources
    settings: Mapping[str, Any] = field(default_factory=dict)

    def job(self, row: str, name: str, seed: int = 0) -> Job:
        task = self.sources.task(row, seed)
        earlier = self.job(task.continues, name, seed) if task.continues else None
        return Job(task, self.work / row / f"{name}-{seed}", seed, self.settings, earlier)

    def trained(self, row: str, name: str, seed: int = 0) -> Job:
        """The job, with a model in its folder: the one that is there, or else a new one."""
        system, job = system_named(name), self.job(row, name, seed)
        if not job.folder.exists():
            logger.info("Training %s...", job.folder)
            system.train(job)
        return job

    def measure_accuracy(self, row: str, name: str, seed: int = 0, again: bool = False) -> Figure:
        figures, key = Figures(self.docs / "figures/accuracy" / f"{name}.json"), f"{row}/{seed}"
        if again or key not in figures.read():
            system, job = system_named(name), self.trained(row, name, seed)
            requests = [case.request for cases in job.task.tests.values() for case in cases]
            parses = iter(system.parse(job, requests))
            tests = {
                test: _measures(cases, [next(parses) for _ in cases])
                for test, cases in job.task.tests.items()
            }
            sizes = [len(own.task.corpus.examples) for own in (job.earlier, job) if own]
            figures.keep(key, {"model": system.describe(job), "examples": sizes, "tests": tests})
        return figures.read()[key]


def _measures(cases: Sequence[Case], parses: Sequence[Parse]) -> Figure:
    pairs = list(zip([case.example for case in cases], parses, strict=True))
    scores = score(pairs)
    return {
        "n": len(pairs),
        "f1": scores.spans.f1,
        "intent": scores.intent_accuracy,
        "sentence": scores.sentence_accuracy,
        "span_bins": span_bins(pairs),
        "intent_bins": intent_bins(pairs),
    }


def add_model_arguments(parser: ArgumentParser) -> None:
    add_docs_argument(parser)
    add = parser.add_argument
    add("--work", type=Path, default=Path("build/benchmark"), help="models (default: %(default)s)")
    add("--again", action="store_true", help="measure what has figures too; models are kept")
    add("--device", choices=DEVICES)
    for name, kind in _SETTINGS.items():
        add(f"--{name.replace('_', '-')}", type=kind, help="for the models that have to be trained")


def settings_of(arguments: Namespace) -> dict[str, Any]:
    given = vars(arguments)
    return {name: given[name] for name in (*_SETTINGS, "device") if given[name] is not None}


def add_bench_arguments(parser: ArgumentParser) -> None:
    add_model_arguments(parser)
    add = parser.add_argument
    add("--snips", metavar="SOURCE", help="default: $SNIPS_DIR, else the publisher's copy")
    add("--goo", type=Path, metavar="DIR", help="the Goo split: train/ and test/")
    add("--data", type=Path, default=Sources.data, help="chat_test.yml, domains/ and projects/")
    add("--others", type=int, default=Sources.others, help="examples an intent not left out")


def bench_of(arguments: Namespace) -> Bench:
    sources = Sources(arguments.snips, arguments.goo, arguments.data, arguments.others)
    return Bench(arguments.work.resolve(), arguments.docs, sources, settings_of(arguments))
