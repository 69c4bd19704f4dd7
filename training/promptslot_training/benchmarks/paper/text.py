"""Snips as plain text: a message, a prompt, and the answer in the prompt's blank."""

import random
import re
from collections.abc import Iterable
from dataclasses import dataclass

from promptslot.errors import DataError
from promptslot.prompts import BLANK, Prompts
from promptslot_training.data.corpus import Annotation, Example


@dataclass(frozen=True)
class Line:
    """One slot of one message. A space lies between `before` and the answer."""

    example: Example
    label: Annotation
    before: str
    after: str

    @property
    def answer(self) -> str:
        return " ".join(self.example.text[self.label.start : self.label.end].split())

    @property
    def text(self) -> str:
        return f"{self.before} {self.answer}{self.after}"


def split(
    examples: Iterable[Example], n_train: int, n_held_out: int, seed: int
) -> tuple[list[Example], list[Example]]:
    """Training and held-out sentences, so many an intent, with no wording in both."""
    distinct = {tuple(re.findall(r"\w+", one.text.lower())): one for one in examples}
    by_intent: dict[str, list[Example]] = {}
    for example in distinct.values():
        by_intent.setdefault(example.intent, []).append(example)
    rng, train, held_out = random.Random(seed), [], []
    for intent, own in by_intent.items():
        if len(own) <= n_held_out:
            raise DataError(
                f"{intent} has {len(own):,} sentences, so holding out {n_held_out:,} leaves none"
            )
        rng.shuffle(own)
        held_out += own[:n_held_out]
        train += own[n_held_out:][:n_train]
    return train, held_out


def lines_of(examples: Iterable[Example], prompts: Prompts, style: str) -> list[Line]:
    """A line for each slot that a message fills. A repeated slot's answer is its first value."""
    lines = []
    for example in examples:
        message = " ".join(example.text.split())
        message += "" if message.endswith((".", "?", "!")) else "."
        for name in dict.fromkeys(label.slot.name for label in example.annotations):
            label = next(own for own in example.annotations if own.slot.name == name)
            if (example.intent, name) not in prompts:
                raise DataError(f"Snips has no slot '{name}' in {example.intent}")
            before, after = prompts[example.intent, name].sentence(style).split(BLANK)
            lines.append(Line(example, label, f"{message} {before}".rstrip(), f"{after}."))
    return lines
