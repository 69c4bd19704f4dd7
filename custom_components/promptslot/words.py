"""Words and their parts, the units that a span is made of."""

from collections.abc import Sequence
from typing import NamedTuple

import regex

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_LETTERS = rf"[[\p{{L}}\p{{N}}\p{{M}}]--[{_UNSPACED}]]+"
_WORD = regex.compile(
    rf"""
    [a-z0-9][a-z0-9_.+\-]{{0,63}} @ [a-z0-9\-]+ (?:\.[a-z0-9\-]+)+ \b    # an email address
    | (?:https?://|www\.) [a-z0-9_.~:/?\#@%&=+\-]* [a-z0-9/] (?!\w)    # a link
    | (?<=\w)['’]s\b                     # a possessive, so that a name can end before it
    | {_LETTERS} (?: (?: (?<=\d)[.,:](?=\d) | (?<=\w\w)['’](?=\w{{1,2}}\b)(?!s\b)
                       | (?<=\b\w)['’](?!s\b) ) {_LETTERS} )*    # 4.5, 7:30, don't, O'Hare
    | (?![\s\p{{Cc}}\p{{Cf}}])\X         # punctuation, an emoji, or one of the unspaced
    """,
    regex.VERBOSE | regex.VERSION1 | regex.IGNORECASE,
)
_HALVES = regex.compile(
    r"""(?|
      (\d[\d.,:]*) (\p{L}+)                   # 7kg
    | (x|\p{L}{3,}) (\d[\d.,:]*)              # x2, room12
    | ((?:[cdjlmnst]|qu)['’]) (\p{L}+)        # an elision
    | (\w\w+) (['’](?!t|ll|re|ve|d$|m$)\w+)   # an ending, as in Ankara'ya, but no contraction
    )""",
    regex.VERBOSE | regex.IGNORECASE,
)


class Word(NamedTuple):
    text: str
    start: int
    end: int


def split_words(text: str) -> list[Word]:
    return [Word(match[0], *match.span()) for match in _WORD.finditer(text)]


def split_parts(words: Sequence[Word]) -> list[Word]:
    """The words, with those in two that a value may be one half of: "7kg", "l'eau"."""
    parts = []
    for word in words:
        text, start, end = word
        halves = not text.isalpha() and len(text) == end - start and _HALVES.fullmatch(text)
        if halves:
            cut = start + len(halves[1])
            parts += [Word(halves[1], start, cut), Word(halves[2], cut, end)]
        else:
            parts.append(word)
    return parts
