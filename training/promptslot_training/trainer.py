"""Training a model folder from a corpus."""

import logging
import os
import shutil
from dataclasses import asdict
from pathlib import Path
from typing import Any

from promptslot import folder
from promptslot.errors import ModelError
from promptslot.extension import extended
from promptslot.prompts import Prompts
from promptslot.runtimes import choose_device
from promptslot.windows import MAX_WINDOW_WORDS
from promptslot.words import split_words
from promptslot_training.cache import cache_entry
from promptslot_training.data.corpus import Corpus
from promptslot_training.export.card import write_card
from promptslot_training.plan import Plan, make_plan, needing_torch
from promptslot_training.settings import Settings

logger = logging.getLogger(__name__)

_MIN_WINDOW_WORDS = 40


def train(
    corpus: Corpus, out: Path, settings: Settings | None = None, prompts: Prompts | None = None
) -> None:
    """Write a model to `out`. An earlier model there stays until the new one is whole."""
    _carry_out(make_plan(corpus, settings or Settings(), prompts), out, prompts or {})


def cached_model(plan: Plan) -> folder.ModelFolder:
    """The model for this plan, trained only if the cache does not hold it already."""
    with cache_entry("models", plan.key) as path:
        _wait_for_all_processes(plan)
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
    settings, sampler, schema = plan.settings, plan.sampler, plan.sampler.schema
    logger.info(
        "Training the '%s' preset on %d examples (%d intents, %d slots, language: %s) from %s.",
        *(settings.preset, len(plan.data.examples), len(schema.intents), len(schema.slots)),
        *(settings.language, settings.backbone),
    )
    lengths = [len(split_words(example.text)) for example in plan.data.examples]
    if n_long := sum(length > MAX_WINDOW_WORDS for length in lengths):
        logger.warning("%d examples are learnt only up to word %d.", n_long, MAX_WINDOW_WORDS)
    with needing_torch():
        from promptslot_training.finetuning.slot_model import SlotModel
        from promptslot_training.sampling.distillation import pseudo_label

    parts = {folder.FIRST_STAGE: cached_model(plan.first_stage)} if plan.first_stage else {}
    if plan.teacher:
        teacher, n_examples = cached_model(plan.teacher), len(plan.data.examples)
        labelled = pseudo_label(teacher, sampler, n_examples, plan.unlabelled, settings)
        sampler = plan.data.sampler(settings, labelled)
    initial = cached_model(plan.student) if plan.student else plan.initial
    model = SlotModel.start(settings, schema, initial)
    with cache_entry("checkpoints", plan.key) as checkpoint:
        _wait_for_all_processes(plan)
        if model.fit(sampler, checkpoint).is_main_process:
            config: dict[str, Any] = {
                "settings": asdict(settings) | {"layers": model.network.shape.n_layers},
                "shape": asdict(model.network.shape),
                "window_words": min(max(_MIN_WINDOW_WORDS, *lengths), MAX_WINDOW_WORDS),
                "tuning": sampler.recipe.tuning._asdict(),
                "schema": schema.as_dict(),
            }
            files = model.export(sampler) | {folder.GAZETTEERS: plan.data.gazetteers.to_json()}
            for part, inner in parts.items():
                own_config, own_files = inner.as_part(part)
                config, files = config | own_config, files | own_files
            card = write_card(plan, sampler.n_steps)
            folder.write_folder(out, extended(config, further_prompts), files, card)
            shutil.rmtree(checkpoint, ignore_errors=True)
    _wait_for_all_processes(plan)


def _wait_for_all_processes(plan: Plan) -> None:
    """Under `accelerate launch`, so that they all find the same in the cache."""
    if "RANK" in os.environ:
        from accelerate import PartialState

        PartialState(cpu=choose_device(plan.settings.device) == "cpu").wait_for_everyone()
