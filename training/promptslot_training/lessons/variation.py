"""Varied copies of an example: other values, other case, other punctuation."""

import random
from dataclasses import replace

from promptslot_training.lessons.language import Phrases
from promptslot_training.lessons.lesson import Lesson, Piece
from promptslot_training.lessons.values import Values


def swap_values(lesson: Lesson, values: Values, phrases: Phrases, rng: random.Random) -> Lesson:
    """Replace some values with others, and now and then with two."""
    pieces: list[Piece] = []
    for piece in lesson.pieces:
        slot = piece.slot
        if slot and rng.random() < 0.7:
            piece = Piece(values.draw(slot, lesson.intent, rng), slot)
            if values.is_name(slot) and rng.random() < 0.2:
                piece = Piece(_splice(piece.text, values.draw_name(rng), rng), slot)
        pieces.append(piece)
        if slot and not slot.group and phrases.joiner and rng.random() < 0.02:
            joiner, other = f" {phrases.joiner} ", values.draw(slot, lesson.intent, rng)
            if joiner not in f"{piece.text} {other} {rng.choice(values.annotated(slot))}":
                pieces += [Piece(joiner), Piece(other, slot)]
    return replace(lesson, pieces=tuple(pieces))


def retype(lesson: Lesson, rng: random.Random) -> Lesson:
    """The same words as someone else would type them."""
    pieces = list(lesson.pieces)
    if rng.random() < 0.3:
        ending = pieces.pop().text.rstrip(" \n.?!") if pieces[-1].slot is None else ""
        pieces.append(Piece(ending + rng.choice(("", "", "", "?", ".", "!", " 🙂"))))
    chance = rng.random()
    if chance < 0.3:
        pieces = [Piece(text.lower(), slot) for text, slot in pieces]
    elif chance < 0.32:
        pieces = [Piece(text.upper(), slot) for text, slot in pieces]
    elif chance < 0.4:
        pieces = [Piece(_capitalise(text) if slot else text, slot) for text, slot in pieces]
    return replace(lesson, pieces=tuple(pieces))


def _capitalise(text: str) -> str:
    return " ".join(word[:1].upper() + word[1:] for word in text.split(" "))


def _splice(name: str, other: str, rng: random.Random) -> str:
    """A name that no example holds: the start of one and the end of another."""
    head, tail = name.split(), other.split()
    return " ".join(head[: rng.randrange(len(head) + 1)] + tail[rng.randrange(len(tail)) :])
