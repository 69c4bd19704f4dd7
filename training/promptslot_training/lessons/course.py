"""The whole course of lessons for one training run, in a seeded order."""

import logging
import math
import random
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from promptslot.prompts import Prompts
from promptslot.words import split_words
from promptslot_training.lessons.answers import AnswerIntents, Answers
from promptslot_training.lessons.blanks import plan_schema
from promptslot_training.lessons.language import Phrases
from promptslot_training.lessons.lesson import Lesson, Piece
from promptslot_training.lessons.values import Values
from promptslot_training.lessons.variation import loosen, retype, swap_values
from promptslot_training.recipes import RECIPES
from promptslot_training.settings import Settings

logger = logging.getLogger(__name__)

Maker = Callable[[random.Random], Lesson]
_TAUGHT_SHOWINGS = 3
_FEW_EXAMPLES = 400  # of one intent


class Course:
    """Lessons are made when they are needed, so any step can be taken up again by its number."""

    def __init__(
        self,
        lessons: Sequence[Lesson],
        listed: Mapping[str, list[str]],
        prompts: Prompts,
        settings: Settings,
        taught: Sequence[Lesson] = (),
    ) -> None:
        assert settings.preset and settings.language and settings.epochs and settings.batch_size
        self.recipe, self._batch_size = RECIPES[settings.preset], settings.batch_size
        self.answer_intents = AnswerIntents(lessons, settings.answer_intent)
        self.schema = plan_schema(lessons, prompts, self.answer_intents)
        self._phrases = Phrases.of(settings.language)
        self._values = Values([*lessons, *taught], listed)
        self._answers = Answers(
            lessons, self.schema, self.answer_intents, self._values, self._phrases
        )
        free = {blank.slot for blank in self.schema.blanks if blank.anywhere}
        self._asides = [one for one in lessons if one.slots and free.issuperset(one.slots)]

        rng = random.Random(settings.seed)
        self._makers = self._plan_examples(lessons, settings.epochs, rng)
        again: list[Maker] = [partial(self._restate, lesson) for lesson in taught]
        self._makers += _cycle(again, _TAUGHT_SHOWINGS * len(again), rng)
        self._makers += self._plan_derived(lessons, len(self._makers), rng)
        rng.shuffle(self._makers)
        self.n_steps = math.ceil(len(self._makers) / settings.batch_size)
        self.n_showings = self.n_steps * settings.batch_size

    def lessons_at(self, step: int, rng: random.Random) -> list[Lesson]:
        size = self._batch_size
        makers = (
            self._makers[n % len(self._makers)] for n in range(step * size, (step + 1) * size)
        )
        return [retype(make(rng), rng) for make in makers]

    def sample(self, n: int, rng: random.Random) -> list[Lesson]:
        return [retype(make(rng), rng) for make in rng.choices(self._makers, k=n)]

    def _plan_examples(
        self, lessons: Sequence[Lesson], epochs: float, rng: random.Random
    ) -> list[Maker]:
        by_intent = defaultdict(list)
        for lesson in lessons:
            by_intent[lesson.intent].append(lesson)
        makers: list[Maker] = []
        for intent, own in by_intent.items():
            if intent in self.answer_intents:
                own = _distrust_unlabelled(own)
            showings = max(
                epochs * len(own),
                min(self.recipe.least_showings, 4 * epochs * len(own), 10 * len(own)),
            )
            # Variation stands in for examples that are missing, and blurs those that are plenty.
            plain = min((len(own) - _FEW_EXAMPLES) / 2_000, 0.6)
            varied: list[Maker] = [partial(self._vary, one, plain) for one in own]
            makers += _cycle(varied, math.ceil(showings), rng)
        return makers

    def _plan_derived(self, lessons: Sequence[Lesson], n: int, rng: random.Random) -> list[Maker]:
        askable = self._answers.askable
        answers: list[Maker] = [partial(self._answers.make, blank) for blank in askable]
        n_answers = min(max(n // 12, 20 * len(askable), 400), n // 3)
        known = {frozenset(_vocabulary(lesson.text)) for lesson in lessons}
        non_answers: list[Maker] = [
            partial(self._distract, text, 0.9) for text in _unlike(self._phrases.non_answers, known)
        ]
        off_topic: list[Maker] = [
            partial(self._distract, text, 0.3) for text in _unlike(self._phrases.off_topic, known)
        ]
        return (
            _cycle(answers, n_answers, rng)
            + _cycle(non_answers, min(n_answers // 4, 300) if askable else 0, rng)
            + _cycle(off_topic, min(n // 25, 300), rng)
        )

    def _vary(self, lesson: Lesson, plain: float, rng: random.Random) -> Lesson:
        if plain > 0 and rng.random() < plain:
            return lesson
        lesson = swap_values(lesson, self._values, self._phrases, rng)
        if lesson.intent in self.answer_intents:
            if lesson.slots and rng.random() < 0.5:
                topic = self.schema.blanks[rng.choice(self._answers.askable)].intent
                return replace(lesson, asked=self.schema.blank_of(rng.choice(lesson.slots), topic))
            return lesson
        if lesson.slots:
            lesson = loosen(lesson, self._phrases, rng)
        if self._asides and rng.random() < 0.15:
            aside = swap_values(rng.choice(self._asides), self._values, self._phrases, rng)
            joint = Piece(rng.choice((", ", ". ", " ")))
            lesson = replace(lesson, pieces=(*lesson.pieces, joint, *aside.pieces))
        return self._interrupt(lesson, 0.15 if lesson.slots else 0.4, rng)

    def _restate(self, lesson: Lesson, rng: random.Random) -> Lesson:
        """A taught lesson keeps its values, since they are what is new in it."""
        return loosen(lesson, self._phrases, rng) if lesson.slots else lesson

    def _distract(self, text: str, chance_in_form: float, rng: random.Random) -> Lesson:
        return self._interrupt(Lesson((Piece(text),), None), chance_in_form, rng)

    def _interrupt(self, lesson: Lesson, chance: float, rng: random.Random) -> Lesson:
        """Now and then, put the message after a question that it does not answer."""
        if self._answers.askable and rng.random() < chance and not lesson.is_bare:
            return replace(lesson, asked=rng.choice(self._answers.askable))
        return lesson


def _cycle(makers: list[Maker], n: int, rng: random.Random) -> list[Maker]:
    rng.shuffle(makers)
    return [makers[k % len(makers)] for k in range(n)] if makers else []


def _distrust_unlabelled(answers: list[Lesson]) -> list[Lesson]:
    """An answer with no label most likely holds a value, so it must not teach "nothing here"."""
    n_unlabelled = sum(not lesson.slots for lesson in answers)
    if 0.2 * len(answers) <= n_unlabelled < len(answers):
        logger.warning(
            "%d of the %d examples of '%s' have no labelled value. They teach the intent only;"
            " `promptslot check` lists values that look unlabelled.",
            *(n_unlabelled, len(answers), answers[0].intent),
        )
    return [replace(lesson, teaches_slots=bool(lesson.slots)) for lesson in answers]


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
