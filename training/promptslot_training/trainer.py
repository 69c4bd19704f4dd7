"""Training a model folder from a corpus."""

import logging
import os
import shutil
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from promptslot import folder
from promptslot.errors import ModelError
from promptslot.extension import check_types, extended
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
    plan = make_plan(corpus, settings or Settings(), prompts)
    check_types(plan.sampler.schema, prompts, plan.settings.language)
    _carry_out(plan, out, {} if prompts is None else prompts)  # with types alone, it is empty


def cached_model(plan: Plan, later: float | None = None) -> folder.ModelFolder:
    """The model for this plan, trained only if the cache does not hold it already.

    If it is a part of a larger run, `later` is the work that comes after it.
    """
    with cache_entry("models", plan.key) as path:
        _wait_for_all_processes(plan)
        try:
            model = folder.ModelFolder(path)
            for name in model.config["files"]:
                model.read(name)
        except ModelError:
            shutil.rmtree(path, ignore_errors=True)
            _carry_out(plan, path, {}, later)
            return folder.ModelFolder(path)
    logger.info("The examples, prompts and options are unchanged, so the weights are reused.")
    return model


def _carry_out(plan: Plan, out: Path, further_prompts: Prompts, later: float | None = None) -> None:
    folder.check_replaceable(out)
    if later is None:
        _announce(plan)
    with needing_torch():
        from promptslot_training.intents.training import check_encoder, train_classifier

    if plan.sentence_encoder:
        check_encoder(plan.sentence_encoder)
    left, trained = plan.work + (later or 0), {}
    for prerequisite in plan.prerequisites:
        left -= prerequisite.work
        trained[prerequisite.key] = cached_model(prerequisite, left)
    config = {"settings": asdict(plan.settings), "schema": plan.sampler.schema.as_dict()}
    model = Contents(config, {folder.GAZETTEERS: plan.data.gazetteers.to_json()})
    with cache_entry("checkpoints", plan.key) as checkpoint:
        if plan.needs_network:
            network = _train_network(plan, trained, checkpoint, left - plan.network_work)
            model = Contents(model.config | network.config, {**network.files, **model.files})
        if plan.first_stage:
            model = model.holding(folder.FIRST_STAGE, trained[plan.first_stage.key].contents())
        if plan.sentence_encoder:
            model = model.holding(folder.CLASSIFIER, train_classifier(plan))
        if is_first_process():
            config = extended(model.config, further_prompts)
            folder.write_folder(out, config, model.files, write_card(plan))
            shutil.rmtree(checkpoint, ignore_errors=True)
    _wait_for_all_processes(plan)


def _announce(plan: Plan) -> None:
    schema, stages = plan.sampler.schema, _stages(plan)
    logger.info(
        "Training %s on %d examples (%d intents, %d slots, language: %s) from %s.%s",
        f"the '{plan.settings.preset}' preset" if plan.needs_network else "an intent classifier",
        *(len(plan.data.examples), len(schema.intents), len(schema.slots), plan.settings.language),
        " and ".join(plan.sources),
        f" It fine-tunes {', then '.join(stages)}." * (len(stages) > 1),
    )


def _stages(plan: Plan) -> list[str]:
    before = [stage for prerequisite in plan.prerequisites for stage in _stages(prerequisite)]
    own = [str(plan.settings.preset)] * plan.needs_network
    return before + own + ["the intents"] * bool(plan.sentence_encoder)


def _train_network(
    plan: Plan, trained: Mapping[str, folder.ModelFolder], checkpoint: Path, later: float
) -> Contents:
    """`trained` has the prerequisites' models, by key."""
    from promptslot_training.finetuning.slot_model import SlotModel
    from promptslot_training.sampling.distillation import pseudo_label

    settings, sampler = plan.settings, plan.sampler
    lengths = [len(split_words(example.text)) for example in plan.data.examples]
    if n_long := sum(length > MAX_WINDOW_WORDS for length in lengths):
        logger.warning("%d examples are learnt only up to word %d.", n_long, MAX_WINDOW_WORDS)
    if plan.teacher:
        teacher, n_examples = trained[plan.teacher.key], len(plan.data.examples)
        labelled = pseudo_label(teacher, sampler, n_examples, plan.unlabelled, settings)
        sampler = plan.data.sampler(settings, labelled)
    initial = trained[plan.student.key] if plan.student else plan.initial
    model = SlotModel.start(settings, sampler.schema, initial)
    _wait_for_all_processes(plan)
    model.fit(sampler, checkpoint, later / (plan.network_work or 1))
    config = {
        "settings": asdict(settings) | {"layers": model.network.shape.n_layers},
        "shape": asdict(model.network.shape),
        "window_words": min(max(_MIN_WINDOW_WORDS, *lengths), MAX_WINDOW_WORDS),
        folder.FOLLOWS_PROMPTS: model.follows_prompts and bool(sampler.schema.blanks),
        "tuning": sampler.recipe.tuning._asdict(),
    }
    return Contents(config, model.export(sampler) if is_first_process() else {})


def _wait_for_all_processes(plan: Plan) -> None:
    """Under `accelerate launch`, so that they all find the same in the cache."""
    if "RANK" in os.environ:
        from accelerate import PartialState

        PartialState(cpu=choose_device(plan.settings.device) == "cpu").wait_for_everyone()
