"""How each preset is trained, unless the settings say otherwise."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from promptslot.pipeline import Tuning


class HubModel(NamedTuple):
    name: str
    layers: int  # the lower ones that are kept


@dataclass(frozen=True)
class Recipe:
    english: HubModel
    multilingual: HubModel | None
    style: str
    learning_rate: float
    batch_size: int
    effort: float  # epochs, times the root of the number of examples
    epoch_range: tuple[float, float]
    min_samples: int  # of an intent, so that a rare one is learnt beside very common ones
    n_empty: int  # how many of a sample's empty blanks are drawn
    tuning: Tuning
    all_layers: bool = False  # of a backbone that the user names, since its top ones are needed
    enough_samples: float = math.inf  # of the examples, on the English backbone, if we pre-train it
    # The presets of the models that are trained before it:
    first_stage: str | None = None  # is served before it, in a cascade
    teacher: str | None = None  # labels further samples for it
    student: str | None = None  # gives it a warm start

    def epochs_for(self, n_examples: int, has_english_backbone: bool = False) -> float:
        """Few examples need many epochs; ten times the data trains three times as long."""
        (least, most), epochs = self.epoch_range, self.effort / math.sqrt(n_examples)
        if has_english_backbone:
            epochs = min(epochs, self.enough_samples / n_examples)
        return min(max(round(epochs, 1), least), most)


_QUICK = Recipe(
    english=HubModel("distilbert/distilroberta-base", 4),
    multilingual=HubModel("FacebookAI/xlm-roberta-base", 6),
    style="continuation",
    learning_rate=1e-4,
    batch_size=16,
    effort=250,
    epoch_range=(3, 30),
    min_samples=200,
    n_empty=18,
    tuning=Tuning(temperature=1.5),
    enough_samples=6_400,
)
RECIPES = {
    "quick": _QUICK,
    "distilled": replace(
        _QUICK, effort=80, epoch_range=(1, 10), min_samples=60, teacher="reader", student="quick"
    ),
    "reader": Recipe(
        english=HubModel("deepset/roberta-base-squad2", 12),
        multilingual=HubModel("FacebookAI/xlm-roberta-base", 12),
        style="question",
        learning_rate=6e-5,
        batch_size=8,
        effort=65,
        epoch_range=(1, 8),
        min_samples=40,
        n_empty=3,
        tuning=Tuning(temperature=1.3, evidence=0.5),
        all_layers=True,
        first_stage="quick",
    ),
    "gpt2": Recipe(
        english=HubModel("distilbert/distilgpt2", 6),
        multilingual=None,
        style="continuation",
        learning_rate=2e-4,
        batch_size=8,
        effort=110,
        epoch_range=(2, 15),
        min_samples=80,
        n_empty=3,
        tuning=Tuning(temperature=1.3),
        all_layers=True,
    ),
}
ENGLISH_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WITHOUT_SLOTS = "quick"  # for data with none, since it then needs no network
FOR_UNLABELLED = "distilled"


def default_presets(architecture: str | None, is_english: bool) -> list[str]:
    """From the most accurate to the quickest, for a backbone that the user named or for none."""
    if architecture == "GPT-2":
        return ["gpt2"]
    # Only in English does the reader start out knowing how to answer questions.
    return ["reader", "quick"] if is_english else ["quick"]
