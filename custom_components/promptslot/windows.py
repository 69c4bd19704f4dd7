"""Cutting a message that is longer than the network's window into parts that it can read."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from promptslot.tokenizer import MAX_QUESTION_TOKENS
from promptslot.words import Word

MAX_WINDOW_WORDS = 120
_MAX_SENTENCES = 400  # each costs a pass; more are read as running text
_SENTENCE_ENDS = frozenset(".?!。？！")


class Window(NamedTuple):
    """Words to read together, and the stretch of the text in which their spans may start."""

    words: Sequence[Word]
    start: int
    end: int


def cut_windows(
    text: str, words: Sequence[Word], sizes: Sequence[int], n_words: int, n_positions: int
) -> list[Window]:
    """The whole message if it fits; else its sentences, with long ones in overlapping parts.

    `sizes` counts the tokens of each word.
    """
    room = n_positions - MAX_QUESTION_TOKENS - 3
    if len(words) <= n_words and sum(sizes) <= room:
        return [Window(words, 0, len(text))]
    windows = []
    sentences = list(_sentences(text, words))
    for first, stop in sentences if len(sentences) <= _MAX_SENTENCES else [(0, len(words))]:
        start = words[first].start
        while True:
            last, used = first, 0
            while last < stop and last - first < n_words and used + sizes[last] <= room:
                last, used = last + 1, used + sizes[last]
            if last == stop:
                windows.append(Window(words[first:last], start, words[last - 1].end))
                break
            # Windows overlap by half. Each answers for its middle, where it sees both sides.
            quarter = (last - first) // 4
            end = words[last - quarter].start
            windows.append(Window(words[first:last], start, end))
            first, start = last - 2 * quarter, end
    return windows


def _sentences(text: str, words: Sequence[Word]) -> Iterator[tuple[int, int]]:
    first = 0
    for n in range(1, len(words)):
        word, gap = words[n - 1], text[words[n - 1].end : words[n].start]
        before = words[n - 2].text if n > 1 else ""
        abbreviation = word.text == "." and (
            len(before) < 2 or (len(before) < 5 and before.istitle())
        )
        ended = word.text in _SENTENCE_ENDS and (gap or not word.text.isascii())
        if "\n\n" in gap or (ended and not abbreviation):
            yield first, n
            first = n
    yield first, len(words)
