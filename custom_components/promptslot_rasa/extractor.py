"""The Rasa component."""

import logging
import os
import time
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timezone
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.nlu.tokenizers.tokenizer import Token
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from promptslot import Context, Intent, Parse, Slot, SlotFiller
from promptslot.errors import DataError, MessageError, ModelError
from promptslot.extension import check_types, extended
from promptslot.folder import ModelFolder
from promptslot.options import thresholds_by_entity
from promptslot.prompts import types_in
from promptslot.runtimes import choose_device, one_at_a_time
from promptslot.schema import Schema
from promptslot.values.resolver import CONTEXT_KEY, TYPES_KEY, resolver_of
from promptslot.words import split_words
from promptslot_rasa.extractor_data import (
    asked_slot,
    corpus_of,
    entities_by_slot,
    form_topic,
    ignored_intents,
    takes_whole_text,
)
from promptslot_rasa.extractor_options import DEFAULTS, Options, reported_plainly
from promptslot_rasa.overlaps import OverlapResolvingMessage
from promptslot_training.plan import WarmStart, make_plan
from promptslot_training.trainer import cached_model

if TYPE_CHECKING:
    from promptslot_rasa.serving.remote import RemoteFiller

logger = logging.getLogger(__name__)

_KINDS = DefaultV1Recipe.ComponentType


@DefaultV1Recipe.register([_KINDS.INTENT_CLASSIFIER, _KINDS.ENTITY_EXTRACTOR], is_trainable=True)
class PromptedExtractor(GraphComponent, IntentClassifier, EntityExtractorMixin):
    """Names a message's intent and extracts its entities by filling prompts."""

    def __init__(self, options: Options, storage: ModelStorage, resource: Resource) -> None:
        self._options = options
        self._storage, self._resource = storage, resource
        self._filler: SlotFiller | RemoteFiller | None = None
        self._earlier: WarmStart | None = None
        self._ignored_intents: dict[str, list[str]] = {}  # by form

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return dict(DEFAULTS)

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        with reported_plainly():
            return Options(config).fingerprint()

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "PromptedExtractor":
        # Rasa gives config.yml's `language` to this node of its graph, and to no component.
        provider = execution_context.graph_schema.nodes.get("nlu_training_data_provider")
        with reported_plainly():
            options = Options(config, provider.config.get("language") if provider else None)
        return cls(options, model_storage, resource)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "PromptedExtractor":
        component = cls.create(config, model_storage, resource, execution_context)
        options = component._options
        with reported_plainly(), model_storage.read_from(resource) as path:
            if not any(path.iterdir()):
                return component  # the project had no NLU examples
            if execution_context.is_finetuning:
                component._earlier = WarmStart(ModelFolder(path), options.epoch_fraction)
            else:
                component._filler = _filler_for(path, options)
                component._ignored_intents = ignored_intents(model_storage)
        return component

    def train(self, training_data: TrainingData) -> Resource:
        for warning in self._options.warnings:
            logger.warning("%s", warning)
        with reported_plainly():
            for name in {given.name for given in types_in(self._options.prompts()).values()}:
                resolver_of(name)  # to fail now if a library is missing, and not in serving
            model = self._model_for(training_data)
            if model:
                model.config = extended(model.config, self._options.prompts())
                if TYPES_KEY in model.config and (context := self._options.context.as_dict()):
                    model.config[CONTEXT_KEY] = context
                self._check_thresholds(Schema.from_dict(model.config["schema"]))
            with self._storage.write_to(self._resource) as path:
                try:
                    if model:
                        model.copy_to(path)
                except OSError as error:
                    raise ModelError(f"cannot write {path}: {error.strerror}") from error
        return self._resource

    def process(
        self, messages: list[Message], tracker: DialogueStateTracker | None = None
    ) -> list[Message]:
        if not self._filler:
            return messages
        known, by_slot = self._filler.schema.entities, entities_by_slot(tracker) if tracker else []
        messages = [OverlapResolvingMessage(one, known, by_slot) for one in messages]
        for message in messages:
            if message.get("text") is not None:
                self._annotate(message, self._parse(self._filler, message, tracker))
        return messages

    def _model_for(self, training_data: TrainingData) -> ModelFolder | None:
        options = self._options
        if options.model:
            return ModelFolder(options.model)
        corpus = corpus_of(training_data)
        if not corpus.examples:
            return None
        plan = make_plan(corpus, options.settings, options.prompts(), self._earlier)
        schema = plan.sampler.schema
        self._check_thresholds(schema, {schema.slot_named(s).entity for _, s in options.prompts()})
        check_types(schema, options.prompts(), plan.settings.language)
        return cached_model(plan)

    def _check_thresholds(self, schema: Schema, prompted: Iterable[str] = ()) -> None:
        options = self._options
        thresholds_by_entity({*schema.entities, *prompted}, options.threshold, options.thresholds)

    def _parse(
        self,
        filler: "SlotFiller | RemoteFiller",
        message: Message,
        tracker: DialogueStateTracker | None,
    ) -> Parse:
        text = message.get("text")
        slot = asked_slot(tracker, filler.schema) if tracker else None
        topic = form_topic(tracker, filler.schema, slot) if tracker and slot else None
        given, context = self._given_intent(message), _context_of(message) if filler.types else None
        try:
            parse = filler.parse(text, slot, topic=topic, intent=given, context=context)
        except MessageError as error:  # raising would lose the turn, and the person hear nothing
            logger.warning("A message was refused and gets no intent: %s.", error)
            return Parse(text, Intent(None, 0.0))
        intent = given or parse.intent.name
        if tracker and takes_whole_text(tracker, self._ignored_intents, intent):
            parse = _as_free_text(parse, slot, set().union(*entities_by_slot(tracker)))
        if message.get("text_tokens") is None:  # `rasa test nlu` scores entities by token
            tokens = [Token(word.text, word.start, word.end) for word in split_words(text)]
            message.set("text_tokens", tokens)
        return parse

    def _given_intent(self, message: Message) -> str | None:
        """An earlier classifier's best guess, even if a fallback has been put before it."""
        if self._options.intent_classification:
            return None
        guesses = [message.get("intent") or {}, *message.get("intent_ranking", [])]
        names = (guess.get("name") for guess in guesses)
        return next((name for name in names if name and name != "nlu_fallback"), None)

    def _annotate(self, message: Message, parse: Parse) -> None:
        assert self._filler
        parsed = parse.as_dict()
        if self._options.intent_classification:
            for key in ("intent", "intent_ranking", "requests"):
                message.set(key, parsed[key], add_to_output=True)
        message.set("negated", parsed["negated"], add_to_output=True)
        if parse.unresolved:
            message.set("unresolved", parsed["unresolved"], add_to_output=True)
        message.set("prompts", self._filler.filled_prompts(parse), add_to_output=True)
        entities = self.add_extractor_name(parsed["entities"])
        message.set("entities", entities + message.get("entities", []), add_to_output=True)


