"""The places in a message at which one request may end and another begin."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from promptslot.words import Word

# The log odds of a cut, by what stands there.
ADVERB, MARKED_CONJUNCTION, CONJUNCTION, MARK, GAP = 5.6, 3.4, 0.6, 0.0, -4.0
_BY_EDGES, _LEAST_EDGES = 1.3, 0.5
_MOST_EDGE_WORDS = 2_000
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
            has_both = {MARK, CONJUNCTION} <= {*between}  # "..., and"
            yield Cut(last + 1, first, max(*between, MARKED_CONJUNCTION * has_both))


class Edges(NamedTuple):
    """For words of a bot's examples, the log of how much likelier they are to begin or end one."""

    opening: Mapping[str, float]
    closing: Mapping[str, float]

    @classmethod
    def of(cls, sentences: Sequence[Sequence[Word]]) -> "Edges":
        plain = [[w.text.lower() for w in words if w.text[0].isalnum()] for words in sentences]
        plain = [words for words in plain if len(words) > 1]
        counts = Counter(word for words in plain for word in words)
        usual = len(plain) / max(counts.total(), 1)

        def lifts(place: int) -> dict[str, float]:
            there = Counter(words[place] for words in plain)
            return {
                word: round(math.log((there[word] / usual + 2) / (n + 2)), 1)
                for word, n in counts.most_common(_MOST_EDGE_WORDS)
            }

        return cls(lifts(0), lifts(-1))

    def gaps(self, words: Sequence[Word]) -> list[Cut]:
        """The likely cuts between two words, where no connective stands. The likeliest is first."""
        lower, cuts = [word.text.lower() for word in words], []
        for n in range(2, len(words) - 1):
            lift = self.closing.get(lower[n - 1], 0) + self.opening.get(lower[n], 0)
            if lift > _LEAST_EDGES and not _ODDS.keys() & lower[n - 1 : n + 1]:
                cuts.append(Cut(n, n, GAP + _BY_EDGES * lift))
        return sorted(cuts, key=lambda cut: -cut.log_odds)
