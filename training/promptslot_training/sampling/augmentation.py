"""Data augmentation: other values, other wording, other case, other punctuation."""

import random
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from promptslot.results import Slot
from promptslot.schema import Schema
from promptslot_training.sampling.language import Phrases
from promptslot_training.sampling.sample import Piece, Sample
from promptslot_training.sampling.values import Values


def swap_values(sample: Sample, values: Values, phrases: Phrases, rng: random.Random) -> Sample:
    """Replace some values with others, and now and then with two."""
    pieces: list[Piece] = []
    for piece in sample.pieces:
        slot = piece.slot
        if slot and rng.random() < 0.7:
            piece = Piece(values.draw(slot, sample.intent, rng), slot)
            if values.is_name(slot) and rng.random() < 0.15 + 0.15 * values.is_title(slot):
                other = _other_name(slot, values, phrases, rng)
                piece = Piece(splice(piece.text, other, rng), slot)
        pieces.append(piece)
        if slot and not slot.group and phrases.joiner and rng.random() < 0.02:
            joiner, other = f" {phrases.joiner} ", values.draw(slot, sample.intent, rng)
            if joiner not in f"{piece.text} {other} {rng.choice(values.annotated(slot))}":
                pieces += [Piece(joiner), Piece(other, slot)]
    return replace(sample, pieces=tuple(pieces))


def lengthen_lists(
    sample: Sample, schema: Schema, values: Values, phrases: Phrases, rng: random.Random
) -> Sample:
    """Now and then, more values where the examples have lists, and often with no commas."""
    pieces: list[Piece] = []
    for piece in sample.pieces:
        slot = piece.slot
        if slot and schema.blanks[schema.blank_of(slot)].takes_lists and rng.random() < 0.25:
            joiner = Piece(rng.choice((" ", " ", ", ", f" {phrases.joiner or '&'} ")))
            for _ in range(rng.randint(1, 3)):
                pieces += [Piece(values.draw(slot, sample.intent, rng), slot), joiner]
        pieces.append(piece)
    return replace(sample, pieces=tuple(pieces))


def negate(sample: Sample, schema: Schema, phrases: Phrases, rng: random.Random) -> Sample:
    """With one value refused. It stays labelled, since it must be found to be listed as negated."""
    places = [n for n, piece in enumerate(sample.pieces) if piece.slot]
    if not (places and phrases.refusals):
        return sample
    n, pieces = rng.choice(places), list(sample.pieces)
    text, slot = pieces[n]
    assert slot
    pieces[n - 1] = Piece(f"{pieces[n - 1].text}{rng.choice(phrases.refusals)} ")
    pieces[n] = Piece(text, schema.slot_if_negated(slot, sample.intent) or slot)
    # The values after it may now be refused too, and would keep a role that says otherwise.
    return replace(sample, pieces=tuple(pieces)) if sample.slots.count(slot) == 1 else sample


def lead_of(sample: Sample, slot: Slot) -> list[str]:
    """The last words before that slot's value."""
    pairs = pairwise(sample.pieces)
    return next(before.text.split()[-2:] for before, piece in pairs if piece.slot == slot)


def with_aside(sample: Sample, lead: list[str], value: Piece, rng: random.Random) -> Sample:
    """With one more value: after the last word of its lead if that is there, or else at the end."""
    pieces = list(sample.pieces)
    for n, (text, slot) in enumerate(pieces if lead and lead[-1].isalpha() else ()):
        if not slot and (match := re.search(rf"\b{lead[-1]}\b(?! ?$)", text)):
            pieces[n : n + 1] = Piece(f"{text[: match.end()]} "), value, Piece(text[match.end() :])
            return replace(sample, pieces=tuple(pieces))
    kept = "".join(f"{word} " for word in lead[rng.randrange(3) :])
    joint = Piece(rng.choice((", ", " ")) + kept)
    return replace(sample, pieces=(*_unended(pieces), joint, value, Piece("")))


