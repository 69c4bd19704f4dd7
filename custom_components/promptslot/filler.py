"""Parsing messages with a trained model."""

import logging
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np

from promptslot.errors import MessageError
from promptslot.extension import extended
from promptslot.folder import GAZETTEERS, ModelFolder
from promptslot.gazetteers import Gazetteers
from promptslot.models import load_model
from promptslot.models.base import Budget
from promptslot.options import DEFAULT_THRESHOLD, thresholds_by_entity
from promptslot.pipeline import Asked, Passage, Pipeline, Prediction, Tuning
from promptslot.prompts import BLANK, Prompts, read_prompts
from promptslot.results import Intent, Parse, Request, Slot, Span
from promptslot.runtimes import Runtime, load_runtime
from promptslot.schema import Schema
from promptslot.windows import cut_windows
from promptslot.words import Word, split_words

logger = logging.getLogger(__name__)

MAX_MESSAGE_CHARACTERS = 10_000
MAX_MESSAGE_WORDS = 2_500  # punctuation counts
# What reading prompts may cost on one message. With very many slots, a short one needs more.
BUDGET_TOKENS, BUDGET_TOKENS_A_SLOT = 4_096, 40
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
        self._gazetteers = Gazetteers.from_json(folder.read(GAZETTEERS))
        self._thresholds = thresholds_by_entity(self.schema.entities, threshold, thresholds or {})
        self._model = load_model(folder, runtime_of)
        n_slots = max(Counter(blank.intent for blank in self.schema.blanks).values(), default=0)
        self._budget = math.inf if thorough else max(BUDGET_TOKENS, BUDGET_TOKENS_A_SLOT * n_slots)
        tuning = Tuning(**config.get("tuning", {}))
        self._pipeline = Pipeline(self._model, self._gazetteers, tuning, thorough)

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
        With `thorough`, every prompt is read, whether in doubt or not, and at any cost.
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
        found = iter(self._pipeline.predict([passage for _, own in cut for passage in own]))
        return [self._join(text, own, list(islice(found, len(own)))) for text, own in cut]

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
        text, words = request.text, _checked_words(request.text)
        if not words:
            return []
        asked = self._find_asked(request.requested_slot, request.topic)
        sizes, n_words = self._model.count_tokens(words), self._config["window_words"]
        windows = cut_windows(text, words, sizes, n_words, self._model.n_positions)
        budget, is_whole = Budget(self._budget), len(windows) == 1
        return [Passage(text, one, asked, request.intent, is_whole, budget) for one in windows]

    def _find_asked(self, requested: str | Slot | None, topic: str | None) -> Asked | None:
        if not requested:
            return None
        if isinstance(requested, str):
            requested = self.schema.slot_named(requested)
        blank = self.schema.nearest_blank(requested, topic)
        return None if blank is None else Asked(requested, blank)

    def _join(self, text: str, passages: list[Passage], predictions: list[Prediction]) -> Parse:
        if not passages:
            return Parse(text, Intent(None, 0.0))
        if passages[0].budget.exceeded:
            logger.warning(
                "A message cost over %d tokens; some prompts were not read.", self._budget
            )
        found = list(map(self._spans, passages, predictions))
        # In a long message, the part that says most names the intent.
        best, _ = max(zip(predictions, found, strict=True), key=lambda pair: _weight(*pair))
        spans: list[Span] = []
        for span in (span for own in found for span in own):
            if span.slot in best.frame.slots and not (spans and span.start < spans[-1].end):
                spans.append(span)
        likeliest = np.argsort(-best.probabilities, kind="stable")[:RANKING_LENGTH].tolist()
        chances = best.probabilities.tolist()
        ranking = tuple(Intent(self.schema.intents[n], chances[n]) for n in likeliest)
        return Parse(text, ranking[0], tuple(spans), ranking)

    def _spans(self, passage: Passage, prediction: Prediction) -> list[Span]:
        spans, window = [], passage.window
        for column, first, last, confidence in prediction.frame.fillings:
            slot = prediction.frame.slots[column]
            start, end = window.words[first].start, window.words[last].end
            if confidence >= self._thresholds[slot.entity] and window.start <= start < window.end:
                typed = passage.text[start:end]
                value = self._gazetteers.value_of(typed)
                spans.append(Span(slot, start, end, typed, value, confidence))
        return spans


def check_message(text: str) -> None:
    """Raise a MessageError if it is past a limit."""
    if len(text) > MAX_MESSAGE_WORDS:  # a shorter one is within both
        _checked_words(text)


def _checked_words(text: str) -> list[Word]:
    _check_size(len(text), MAX_MESSAGE_CHARACTERS, "characters")
    words = split_words(text)
    _check_size(len(words), MAX_MESSAGE_WORDS, "words")
    return words


def _check_size(size: int, limit: int, unit: str) -> None:
    if size > limit:
        raise MessageError(f"the message has {size:,} {unit}; the limit is {limit:,}")


def _weight(prediction: Prediction, spans: list[Span]) -> float:
    return float(prediction.probabilities.max()) * (1 + sum(span.confidence for span in spans))
