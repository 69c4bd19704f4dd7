"""Finding the values in a request of any length: its windows go through the pipeline."""

import logging
import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import numpy as np

from promptslot.decoding import Floats
from promptslot.folder import GAZETTEERS, ModelFolder
from promptslot.gazetteers import Gazetteers
from promptslot.models import load_model
from promptslot.models.base import Budget
from promptslot.negated import find_negated
from promptslot.pipeline import Asked, Passage, Pipeline, Prediction, Tuning
from promptslot.results import Request, Span
from promptslot.runtimes import Runtime
from promptslot.windows import cut_windows
from promptslot.words import Word, split_parts

logger = logging.getLogger(__name__)

# What reading prompts may cost on one message. With very many slots, a short one needs more.
BUDGET_TOKENS, BUDGET_TOKENS_A_SLOT = 4_096, 40
_OUT_OF_REACH = 4.0  # so far below the classifier's best logit, the network cannot lift an intent

Stretch = tuple[Sequence[Word], Floats | None]  # a request's words, and the classifier's logits


class Values(NamedTuple):
    entities: tuple[Span, ...]
    negated: tuple[Span, ...]


class Finding(NamedTuple):
    probabilities: Floats  # of the intents
    values: Values
    n_filled: float  # the characters that are expected to be values of the intent's own slots
    is_answer: bool  # it gives a value in reply to a form's question


class SlotFinder:
    def __init__(
        self,
        folder: ModelFolder,
        runtime_of: Callable[[ModelFolder], Runtime],
        thresholds: Mapping[str, float],
        thorough: bool,
    ) -> None:
        self._model, self._thresholds = load_model(folder, runtime_of), thresholds
        self._schema, self._window_words = self._model.schema, folder.config["window_words"]
        self._gazetteers = Gazetteers.from_json(folder.read(GAZETTEERS))
        self._reads_parts = folder.version >= 4
        tuning = Tuning(**folder.config.get("tuning", {}))
        self._pipeline = Pipeline(self._model, self._gazetteers, tuning, thorough)
        n_slots = max(Counter(blank.intent for blank in self._schema.blanks).values(), default=0)
        self._budget = math.inf if thorough else max(BUDGET_TOKENS, BUDGET_TOKENS_A_SLOT * n_slots)

    def find(
        self, requests: Sequence[Request], stretches: Sequence[Sequence[Stretch]]
    ) -> list[Finding | None]:
        """For each stretch of each message in turn. One with no slots to fill costs nothing."""
        cut = []
        for request, own in zip(requests, stretches, strict=True):
            budget = Budget(self._budget)
            cut += [self._passages(request, *stretch, budget) for stretch in own]
        found = iter(self._pipeline.predict([passage for own in cut for passage in own]))
        return [self._join(own, list(islice(found, len(own)))) if own else None for own in cut]

    def _passages(
        self, request: Request, words: Sequence[Word], prior: Floats | None, budget: Budget
    ) -> list[Passage]:
        asked, model = self._asked(request), self._model
        words = split_parts(words) if self._reads_parts else words
        settled = None if asked or prior is None else self._settled(request.intent, prior)
        if settled and not any(self._gazetteers.unexplained(words, settled)):
            return []
        sizes = model.count_tokens(words)
        windows = cut_windows(request.text, words, sizes, self._window_words, model.n_positions)
        context = asked, request.intent, len(windows) == 1, budget, prior, bool(settled)
        return [Passage(request.text, window, *context) for window in windows]

    def _settled(self, given: str | None, prior: Floats) -> str | None:
        """The intent, if neither it nor any rival has slots of its own."""
        likely = np.flatnonzero(prior > prior.max() - _OUT_OF_REACH).tolist()
        names = [given] if given else [self._schema.intents[n] for n in likely]
        if any(map(self._schema.blanks_to_fill, names)):
            return None
        return given or self._schema.intents[prior.argmax()]

    def _asked(self, request: Request) -> Asked | None:
        if not (slot := request.requested_slot):
            return None
        slot = self._schema.slot_named(slot) if isinstance(slot, str) else slot
        blank = self._schema.nearest_blank(slot, request.topic)
        return None if blank is None else Asked(slot, blank)

    def _join(self, passages: list[Passage], predictions: list[Prediction]) -> Finding:
        if passages[0].budget.exceeded:
            logger.warning(
                "A message cost over %d tokens; some prompts were not read.", self._budget
            )
        found = list(map(self._spans, passages, predictions))
        # In a long message, the window that says most names the intent.
        best, _ = max(zip(predictions, found, strict=True), key=lambda pair: _weight(*pair))
        passage, schema = passages[0], self._schema
        asked, intent = passage.asked, passage.intent or schema.intents[best.probabilities.argmax()]
        slots = {*best.frame.slots, *best.others.slots}
        spans: list[Span] = []
        for span in (span for own in found for span in own):
            if not (spans and span.start < spans[-1].end) and span.slot in slots:
                spans.append(span)
        own = [span for span in spans if span.slot in best.frame.slots]
        is_answer = asked is not None and any(
            span.slot == asked.slot or intent in schema.answer_intents for span in own
        )
        n_filled = sum(span.confidence * len(span.text) for span in own)
        return Finding(
            best.probabilities, self._sorted(passage.text, spans, intent), n_filled, is_answer
        )

    def _sorted(self, text: str, spans: list[Span], intent: str) -> Values:
        """Into those that fill a slot, and those that are refused and have none to fill."""
        entities, negated = [], []
        refusals = find_negated(text, [(span.start, span.end) for span in spans])
        for span, is_refused in zip(spans, refusals, strict=True):
            if not is_refused:
                entities.append(span)
            elif slot := self._schema.slot_if_negated(span.slot, intent):
                entities.append(replace(span, slot=slot))
            else:
                negated.append(span)
        return Values(tuple(entities), tuple(negated))

    def _spans(self, passage: Passage, prediction: Prediction) -> list[Span]:
        spans, window = [], passage.window
        for frame in (prediction.frame, prediction.others):
            for column, first, last, confidence in frame.fillings:
                slot = frame.slots[column]
                start, end = window.words[first].start, window.words[last].end
                is_within = window.start <= start < window.end
                if confidence >= self._thresholds[slot.entity] and is_within:
                    typed = passage.text[start:end]
                    value = self._gazetteers.value_of(typed)
                    spans.append(Span(slot, start, end, typed, value, confidence))
        return sorted(spans, key=lambda span: span.start)


def _weight(prediction: Prediction, spans: list[Span]) -> float:
    return float(prediction.probabilities.max()) * (1 + sum(span.confidence for span in spans))
