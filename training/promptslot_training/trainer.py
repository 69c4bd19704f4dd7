"""Training a model folder from a corpus."""

import logging
import os
import shutil
from dataclasses import asdict
from pathlib import Path

from promptslot import folder
from promptslot.errors import ModelError
from promptslot.extension import extended
from promptslot.folder import Contents
from promptslot.prompts import Prompts
from promptslot.runtimes import choose_device
from promptslot.windows import MAX_WINDOW_WORDS
from promptslot.words import split_words
from promptslot_training.cache import cache_entry, is_first_process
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
    settings, schema = plan.settings, plan.sampler.schema
    logger.info(
        "Training %s on %d examples (%d intents, %d slots, language: %s) from %s.",
        f"the '{settings.preset}' preset" if plan.needs_network else "an intent classifier",
        *(len(plan.data.examples), len(schema.intents), len(schema.slots), settings.language),
        " and ".join(plan.sources),
    )
    with needing_torch():
        from promptslot_training.intents.training import train_classifier

    config = {"settings": asdict(settings), "schema": schema.as_dict()}
    model = Contents(config, {folder.GAZETTEERS: plan.data.gazetteers.to_json()})
    if plan.sentence_encoder:
        model = model.holding(folder.CLASSIFIER, train_classifier(plan))
    if plan.first_stage:
        model = model.holding(folder.FIRST_STAGE, cached_model(plan.first_stage).contents())
    with cache_entry("checkpoints", plan.key) as checkpoint:
        if plan.needs_network:
            network = _train_network(plan, checkpoint)
            model = Contents(model.config | network.config, {**network.files, **model.files})
        if is_first_process():
            config = extended(model.config, further_prompts)
            folder.write_folder(out, config, model.files, write_card(plan))
            shutil.rmtree(checkpoint, ignore_errors=True)
    _wait_for_all_processes(plan)


def _train_network(plan: Plan, checkpoint: Path) -> Contents:
    from promptslot_training.finetuning.slot_model import SlotModel
    from promptslot_training.sampling.distillation import pseudo_label

    settings, sampler = plan.settings, plan.sampler
    lengths = [len(split_words(example.text)) for example in plan.data.examples]
    if n_long := sum(length > MAX_WINDOW_WORDS for length in lengths):
        logger.warning("%d examples are learnt only up to word %d.", n_long, MAX_WINDOW_WORDS)
    if plan.teacher:
        teacher, n_examples = cached_model(plan.teacher), len(plan.data.examples)
        labelled = pseudo_label(teacher, sampler, n_examples, plan.unlabelled, settings)
        sampler = plan.data.sampler(settings, labelled)
    initial = cached_model(plan.student) if plan.student else plan.initial
    model = SlotModel.start(settings, sampler.schema, initial)
    _wait_for_all_processes(plan)
    model.fit(sampler, checkpoint)
    config = {
        "settings": asdict(settings) | {"layers": model.network.shape.n_layers},
        "shape": asdict(model.network.shape),
        "window_words": min(max(_MIN_WINDOW_WORDS, *lengths), MAX_WINDOW_WORDS),
        "tuning": sampler.recipe.tuning._asdict(),
    }
    return Contents(config, model.export(sampler) if is_first_process() else {})


def _wait_for_all_processes(plan: Plan) -> None:
    """Under `accelerate launch`, so that they all find the same in the cache."""
    if "RANK" in os.environ:
        from accelerate import PartialState

        PartialState(cpu=choose_device(plan.settings.device) == "cpu").wait_for_everyone()
