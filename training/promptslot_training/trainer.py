"""Training a model folder from a corpus."""

import logging
import shutil
from dataclasses import asdict
from pathlib import Path
from typing import Any

from promptslot import folder
from promptslot.errors import ModelError
from promptslot.extension import extended
from promptslot.prompts import Prompts
from promptslot.windows import MAX_WINDOW_WORDS
from promptslot.words import split_words
from promptslot_training.cache import cache_entry
from promptslot_training.card import write_card
from promptslot_training.data.corpus import Corpus
from promptslot_training.extras import needing_torch
from promptslot_training.plan import Plan
from promptslot_training.settings import Settings

logger = logging.getLogger(__name__)

_MIN_WINDOW_WORDS = 40


def train(
    corpus: Corpus, out: Path, settings: Settings | None = None, prompts: Prompts | None = None
) -> None:
    """Write a model to `out`. An earlier model there stays until the new one is whole."""
    _carry_out(Plan(corpus, settings or Settings(), prompts), out, prompts or {})


def cached_model(plan: Plan) -> folder.ModelFolder:
    """The model for this plan, trained only if the cache does not hold it already."""
    path = cache_entry("models", plan.fingerprint)
    try:
        model = folder.ModelFolder(path)
        for name in model.config["files"]:
            model.read(name)
    except ModelError:
        shutil.rmtree(path, ignore_errors=True)
        _carry_out(plan, path, {})
        return folder.ModelFolder(path)
    logger.info("The examples, prompts and options are unchanged, so the weights are reused.")
    return model


def _carry_out(plan: Plan, out: Path, further_prompts: Prompts) -> None:
    folder.check_replaceable(out)
    settings, course, schema = plan.settings, plan.course, plan.course.schema
    logger.info(
        "Training the '%s' preset on %d examples (%d intents, %d slots, language: %s) from %s.",
        *(settings.preset, len(plan.lessons), len(schema.intents), len(schema.slots)),
        *(settings.language, settings.backbone),
    )
    lengths = [len(split_words(lesson.text)) for lesson in plan.lessons]
    if n_long := sum(length > MAX_WINDOW_WORDS for length in lengths):
        logger.warning("%d examples are learnt only up to word %d.", n_long, MAX_WINDOW_WORDS)
    with needing_torch():
        from promptslot_training.backbone import start_from_backbone
        from promptslot_training.export import export_files
        from promptslot_training.loop import fine_tune
        from promptslot_training.teaching import lessons_from

    earlier, partner = plan.earlier, None
    if settings.preset == "reader":
        partner = cached_model(plan.partner)
    elif settings.preset == "distilled":
        teacher = cached_model(plan.related("reader"))
        course = plan.course_with(lessons_from(teacher, plan))
        if not earlier or earlier.partner:
            earlier = cached_model(plan.related("quick", layers=settings.layers))
    start = start_from_backbone(settings, schema, earlier)
    checkpoint = cache_entry("checkpoints", plan.fingerprint)
    accelerator = fine_tune(start, course, checkpoint)
    if accelerator.is_main_process:
        config: dict[str, Any] = {
            "settings": asdict(settings) | {"layers": start.network.shape.n_layers},
            "shape": asdict(start.network.shape),
            "window_words": min(max(_MIN_WINDOW_WORDS, *lengths), MAX_WINDOW_WORDS),
            "tuning": course.recipe.tuning._asdict(),
            "schema": schema.as_dict(),
        }
        files = export_files(start, course) | {folder.HINTS: plan.listings.hints.to_json()}
        if partner:
            config["partner"] = partner.config
            files |= {folder.PARTNER + name: partner.read(name) for name in partner.config["files"]}
        card = write_card(plan, course.n_steps)
        folder.write_folder(out, extended(config, further_prompts), files, card)
        shutil.rmtree(checkpoint, ignore_errors=True)
    accelerator.wait_for_everyone()
