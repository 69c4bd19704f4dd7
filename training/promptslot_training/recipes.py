"""How each preset is trained, unless the settings say otherwise."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from promptslot.reading import Tuning


class Backbone(NamedTuple):
    name: str
    layers: int  # the lower ones that are kept


@dataclass(frozen=True)
class Recipe:
    english: Backbone
    multilingual: Backbone | None
    style: str
    learning_rate: float
    batch_size: int
    effort: float  # epochs, times the root of the number of examples
    epoch_range: tuple[float, float]
    least_showings: int  # of an intent, so that a rare one is learnt beside very common ones
    n_empty: int  # how many of a lesson's empty blanks are taught
    tuning: Tuning

    def epochs_for(self, n_examples: int) -> float:
        """Few examples need many showings each; ten times the data trains three times as long."""
        least, most = self.epoch_range
        return min(max(round(self.effort / math.sqrt(n_examples), 1), least), most)


_QUICK = Recipe(
    english=Backbone("distilbert/distilroberta-base", 4),
    multilingual=Backbone("FacebookAI/xlm-roberta-base", 6),
    style="continuation",
    learning_rate=1e-4,
    batch_size=16,
    effort=250,
    epoch_range=(3, 30),
    least_showings=200,
    n_empty=18,
    tuning=Tuning(temperature=1.5),
)
RECIPES = {
    "quick": _QUICK,
    # It goes on from a trained quick network.
    "distilled": replace(_QUICK, effort=80, epoch_range=(1, 10), least_showings=60),
    "reader": Recipe(
        english=Backbone("deepset/roberta-base-squad2", 12),
        multilingual=Backbone("FacebookAI/xlm-roberta-base", 12),
        style="question",
        learning_rate=6e-5,
        batch_size=8,
        effort=65,
        epoch_range=(1, 8),
        least_showings=40,
        n_empty=3,
        tuning=Tuning(temperature=1.3, evidence=0.5),
    ),
    "gpt2": Recipe(
        english=Backbone("distilbert/distilgpt2", 6),
        multilingual=None,
        style="continuation",
        learning_rate=2e-4,
        batch_size=8,
        effort=110,
        epoch_range=(2, 15),
        least_showings=80,
        n_empty=3,
        tuning=Tuning(temperature=1.3),
    ),
}
