"""Examples that look as if a label was forgotten, and how likely each one is to matter."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from promptslot.words import split_words
from promptslot_training.checks.findings import Cause, Finding, Findings
from promptslot_training.checks.other_extractors import OtherExtractors
from promptslot_training.checks.project import Config, Domain
from promptslot_training.data.corpus import Corpus, Example
from promptslot_training.sampling.answers import AnswerIntents
from promptslot_training.sampling.language import guess_language
from promptslot_training.sampling.missing_labels import Suspect, find_suspects
from promptslot_training.sampling.sample import Sample
from promptslot_training.sampling.values import CODE

_CAPITALISE_NOUNS = ("de", "lb")  # so in these languages a capital is no sign of a name
_BARE_ANSWER_WORDS = 3


def find_unlabelled(
    corpus: Corpus, samples: Sequence[Sample], config: Config, domain: Domain
) -> Findings:
    """`samples` are those of the corpus's examples."""
    judge = _Judge(corpus, samples, config, domain)
    for example, suspects in zip(corpus.examples, find_suspects(corpus), strict=True):
        suspects = suspects or list(judge.further_names(example))
        strong = [judge.suspect(example, one) for one in suspects if one.is_likely]
        weak = [judge.suspect(example, one) for one in _guesses(suspects, example.text)]
        if example in judge.empty_answers and not any(one.is_likely for one in strong):
            yield judge.empty_answer(example, holds_name=any(one.is_likely for one in weak))
        else:
            yield from (*strong, *weak)


def _guesses(suspects: Sequence[Suspect], text: str) -> list[Suspect]:
    """The weak suspects, with one for a first name and its surname, and one for all entities."""
    entities: dict[str, list[str]] = defaultdict(list)
    for suspect in suspects:
        if not suspect.is_likely:
            entities[suspect.typed].append(suspect.entity)
    guesses: list[Suspect] = []
    for typed, own in entities.items():
        if guesses and (longer := f"{guesses[-1].typed} {typed}") in text:
            guesses[-1] = guesses[-1]._replace(typed=longer)
        else:
            names = " or ".join(own[:2] + ["another entity"] * (len(own) > 2))
            guesses.append(Suspect(typed, own[0], f"it may be {names}", is_likely=False))
    return guesses


class _Judge:
    def __init__(
        self, corpus: Corpus, samples: Sequence[Sample], config: Config, domain: Domain
    ) -> None:
        self._domain = domain
        self._others = OtherExtractors(config, {s.entity for one in samples for s in one.slots})
        # Rasa's template says "en", whatever the bot then speaks.
        language = config.language if config.language != "en" else None
        self._heeds_capitals = (language or guess_language(samples))[:2] not in _CAPITALISE_NOUNS
        # In how many examples each word is part of a value, and in how many it is not.
        listed = (entry for entries in corpus.lookups.values() for entry in entries)
        self._n_labelled, self._n_free = Counter(_words(" ".join(listed))), Counter[str]()
        for sample in samples:
            self._n_labelled.update(_words(" ".join(t for t, slot in sample.pieces if slot)))
            self._n_free.update(_words(" ".join(t for t, slot in sample.pieces if not slot)))
        self._capitalised = _capitalised_entities(corpus.examples)

        answer_intents = AnswerIntents(samples, None)
        answers = [one for one in corpus.examples if one.intent in answer_intents]
        filled = [one for one in answers if one.annotations]
        self._lead_ins = {one.text[: one.annotations[0].start].casefold() for one in filled}
        self._lead_lengths = {len(lead_in) for lead_in in self._lead_ins}
        self._n_filled = Counter(one.intent for one in filled)
        self.empty_answers = {e for e in answers if self._n_filled[e.intent] and not e.annotations}
        self._explained = set(filter(self._is_explained, self.empty_answers))
        self._n_unexplained = Counter(one.intent for one in self.empty_answers - self._explained)

    def further_names(self, example: Example) -> Iterator[Suspect]:
        """Rare capitalised words, even if the entity's examples repeat a handful of names."""
        labels = example.annotations
        lacking = self._capitalised[example.intent] - {label.slot.entity for label in labels}
        words = split_words(example.text) if lacking and self._heeds_capitals else []
        for before, (typed, start, end) in pairwise(words):
            is_name = typed.istitle() and typed.isalpha() and len(typed) > 2
            is_free = not any(label.start < end and start < label.end for label in labels)
            is_rare = self._n_free[typed.casefold()] == 1
            if is_name and is_free and is_rare and before.text not in ".?!":
                yield from (Suspect(typed, entity, "", False) for entity in sorted(lacking))

    def suspect(self, example: Example, suspect: Suspect) -> Finding:
        typed, entity = suspect.typed, suspect.entity
        is_name = self._heeds_capitals and typed[0].isupper() and not example.text.startswith(typed)
        is_name = is_name or bool(CODE.fullmatch(typed))
        if any(typed in value for value in self._others.values_in(example.text)):
            is_likely = False
        elif suspect.is_likely:
            is_likely = is_name or self._is_habit(example, suspect)
        else:
            is_free_text = self._domain.takes_free_text and example in self._explained
            is_likely = is_name and not (self._others.finds_names or is_free_text)
        message = f"{typed!r} looks unlabelled: {suspect.reason}"
        rank = 2 * (not is_name) + (entity not in self._domain.mapped_entities)
        subject = f"{typed.casefold()!r} as {entity if suspect.is_likely else 'a name'}"
        return Finding(Cause.UNLABELLED, example.place, message, subject, is_likely, rank)

    def empty_answer(self, example: Example, holds_name: bool) -> Finding:
        """With no name in it, it is no slip in an intent whose answers mostly have no value."""
        is_odd = self._n_unexplained[example.intent] <= self._n_filled[example.intent]
        message = f"the answer {example.text[:60]!r} looks unlabelled: it has no value"
        subject = f"the answer {example.text!r}"
        is_likely = holds_name or (is_odd and example not in self._explained)
        return Finding(Cause.UNLABELLED, example.place, message, subject, is_likely, rank=1)

    def _is_habit(self, example: Example, suspect: Suspect) -> bool:
        """Whether the example lacks this entity, and the words are a value as often as not."""
        return all(label.slot.entity != suspect.entity for label in example.annotations) and any(
            self._n_labelled[word] >= self._n_free[word] or not self._n_labelled[word]
            for word in _words(suspect.typed)
        )

    def _is_explained(self, answer: Example) -> bool:
        """Whether another extractor, or a slot that takes the whole text, may want this answer."""
        if self._others.values_in(answer.text):
            return True
        if self._others.finds_names and any(map(str.istitle, answer.text.split())):
            return True
        text = answer.text.casefold()
        start = max((n for n in self._lead_lengths if text[:n] in self._lead_ins), default=0)
        return self._domain.takes_free_text and len(text[start:].split()) > _BARE_ANSWER_WORDS


def _capitalised_entities(examples: Sequence[Example]) -> dict[str, set[str]]:
    """By intent, its entities whose values start with a capital as often as not."""
    balance: Counter[tuple[str, str]] = Counter()
    for example in examples:
        for label in example.annotations:
            is_capitalised = example.text[label.start : label.end][:2].istitle()
            balance[example.intent, label.slot.entity] += 1 if is_capitalised else -1
    entities: dict[str, set[str]] = defaultdict(set)
    for (intent, entity), surplus in balance.items():
        if surplus >= 0:
            entities[intent].add(entity)
    return entities


def _words(text: str) -> set[str]:
    return {word.text for word in split_words(text.casefold())}
