"""What is gathered while data files are read: a corpus, and the problems met on the way."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from promptslot.errors import DataError
from promptslot_training.data.corpus import Corpus, Example
from promptslot_training.data.markup import Label

_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Problem:
    """A fault in the data. Rasa refuses to train with a fatal one and passes over the others."""

    text: str  # starts with the file and line
    fatal: bool = False


@dataclass
class Reading:
    """Collects what the readers of each format find."""

    examples: dict[Example, None] = field(default_factory=dict)  # in order, without repeats
    synonyms: dict[str, str] = field(default_factory=dict)
    inline_synonyms: dict[str, str] = field(default_factory=dict)
    lookups: dict[str, list[str]] = field(default_factory=dict)
    regexes: dict[str, list[str]] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def corpus(self) -> Corpus:
        # As in Rasa's EntitySynonymMapper, a value in an example beats one in a synonym block.
        synonyms = self.synonyms | self.inline_synonyms
        return Corpus(list(self.examples), synonyms, self.lookups, self.regexes)

    def add_example(self, place: str, intent: str, text: str, labels: list[Label]) -> None:
        if intent.count("/") > 1:
            raise DataError(f"the intent {intent!r} has more than one '/'")
        names = [annotation.slot.name + (value or "") for annotation, value in labels]
        if _HALF_CHARACTER.search("".join([intent, text, *names])):
            raise DataError("a \\u escape gives half of a character; type the character itself")
        intent = intent.partition("/")[0].strip()
        if not intent or not text:
            self.warn(place, f"an example with no {'text' if intent else 'intent'} is skipped")
            return
        annotations = tuple(annotation for annotation, _ in labels)
        self.examples.setdefault(Example(text, intent, annotations, place))
        for annotation, value in labels:
            typed = text[annotation.start : annotation.end]
            if value not in (None, typed):
                self.add_synonym(place, typed, str(value), inline=True)

    def add_synonym(self, place: str, typed: str, value: str, inline: bool = False) -> None:
        earlier = self.inline_synonyms.get(typed, self.synonyms.get(typed, value))
        if earlier != value:
            self.warn(place, f"{typed!r} is a synonym of {value!r} here, of {earlier!r} earlier")
        (self.inline_synonyms if inline else self.synonyms)[typed] = value

    def add_regex(self, name: str, pattern: str) -> None:
        try:
            with warnings.catch_warnings():  # of what a later Python may read otherwise
                warnings.simplefilter("ignore")
                re.compile(pattern)
        except (re.error, ValueError, RecursionError, OverflowError) as error:
            raise DataError(f"the regex {name!r} is not valid: {error}") from error
        self.regexes.setdefault(name, []).append(pattern)

    def warn(self, place: str, message: str) -> None:
        self.problems.append(Problem(f"{place}: {message}"))

    @contextmanager
    def noting_errors(self, place: str = "") -> Iterator[None]:
        """Note a DataError and go on after the block. Give `place` if the error will lack one."""
        try:
            yield
        except DataError as error:
            self.problems.append(Problem(f"{place}: {error}" if place else str(error), fatal=True))
