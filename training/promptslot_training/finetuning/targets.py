"""A sample as a network meets it: tokens, the blanks to fill, and the right spans."""

import math
import random

from promptslot.models.base import Model
from promptslot.models.network import Target
from promptslot.schema import Schema
from promptslot.windows import MAX_WINDOW_WORDS
from promptslot.words import Word, split_words
from promptslot_training.sampling.sample import Sample


def make_target(sample: Sample, model: Model, n_empty: int, rng: random.Random) -> Target:
    """Of the blanks that the sample leaves empty, `n_empty` are drawn."""
    schema = model.schema
    words = split_words(sample.text)[:MAX_WINDOW_WORDS]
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
    # A message that fits no intent may be given any, and should then fill none of its blanks.
    intent = sample.intent or rng.choice(schema.intents)
    blanks = schema.blanks_to_fill(intent, sample.asked)
    needed = set(sample.slots) | (
        {schema.blanks[sample.asked].slot} if sample.asked is not None else set()
    )
    empty = [blank for blank in blanks if schema.blanks[blank].slot not in needed]
    return [blank for blank in blanks if schema.blanks[blank].slot in needed], empty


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
