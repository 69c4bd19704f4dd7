"""A model's reading of one text, as the page shows it: its parse and the nearest examples."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from promptslot import SlotFiller
from promptslot.decoding import Floats
from promptslot.errors import DataError, ModelError
from promptslot.folder import ModelFolder
from promptslot.options import DEFAULT_THRESHOLD
from promptslot.prompts import (
    BLANK,
    MAX_PROMPT_CHARACTERS,
    Prompt,
    Prompts,
    made_prompt,
    read_prompts,
)
from promptslot.results import Span
from promptslot.words import split_parts, split_words
from promptslot_rasa.review.data import ProjectData
from promptslot_rasa.review.pool import Assessor
from promptslot_rasa.review.settings import component_options
from promptslot_rasa.review.vectors import VectorCache
from promptslot_rasa.review.wording import digest
from promptslot_training.nearest import NearestExamples

_N_RIVALS = 3
_N_NEAREST = 4


class Reader:
    """One model, loaded with the project's options and prompts."""

    def __init__(self, path: Path, data: ProjectData, caches: Path) -> None:
        self._path, self._data = path, data
        self._options = component_options(data.project.config, "PromptedExtractor") or {}
        self.prompts_file = data.project.folder / (self._options.get("prompts") or "prompts.yml")
        self.assessor = Assessor(ModelFolder(path), caches / "messages.npz")
        self._vectors = VectorCache(caches / "examples.npz", self.assessor.digest)
        self._nearest = NearestExamples(data.training().examples, self._encode_examples)
        self._vectors.save({digest(example.text) for example in self._nearest.examples})
        self._tried: tuple[Prompts, SlotFiller] | None = None
        self.load_prompts()

    def load_prompts(self) -> None:
        """Those in the project's file, if the model takes new slots."""
        self._tried = None
        with suppress(ModelError):
            self.filler = self._load(self._saved_prompts())
            return
        self.filler = self._load({})

    def with_prompts(self, prompts: Prompts) -> SlotFiller:
        """The model with slots that are only being tried."""
        for intent, slot in prompts:
            schema = self.filler.schema
            if intent not in schema.intents:
                raise DataError(f"the model has no intent '{intent}' yet; train it first")
            if schema.has_blank(schema.slot_named(slot), intent):
                raise DataError(f"'{intent}' has the slot '{slot}' already")
        if not self._tried or self._tried[0] != prompts:
            self._tried = prompts, self._load({**self._saved_prompts(), **prompts})
        return self._tried[1]

    def read(
        self,
        text: str,
        intent: str | None = None,
        asked: str | None = None,
        prompts: Prompts | None = None,
    ) -> dict[str, Any]:
        """With `intent`, its slots are filled. `asked` is the slot that a form had asked for."""
        filler = self.with_prompts(prompts) if prompts else self.filler
        schema, base = filler.schema, intent and intent.partition("/")[0]
        slot = schema.slot_named(self._data.entity_for(asked)) if asked else None
        slot = slot if slot and schema.nearest_blank(slot) is not None else None
        parse = filler.parse(text, slot, intent=base if base in schema.intents else None)
        return {
            "text": text,
            "words": [[word.start, word.end] for word in split_parts(split_words(text))],
            "intent": intent or parse.intent.name,
            "ranking": [one.as_dict() for one in parse.intent_ranking[:_N_RIVALS]],
            "spans": _spans([*parse.entities, *parse.unresolved]),
            "negated": _spans(parse.negated),
            "requests": [{"text": own.text, "intent": own.intent.name} for own in parse.requests],
            "prompts": filler.filled_prompts(parse) if parse.requests else [],
            "nearest": self._nearest_to(text) if parse.requests else [],
        }

    def _nearest_to(self, text: str) -> list[dict[str, Any]]:
        examples = self._data.training().examples
        if list(map(id, examples)) != list(map(id, self._nearest.examples)):  # a file has changed
            self._nearest = NearestExamples(examples, self._encode_examples)
        (found,) = self._nearest.find_by_vector(self.assessor.encode([text]), _N_NEAREST)
        return [
            {
                "text": example.text,
                "intent": example.intent,
                "place": self._data.shortened(example.place),
                "similarity": similarity,
            }
            for example, similarity in found
        ]

    def _encode_examples(self, texts: Sequence[str]) -> Floats:
        keys = list(map(digest, texts))
        by_key = dict(zip(keys, texts, strict=True))

        def encode(new: list[int]) -> dict[int, Floats]:
            return dict(zip(new, self.assessor.encode([by_key[key] for key in new]), strict=True))

        vectors = self._vectors.get(list(by_key), encode)
        return np.array([vectors[key] for key in keys])

    def _saved_prompts(self) -> Prompts:
        return read_prompts(self.prompts_file) if self.prompts_file.is_file() else {}

    def _load(self, prompts: Prompts) -> SlotFiller:
        threshold = self._options.get("threshold", DEFAULT_THRESHOLD)
        return SlotFiller.load(
            self._path, "cpu", threshold, self._options.get("thresholds"), prompts
        )


def prompt_of(intent: str, slot: str, sentence: str) -> Prompt:
    """A sentence with a blank is a continuation, and any other is a question."""
    sentence = re.sub(r"_{3,}", BLANK, " ".join(sentence.split()))
    if not 0 < len(sentence) <= MAX_PROMPT_CHARACTERS or sentence.count(BLANK) > 1:
        raise DataError(
            f"a prompt is a question, or a sentence with one {BLANK},"
            f" of at most {MAX_PROMPT_CHARACTERS} characters"
        )
    style = "continuation" if BLANK in sentence else "question"
    return replace(made_prompt(intent, slot), **{style: sentence}, only=style)


def _spans(spans: Sequence[Span]) -> list[dict[str, Any]]:
    return [{"slot": span.slot.name, "start": span.start, "end": span.end} for span in spans]
