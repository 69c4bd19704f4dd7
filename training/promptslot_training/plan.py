"""Everything about a training run that can be settled before torch is imported."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from promptslot.errors import DataError
from promptslot.folder import ModelFolder
from promptslot.prompts import Prompts
from promptslot.words import split_words
from promptslot_training.cache import fingerprint_of
from promptslot_training.data.corpus import Corpus
from promptslot_training.lessons.course import Course
from promptslot_training.lessons.language import guess_language
from promptslot_training.lessons.lesson import Lesson
from promptslot_training.listings import tie_listings
from promptslot_training.settings import Settings

# Each with the number of its lower layers that are kept.
ENGLISH_BACKBONE = "distilbert/distilroberta-base", 4
MULTILINGUAL_BACKBONE = "FacebookAI/xlm-roberta-base", 6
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
        self.earlier = earlier
        self.settings = _complete(settings, self.lessons, earlier)
        self.listings = tie_listings(corpus, self.lessons)
        self.course = Course(self.lessons, self.listings.values, prompts or {}, self.settings)
        n_intents, n_blanks = len(self.course.schema.intents), len(self.course.schema.blanks)
        if n_intents > MAX_INTENTS or n_blanks > MAX_BLANKS:
            raise DataError(
                f"the data has {n_intents:,} intents and {n_blanks:,} intent-slot pairs;"
                f" the limits are {MAX_INTENTS:,} and {MAX_BLANKS:,}"
            )

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint_of(
            self.lessons,
            self.listings.values,
            self.listings.hints.to_json(),
            self.course.schema.as_dict(),
            replace(self.settings, device="auto"),
            self.settings.backbone_stamp(),
            self.earlier and self.earlier.folder.config["files"],
        )


def _complete(settings: Settings, lessons: list[Lesson], earlier: Earlier | None) -> Settings:
    if earlier:
        kept = {key: earlier.folder.config["settings"][key] for key in ("backbone", "layers")}
        settings = replace(settings, **kept)
    language = settings.language or guess_language(lessons)
    backbone, layers = ENGLISH_BACKBONE if language.startswith("en") else MULTILINGUAL_BACKBONE
    # Few examples need many showings each; ten times the data trains about three times as long.
    epochs = settings.epochs or min(max(round(250 / math.sqrt(len(lessons)), 1), 3), 30)
    return replace(
        settings,
        language=language,
        backbone=settings.backbone or backbone,
        layers=settings.layers or layers,
        epochs=epochs * (earlier.epoch_fraction if earlier else 1),
    )
