"""Parsing messages with a trained model."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import repeat
from pathlib import Path

import numpy as np

from promptslot.decoding import Floats, softmax
from promptslot.errors import MessageError
from promptslot.extension import extended
from promptslot.folder import CLASSIFIER, ModelFolder
from promptslot.intents.classifier import IntentClassifier
from promptslot.intents.segmentation import Segment, Segmenter
from promptslot.options import DEFAULT_THRESHOLD, thresholds_by_entity
from promptslot.prompts import BLANK, Prompts, read_prompts
from promptslot.results import Intent, Parse, ParsedRequest, Request, Slot
from promptslot.runtimes import Runtime, load_runtime
from promptslot.schema import Schema
from promptslot.slots import Finding, SlotFinder
from promptslot.values.context import Context
from promptslot.values.resolver import TYPES_KEY, Resolver
from promptslot.words import Word, split_words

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
        self.types: Mapping[str, str] = folder.config.get(TYPES_KEY, {})  # by slot name
        self._resolver = Resolver(folder.config) if self.types else None
        style = folder.config["settings"]["style"]
        self._sentences = [blank.prompt.sentence(style) for blank in self.schema.blanks]
        by_entity = thresholds_by_entity(self.schema.entities, threshold, thresholds or {})
        # A model has an intent classifier, a network that names intents and fills slots, or both.
        part = folder.part(CLASSIFIER)
        self._segmenter = part and Segmenter(IntentClassifier.from_folder(part), self.schema)
        self._slots = None
        if folder.has_network:
            self._slots = SlotFinder(folder, runtime_of, by_entity, thorough)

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

        `prompts`, such as a prompts file, adds the slots and types that the model lacks.
        With `thorough`, each of the intent's prompts is read, in doubt or not, and at any cost.
        """
        folder = ModelFolder(path)
        if isinstance(prompts, str | Path):
            prompts = read_prompts(Path(prompts))
        if prompts is not None:
            folder.config = extended(folder.config, prompts, insist=True)
        return cls(folder, partial(load_runtime, device=device), threshold, thresholds, thorough)

    def parse(
        self,
        text: str,
        requested_slot: str | Slot | None = None,
        *,
        topic: str | None = None,
        intent: str | None = None,
        context: Context | None = None,
    ) -> Parse:
        """Name the message's intent and fill its slots. `Request` explains the arguments."""
        return self.parse_many([Request(text, requested_slot, topic, intent, context)])[0]

    def parse_many(self, requests: Iterable[Request]) -> list[Parse]:
        """The same as `parse` on each, but quicker, since messages share passes."""
        requests = list(requests)
        words = [_checked_words(request.text) for request in requests]
        if self._segmenter:
            segments = self._segmenter.segment(requests, words)
        else:
            segments = [
                [Segment(0, len(request.text), own, None)] * bool(own)
                for request, own in zip(requests, words, strict=True)
            ]
        stretches = [[(one.words, one.logits) for one in own] for own in segments]
        findings = iter(self._slots.find(requests, stretches) if self._slots else repeat(None))
        parses = [
            self._parse_of(request.text, list(zip(own, findings, strict=False)))
            for request, own in zip(requests, segments, strict=True)
        ]
        if self._resolver:
            return list(map(self._resolver.resolved, parses, (one.context for one in requests)))
        return parses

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

    def _parse_of(self, text: str, found: list[tuple[Segment, Finding | None]]) -> Parse:
        if not found:
            return Parse(text, Intent(None, 0.0))
        rankings = [self._ranking(_confidences(*pair)) for pair in found]
        requests = tuple(
            ParsedRequest(text[start:end], start, end, ranking[0], *own.values if own else ())
            for ((start, end, *_), own), ranking in zip(found, rankings, strict=True)
        )
        first = requests[0]
        return Parse(text, first.intent, first.entities, rankings[0], requests, first.negated)

    def _ranking(self, confidences: Floats) -> tuple[Intent, ...]:
        likeliest = np.argsort(-confidences, kind="stable")[:RANKING_LENGTH]
        names = (self.schema.intents[n] for n in likeliest.tolist())
        return tuple(map(Intent, names, confidences[likeliest].tolist()))


def _confidences(segment: Segment, finding: Finding | None) -> Floats:
    """For each intent, the chance that the bot serves the request, and by that intent."""
    chances = finding.probabilities if finding else softmax(segment.logits)
    # A value that answers a form's question is served, however unlike the examples it is.
    if not segment.belief or (finding and finding.is_answer):
        return chances
    filled = finding.n_filled if finding else 0
    length = segment.words[-1].end - segment.words[0].start
    return chances * segment.belief.served(int(chances.argmax()), filled / length)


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
