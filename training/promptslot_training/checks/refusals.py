"""What training would refuse, found by planning it."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields, replace

from promptslot.errors import PromptslotError
from promptslot.extension import extended, find_misspelt
from promptslot.folder import FOLLOWS_PROMPTS
from promptslot.options import DEFAULT_THRESHOLD, thresholds_by_entity
from promptslot.prompts import Prompts
from promptslot.schema import Schema
from promptslot.values.context import Context
from promptslot_training.checks.findings import Finding, Findings
from promptslot_training.checks.project import Component, Config
from promptslot_training.data.corpus import Corpus
from promptslot_training.data.reading import Problem
from promptslot_training.plan import make_plan
from promptslot_training.recipes import FOR_UNLABELLED, WITHOUT_SLOTS
from promptslot_training.settings import Settings

# The component takes these two for DIET's, and passes over them.
_OPTIONS = {field.name for field in fields(Settings)} - {"learning_rate", "batch_size"}
_HAS_PLACE = re.compile(r"[^:]+:\d+: ")


def find_refusals(
    corpus: Corpus, schema: Schema, prompts: Prompts, config: Config, source: str
) -> Findings:
    """`source` is the place of a fault that lies in the data as a whole."""
    misspelt = dict(find_misspelt(schema, prompts))
    yield from (Finding.of(Problem(fault, fatal=True)) for fault in misspelt.values())
    ours = config.component("PromptedExtractor") or Component("", {}, source)
    if misspelt or ours.options.get("model"):  # it stops there, or trains nothing
        return
    place = ours.place
    try:
        with _quietly():
            settings, place = _settings(ours, config), source
            plan = make_plan(corpus, settings, prompts)
            schema, settings = plan.sampler.schema, plan.settings
            model = {"schema": schema.as_dict(), "settings": vars(settings), FOLLOWS_PROMPTS: True}
            entities = Schema.from_dict(extended(model, prompts)["schema"]).entities
        place, threshold = ours.place, ours.options.get("threshold", DEFAULT_THRESHOLD)
        thresholds_by_entity(entities, threshold, ours.options.get("thresholds") or {})
    except PromptslotError as error:
        text = str(error) if _HAS_PLACE.match(str(error)) else f"{place}: {error}"
        yield Finding.of(Problem(text, fatal=True))


def _settings(ours: Component, config: Config) -> Settings:
    """The component's options, which are checked on the way."""
    options = {key: value for key, value in ours.options.items() if key in _OPTIONS}
    options["epochs"] = options.get("epochs") or None
    if config.language != "en":
        options["language"] = options.get("language") or config.language
    if unlabelled := config.path("unlabelled"):
        options["unlabelled"] = str(unlabelled)
    Context(timezone=ours.options.get("timezone"), locale=ours.options.get("locale"))
    settings = Settings(**options, learning_rate=ours.options.get("fine_tuning_rate"))
    # Choosing a preset refuses nothing, takes time, and may download a backbone's description.
    usual = FOR_UNLABELLED if settings.unlabelled else WITHOUT_SLOTS
    return replace(settings, preset=settings.preset or usual, epochs=1)


@contextmanager
def _quietly() -> Iterator[None]:
    """Without the notes that planning logs for whoever trains."""
    logging.disable(logging.WARNING)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)
