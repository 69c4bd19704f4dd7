"""Values that look as if their label was forgotten."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from promptslot.gazetteers import key_of
from promptslot.results import Slot
from promptslot.words import split_parts, split_words
from promptslot_training.data.corpus import Corpus, Example
from promptslot_training.sampling.sample import Sample
from promptslot_training.sampling.values import CODE, Values

_MAX_VALUE_WORDS = 6
_MIN_CUES = 3  # times that a word must have led to a value before it is taken for a cue

_Key = tuple[str, ...]  # words in lower case


class Suspect(NamedTuple):
    """Unlabelled words of an example that may be a value of this entity."""

    typed: str
    entity: str
    reason: str
    is_likely: bool = True


class _Sentence(NamedTuple):
    example: Example
    keys: _Key
    bounds: list[tuple[int, int]]
    values: dict[int, tuple[int, str]]  # by a value's first word: the word after it, its entity
    is_free: list[bool]

    @classmethod
    def of(cls, example: Example) -> "_Sentence":
        words, values = split_parts(split_words(example.text)), {}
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


def find_suspects(corpus: Corpus) -> list[list[Suspect]]:
    """For each example, those that the best evidence points to."""
    sentences = [_Sentence.of(example) for example in corpus.examples]
    habits = _Habits(sentences, corpus.lookups)
    return [
        [*habits.known_values(one)] or [*habits.cued_names(one)] or [*habits.rare_words(one)]
        for one in sentences
    ]


def samples_of(corpus: Corpus) -> list[Sample]:
    """The distinct examples in a fixed order, none of them denying a value that it may hold."""
    distinct = {Sample.from_example(e): e for e in corpus.examples if split_words(e.text)}
    samples = sorted(distinct, key=repr)
    found = find_suspects(replace(corpus, examples=[distinct[sample] for sample in samples]))
    return [
        replace(sample, unsure=tuple(sorted({suspect.entity for suspect in own})))
        for sample, own in zip(samples, found, strict=True)
    ]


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
        self._values = Values([Sample.from_example(one.example) for one in sentences], {}, False)
        self._counts = Counter(key for sentence in sentences for key in set(sentence.keys))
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

    def known_values(self, sentence: _Sentence) -> Iterator[Suspect]:
        """Unlabelled words that are a value elsewhere, of an entity that this intent has."""
        intent, done = sentence.example.intent, 0
        for first, end in sentence.free_stretches():
            key = sentence.keys[first:end]
            usage = self._usages.get((intent, key)) or self._usages.get((None, key))
            if first < done or not usage:
                continue
            for entity, count in usage.entities.most_common():
                if count >= usage.n_left_alone and entity in self.entities[intent]:
                    reason = f"it is {entity} {usage.evidence[entity]}"
                    yield Suspect(sentence.typed(first, end), entity, reason)
                    done = end
                    break

    def cued_names(self, sentence: _Sentence) -> Iterator[Suspect]:
        """Unlabelled capitalised words after a word that mostly leads to one entity."""
        for n, cue in enumerate(sentence.keys[:-1]):
            typed = sentence.typed(n + 1, n + 2)
            if sentence.is_free[n] and sentence.is_free[n + 1] and typed[1:] and typed.istitle():
                followers = self._followers[sentence.example.intent, cue]
                entity, count = followers.most_common(1)[0]
                if entity and count >= max(_MIN_CUES, 2 / 3 * followers.total()):
                    yield Suspect(typed, entity, f"{cue!r} is usually followed by {entity}")

    def rare_words(self, sentence: _Sentence) -> Iterator[Suspect]:
        """Words that few examples have, and that look like a name or an id that this one lacks."""
        intent, labelled = sentence.example.intent, {one for _, one in sentence.values.values()}
        lacking = [Slot(entity) for entity in sorted(self.entities[intent] - labelled)]
        for n, key in enumerate(sentence.keys):
            if not (lacking and sentence.is_free[n] and self._counts[key] <= 2):
                continue
            typed, cue = sentence.typed(n, n + 1), sentence.keys[n - 1] if n else "."
            followers = self._followers[intent, cue]
            is_capitalised = typed.istitle() and len(typed) > 2 and cue not in ".?!"
            for slot in lacking:
                is_cued = 2 * followers[slot.entity] >= max(followers.total(), 2)
                if self._values.is_code(slot) and CODE.fullmatch(typed):
                    yield Suspect(typed, slot.entity, f"it looks like {slot.entity}", False)
                elif self._values.is_name(slot) and key.isalpha() and (is_capitalised or is_cued):
                    yield Suspect(typed, slot.entity, f"it may be {slot.entity}", False)
