"""Choosing an intent and then filling its slots, on scores that the test sets."""

import numpy as np
import pytest

from promptslot import Slot
from promptslot.decoding import MASK_VALUE
from promptslot.gazetteers import EVERY_INTENT, Gazetteers
from promptslot.models.base import Budget, Encoding, Model
from promptslot.pipeline import Passage, Pipeline, Tuning
from promptslot.prompts import made_prompt
from promptslot.runtimes.onnx import OnnxRuntime
from promptslot.schema import Blank, Schema
from promptslot.tokenizer import TokenSequence
from promptslot.windows import Window
from promptslot.words import split_words

SLOTS = {"book": Slot("venue"), "weather": Slot("city")}
SCHEMA = Schema(
    ("book", "weather", "greet"),
    tuple(Blank(intent, slot, made_prompt(intent, slot)) for intent, slot in SLOTS.items()),
)


class Scripted(Model):
    """Gives a one-word message these intent probabilities, and these log odds for each blank."""

    def __init__(self, probabilities, log_odds):
        self.probabilities, self.log_odds, self.n_encodings = probabilities, log_odds, 0
        self.schema, self.tokenizer, self.runtime = SCHEMA, self, object.__new__(OnnxRuntime)

    def message(self, words, question):
        return TokenSequence([0], [0], [0])

    def encode(self, messages):
        self.n_encodings += 1
        return Encoding(messages, np.log([self.probabilities]))

    def fill(self, encoding, queries, decode):
        odds = [self.log_odds[query.blanks[0]] for query in queries]
        return decode(np.array(odds, dtype=float).reshape(-1, 1, 1, 1))


@pytest.mark.parametrize(
    ("probabilities", "log_odds", "intent"),
    [
        ((0.9, 0.05, 0.05), (3, 3), "book"),
        ((0.5, 0.4, 0.1), (MASK_VALUE, 5), "weather"),
        ((0.40, 0.25, 0.35), (3, 4), "greet"),  # the rivals split their share, and both lose
    ],
)
def test_the_slots_are_those_of_the_intent_that_wins(probabilities, log_odds, intent):
    model, window = Scripted(probabilities, log_odds), Window(split_words("Oslo"), 0, 4)
    pipeline = Pipeline(model, Gazetteers({}, {}, {}), Tuning(evidence=0.5))
    (prediction,) = pipeline.predict([Passage("Oslo", window, None, None, True, Budget())])
    assert SCHEMA.intents[prediction.probabilities.argmax()] == intent
    found = [prediction.frame.slots[filling.blank] for filling in prediction.frame.fillings]
    assert found == ([SLOTS[intent]] if intent in SLOTS else [])
    assert model.n_encodings == 1


def test_of_very_many_other_entities_a_listed_one_is_still_tried():
    slots = [Slot(f"kind{n}") for n in range(200)]
    model = Scripted((0.1, 0.9), [5] * len(slots))
    blanks = tuple(Blank("book", slot, made_prompt("book", slot)) for slot in slots)
    model.schema = Schema(("book", "greet"), blanks)
    entries = {slot.entity: {} for slot in slots} | {"kind199": {"oslo": 2.0}}
    pipeline = Pipeline(model, Gazetteers(entries, {}, {}, {EVERY_INTENT: []}), Tuning())
    window = Window(split_words("Oslo"), 0, 4)
    (prediction,) = pipeline.predict([Passage("Oslo", window, None, None, True, Budget())])
    assert prediction.others.slots[0] == slots[-1]
    assert len(prediction.others.slots) < 50
