"""Reading windows of text in shared passes: first their intents, then the blanks of those."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from promptslot.decoding import Array, Filling, best_fillings, span_probabilities
from promptslot.hints import Hints
from promptslot.methods import Method, Wanted
from promptslot.methods.paired import Paired
from promptslot.results import Slot
from promptslot.sequence import TokenSequence, build_sequence
from promptslot.windows import Window

Floats = NDArray[np.floating]
_MOST_CONTENDERS = 3
_RIVAL_SHARE = 0.02  # of the likeliest intent's probability


class Tuning(NamedTuple):
    temperature: float = 1.0  # divides span scores, so that a confidence is a true chance
    evidence: float = 0.0  # the say of well-filled blanks in the choice of intent; for a reader


class Asked(NamedTuple):
    """The slot that a form asked for, and the blank that stands for it."""

    slot: Slot
    blank: int


class Passage(NamedTuple):
    """A window of a message, with what is known of the conversation."""

    text: str
    window: Window
    asked: Asked | None
    intent: str | None
    is_part: bool  # of a longer message


class Reading(NamedTuple):
    """What one passage says. A filling's blank counts among `slots`, those that were looked for."""

    probabilities: Floats
    slots: list[Slot]
    fillings: list[Filling]


class Reader:
    def __init__(self, method: Method | Paired, hints: Hints, tuning: Tuning) -> None:
        self._method, self._hints, self._tuning = method, hints, tuning
        self._schema, self._runtime = method.schema, method.runtime

    def read(self, passages: Sequence[Passage]) -> list[Reading]:
        messages = [self._spell(passage) for passage in passages]
        readings: dict[int, Reading] = {}
        for pack in self._packs(messages):
            found = self._read_pack([passages[n] for n in pack], [messages[n] for n in pack])
            readings.update(zip(pack, found, strict=True))
        return [readings[n] for n in range(len(passages))]

    def _spell(self, passage: Passage) -> TokenSequence:
        asked = passage.asked
        question = self._schema.blanks[asked.blank].prompt.question if asked else None
        return build_sequence(self._method.speller, passage.window.words, question)

    def _packs(self, messages: Sequence[TokenSequence]) -> Iterator[list[int]]:
        """Messages of about one length go together, so that decoding pads little."""
        pack: list[int] = []
        for n in sorted(range(len(messages)), key=lambda n: len(messages[n].tokens)):
            if pack and (len(pack) + 1) * len(messages[n].tokens) > self._runtime.pack_tokens:
                yield pack
                pack = []
            pack.append(n)
        if pack:
            yield pack

    def _read_pack(self, passages: list[Passage], messages: list[TokenSequence]) -> list[Reading]:
        intent_scores, memory = self._method.read(messages)
        probabilities = _softmax(self._runtime.fetch(intent_scores))
        # Each message is read for its likeliest intent, and in doubt for the rivals too.
        contenders = list(map(self._contenders, passages, probabilities))
        tries = [(n, intent) for n, own in enumerate(contenders) for intent in own]
        tried = [passages[n] for n, _ in tries]
        chosen = (self._choose_blanks(passages[n], intent) for n, intent in tries)
        wanted, slots = zip(*chosen, strict=True)
        if not any(slots):
            return [Reading(own, [], []) for own in probabilities]
        contested = [len(contenders[n]) > 1 for n, _ in tries]
        if any(contested):
            messages = [messages[n] for n, _ in tries]
            _, memory = self._method.read(messages)
        raw = self._method.score(messages, memory, wanted)
        scores = raw / self._tuning.temperature
        self._favour(scores, tried, slots)
        chances, totals = span_probabilities(scores)
        pair = self._method
        if isinstance(pair, Paired) and (columns := pair.in_doubt(wanted, chances, contested)):
            scores += pair.revise(messages, wanted, raw, columns) / self._tuning.temperature
            chances, totals = span_probabilities(scores)
        if any(contested):
            winners = self._settle(contenders, totals, probabilities)
            scores, chances = scores[winners], chances[winners]
            slots = tuple(slots[k] for k in winners)
        return list(map(Reading, probabilities, slots, best_fillings(scores, chances)))

    def _contenders(self, passage: Passage, probabilities: Floats) -> list[int]:
        best = int(probabilities.argmax())
        if not self._tuning.evidence or passage.intent or passage.asked or passage.is_part:
            return [best]
        ranked = np.argsort(-probabilities, kind="stable")[:_MOST_CONTENDERS].tolist()
        # An intent with no slots has no evidence to give, and is not put at a loss by that.
        rivals = [
            n
            for n in ranked
            if probabilities[n] >= _RIVAL_SHARE * probabilities[best]
            and self._schema.has_own_slots(self._schema.intents[n])
        ]
        return rivals if best in rivals else [best]

    def _settle(
        self, contenders: list[list[int]], totals: Array, probabilities: Floats
    ) -> list[int]:
        """Share out each message's contenders' probability by how well their blanks were filled."""
        evidence = self._runtime.fetch(totals) * self._tuning.evidence
        winners, first = [], 0
        for own, chances in zip(contenders, probabilities, strict=True):
            shares = _softmax(np.log(chances[own]) + evidence[first : first + len(own)])
            chances[own] = shares * chances[own].sum()
            winners.append(first + int(shares.argmax()))
            first += len(own)
        return winners

    def _choose_blanks(self, passage: Passage, intent: int) -> tuple[Wanted, list[Slot]]:
        schema, asked = self._schema, passage.asked
        asked_blank = asked.blank if asked else None
        blanks = schema.blanks_to_fill(passage.intent or schema.intents[intent], asked_blank)
        slots = [schema.blanks[blank].slot for blank in blanks]
        if asked and asked.slot not in slots:  # the form wants another role than was annotated
            slots[slots.index(schema.blanks[asked.blank].slot)] = asked.slot
        return Wanted(blanks, schema.asked_among(blanks, asked_blank)), slots

    def _favour(self, scores: Array, passages: list[Passage], slots: Sequence[list[Slot]]) -> None:
        bonuses = [
            (n, *bonus)
            for n, (passage, own) in enumerate(zip(passages, slots, strict=True))
            for bonus in self._hints.bonuses(passage.text, passage.window.words, own)
        ]
        if bonuses:
            *places, sizes = map(self._runtime.put, map(np.array, zip(*bonuses, strict=True)))
            scores[tuple(places)] += sizes


def _softmax(scores: Floats) -> Floats:
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)
