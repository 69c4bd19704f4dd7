"""What the accuracy benchmark compares: our presets, and controls that know no prompts."""

import math
import random
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count, islice
from pathlib import Path
from typing import Any

from promptslot import Parse, Request, SlotFiller
from promptslot.errors import DataError
from promptslot.folder import ModelFolder, replacing
from promptslot.prompts import write_prompts
from promptslot.runtimes import choose_device
from promptslot_training.benchmarks.figures import Figure
from promptslot_training.benchmarks.rows import Task
from promptslot_training.data.corpus import Annotation, Example
from promptslot_training.plan import Plan
from promptslot_training.recipes import RECIPES
from promptslot_training.settings import Settings
from promptslot_training.trainer import train


@dataclass(frozen=True)
class Job:
    """One model: its data, its folder, and the settings that were asked for."""

    task: Task
    folder: Path
    draw: int
    settings: Mapping[str, Any]
    earlier: "Job | None" = None


class System(ABC):
    @abstractmethod
    def train(self, job: Job) -> None:
        """Write `job.folder`, whole or not at all."""

    @abstractmethod
    def parse(self, job: Job, requests: list[Request]) -> list[Parse]: ...

    @abstractmethod
    def describe(self, job: Job) -> Figure:
        """The settings of the model that is in the folder."""


@dataclass(frozen=True)
class Preset(System):
    name: str | None
    with_unlabelled: bool = False

    def train(self, job: Job) -> None:
        settings = {"preset": self.name, "seed": job.draw, **job.settings}
        if job.earlier:
            if not job.earlier.folder.exists():
                self.train(job.earlier)
            settings["backbone"] = str(job.earlier.folder)
        if self.with_unlabelled:
            if not job.task.unlabelled:
                raise DataError("only the rows snips-N have unlabelled messages")
            path = job.folder.with_name(f"unlabelled-{job.draw}.txt")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("\n".join(job.task.unlabelled) + "\n", encoding="utf-8")
            settings["unlabelled"] = str(path)
        train(job.task.corpus, job.folder, Settings(**settings), job.task.prompts)

    def parse(self, job: Job, requests: list[Request]) -> list[Parse]:
        options: dict[str, Any] = {"device": job.settings.get("device", "auto")}
        with tempfile.TemporaryDirectory() as scratch:
            if job.task.added_prompts:
                options["prompts"] = Path(scratch, "prompts.yml")
                write_prompts(options["prompts"], job.task.added_prompts)
            return SlotFiller.load(job.folder, **options).parse_many(requests)

    def describe(self, job: Job) -> Figure:
        return describe_model(job.folder)


def describe_model(folder: Path) -> Figure:
    settings = ModelFolder(folder).config["settings"]
    kept = {key: settings[key] for key in ("preset", "layers", "epochs", "style")}
    return kept | {"backbone": Path(settings["backbone"]).name}


@dataclass(frozen=True)
class Control(System):
    """It cannot be told the question or the intent, so what Rasa would do with them is done."""

    varied: bool = False

    @abstractmethod
    def read(self, job: Job, texts: list[str]) -> list[Parse]: ...

    def parse(self, job: Job, requests: list[Request]) -> list[Parse]:
        parses, prompts = [], {**job.task.prompts, **job.task.added_prompts}
        for request, parse in zip(
            requests, self.read(job, [r.text for r in requests]), strict=True
        ):
            asked: Any = request.requested_slot
            spans = (
                replace(span, slot=asked) if asked and span.slot.name == asked.entity else span
                for span in parse.entities
                if not request.intent or (request.intent, span.slot.name) in prompts
            )
            parses.append(replace(parse, entities=tuple(spans)))
        return parses

    def examples(self, job: Job) -> list[Example]:
        """With those of the earlier row, since a control cannot gain labels by training on."""
        return (self.examples(job.earlier) if job.earlier else []) + job.task.corpus.examples

    def plan(self, job: Job) -> Plan:
        """How `quick` would be trained on the same examples."""
        corpus = replace(job.task.corpus, examples=self.examples(job))
        return Plan(corpus, Settings(preset="quick", seed=job.draw))

    def varied_copies(self, job: Job) -> Iterator[Example]:
        """What our own training is shown, without end, but for lessons that follow a question."""
        course, rng = self.plan(job).course, random.Random(job.draw)
        for lesson in (one for step in count() for one in course.lessons_at(step, rng)):
            if lesson.intent and lesson.asked is None and lesson.teaches_slots:
                labels, start = [], 0
                for piece in lesson.pieces:
                    if piece.slot:
                        labels.append(Annotation(piece.slot, start, start + len(piece.text)))
                    start += len(piece.text)
                yield Example(lesson.text, lesson.intent, tuple(labels))


class PlainTagger(Control):
    """On the backbone and layers of `quick`, unless others are given."""

    def train(self, job: Job) -> None:
        import torch

        from promptslot_training.benchmarks.tagger import Tagger

        given, examples, rng = job.settings, self.examples(job), random.Random(job.draw)
        epochs = given.get("epochs") or RECIPES["quick"].epochs_for(len(examples))
        shuffled = (one for _ in count() for one in rng.sample(examples, len(examples)))
        stream = self.varied_copies(job) if self.varied else shuffled
        showings = list(islice(stream, math.ceil(epochs * len(examples))))
        source = given if "backbone" in given else vars(self.plan(job).settings) | dict(given)
        torch.manual_seed(job.draw)
        tagger = Tagger.start(source["backbone"], source.get("layers"), examples + showings)
        tagger.config.recipe = {"backbone": Path(source["backbone"]).name, "epochs": epochs}
        device = choose_device(given.get("device", "auto"))
        tagger.fit(showings, device, given.get("learning_rate"), job.draw)
        with replacing(job.folder) as staging:
            tagger.cpu().save(staging)

    def read(self, job: Job, texts: list[str]) -> list[Parse]:
        from promptslot_training.benchmarks.tagger import Tagger

        tagger = Tagger.load(job.folder).to(choose_device(job.settings.get("device", "auto")))
        return [tagger.parse(text) for text in texts]

    def describe(self, job: Job) -> Figure:
        from transformers import AutoConfig

        config = AutoConfig.from_pretrained(job.folder)
        return {**config.recipe, "layers": config.num_hidden_layers}


SYSTEMS: dict[str, System] = {
    "default": Preset(None),
    **{name: Preset(name) for name in ("quick", "reader", "distilled", "gpt2")},
    "distilled+unlabelled": Preset("distilled", with_unlabelled=True),
    "tagger": PlainTagger(),
    "tagger+varied": PlainTagger(varied=True),
}