def _context_of(message: Message) -> Context:
    """What the channel says of the message's time and place, and otherwise this process's clock."""
    now = datetime.fromtimestamp(message.time or time.time(), timezone.utc)
    metadata = message.get("metadata")
    try:
        return Context.from_dict(metadata if isinstance(metadata, dict) else {}).over(Context(now))
    except DataError as error:
        logger.warning("A message's time and place are ignored: %.200s.", error)
        return Context(now)


def _as_free_text(parse: Parse, asked: Slot | None, mapped: set[str]) -> Parse:
    """Without the entities that would fill slots, unless one of them is what was asked for."""
    if any(span.slot == asked for span in parse.entities):
        return parse
    kept = tuple(span for span in parse.entities if span.slot.entity not in mapped)
    requests = [replace(request, entities=kept) for request in parse.requests[:1]]
    return replace(parse, entities=kept, requests=(*requests, *parse.requests[1:]))


def _filler_for(path: Path, options: Options) -> "SlotFiller | RemoteFiller":
    if url := os.environ.get("PROMPTSLOT_SERVER", "").strip():
        from promptslot_rasa.serving.remote import RemoteFiller

        return RemoteFiller(url, path, options.threshold, options.thresholds)
    device = options.settings.device
    if device == "cuda" and choose_device("auto") == "cpu":  # it was trained on another host
        logger.warning("The model asks for a GPU and this host has none, so it runs on the CPU.")
        device = "cpu"
    return SlotFiller.load(path, one_at_a_time(device), options.threshold, options.thresholds)
