"""A training sample: an example, or something made from one, in a form that is easy to augment."""

from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from promptslot.negated import find_negated
from promptslot.results import Slot
from promptslot.words import split_parts, split_words
from promptslot_training.data.corpus import Example


class Piece(NamedTuple):
    """A stretch of a message: a slot's value, or the words around values."""

    text: str
    slot: Slot | None = None


@dataclass(frozen=True)
class Sample:
    pieces: tuple[Piece, ...]
    intent: str | None  # None: no intent fits, so none should be confident
    asked: int | None = None  # the blank whose question a form has just put
    has_slot_labels: bool = True
    unsure: tuple[str, ...] = ()  # entities whose label may be missing here

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)

    @property
    def slots(self) -> list[Slot]:
        return [piece.slot for piece in self.pieces if piece.slot]

    @property
    def is_bare(self) -> bool:
        """Whether it is values and no more."""
        around = "".join(piece.text for piece in self.pieces if not piece.slot)
        return bool(self.slots) and not any(map(str.isalnum, around))

    def negations(self) -> list[bool]:
        """For each of `slots`, whether the text refuses its value."""
        ends = accumulate(len(piece.text) for piece in self.pieces)
        pairs = zip(self.pieces, ends, strict=True)
        return find_negated(
            self.text, [(end - len(text), end) for (text, slot), end in pairs if slot]
        )

    @classmethod
    def from_example(cls, example: Example) -> "Sample":
        """Labels grow to whole words or parts; of two that then overlap, the first is kept."""
        words, pieces, done = split_parts(split_words(example.text)), [], 0
        for label in sorted(example.annotations, key=lambda label: (label.start, -label.end)):
            covered = [word for word in words if word.start < label.end and label.start < word.end]
            if covered and covered[0].start >= done:
                start, end = covered[0].start, covered[-1].end
                pieces += [
                    Piece(example.text[done:start]),
                    Piece(example.text[start:end], label.slot),
                ]
                done = end
        return cls((*pieces, Piece(example.text[done:])), example.intent)
