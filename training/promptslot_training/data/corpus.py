"""Training data in memory, whatever file it came from."""

from dataclasses import dataclass, field

from promptslot.results import Slot


@dataclass(frozen=True)
class Annotation:
    """A labelled stretch of an example's text."""

    slot: Slot
    start: int
    end: int


@dataclass(frozen=True)
class Example:
    """A labelled message. A retrieval intent such as `faq/hours` is kept as `faq`."""

    text: str
    intent: str
    annotations: tuple[Annotation, ...] = ()
    place: str = field(default="", compare=False)  # "file:line", for messages


@dataclass
class Corpus:
    """Examples, and the word lists and patterns that come with them."""

    examples: list[Example] = field(default_factory=list)
    synonyms: dict[str, str] = field(default_factory=dict)  # as typed -> value, inline ones too
    lookups: dict[str, list[str]] = field(default_factory=dict)
    regexes: dict[str, list[str]] = field(default_factory=dict)
