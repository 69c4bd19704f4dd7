"""Values that look as if their label was forgotten."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from promptslot.gazetteers import key_of
from promptslot.words import split_words
from promptslot_training.checks.labels import Findings
from promptslot_training.data.corpus import Corpus, Example
from promptslot_training.sampling.answers import AnswerIntents
from promptslot_training.sampling.sample import Sample

_MAX_VALUE_WORDS = 6
_MIN_CUES = 3  # times that a word must have led to a value before it is taken for a cue

_Key = tuple[str, ...]  # words in lower case


class _Sentence(NamedTuple):
    example: Example
    keys: _Key
    bounds: list[tuple[int, int]]
    values: dict[int, tuple[int, str]]  # by a value's first word: the word after it, its entity
    is_free: list[bool]

    @classmethod
    def of(cls, example: Example) -> "_Sentence":
        words, values = split_words(example.text), {}
        is_free = [True] * len(words)
        for label in example.annotations:
            own = [n for n, w in enumerate(words) if w.start < label.end and label.start < w.end]
            if own:
                values[own[0]] = own[-1] + 1, label.slot.entity
                is_free[own[0] : own[-1] + 1] = [False] * len(own)
        keys = tuple(word.text.casefold() for word in words)
        return cls(example, keys, [(word.start, word.end) for word in words], values, is_free)

    def free_stretches(self) -> Iterator[tuple[int, int]]:
        """Each run of unlabelled words that could be a value, the longest first."""
        for first in range(len(self.keys)):
            for end in range(min(first + _MAX_VALUE_WORDS, len(self.keys)), first, -1):
                if all(self.is_free[first:end]):
                    yield first, end

    def typed(self, first: int, end: int) -> str:
        return self.example.text[self.bounds[first][0] : self.bounds[end - 1][1]]


def find_unlabelled(corpus: Corpus) -> Findings:
    sentences = [_Sentence.of(example) for example in corpus.examples]
    answers = AnswerIntents([Sample.from_example(example) for example in corpus.examples], None)
    habits = _Habits(sentences, corpus.lookups)
    for sentence in sentences:
        example = sentence.example
        messages = [*habits.known_values(sentence)] or [*habits.cued_names(sentence)]
        is_empty_answer = example.intent in answers and not example.annotations
        if is_empty_answer and habits.entities[example.intent] and not messages:
            messages = [f"the answer {example.text[:60]!r} looks unlabelled: it has no value"]
        yield from ((example.place, message) for message in messages)


@dataclass
class _Usage:
    """How some words are labelled, under one intent or anywhere."""

    entities: Counter[str] = field(default_factory=Counter)
    evidence: dict[str, str] = field(default_factory=dict)  # by entity, where to see it
    n_left_alone: int = 0

    def add(self, entity: str, evidence: str) -> None:
        self.entities[entity] += 1
        self.evidence.setdefault(entity, evidence)


class _Habits:
    """What the project usually labels. Words that it more often leaves alone are no values."""

    def __init__(self, sentences: Sequence[_Sentence], lookups: dict[str, list[str]]) -> None:
        self.entities: dict[str, set[str]] = defaultdict(set)  # by intent
        self._usages: dict[tuple[str | None, _Key], _Usage] = defaultdict(_Usage)
        self._followers: dict[tuple[str, str], Counter[str | None]] = defaultdict(Counter)
        for sentence in sentences:
            self._learn(sentence)
        stretches = [
            (sentence.example.intent, sentence.keys[first:end])
            for sentence in sentences
            for first, end in sentence.free_stretches()
        ]
        unlabelled = {key_of("".join(key)): key for _, key in stretches}
        for name, entries in lookups.items():
            for entry in entries:
                if key := unlabelled.get(key_of(entry)):
                    self._usages[None, key].add(name, "in its lookup table")
        for intent, key in stretches:
            for scope in (intent, None):
                if usage := self._usages.get((scope, key)):
                    usage.n_left_alone += 1

    def _learn(self, sentence: _Sentence) -> None:
        intent, place = sentence.example.intent, sentence.example.place
        for first, (end, entity) in sentence.values.items():
            self.entities[intent].add(entity)
            for scope in (intent, None):
                self._usages[scope, sentence.keys[first:end]].add(entity, f"at {place}")
        for n, cue in enumerate(sentence.keys[:-1]):
            if sentence.is_free[n]:
                _, follower = sentence.values.get(n + 1, (0, None))
                self._followers[intent, cue][follower] += 1

    def known_values(self, sentence: _Sentence) -> Iterator[str]:
        """Unlabelled words that are a value elsewhere, of an entity that this intent has."""
        intent, done = sentence.example.intent, 0
        for first, end in sentence.free_stretches():
            key = sentence.keys[first:end]
            usage = self._usages.get((intent, key)) or self._usages.get((None, key))
            if first < done or not usage:
                continue
            for entity, count in usage.entities.most_common():
                if count >= usage.n_left_alone and entity in self.entities[intent]:
                    typed = sentence.typed(first, end)
                    yield f"{typed!r} looks unlabelled: it is {entity} {usage.evidence[entity]}"
                    done = end
                    break

    def cued_names(self, sentence: _Sentence) -> Iterator[str]:
        """Unlabelled capitalised words after a word that mostly leads to one entity."""
        for n, cue in enumerate(sentence.keys[:-1]):
            typed = sentence.typed(n + 1, n + 2)
            if sentence.is_free[n] and sentence.is_free[n + 1] and typed[1:] and typed.istitle():
                followers = self._followers[sentence.example.intent, cue]
                entity, count = followers.most_common(1)[0]
                if entity and count >= max(_MIN_CUES, 2 / 3 * followers.total()):
                    yield f"{typed!r} looks unlabelled: {cue!r} is usually followed by {entity}"
