"""The language of a corpus, and the stock phrases that go with it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import resources

import yaml

from promptslot_training.lessons.lesson import Lesson

_COMMON_WORDS = {
    "en": "the to for of and my is it you what with this that please can how at from i need want"
    " on in me some are there show find get have would like",
    "de": "der die das ich und ist ein eine einen nicht mit für bitte wie mein meine zu möchte in",
    "es": "el la los las un una para por que quiero mi con es en y de del cómo qué me",
    "fr": "le la les un une je pour est et de du des mon ma vous avec veux à en que me",
}


@dataclass(frozen=True)
class Phrases:
    joiner: str = ""
    answers: Sequence[str] = ()
    non_answers: Sequence[str] = ()
    off_topic: Sequence[str] = ()

    @classmethod
    def of(cls, language: str) -> "Phrases":
        text = resources.files(__package__).joinpath("phrases.yml").read_bytes()
        by_language = yaml.load(text, Loader=yaml.CBaseLoader)
        return cls(**by_language.get(language[:2].lower(), by_language["other"]))


def guess_language(lessons: Sequence[Lesson]) -> str:
    """The language whose common words make up a fair share of the text around the values."""
    words = Counter(
        word.strip(".,?!")
        for lesson in lessons
        for text, slot in lesson.pieces
        if slot is None
        for word in text.lower().split()
    )
    counts = {
        language: sum(words[word] for word in common.split())
        for language, common in _COMMON_WORDS.items()
    }
    best = max(counts, key=counts.__getitem__)
    if counts[best] >= 0.15 * words.total():
        return best
    too_little_to_tell = words.total() < 50 and all(map(str.isascii, words))
    return "en" if too_little_to_tell else "other"
