"""How much work a training run is, from its data and settings alone.

The unit is one token through one layer of a base-sized transformer.
"""

import math
import random
from collections.abc import Sequence
from statistics import fmean

from promptslot.models import MODELS
from promptslot.words import split_words
from promptslot_training.sampling.sample import Sample
from promptslot_training.sampling.sampler import Sampler
from promptslot_training.settings import Settings

_PROMPT_TOKENS, _TOKENS_A_WORD = 9, 1.2
_BASE_LAYERS = 12
_ENCODER_LAYERS = 1.3  # what its six narrow ones cost
_LEAST_CLASSIFIER_SAMPLES = 960


def network_work(sampler: Sampler, settings: Settings) -> float:
    assert settings.preset
    schema, recipe, lengths = sampler.schema, sampler.recipe, []
    for sample in sampler.draw(200, random.Random(0)):
        length = _length(sample)
        if MODELS[settings.preset].reads_prompts:
            n_blanks = len(schema.blanks_to_fill(sample.intent, sample.asked)) or len(schema.blanks)
            length = (length + _PROMPT_TOKENS) * min(n_blanks, len(sample.slots) + recipe.n_empty)
        lengths.append(length)
    n_layers = min(settings.layers or _BASE_LAYERS, _BASE_LAYERS)
    return sampler.n_samples * fmean(lengths) * n_layers


def classifier_samples(n_examples: int) -> int:
    """Four epochs of a small bot, and fewer of a large one."""
    epochs = min(max(180 / math.sqrt(n_examples), 1), 4)
    return max(round(epochs * n_examples), _LEAST_CLASSIFIER_SAMPLES)


def classifier_work(examples: Sequence[Sample]) -> float:
    return classifier_samples(len(examples)) * fmean(map(_length, examples)) * _ENCODER_LAYERS


def _length(sample: Sample) -> float:
    return _TOKENS_A_WORD * len(split_words(sample.text)) + 2