def loosen(sample: Sample, phrases: Phrases, rng: random.Random) -> Sample:
    """Now and then, the request as it is put in a chat: turned round, terse, or padded."""
    pieces = list(sample.pieces)
    if rng.random() < 0.12:
        pieces = _turned(pieces, rng)
    if rng.random() < 0.25:
        pieces = _thinned(pieces, 0.55, rng)
    if phrases.openers and rng.random() < 0.08:
        pieces.insert(0, Piece(f"{rng.choice(phrases.openers)} "))
    if phrases.closers and rng.random() < 0.12:
        pieces = [
            *_unended(pieces),
            Piece(rng.choice((" ", " ", ", ")) + rng.choice(phrases.closers)),
        ]
    loose = replace(sample, pieces=tuple(pieces))
    return sample if loose.is_bare and len(loose.slots) < 2 else loose


def drop_words(sample: Sample, rng: random.Random) -> Sample:
    """Word dropout, outside the values."""
    return replace(sample, pieces=tuple(_thinned(sample.pieces, 0.88, rng)))


def retype(sample: Sample, rng: random.Random) -> Sample:
    """The same words as someone else would type them."""
    pieces = list(sample.pieces)
    if rng.random() < 0.3:
        pieces = [*_unended(pieces), Piece(rng.choice(("", "", "", "?", ".", "!", " 🙂")))]
    for n, (before, (text, slot)) in enumerate(pairwise(pieces), start=1):
        if before.slot and before.text.isdecimal() and re.match(r" [^\W\d]+( |$)", text):
            pieces[n] = Piece(text[rng.random() < 0.08 :], slot)  # "6people"
    chance = rng.random()
    if chance < 0.3:
        pieces = [Piece(text.lower(), slot) for text, slot in pieces]
    elif chance < 0.32:
        pieces = [Piece(text.upper(), slot) for text, slot in pieces]
    elif chance < 0.4:
        pieces = [Piece(_capitalise(text) if slot else text, slot) for text, slot in pieces]
    return replace(sample, pieces=tuple(pieces))


def _unended(pieces: list[Piece]) -> list[Piece]:
    *others, last = pieces
    unended = [*others, Piece(last.text.rstrip(" \n.?!"))]
    return unended if not last.slot and any(text.strip() for text, _ in unended) else pieces


def _turned(pieces: list[Piece], rng: random.Random) -> list[Piece]:
    """With what follows one of the values put first: "in Oslo, a table for two"."""
    values = [n for n, piece in enumerate(pieces) if piece.slot]
    cuts = [n + 1 for n in values[:-1] if pieces[n + 1].text.startswith(" ")]
    if not cuts:
        return pieces
    cut = rng.choice(cuts)
    first, *tail = _unended(pieces[cut:])
    return [Piece(first.text.lstrip()), *tail, Piece(rng.choice((", ", " "))), *pieces[:cut]]


def _thinned(pieces: Sequence[Piece], kept: float, rng: random.Random) -> list[Piece]:
    """With only this share of the words around the values."""

    def thin(text: str) -> str:
        return re.sub(
            r"(?:^|(?<=\s))\w[\w'’]* ", lambda word: word[0] * (rng.random() < kept), text
        )

    return [piece if piece.slot else Piece(thin(piece.text)) for piece in pieces]


def _capitalise(text: str) -> str:
    return " ".join(word[:1].upper() + word[1:] for word in text.split(" "))


def _other_name(slot: Slot, values: Values, phrases: Phrases, rng: random.Random) -> str:
    """A title may hold any words at all; a town keeps to the words of towns."""
    if not values.is_title(slot):
        return rng.choice(values.annotated(slot))
    if phrases.off_topic and rng.random() < 0.5:
        return " ".join(rng.choice(phrases.off_topic).split()[-3:])
    return values.draw_name(rng)


def splice(name: str, other: str, rng: random.Random) -> str:
    """A name that no example holds: the start of one and the end of another."""
    head, tail = name.split(), other.split()
    return " ".join(head[: rng.randrange(len(head) + 1)] + tail[rng.randrange(len(tail)) :])
