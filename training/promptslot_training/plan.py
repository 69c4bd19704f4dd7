"""Everything about a training run that can be settled before it starts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from promptslot.errors import DataError
from promptslot.folder import ModelFolder, is_model
from promptslot.prompts import Prompts
from promptslot.words import split_words
from promptslot_training.cache import fingerprint_of
from promptslot_training.choice import candidates, fits
from promptslot_training.data.corpus import Corpus
from promptslot_training.data.unlabelled import read_unlabelled
from promptslot_training.lessons.course import Course
from promptslot_training.lessons.lesson import Lesson
from promptslot_training.listings import tie_listings
from promptslot_training.settings import MAX_LAYERS, Settings

MAX_INTENTS = 2_000
MAX_BLANKS = 5_000


@dataclass(frozen=True)
class Earlier:
    """A model to train further, and the share of the usual epochs to spend on that."""

    folder: ModelFolder
    epoch_fraction: float = 1.0


class Plan:
    """The order of the examples, and repeats among them, make no difference."""

    def __init__(
        self,
        corpus: Corpus,
        settings: Settings,
        prompts: Prompts | None = None,
        earlier: Earlier | None = None,
    ) -> None:
        lessons = {Lesson.from_example(e) for e in corpus.examples if split_words(e.text)}
        if not lessons:
            raise DataError("there are no examples to train on")
        self.lessons = sorted(lessons, key=repr)
        self._given = corpus, settings, prompts, earlier
        self.unlabelled = read_unlabelled(Path(settings.unlabelled)) if settings.unlabelled else []
        self.listings = tie_listings(corpus, self.lessons)
        self.earlier = earlier.folder if earlier else None
        if earlier:
            kept = ("preset", "backbone", "layers", "style")
            stored = earlier.folder.config["settings"]
            settings = replace(settings, **{key: stored[key] for key in kept})
        elif settings.backbone and is_model(settings.backbone):
            self.earlier = ModelFolder(settings.backbone)
            if settings.preset == "quick":
                self.earlier = self.earlier.partner or self.earlier
            elif settings.preset == "reader" and self.earlier.preset in ("quick", "distilled"):
                self.earlier, settings = None, replace(settings, backbone=None)  # its partner's
        options = list(candidates(settings, self.lessons, self.earlier))
        for option in options:
            assert option.epochs
            epochs = option.epochs * (earlier.epoch_fraction if earlier else 1)
            self.settings = replace(option, epochs=epochs)
            self.course = self.course_with(())
            if option is options[-1] or fits(self.settings, self.course, self.partner.course):
                break
        n_intents, n_blanks = len(self.course.schema.intents), len(self.course.schema.blanks)
        if n_intents > MAX_INTENTS or n_blanks > MAX_BLANKS:
            raise DataError(
                f"the data has {n_intents:,} intents and {n_blanks:,} intent-slot pairs;"
                f" the limits are {MAX_INTENTS:,} and {MAX_BLANKS:,}"
            )

    def course_with(self, taught: Sequence[Lesson]) -> Course:
        """The course on the examples, and on further lessons that a teacher has labelled."""
        prompts = self._given[2] or {}
        return Course(self.lessons, self.listings.values, prompts, self.settings, taught)

    def related(self, preset: str, **others: Any) -> "Plan":
        """The plan for a model that this one needs, with the settings that were given.

        The number of layers is not among them, and `others` overrule them.
        """
        corpus, settings, prompts, earlier = self._given
        settings = replace(replace(settings, preset=preset, layers=None, unlabelled=None), **others)
        partner = earlier and earlier.folder.partner
        earlier = replace(earlier, folder=partner) if earlier and partner else None
        return Plan(corpus, settings, prompts, earlier)

    @cached_property
    def partner(self) -> "Plan":
        """A reader's `quick` network has the reader's backbone, unless it is one of our models."""
        given, own = self._given[1], self.settings
        if given.backbone and is_model(given.backbone):
            return self.related("quick")
        layers = own.layers or MAX_LAYERS
        return self.related(
            "quick", backbone=own.backbone, layers=layers, learning_rate=own.learning_rate
        )

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of(
            self.lessons,
            self.listings.values,
            self.listings.hints.to_json(),
            self.course.schema.as_dict(),
            replace(self.settings, device="auto"),
            self.settings.stamp(),
            self.unlabelled,
            self.earlier and self.earlier.config["files"],
        )
