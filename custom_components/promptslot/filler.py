"""Parsing messages with a trained model."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np
import safetensors.numpy
from tokenizers import Tokenizer

from promptslot.embeddings import Embeddings
from promptslot.errors import MessageError
from promptslot.extension import extended
from promptslot.folder import EMBEDDINGS, HINTS, TOKENIZER, ModelFolder
from promptslot.hints import Hints
from promptslot.methods import METHODS, Method
from promptslot.methods.paired import Paired
from promptslot.prompts import BLANK, Prompts, read_prompts
from promptslot.reading import Asked, Passage, Reader, Reading, Tuning
from promptslot.results import Intent, Parse, Request, Slot, Span
from promptslot.runtimes import Runtime, load_runtime
from promptslot.schema import Schema
from promptslot.thresholds import DEFAULT_THRESHOLD, thresholds_by_entity
from promptslot.windows import cut_windows
from promptslot.words import Speller, split_words

MAX_MESSAGE_CHARACTERS = 10_000
MAX_MESSAGE_WORDS = 2_500  # punctuation counts
RANKING_LENGTH = 10


class SlotFiller:
    """A trained model. Spans less confident than their entity's threshold are left out."""

    def __init__(
        self,
        folder: ModelFolder,
        runtime_of: Callable[[ModelFolder], Runtime],
        threshold: float = DEFAULT_THRESHOLD,
        thresholds: Mapping[str, float] | None = None,
        thorough: bool = False,
    ) -> None:
        self.schema = Schema.from_dict(folder.config["schema"])
        self._config = config = folder.config
        style = config["settings"]["style"]
        self._sentences = [blank.prompt.sentence(style) for blank in self.schema.blanks]
        self._speller = Speller(Tokenizer.from_buffer(folder.read(TOKENIZER)))
        self._hints = Hints.from_json(folder.read(HINTS))
        self._thresholds = thresholds_by_entity(self.schema.entities, threshold, thresholds or {})
        method: Method | Paired
        method = own = _method_of(folder, runtime_of(folder), self._speller)
        if partner := folder.partner:
            method = Paired(own, _method_of(partner, runtime_of(partner), self._speller), thorough)
        self._reader = Reader(method, self._hints, Tuning(**config.get("tuning", {})))

    @classmethod
    def load(
        cls,
        path: str | Path,
        device: str = "auto",
        threshold: float = DEFAULT_THRESHOLD,
        thresholds: Mapping[str, float] | None = None,
        prompts: str | Path | Prompts | None = None,
        thorough: bool = False,
    ) -> "SlotFiller":
        """Read a model folder whole; it is not needed afterwards.

        `prompts`, such as a prompts file, adds the slots that a `reader` or `gpt2` model lacks.
        With `thorough`, a `reader` reads every prompt, and not only those that are in doubt.
        """
        folder = ModelFolder(path)
        if isinstance(prompts, str | Path):
            prompts = read_prompts(Path(prompts))
        if prompts:
            folder.config = extended(folder.config, prompts, insist=True)
        return cls(folder, partial(load_runtime, device=device), threshold, thresholds, thorough)

    def parse(
        self,
        text: str,
        requested_slot: str | Slot | None = None,
        *,
        topic: str | None = None,
        intent: str | None = None,
    ) -> Parse:
        """Name the message's intent and fill its slots. `Request` explains the arguments."""
        return self.parse_many([Request(text, requested_slot, topic, intent)])[0]

    def parse_many(self, requests: Iterable[Request]) -> list[Parse]:
        """The same as `parse` on each, but quicker, since messages share passes."""
        cut = [(request.text, self._cut(request)) for request in requests]
        readings = iter(self._reader.read([passage for _, own in cut for passage in own]))
        return [self._join(text, own, list(islice(readings, len(own)))) for text, own in cut]

    def filled_prompts(self, parse: Parse) -> list[str]:
        """The prompts behind a parse, with their blanks filled where a value was found."""
        intent, texts = parse.intent.name, defaultdict(list)
        for span in parse.entities:
            texts[self.schema.nearest_blank(span.slot, intent)].append(f"[{span.text}]")
        blanks = dict.fromkeys([*self.schema.blanks_to_fill(intent), *texts])
        return [
            self._sentences[blank].replace(BLANK, text)
            for blank in blanks
            if blank is not None
            for text in texts.get(blank, (BLANK,))
        ]

    def _cut(self, request: Request) -> list[Passage]:
        check_message(request.text)
        text, words = request.text, split_words(request.text)
        if not words:
            return []
        asked = self._find_asked(request.requested_slot, request.topic)
        window_size = self._config["window_words"], self._config["shape"]["n_positions"]
        windows = cut_windows(text, words, self._speller, *window_size)
        return [
            Passage(text, window, asked, request.intent, len(windows) > 1) for window in windows
        ]

    def _find_asked(self, requested: str | Slot | None, topic: str | None) -> Asked | None:
        if not requested:
            return None
        if isinstance(requested, str):
            requested = self.schema.slot_named(requested)
        blank = self.schema.nearest_blank(requested, topic)
        return None if blank is None else Asked(requested, blank)

    def _join(self, text: str, passages: list[Passage], readings: list[Reading]) -> Parse:
        if not passages:
            return Parse(text, Intent(None, 0.0))
        found = list(map(self._spans, passages, readings))
        # In a long message, the part that says most names the intent.
        best, _ = max(zip(readings, found, strict=True), key=lambda pair: _weight(*pair))
        spans: list[Span] = []
        for span in (span for own in found for span in own):
            if span.slot in best.slots and not (spans and span.start < spans[-1].end):
                spans.append(span)
        likeliest = np.argsort(-best.probabilities, kind="stable")[:RANKING_LENGTH].tolist()
        chances = best.probabilities.tolist()
        ranking = tuple(Intent(self.schema.intents[n], chances[n]) for n in likeliest)
        return Parse(text, ranking[0], tuple(spans), ranking)

    def _spans(self, passage: Passage, reading: Reading) -> list[Span]:
        spans, window = [], passage.window
        for column, first, last, confidence in reading.fillings:
            slot = reading.slots[column]
            start, end = window.words[first].start, window.words[last].end
            if confidence >= self._thresholds[slot.entity] and window.start <= start < window.end:
                typed = passage.text[start:end]
                spans.append(Span(slot, start, end, typed, self._hints.value_of(typed), confidence))
        return spans


def _method_of(folder: ModelFolder, runtime: Runtime, speller: Speller) -> Method:
    config = folder.config
    embeddings = Embeddings(**safetensors.numpy.load(folder.read(EMBEDDINGS)))
    schema, style = Schema.from_dict(config["schema"]), config["settings"]["style"]
    return METHODS[folder.preset](runtime, speller, embeddings, schema, style, config["shape"])


def check_message(text: str) -> None:
    """Raise a MessageError if it is past a limit."""
    _check_size(len(text), MAX_MESSAGE_CHARACTERS, "characters")
    if len(text) > MAX_MESSAGE_WORDS:
        _check_size(len(split_words(text)), MAX_MESSAGE_WORDS, "words")


def _check_size(size: int, limit: int, unit: str) -> None:
    if size > limit:
        raise MessageError(f"the message has {size:,} {unit}; the limit is {limit:,}")


def _weight(reading: Reading, spans: list[Span]) -> float:
    return float(reading.probabilities.max()) * (1 + sum(span.confidence for span in spans))
