"""What a system must do; our presets; and controls, which know no prompts."""

import math
import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count, islice
from pathlib import Path
from typing import Any

from promptslot import Parse, Request, SlotFiller
from promptslot.errors import DataError
from promptslot.folder import ModelFolder, replacing
from promptslot.runtimes import choose_device
from promptslot_training.benchmarks.figures import Figure
from promptslot_training.benchmarks.tasks import Task
from promptslot_training.data.corpus import Annotation, Example
from promptslot_training.plan import Plan, make_plan
from promptslot_training.recipes import RECIPES
from promptslot_training.settings import Settings
from promptslot_training.trainer import train


@dataclass(frozen=True)
class Job:
    """One model: its data, its folder, and the settings that were asked for."""

    task: Task
    folder: Path
    seed: int
    settings: Mapping[str, Any]
    earlier: "Job | None" = None


class System(ABC):
    fills_slots = True

    @abstractmethod
    def train(self, job: Job) -> None:
        """Write `job.folder`, whole or not at all."""

    @abstractmethod
    def load(self, job: Job) -> Callable[[Request], Parse]:
        """What parses one message, as it would be served."""

    def parse(self, job: Job, requests: list[Request]) -> list[Parse]:
        return list(map(self.load(job), requests))

    @abstractmethod
    def describe(self, job: Job) -> Figure:
        """The settings of the model that is in the folder."""


@dataclass(frozen=True)
class Preset(System):
    name: str | None
    with_unlabelled: bool = False

    def train(self, job: Job) -> None:
        settings = {"preset": self.name, "seed": job.seed, **job.settings}
        if job.earlier:
            if not job.earlier.folder.exists():
                self.train(job.earlier)
            settings["backbone"] = str(job.earlier.folder)
        if self.with_unlabelled:
            if not job.task.unlabelled:
                raise DataError("only the rows snips-N have unlabelled messages")
            path = job.folder.with_name(f"unlabelled-{job.seed}.txt")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("\n".join(job.task.unlabelled) + "\n", encoding="utf-8")
            settings["unlabelled"] = str(path)
        train(job.task.corpus, job.folder, Settings(**settings), job.task.prompts)

    def load(self, job: Job) -> Callable[[Request], Parse]:
        filler = self._filler(job)
        return lambda request: filler.parse_many([request])[0]

    def parse(self, job: Job, requests: list[Request]) -> list[Parse]:
        return self._filler(job).parse_many(requests)

    def _filler(self, job: Job) -> SlotFiller:
        device = job.settings.get("device", "auto")
        return SlotFiller.load(job.folder, device, prompts=job.task.added_prompts)

    def describe(self, job: Job) -> Figure:
        settings = ModelFolder(job.folder).config["settings"]
        kept = {key: settings[key] for key in ("preset", "layers", "epochs", "style")}
        return kept | {"backbone": Path(settings["backbone"]).name}


@dataclass(frozen=True)
class Control(System):
    """It cannot be told the question or the intent, so what Rasa would do with them is done."""

    augmented: bool = False

    @abstractmethod
    def load_parser(self, job: Job) -> Callable[[str], Parse]: ...

    def load(self, job: Job) -> Callable[[Request], Parse]:
        parser, prompts = self.load_parser(job), {**job.task.prompts, **job.task.added_prompts}

        def answer(request: Request) -> Parse:
            parse = parser(request.text)
            asked: Any = request.requested_slot
            spans = (
                replace(span, slot=asked) if asked and span.slot.name == asked.entity else span
                for span in parse.entities
                if not request.intent or (request.intent, span.slot.name) in prompts
            )
            return replace(parse, entities=tuple(spans))

        return answer

    def examples(self, job: Job) -> list[Example]:
        """With those of the earlier row, since a control cannot gain labels by training on."""
        return (self.examples(job.earlier) if job.earlier else []) + job.task.corpus.examples

    def plan(self, job: Job) -> Plan:
        """How `quick` would be trained on the same examples."""
        corpus = replace(job.task.corpus, examples=self.examples(job))
        return make_plan(corpus, Settings(preset="quick", seed=job.seed))

    def augmented_examples(self, job: Job) -> Iterator[Example]:
        """Our own training's endless samples, less those that follow a form's question."""
        sampler, rng = self.plan(job).sampler, random.Random(job.seed)
        for sample in (one for step in count() for one in sampler.batch_at(step, rng)):
            if sample.intent and sample.asked is None and sample.has_slot_labels:
                labels, start = [], 0
                for piece in sample.pieces:
                    if piece.slot:
                        labels.append(Annotation(piece.slot, start, start + len(piece.text)))
                    start += len(piece.text)
                yield Example(sample.text, sample.intent, tuple(labels))


class PlainTagger(Control):
    """On the backbone and layers of `quick`, unless others are given."""

    def train(self, job: Job) -> None:
        import torch

        from promptslot_training.benchmarks.systems.tagger import Tagger

        given, examples, rng = job.settings, self.examples(job), random.Random(job.seed)
        epochs = given.get("epochs") or RECIPES["quick"].epochs_for(len(examples))
        shuffled = (one for _ in count() for one in rng.sample(examples, len(examples)))
        stream = self.augmented_examples(job) if self.augmented else shuffled
        samples = list(islice(stream, math.ceil(epochs * len(examples))))
        source = given if "backbone" in given else vars(self.plan(job).settings) | dict(given)
        torch.manual_seed(job.seed)
        tagger = Tagger.start(source["backbone"], source.get("layers"), examples + samples)
        tagger.config.recipe = {"backbone": Path(source["backbone"]).name, "epochs": epochs}
        device = choose_device(given.get("device", "auto"))
        tagger.fit(samples, device, given.get("learning_rate"), job.seed)
        with replacing(job.folder) as staging:
            tagger.save(staging)

    def load_parser(self, job: Job) -> Callable[[str], Parse]:
        from promptslot_training.benchmarks.systems.tagger import Tagger

        tagger = Tagger.load(job.folder).to(choose_device(job.settings.get("device", "auto")))
        return tagger.parse

    def describe(self, job: Job) -> Figure:
        from transformers import AutoConfig

        config = AutoConfig.from_pretrained(job.folder)
        return {**config.recipe, "layers": config.num_hidden_layers}
