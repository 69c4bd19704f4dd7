"""All the samples of one training run, in a seeded order."""

import logging
import math
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from promptslot.intents.negation import find_negation
from promptslot.prompts import Prompts
from promptslot.results import Slot
from promptslot.words import split_words
from promptslot_training.recipes import RECIPES
from promptslot_training.sampling.answers import AnswerIntents, Answers
from promptslot_training.sampling.augmentation import (
    drop_words,
    lead_of,
    lengthen_lists,
    loosen,
    negate,
    retype,
    swap_values,
    with_aside,
)
from promptslot_training.sampling.language import Phrases
from promptslot_training.sampling.sample import Piece, Sample
from promptslot_training.sampling.schema import plan_schema
from promptslot_training.sampling.values import Values
from promptslot_training.settings import Settings

logger = logging.getLogger(__name__)

Maker = Callable[[random.Random], Sample]
_PSEUDO_LABEL_EPOCHS = 3
_FEW_EXAMPLES = 400  # of one intent


class Sampler:
    """Samples are made when they are needed, so any step can be taken up again by its number."""

    def __init__(
        self,
        examples: Sequence[Sample],
        listed: Mapping[str, list[str]],
        prompts: Prompts,
        settings: Settings,
        pseudo_labelled: Sequence[Sample] = (),
    ) -> None:
        assert settings.preset and settings.language and settings.epochs and settings.batch_size
        self.recipe, self._batch_size = RECIPES[settings.preset], settings.batch_size
        self.answer_intents = AnswerIntents(examples, settings.answer_intent)
        self.schema = plan_schema(examples, prompts, self.answer_intents)
        self.phrases = Phrases.of(settings.language)
        self._values = Values([*examples, *pseudo_labelled], listed, settings.is_english)
        self._answers = Answers(
            examples, self.schema, self.answer_intents, self._values, self.phrases
        )
        free = {blank.slot for blank in self.schema.blanks if blank.anywhere}
        self._asides = [one for one in examples if one.slots and free.issuperset(one.slots)]
        self._holders: dict[Slot, list[Sample]] = defaultdict(list)
        for one in examples:
            for slot in one.slots:
                self._holders[slot].append(one)

        rng = random.Random(settings.seed)
        self._makers = self._plan_examples(examples, settings.epochs, rng)
        again: list[Maker] = [partial(self._restate, sample) for sample in pseudo_labelled]
        self._makers += _cycle(again, _PSEUDO_LABEL_EPOCHS * len(again), rng)
        self._makers += self._plan_derived(examples, len(self._makers), rng)
        rng.shuffle(self._makers)
        self.n_steps = math.ceil(len(self._makers) / settings.batch_size)
        self.n_samples = self.n_steps * settings.batch_size

    def batch_at(self, step: int, rng: random.Random) -> list[Sample]:
        size = self._batch_size
        makers = (
            self._makers[n % len(self._makers)] for n in range(step * size, (step + 1) * size)
        )
        return [retype(make(rng), rng) for make in makers]

    def draw(self, n: int, rng: random.Random) -> list[Sample]:
        return [retype(make(rng), rng) for make in rng.choices(self._makers, k=n)]

    def reword(self, example: Sample, rng: random.Random) -> str:
        """The example as someone else might put it, with no form's question before it."""
        sample = swap_values(example, self._values, self.phrases, rng)
        sample = self._with_other_value(sample, 0, rng)
        # Leaving out words could turn a short or negated example into its opposite.
        if len(example.text.split()) > 3 and not find_negation(example.text):
            sample = drop_words(loosen(sample, self.phrases, rng) if sample.slots else sample, rng)
        return retype(sample, rng).text

    def _plan_examples(
        self, examples: Sequence[Sample], epochs: float, rng: random.Random
    ) -> list[Maker]:
        by_intent = defaultdict(list)
        for sample in examples:
            by_intent[sample.intent].append(sample)
        counts = Counter(word for sample in examples for word in _vocabulary(sample.text))
        makers: list[Maker] = []
        for intent, own in by_intent.items():
            if intent in self.answer_intents:
                own = _distrust_unlabelled(own, counts)
            n_samples = max(
                epochs * len(own),
                min(self.recipe.min_samples, 4 * epochs * len(own), 10 * len(own)),
            )
            # Augmentation stands in for examples that are missing, and blurs those that are plenty.
            plain = min((len(own) - _FEW_EXAMPLES) / 2_000, 0.6)
            augmented: list[Maker] = [partial(self._augment, one, plain) for one in own]
            makers += _cycle(augmented, math.ceil(n_samples), rng)
        return makers

    def _plan_derived(self, examples: Sequence[Sample], n: int, rng: random.Random) -> list[Maker]:
        askable = self._answers.askable
        answers: list[Maker] = [partial(self._answers.make, blank) for blank in askable]
        n_answers = min(max(n // 12, 20 * len(askable), 400), n // 3)
        known = {frozenset(_vocabulary(sample.text)) for sample in examples}
        non_answers: list[Maker] = [
            partial(self._distract, text, 0.9) for text in _unlike(self.phrases.non_answers, known)
        ]
        off_topic: list[Maker] = [
            partial(self._distract, text, 0.3) for text in _unlike(self.phrases.off_topic, known)
        ]
        return (
            _cycle(answers, n_answers, rng)
            + _cycle(non_answers, min(n_answers // 4, 300) if askable else 0, rng)
            + _cycle(off_topic, min(n // 25, 300), rng)
        )

    def _augment(self, sample: Sample, plain: float, rng: random.Random) -> Sample:
        if plain > 0 and rng.random() < plain:
            return sample
        sample = swap_values(sample, self._values, self.phrases, rng)
        sample = lengthen_lists(sample, self.schema, self._values, self.phrases, rng)
        if rng.random() < 0.05:
            return negate(sample, self.schema, self.phrases, rng)
        if sample.intent in self.answer_intents:
            if sample.slots and rng.random() < 0.5:
                topic = self.schema.blanks[rng.choice(self._answers.askable)].intent
                return replace(sample, asked=self.schema.blank_of(rng.choice(sample.slots), topic))
            return sample
        if sample.slots:
            sample = loosen(sample, self.phrases, rng)
        if self._asides and rng.random() < 0.15:
            aside = swap_values(rng.choice(self._asides), self._values, self.phrases, rng)
            joint = Piece(rng.choice((", ", ". ", " ")))
            sample = replace(sample, pieces=(*sample.pieces, joint, *aside.pieces))
        chance_in_form = 0.15 if sample.slots else 0.4
        return self._interrupt(self._with_other_value(sample, 0.04, rng), chance_in_form, rng)

    def _with_other_value(self, sample: Sample, chance: float, rng: random.Random) -> Sample:
        """Now and then, with a value that only other intents have. An id comes more often.

        It is then found under any intent, and does not decide the intent by itself.
        """
        if not (self._holders and sample.intent) or len(sample.text.split()) < 3:
            return sample
        slots = [self.schema.blanks[n].slot for n in self.schema.other_blanks(sample.intent)]
        codes = list(filter(self._values.is_code, slots))
        if codes and rng.random() < 0.3:
            slot = rng.choice(codes)
        elif slots and rng.random() < chance:
            slot = rng.choice(slots)
        else:
            return sample
        lead = lead_of(rng.choice(self._holders[slot]), slot)
        return with_aside(sample, lead, Piece(self._values.draw(slot, None, rng), slot), rng)

    def _restate(self, sample: Sample, rng: random.Random) -> Sample:
        """A pseudo-labelled sample keeps its values, since they are what is new in it."""
        return loosen(sample, self.phrases, rng) if sample.slots else sample

    def _distract(self, text: str, chance_in_form: float, rng: random.Random) -> Sample:
        return self._interrupt(Sample((Piece(text),), None), chance_in_form, rng)

    def _interrupt(self, sample: Sample, chance: float, rng: random.Random) -> Sample:
        """Now and then, put the message after a question that it does not answer."""
        if self._answers.askable and rng.random() < chance and not sample.is_bare:
            return replace(sample, asked=rng.choice(self._answers.askable))
        return sample


def _cycle(makers: list[Maker], n: int, rng: random.Random) -> list[Maker]:
    rng.shuffle(makers)
    return [makers[k % len(makers)] for k in range(n)] if makers else []


def _distrust_unlabelled(answers: list[Sample], counts: Counter[str]) -> list[Sample]:
    """An unlabelled answer in rare words likely holds a value, so it must not teach "nothing"."""

    def is_trusted(sample: Sample) -> bool:
        words = _vocabulary(sample.text)
        n_rare = sum(counts[word] <= 2 for word in words)
        return bool(sample.slots) or (not sample.unsure and 3 * n_rare < len(words))

    trusted = list(map(is_trusted, answers))
    if 0.2 * len(answers) <= trusted.count(False) < len(answers):
        logger.warning(
            "%d of the %d examples of '%s' may lack a label. They teach the intent only;"
            " `promptslot check` lists values that look unlabelled.",
            *(trusted.count(False), len(answers), answers[0].intent),
        )
    return [replace(one, has_slot_labels=own) for one, own in zip(answers, trusted, strict=True)]


def _vocabulary(text: str) -> set[str]:
    return {word.text for word in split_words(text.lower()) if word.text[0].isalnum()}


def _unlike(texts: Sequence[str], known: set[frozenset[str]]) -> list[str]:
    """The stock phrases that the project has not claimed with a similar example of its own."""
    vocabularies = {text: _vocabulary(text) for text in texts}
    return [
        text
        for text, words in vocabularies.items()
        if not any(2 * len(words & other) >= len(words | other) for other in known)
    ]
