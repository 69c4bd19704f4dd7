"""Words, the units that a span is made of."""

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


class Word(NamedTuple):
    text: str
    start: int
    end: int


def split_words(text: str) -> list[Word]:
    return [Word(match[0], *match.span()) for match in _WORD.finditer(text)]
