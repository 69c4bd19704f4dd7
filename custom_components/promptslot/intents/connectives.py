"""The places in a message at which one request may end and another begin."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from promptslot.words import Word

# The log odds of a cut, by what stands there.
ADVERB, CONJUNCTION, MARK, GAP = 3.4, 0.4, 0.0, -0.3
_CONJUNCTIONS = "and & + oh und y et e en ve"
_ADVERBS = """also then plus additionally afterwards btw lastly finally secondly dann danach
    außerdem luego después también puis ensuite aussi poi inoltre depois daarna sonra ayrıca"""
_PHRASES = ("after that", "by the way", "as well as", "one more thing", "in addition")
_ODDS = {
    **dict.fromkeys([*",.?!;/。，？！；", "but"], MARK),
    **dict.fromkeys(_CONJUNCTIONS.split(), CONJUNCTION),
    **dict.fromkeys(_ADVERBS.split(), ADVERB),
}


class Cut(NamedTuple):
    stop: int  # the word after the request that ends here
    first: int  # the first word of the next
    log_odds: float


def marked_cuts(words: Sequence[Word]) -> Iterator[Cut]:
    """Each run of connectives and punctuation that has words on both sides."""
    lower = [word.text.lower() for word in words]
    odds = [_ODDS.get(word) for word in lower]
    text = " ".join(lower)
    for phrase in (phrase.split() for phrase in _PHRASES if phrase in text):
        for n in range(len(lower)):
            if lower[n : n + len(phrase)] == phrase:
                odds[n : n + len(phrase)] = [ADVERB] * len(phrase)
    for last, first in pairwise(n for n, own in enumerate(odds) if own is None):
        between = [own for own in odds[last + 1 : first] if own is not None]
        is_in_a_word = words[first].start - words[last].end == 1 and lower[last + 1] in "./"
        if between and not is_in_a_word:
            yield Cut(last + 1, first, max(between))
