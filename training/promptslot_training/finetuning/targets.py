"""A sample as a network meets it: tokens, the blanks to fill, and the right spans."""

import math
import random

from promptslot.models.base import Model
from promptslot.models.network import Target
from promptslot.schema import Schema
from promptslot.windows import MAX_WINDOW_WORDS
from promptslot.words import Word, split_parts, split_words
from promptslot_training.sampling.sample import Sample


def make_target(sample: Sample, model: Model, n_empty: int, rng: random.Random) -> Target:
    """Of the blanks that the sample leaves empty, `n_empty` are drawn."""
    schema = model.schema
    words = split_parts(split_words(sample.text))[:MAX_WINDOW_WORDS]
    question = None if sample.asked is None else schema.blanks[sample.asked].prompt.question
    needed, empty = _blanks_of(sample, schema, rng)
    drawn = rng.sample(empty, min(n_empty, len(empty)))
    blanks = needed + drawn
    return Target(
        model.tokenizer.message(words, question),
        None if sample.intent is None else schema.intents.index(sample.intent),
        blanks,
        schema.asked_among(blanks, sample.asked),
        _locate_spans(sample, words, blanks, schema),
        [0.0] * len(needed) + [math.log(len(empty) / len(drawn)) for _ in drawn],
    )


def _blanks_of(sample: Sample, schema: Schema, rng: random.Random) -> tuple[list[int], list[int]]:
    """Those that are filled or were asked for, and the others."""
    if not sample.has_slot_labels:
        return [], []
    # A message may be tried with the blanks of any intent, and must then leave them empty.
    is_open = sample.intent and (sample.slots or schema.blanks_to_fill(sample.intent))
    intent = sample.intent if is_open or not schema.blanks else rng.choice(schema.blanks).intent
    blanks = schema.blanks_to_fill(intent, sample.asked)
    slots = {schema.blanks[blank].slot: blank for blank in blanks}
    slots |= {one: schema.blank_of(one) for one in sample.slots if one not in slots}
    needed = {*sample.slots, sample.asked is not None and schema.blanks[sample.asked].slot}
    sure = {slot: blank for slot, blank in slots.items() if slot.entity not in sample.unsure}
    empty = [blank for slot, blank in sure.items() if slot not in needed]
    return [blank for slot, blank in sure.items() if slot in needed], empty


def _locate_spans(
    sample: Sample, words: list[Word], blanks: list[int], schema: Schema
) -> list[tuple[int, int, int]]:
    columns = {schema.blanks[blank].slot: column for column, blank in enumerate(blanks)}
    spans, end = [], 0
    for text, slot in sample.pieces:
        start, end = end, end + len(text)
        if slot in columns:
            inside = [n for n, word in enumerate(words) if start <= word.start < end]
            if inside:
                spans.append((columns[slot], inside[0], inside[-1]))
    return spans
