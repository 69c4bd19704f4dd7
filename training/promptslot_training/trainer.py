"""Training a model folder from a corpus."""

import logging
import shutil
from dataclasses import asdict
from pathlib import Path

from promptslot import folder
from promptslot.errors import ModelError
from promptslot.prompts import Prompts
from promptslot.windows import MAX_WINDOW_WORDS
from promptslot.words import split_words
from promptslot_training.cache import cache_entry
from promptslot_training.card import write_card
from promptslot_training.data.corpus import Corpus
from promptslot_training.plan import Plan
from promptslot_training.settings import Settings

logger = logging.getLogger(__name__)

_MIN_WINDOW_WORDS = 40


def train(
    corpus: Corpus, out: Path, settings: Settings | None = None, prompts: Prompts | None = None
) -> None:
    """Write a model to `out`. An earlier model there stays until the new one is whole."""
    _carry_out(Plan(corpus, settings or Settings(), prompts), out)


def cached_model(plan: Plan) -> folder.ModelFolder:
    """The model for this plan, trained only if the cache does not hold it already."""
    path = cache_entry("models", plan.fingerprint)
    try:
        model = folder.ModelFolder(path)
        for name in model.config["files"]:
            model.read(name)
    except ModelError:
        shutil.rmtree(path, ignore_errors=True)
        _carry_out(plan, path)
        return folder.ModelFolder(path)
    logger.info("The examples, prompts and options are unchanged, so the weights are reused.")
    return model


def _carry_out(plan: Plan, out: Path) -> None:
    folder.check_replaceable(out)
    settings, schema = plan.settings, plan.course.schema
    logger.info(
        "Training the '%s' preset on %d examples (%d intents, %d slots, language: %s) from %s.",
        *(settings.preset, len(plan.lessons), len(schema.intents), len(schema.slots)),
        *(settings.language, settings.backbone),
    )
    lengths = [len(split_words(lesson.text)) for lesson in plan.lessons]
    if n_long := sum(length > MAX_WINDOW_WORDS for length in lengths):
        logger.warning("%d examples are learnt only up to word %d.", n_long, MAX_WINDOW_WORDS)
    try:
        from promptslot_training.backbone import carry_over, start_from_backbone
        from promptslot_training.export import export_files
        from promptslot_training.loop import fine_tune
    except ModuleNotFoundError as error:
        raise ModelError(f"training needs {error.name}: install promptslot[train]") from error

    start = start_from_backbone(settings, schema)
    if plan.earlier:
        carry_over(plan.earlier.folder, start.network, schema)
    checkpoint = cache_entry("checkpoints", plan.fingerprint)
    fine_tune(start, plan.course, settings, checkpoint)
    config = {
        "settings": asdict(settings),
        "shape": asdict(start.network.shape),
        "window_words": min(max(_MIN_WINDOW_WORDS, *lengths), MAX_WINDOW_WORDS),
        "schema": schema.as_dict(),
    }
    files = export_files(start, plan.course) | {folder.HINTS: plan.listings.hints.to_json()}
    folder.write_folder(out, config, files, write_card(plan))
    shutil.rmtree(checkpoint, ignore_errors=True)
