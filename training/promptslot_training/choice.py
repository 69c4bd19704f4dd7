"""Choosing the settings that were left open, the preset among them."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from promptslot.errors import DataError
from promptslot.folder import ModelFolder
from promptslot.runtimes import choose_device
from promptslot.words import split_words
from promptslot_training.extras import needing_torch
from promptslot_training.lessons.course import Course
from promptslot_training.lessons.language import guess_language
from promptslot_training.lessons.lesson import Lesson
from promptslot_training.recipes import RECIPES
from promptslot_training.settings import Settings

_SECONDS = 840  # of 15 minutes; the rest is for export
_MOST_READER_BLANKS = 60  # of one intent; each costs a sequence for every message
# Tokens times layers that a reader learns from in a second: on 2 cores, and a guess for a GPU.
_RATE_IN_BF16, _RATE_IN_FP32, _RATE_ON_GPU = 9_500, 3_500, 200_000
_PROMPT_TOKENS, _TOKENS_A_WORD = 9, 1.2


def candidates(
    settings: Settings, lessons: Sequence[Lesson], earlier: ModelFolder | None
) -> Iterator[Settings]:
    """Complete settings, from the most accurate to the quickest."""
    settings = replace(settings, language=settings.language or guess_language(lessons))
    if earlier:
        kept = "quick" if earlier.preset == "distilled" else earlier.preset
        presets = [settings.preset or ("distilled" if settings.unlabelled else kept)]
        if presets[0] in (kept, earlier.preset):
            stored = earlier.config["settings"]
            layers, style = settings.layers or stored["layers"], settings.style or stored["style"]
            settings = replace(settings, layers=layers, style=style)
    elif settings.preset or settings.unlabelled:
        presets = [settings.preset or "distilled"]
    elif settings.backbone and _is_gpt2(settings.backbone):
        presets = ["gpt2"]
    else:  # only in English does the reader start out knowing how to answer questions
        presets = ["reader"] * _is_english(settings) + ["quick"]
    for preset in presets:
        usual = _complete(replace(settings, preset=preset), len(lessons))
        yield usual
        if len(presets) > 1 and preset == "reader" and not settings.epochs:
            assert usual.epochs
            for share in (0.8, 0.6, 0.4):
                if usual.epochs * share >= 1:
                    yield replace(usual, epochs=round(usual.epochs * share, 1))


def fits(settings: Settings, course: Course, partner: Course) -> bool:
    """Whether a reader and its partner would train within the budget, and answer soon enough."""
    schema = course.schema
    if max(len(schema.blanks_to_fill(intent)) for intent in schema.intents) > _MOST_READER_BLANKS:
        return False
    recipe, n_tokens, sample = course.recipe, 0.0, course.sample(200, random.Random(0))
    for lesson in sample:
        length = _TOKENS_A_WORD * len(split_words(lesson.text)) + 2
        n_blanks = len(schema.blanks_to_fill(lesson.intent, lesson.asked))
        n_blanks = min(n_blanks, len(lesson.slots) + recipe.n_empty)
        n_tokens += course.n_showings * n_blanks * (length + _PROMPT_TOKENS)
        n_tokens += partner.n_showings * length
    work = n_tokens / len(sample) * (settings.layers or recipe.english.layers)
    return work <= _SECONDS * _RATE_IN_FP32 or work <= _SECONDS * _rate(settings.device)


def _complete(settings: Settings, n_examples: int) -> Settings:
    assert settings.preset
    recipe = RECIPES[settings.preset]
    backbone = recipe.english if _is_english(settings) else recipe.multilingual
    if not (backbone or settings.backbone):
        raise DataError(
            f"the preset '{settings.preset}' has a backbone for English only; give one for the"
            " data's language, or set the language to 'en'"
        )
    name, layers = backbone or recipe.english
    # A reader or a GPT-2 needs its top layers, however many its backbone has.
    whole = settings.backbone and settings.preset in ("reader", "gpt2")
    return replace(
        settings,
        backbone=settings.backbone or name,
        layers=settings.layers or (None if whole else layers),
        epochs=settings.epochs or recipe.epochs_for(n_examples),
        learning_rate=settings.learning_rate or recipe.learning_rate,
        batch_size=settings.batch_size or recipe.batch_size,
        style=settings.style or recipe.style,
    )


def _is_english(settings: Settings) -> bool:
    return str(settings.language).startswith("en")


def _is_gpt2(backbone: str) -> bool:
    with needing_torch():
        from promptslot_training.checkpoints import is_gpt2
    return is_gpt2(backbone)


def _rate(device: str) -> int:
    if choose_device(device) == "cuda":
        return _RATE_ON_GPU
    with needing_torch():
        from promptslot_training.hardware import has_bf16
    return _RATE_IN_BF16 if has_bf16("cpu") else _RATE_IN_FP32
