"""Answers to a form's question, derived from annotated values."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from promptslot.errors import DataError
from promptslot.results import Slot
from promptslot.schema import Schema
from promptslot_training.sampling.language import Phrases
from promptslot_training.sampling.sample import Piece, Sample
from promptslot_training.sampling.values import Values

_ANSWER_NAME = re.compile(r"(inform|answer|enter|provide|give)([_-]?(data|info|details))?", re.I)


class AnswerIntents:
    """The intents under which a project files answers: a general one, or one for each slot."""

    def __init__(self, samples: Sequence[Sample], chosen: str | None) -> None:
        by_intent: dict[str, list[Sample]] = defaultdict(list)
        for sample in samples:
            by_intent[str(sample.intent)].append(sample)
        if chosen and chosen not in by_intent:
            raise DataError(f"answer_intent '{chosen}' has no examples")
        self._slot_counts = {
            intent: Counter(slot for sample in own for slot in sample.slots)
            for intent, own in by_intent.items()
            if intent == chosen or (not chosen and _holds_answers(intent, own))
        }
        named = [name for name in self._slot_counts if chosen or _ANSWER_NAME.fullmatch(name)]
        broad = [name for name, counts in self._slot_counts.items() if len(counts) >= 3]
        self.general = next(iter(named + broad), None)

    def __contains__(self, intent: str | None) -> bool:
        return intent in self._slot_counts

    def of(self, slot: Slot) -> str | None:
        counts = {intent: own[slot] for intent, own in self._slot_counts.items() if own[slot]}
        return max(counts, key=counts.__getitem__, default=self.general)


def _holds_answers(intent: str, samples: Sequence[Sample]) -> bool:
    """An answer intent has the name of one, or many examples that are a value and no more."""
    bare = sum(sample.is_bare for sample in samples)
    return bool(_ANSWER_NAME.fullmatch(intent)) or bare >= max(2, 0.2 * len(samples))


class Answers:
    """Makes up answers. With no answer intent, an answer takes the intent of its question."""

    def __init__(
        self,
        samples: Sequence[Sample],
        schema: Schema,
        intents: AnswerIntents,
        values: Values,
        phrases: Phrases,
    ) -> None:
        self._schema, self._intents, self._values, self._phrases = schema, intents, values, phrases
        self._sources: dict[int, list[Sample]] = defaultdict(list)
        for sample in samples:
            for slot in sample.slots:
                self._sources[schema.blank_of(slot, sample.intent)].append(sample)
        self.askable = sorted(self._sources)
        self._siblings: dict[str, list[int]] = defaultdict(list)
        for blank in self.askable:
            self._siblings[schema.blanks[blank].intent].append(blank)

    def make(self, asked: int, rng: random.Random) -> Sample:
        blank, source = self._schema.blanks[asked], rng.choice(self._sources[asked])
        intent = self._intents.of(blank.slot) or blank.intent
        others = [
            other
            for other in self._siblings[blank.intent]
            if other != asked and self._schema.has_blank(self._schema.blanks[other].slot, intent)
        ]
        chance = rng.random()
        if chance < 0.25:
            pieces = _excerpt(source, blank.slot, rng)
        elif chance < 0.4 and others:
            pieces = self._aside(rng.choice(others), blank.slot, rng) or _excerpt(
                source, blank.slot, rng
            )
        else:
            pieces = self._bare(blank.slot, blank.intent, rng)
        return Sample(pieces, intent, asked)

    def _bare(self, slot: Slot, intent: str, rng: random.Random) -> tuple[Piece, ...]:
        value = self._values.draw(slot, intent, rng)
        if self._values.is_name(slot) and rng.random() < 0.25:
            value = self._values.draw_name(rng)  # only the question tells what this one is
        frames = self._phrases.answers
        frame = rng.choice(frames) if frames and rng.random() < 0.35 else "{}"
        before, _, after = frame.partition("{}")
        return Piece(before), Piece(value, slot), Piece(after)

    def _aside(self, other: int, asked: Slot, rng: random.Random) -> tuple[Piece, ...]:
        """Another blank's value than the one asked for, unless it could be taken for that one."""
        given = self._schema.blanks[other].slot
        excerpt = _excerpt(rng.choice(self._sources[other]), given, rng)
        value = next(piece.text for piece in excerpt if piece.slot == given)
        alike = given.entity == asked.entity or all(map(self._values.is_name, (given, asked)))
        if alike or len(value) <= 5 or value in self._values.annotated(asked):
            introduced = excerpt[0].text.strip() and not value[0].isdigit()
            return excerpt if introduced else ()
        return excerpt if rng.random() < 0.5 else (Piece(value, given),)


def _excerpt(source: Sample, slot: Slot, rng: random.Random) -> tuple[Piece, ...]:
    """A value, perhaps with its neighbour, and a word on either side: "for two at Nopa"."""
    pieces = source.pieces  # words and values take turns, beginning and ending with words
    first = last = rng.choice([n for n, piece in enumerate(pieces) if piece.slot == slot])
    if last + 2 < len(pieces) and len(pieces[last + 1].text.split()) < 3 and rng.random() < 0.5:
        last += 2
    if first > 1 and len(pieces[first - 1].text.split()) < 3 and rng.random() < 0.3:
        first -= 2
    lead = pieces[first - 1].text.split()[first == 1 :]  # a request's first word would give it away
    tail = pieces[last + 1].text if last + 2 == len(pieces) else ""
    return (
        Piece(f"{lead[-1]} " if lead and rng.random() < 0.8 else ""),
        *pieces[first : last + 1],
        Piece(tail if len(tail.split()) < 3 else ""),
    )
