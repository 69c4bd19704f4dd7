"""What `check` finds, and how much each kind of finding matters."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from promptslot_training.data.reading import Problem


class Cause(Enum):
    """From the most harmful to the least. A value is a heading; a name is kept in users' files."""

    REFUSED = "Training would stop"
    SKIPPED = "Data that is skipped or misread"
    MARKUP = "Broken markup"
    CONFLICT = "Conflicts"
    UNLABELLED = "Values that look unlabelled"
    INTENT = "Examples that may be under the wrong intent"
    OVERLAP = "Intents that overlap"
    PROMPT = "Stray prompts"
    RARE = "Too few examples"


@dataclass(frozen=True)
class Finding:
    cause: Cause
    place: str
    message: str
    subject: str  # what it is about, in words that stay the same when lines move
    is_likely: bool = True
    rank: int = 0  # within its cause, the lowest does most harm

    @classmethod
    def of(cls, problem: Problem) -> "Finding":
        place, _, message = problem.text.partition(": ")
        if problem.fatal:
            return cls.refusal(place, message)
        return cls(Cause.SKIPPED, place, message, f"{Path(split_place(place)[0]).name}: {message}")

    @classmethod
    def refusal(cls, place: str, message: str) -> "Finding":
        return cls(Cause.REFUSED, place, message, f"{place}: {message}")

    @property
    def is_error(self) -> bool:
        return self.cause is Cause.REFUSED

    @property
    def level(self) -> str:
        return "error" if self.is_error else "warning" if self.is_likely else "note"

    @property
    def key(self) -> str:
        """One line. Findings that share it are counted, shown and accepted as one."""
        return f"{self.cause.name.lower()}: {printable(' '.join(self.subject.split()))}"

    def order(self) -> tuple[int, bool, int, tuple[str, int]]:
        return _HARM[self.cause], not self.is_likely, self.rank, split_place(self.place)


Findings = Iterator[Finding]
_HARM = {cause: n for n, cause in enumerate(Cause)}


def split_place(place: str) -> tuple[str, int]:
    file, _, line = place.rpartition(":")
    return (file, int(line)) if file and line.isdecimal() else (place, 0)


def printable(text: str) -> str:
    return text if text.isprintable() else ascii(text)[1:-1]


def counted(n: int, thing: str) -> str:
    return f"{n:,} {thing}{'s' * (n != 1)}"
