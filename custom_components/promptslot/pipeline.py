"""What is done with passages of text, whatever the model: choose an intent, then fill its slots."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from promptslot.decoding import (
    MASK_VALUE,
    Array,
    Filling,
    Floats,
    Posterior,
    best_fillings,
    forward_backward,
    softmax,
)
from promptslot.errors import ModelError
from promptslot.gazetteers import Gazetteers
from promptslot.models.base import Budget, Encoding, Model, SlotQuery
from promptslot.results import Slot
from promptslot.tokenizer import TokenSequence
from promptslot.windows import Window

_Hypothesis = tuple[int, str]  # a passage's place in its batch, and an intent
_NETWORK_SHARE = 0.75  # the weight of its intent logits, beside those of the classifier
_MOST_RIVALS = 3
_RIVAL_SHARE = 0.02  # of the likeliest intent's probability
_MOST_OTHERS = 48  # blanks of other intents that one passage is tried with
_OTHERS_COST = 2.0  # in log odds, of a value that the intent's examples never hold


class Tuning(NamedTuple):
    temperature: float = 1.0  # divides span scores, so that confidences are calibrated
    evidence: float = 0.0  # the weight of well-filled blanks in the choice of intent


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
    is_whole: bool  # the message has no other window
    budget: Budget  # shared by the message's windows
    prior: Floats | None = None  # the intent classifier's logits, if there is one
    is_settled: bool = False  # by the classifier alone, as no likely intent has slots


class Frame(NamedTuple):
    """One intent's slots, filled from one passage. A filling's blank counts among `slots`."""

    slots: Sequence[Slot] = ()
    fillings: Sequence[Filling] = ()
    log_partition: float = 0.0  # the better the blanks were filled, the higher


class Prediction(NamedTuple):
    probabilities: Floats  # of the intents
    frame: Frame
    others: Frame  # of the entities that the examples label under other intents only


class _Task(NamedTuple):
    query: SlotQuery
    slots: list[Slot]  # of its blanks
    prior: Floats | None = None  # log odds [first word, last word], added for every blank


class Pipeline:
    def __init__(
        self, model: Model, gazetteers: Gazetteers, tuning: Tuning, thorough: bool = False
    ) -> None:
        self._model, self._gazetteers, self._tuning = model, gazetteers, tuning
        self._schema, self._runtime, self._thorough = model.schema, model.runtime, thorough

    def predict(self, passages: Sequence[Passage]) -> list[Prediction]:
        messages = [self._tokenize(passage) for passage in passages]
        predictions: dict[int, Prediction] = {}
        for batch in self._batches(passages, messages):
            encoding = self._model.encode([messages[n] for n in batch])
            found = self._predict_batch([passages[n] for n in batch], encoding)
            predictions.update(zip(batch, found, strict=True))
        return [predictions[n] for n in range(len(passages))]

    def _tokenize(self, passage: Passage) -> TokenSequence:
        asked = passage.asked
        question = self._schema.blanks[asked.blank].prompt.question if asked else None
        return self._model.tokenizer.message(passage.window.words, question)

    def _batches(
        self, passages: Sequence[Passage], messages: Sequence[TokenSequence]
    ) -> Iterator[list[int]]:
        """Messages of about one length go together, so that decoding pads little.

        The windows of a long message keep their order, in which they draw on its budget.
        """
        lengths = [len(message.tokens) for message in messages]
        order = [n if one.is_whole else np.inf for n, one in zip(lengths, passages, strict=True)]
        batch: list[int] = []
        longest = 0
        for n in sorted(range(len(order)), key=order.__getitem__):
            longest = max(longest, lengths[n])
            if batch and (len(batch) + 1) * longest > self._runtime.batch_tokens:
                yield batch
                batch, longest = [], lengths[n]
            batch.append(n)
        if batch:
            yield batch

    def _predict_batch(self, passages: list[Passage], encoding: Encoding) -> list[Prediction]:
        probabilities, frames = self._classify(passages, encoding)
        chosen = [
            (n, passage.intent or self._schema.intents[probabilities[n].argmax()])
            for n, passage in enumerate(passages)
        ]
        unfilled = [hypothesis for hypothesis in chosen if hypothesis not in frames]
        frames |= self._fill(passages, encoding, unfilled, self._thorough)
        others = self._fill_others(passages, encoding, {key: frames[key] for key in chosen})
        return [Prediction(probabilities[key[0]], frames[key], others[key]) for key in chosen]

    def _classify(
        self, passages: list[Passage], encoding: Encoding
    ) -> tuple[Floats, dict[_Hypothesis, Frame]]:
        """Probabilities [passage, intent], and the frames that were filled on the way.

        Close rivals share out their probability by how well their blanks can be filled.
        """
        own_logits = _finite(self._runtime.fetch(encoding.intent_scores))
        probabilities = softmax(np.array(list(map(self._with_prior, passages, own_logits))))
        names, rivals = self._schema.intents, list(map(self._rivals, passages, probabilities))
        hypotheses = [(n, names[intent]) for n, own in enumerate(rivals) for intent in own]
        frames = self._fill(passages, encoding, hypotheses, thorough=True)
        for n, (own, chances) in enumerate(zip(rivals, probabilities, strict=True)):
            if own:
                evidence = np.array([frames[n, names[intent]].log_partition for intent in own])
                shares = softmax(np.log(chances[own]) + evidence * self._tuning.evidence)
                chances[own] = shares * chances[own].sum()
        return probabilities, frames

    def _with_prior(self, passage: Passage, logits: Floats) -> Floats:
        """Only the network hears a form's question, so it alone says what is an answer to it."""
        own, asked = self._schema.intents[logits.argmax()], passage.asked
        if passage.prior is None or (asked and self._schema.answers(own, asked.blank)):
            return logits
        return passage.prior if passage.is_settled else passage.prior + _NETWORK_SHARE * logits

    def _rivals(self, passage: Passage, probabilities: Floats) -> list[int]:
        """The likeliest intent and those close to it, or none if there is no contest."""
        if not self._tuning.evidence or passage.intent or passage.asked or not passage.is_whole:
            return []
        ranked = np.argsort(-probabilities, kind="stable")[:_MOST_RIVALS].tolist()
        # An intent with no slots has no evidence to give, and is not put at a loss by that.
        rivals = [
            n
            for n in ranked
            if probabilities[n] >= _RIVAL_SHARE * probabilities[ranked[0]]
            and self._schema.has_own_slots(self._schema.intents[n])
        ]
        return rivals if len(rivals) > 1 and ranked[0] in rivals else []

    def _fill(
        self,
        passages: list[Passage],
        encoding: Encoding,
        hypotheses: list[_Hypothesis],
        thorough: bool,
    ) -> dict[_Hypothesis, Frame]:
        tasks = {}
        for n, intent in hypotheses:
            blanks, asked, slots = self._blanks_of(intent, passages[n].asked)
            if blanks:
                query = SlotQuery(n, blanks, asked, passages[n].budget, thorough)
                tasks[n, intent] = _Task(query, slots)
        return dict.fromkeys(hypotheses, Frame()) | self._frames(passages, encoding, tasks)

    def _fill_others(
        self, passages: list[Passage], encoding: Encoding, frames: dict[_Hypothesis, Frame]
    ) -> dict[_Hypothesis, Frame]:
        """Other intents' entities get a try at the words that are still unexplained."""
        schema, tasks = self._schema, {}
        for (n, intent), frame in frames.items():
            passage = passages[n]
            free = np.array(self._gazetteers.unexplained(passage.window.words, intent))
            taken = np.zeros_like(free)
            for filling in frame.fillings:
                taken[filling.first : filling.last + 1] = True
            if not (free & ~taken).any():
                continue
            if blanks := self._other_blanks(passage, intent):
                prior = np.where(_holding(free) & ~_holding(taken), -_OTHERS_COST, MASK_VALUE)
                slots = [schema.blanks[blank].slot for blank in blanks]
                tasks[n, intent] = _Task(SlotQuery(n, blanks, None, passage.budget), slots, prior)
        return dict.fromkeys(frames, Frame()) | self._frames(passages, encoding, tasks)

    def _other_blanks(self, passage: Passage, intent: str) -> list[int]:
        """If there are very many, those that a gazetteer points to and then the most labelled."""
        schema, asked = self._schema, passage.asked and passage.asked.blank
        slots = {n: schema.blanks[n].slot for n in schema.other_blanks(intent, asked)}
        blanks = [n for n, slot in slots.items() if self._gazetteers.is_labelled(slot.entity)]
        if len(blanks) > _MOST_OTHERS:
            own = [slots[n] for n in blanks]
            bonuses = self._gazetteers.bonuses(passage.text, passage.window.words, own)
            listed = {blanks[column] for _, _, column, _ in bonuses}
            blanks.sort(key=lambda blank: blank not in listed)
        return blanks[:_MOST_OTHERS]

    def _frames(
        self, passages: list[Passage], encoding: Encoding, tasks: dict[_Hypothesis, _Task]
    ) -> dict[_Hypothesis, Frame]:
        if not tasks:
            return {}
        queries, slots, priors = zip(*tasks.values(), strict=True)
        bonuses = [
            (n, *bonus)
            for n, passage in enumerate(passages[query.message] for query in queries)
            for bonus in self._gazetteers.bonuses(passage.text, passage.window.words, slots[n])
        ]
        decode = partial(self._decode, bonuses=bonuses, priors=priors)
        posterior = self._model.fill(encoding, queries, decode)
        lists = [
            [k for k, blank in enumerate(query.blanks) if self._schema.blanks[blank].takes_lists]
            for query in queries
        ]
        log_partitions = _finite(posterior.log_partition.tolist())
        frames = map(Frame, slots, best_fillings(posterior, lists), log_partitions)
        return dict(zip(tasks, frames, strict=True))

    def _blanks_of(
        self, intent: str, asked: Asked | None
    ) -> tuple[list[int], int | None, list[Slot]]:
        """The blanks to fill, the one among them that was asked for, and their slots."""
        schema, asked_blank = self._schema, asked.blank if asked else None
        blanks = schema.blanks_to_fill(intent, asked_blank)
        slots = [schema.blanks[blank].slot for blank in blanks]
        if asked and asked.slot not in slots:  # the form wants another role than was annotated
            slots[slots.index(schema.blanks[asked.blank].slot)] = asked.slot
        return blanks, schema.asked_among(blanks, asked_blank), slots

    def _decode(
        self, log_odds: Array, bonuses: Sequence[tuple], priors: Sequence[Floats | None]
    ) -> Posterior:
        scores = log_odds / self._tuning.temperature
        for n, prior in enumerate(priors):
            if prior is not None:
                scores[n, : len(prior), : len(prior)] += self._runtime.put(prior[..., None])
        if bonuses:
            *places, sizes = map(self._runtime.put, map(np.array, zip(*bonuses, strict=True)))
            scores[tuple(places)] += sizes
        return forward_backward(scores)


def _holding(marked: Array) -> Array:
    """[first word, last word]: whether that span holds any of the marked words."""
    so_far = marked.cumsum()
    return so_far > (so_far - marked)[:, None]


def _finite(scores: Array) -> Array:
    """A score that is not a number would pass for "no value here"."""
    if not np.isfinite(scores).all():
        raise ModelError("the network's scores overflowed; if it runs on a GPU, try the CPU")
    return scores
