"""The language of a corpus, and the stock phrases that go with it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import resources

import regex
import yaml

from promptslot_training.sampling.sample import Sample

# Words that Dutch, Danish or Polish share, such as "in", "for" and "to", are left out.
_ENGLISH_WORDS = """about add an and any are as be book by call can cancel change check could did
    does don't find from get give go has have hello help how i'd i'm it it's know like look make
    many much my name need new next not now number off one open order out please put send set
    should show some tell thank thanks that the there they this time today turn up want what what's
    when where which who why with would yes you your"""
_COMMON_WORDS = {
    "de": "der die das ich und ist ein eine einen nicht mit für bitte wie mein meine zu möchte auf",
    "es": "el la los las un una para por que quiero mi con es en y de del cómo qué",
    "fr": "le la les un une je pour est et de du des mon ma vous avec veux à en que",
}
_OTHER_SCRIPT = regex.compile(r"[\p{L}--[\p{Latin}\p{Common}]]", regex.VERSION1)
# Rare in English words of four letters or more, and common in other languages' words.
_UNLIKE_ENGLISH = regex.compile(
    r"[^a-z]|ij|aa|ii|uu|kk|[cs]z|sch(?!ed|ool)|(?:[aiouj]|[^eh]en|ung)$"
)


@dataclass(frozen=True)
class Phrases:
    joiner: str = ""
    openers: Sequence[str] = ()
    closers: Sequence[str] = ()
    refusals: Sequence[str] = ()
    answers: Sequence[str] = ()
    non_answers: Sequence[str] = ()
    off_topic: Sequence[str] = ()

    @classmethod
    def of(cls, language: str) -> "Phrases":
        text = resources.files(__package__).joinpath("phrases.yml").read_bytes()
        by_language = yaml.load(text, Loader=yaml.CBaseLoader)
        return cls(**by_language.get(language[:2].lower(), by_language["other"]))


def guess_language(samples: Sequence[Sample]) -> str:
    """From the text around the values: by its script, its common words, or else its spelling."""
    texts = [
        " ".join(text for text, slot in sample.pieces if not slot).lower() for sample in samples
    ]
    if sum(bool(_OTHER_SCRIPT.search(text)) for text in texts) >= 0.1 * len(texts):
        return "other"
    words = Counter(word.strip(".,?!") for text in texts for word in text.split())

    def share(common: str) -> float:
        return sum(words[word] for word in common.split()) / max(words.total(), 1)

    shares = {language: share(common) for language, common in _COMMON_WORDS.items()}
    best = max(shares, key=shares.__getitem__)
    if share(_ENGLISH_WORDS) >= max(0.08, shares[best]):
        return "en"
    if shares[best] >= 0.15:
        return best
    longer = [word for word in words if len(word) > 3 and word.isalpha()]
    n_unlike = sum(bool(_UNLIKE_ENGLISH.search(word)) for word in longer)
    return "other" if n_unlike > 0.2 * len(longer) else "en"
