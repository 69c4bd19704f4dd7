"""Packing lessons into one sequence of tensors."""

import random
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from promptslot.network import APART
from promptslot.schema import Schema
from promptslot.sequence import build_sequence
from promptslot.windows import MAX_WINDOW_WORDS
from promptslot.words import Word, split_words
from promptslot_training.backbone import Start
from promptslot_training.lessons.lesson import Lesson

_MAX_BLANKS = 20  # of one lesson; the empty ones beyond that are sampled
_ROUNDING = 16  # few distinct shapes let the matrix library reuse its compiled kernels
_NOBODY = -1


class Batch(NamedTuple):
    embedded: Tensor
    positions: Tensor
    token_mask: Tensor
    pooling: Tensor
    first_tokens: Tensor
    last_tokens: Tensor
    blanks: Tensor
    asked: Tensor
    blank_mask: Tensor
    intents: Tensor  # [lesson, intent], the wanted probabilities
    words_of: Tensor  # [lesson, word], positions among all words, padded with -1
    blanks_of: Tensor  # [lesson, blank], likewise
    spans: Tensor  # [span, (lesson, blank, first word, last word)], counted within the lesson


def pack(lessons: Sequence[Lesson], start: Start, schema: Schema, rng: random.Random) -> Batch:
    tokens: list[int] = []
    positions: list[int] = []
    token_owners: list[int] = []
    first_tokens: list[int] = []
    last_tokens: list[int] = []
    blanks: list[int] = []
    asked: list[int] = []
    blank_owners: list[int] = []
    words_of, blanks_of, spans = [], [], []
    intents = torch.zeros(len(lessons), len(schema.intents))
    last_position = start.network.shape.n_positions - 1
    for n, lesson in enumerate(lessons):
        words = split_words(lesson.text)[:MAX_WINDOW_WORDS]
        question = None if lesson.asked is None else schema.blanks[lesson.asked].prompt.question
        sequence = build_sequence(start.speller, words, question)
        own_blanks = _choose_blanks(lesson, schema, rng)
        own_spans = _locate_spans(lesson, words, own_blanks, schema)
        spans += [(n, *span) for span in own_spans]
        words_of.append(torch.arange(len(words)) + len(first_tokens))
        blanks_of.append(torch.arange(len(own_blanks)) + len(blanks))
        first_tokens += [len(tokens) + k for k in sequence.first_tokens]
        last_tokens += [len(tokens) + k for k in sequence.last_tokens]
        tokens += sequence.tokens
        positions += [min(k, last_position) for k in range(len(sequence.tokens))]
        token_owners += [n] * len(sequence.tokens)
        blanks += own_blanks
        own_asked = schema.asked_among(own_blanks, lesson.asked)
        asked += [blank == own_asked for blank in own_blanks]
        blank_owners += [n] * len(own_blanks)
        intents[
            n, slice(None) if lesson.intent is None else schema.intents.index(lesson.intent)
        ] = 1

    owners = _rounded(token_owners, _NOBODY)
    pooling = (torch.arange(len(lessons))[:, None] == owners).float()
    return Batch(
        embedded=torch.from_numpy(start.embeddings.look_up(_rounded(tokens).tolist())),
        positions=_rounded(positions),
        token_mask=(owners[:, None] != owners) * APART,
        pooling=pooling / pooling.sum(dim=1, keepdim=True),
        first_tokens=_rounded(first_tokens),
        last_tokens=_rounded(last_tokens),
        blanks=_rounded(blanks),
        asked=_rounded(asked).float(),
        blank_mask=(_rounded(blank_owners, _NOBODY)[:, None] != owners) * APART,
        intents=intents / intents.sum(dim=1, keepdim=True),
        words_of=pad_sequence(words_of, batch_first=True, padding_value=_NOBODY),
        blanks_of=pad_sequence(blanks_of, batch_first=True, padding_value=_NOBODY),
        spans=torch.tensor(spans, dtype=torch.long).view(-1, 4),
    )


def _choose_blanks(lesson: Lesson, schema: Schema, rng: random.Random) -> list[int]:
    if not lesson.teaches_slots:
        return []
    # A message that fits no intent may be given any, and should then fill none of its blanks.
    intent = lesson.intent or rng.choice(schema.intents)
    blanks = schema.blanks_to_fill(intent, lesson.asked)
    needed = set(lesson.slots) | (
        {schema.blanks[lesson.asked].slot} if lesson.asked is not None else set()
    )
    rng.shuffle(blanks)
    blanks.sort(key=lambda blank: schema.blanks[blank].slot not in needed)
    return blanks[: max(_MAX_BLANKS, len(needed))]


def _locate_spans(
    lesson: Lesson, words: list[Word], blanks: list[int], schema: Schema
) -> list[tuple[int, int, int]]:
    columns = {schema.blanks[blank].slot: column for column, blank in enumerate(blanks)}
    spans, end = [], 0
    for text, slot in lesson.pieces:
        start, end = end, end + len(text)
        if slot in columns:
            inside = [n for n, word in enumerate(words) if start <= word.start < end]
            if inside:
                spans.append((columns[slot], inside[0], inside[-1]))
    return spans


def _rounded(numbers: list[int], filler: int = 0) -> Tensor:
    return torch.tensor(numbers + [filler] * (-len(numbers) % _ROUNDING if numbers else _ROUNDING))
