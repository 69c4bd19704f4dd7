"""Reading a message as it was meant: with typos mended, and without the emoji that decorate it."""

import functools
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence

import regex
from tokenizers import Tokenizer

from promptslot.words import Word

_SHORTEST = 3  # anything shorter is one slip away from too many words
_LONGEST = 30
_MOST_MENDED = 40  # unknown words in one message, since each costs a search
_COMMON_RANK = 16_000  # in the encoder's vocabulary, which is roughly in order of frequency
_ENDINGS = ("s", "ed", "ing")
_EMOJI = regex.compile(r"[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]")
# A gesture means something else than its name, and opposite ones have like names.
_GESTURES = {
    "👍": "yes",
    "✅": "yes",
    "👌": "ok",
    "👎": "no",
    "❌": "no",
    "🙏": "thanks",
    "👋": "hi",
}
_CONTRACTION = regex.compile(r"(do|does|did|is|are|was|were|ca|wo|[cw]ould|should|have|has)nt")


def is_emoji(word: str) -> bool:
    return not word.isascii() and bool(_EMOJI.match(word))


class SpellChecker:
    """Mends one slip in an unknown word: a letter missing, added, changed or swapped, or a space.

    `own` counts the words of the bot's data, which are always the likelier reading. The encoder's
    vocabulary says which other words exist; only in English is it full enough to correct towards.
    """

    def __init__(self, own: Mapping[str, int], subwords: Tokenizer, is_english: bool) -> None:
        self._own, self._is_english = own, is_english
        mark = subwords.encode("a a", add_special_tokens=False).tokens[-1][:-1]  # for a space
        self._rank: Callable[[str], int | None] = lambda word: subwords.token_to_id(mark + word)
        letters = {letter for word in own for letter in word if letter.isalpha() or letter == "'"}
        self._letters = sorted(letters | set("abcdefghijklmnopqrstuvwxyz"))[:80]
        self._corrected = functools.lru_cache(maxsize=20_000)(self._correct)

    def without_emoji(self, words: Sequence[Word]) -> list[Word]:
        """Those stay that are values in the bot's data, or all that the message says."""
        kept = [word for word in words if not is_emoji(word.text) or word.text in self._own]
        return kept if any(word.text[0].isalnum() for word in kept) else list(words)

    def mended(self, words: Sequence[Word]) -> list[Word]:
        """The same words at the same offsets, some with another text."""
        mended, n_left = list(words), _MOST_MENDED
        for n, word in enumerate(words):
            lower = word.text.lower()
            if n_left and lower.isalpha() and lower not in self._own and self._rank(lower) is None:
                n_left -= 1
                if (meant := self._corrected(lower)) != lower:
                    mended[n] = word._replace(text=meant)
        return mended

    def surely_mended(self, words: Sequence[Word], mended: Sequence[Word]) -> list[Word]:
        """Only the corrections that are unlikely to spoil a name, for finding values."""
        return [
            meant
            if meant is not typed
            and len(typed.text) > 4
            and (typed.text.islower() or not n)
            and all(self._own.get(part, 0) > 1 for part in meant.text.split())
            else typed
            for n, (typed, meant) in enumerate(zip(words, mended, strict=True))
        ]

    def _correct(self, word: str) -> str:
        if not _SHORTEST <= len(word) <= _LONGEST:
            return word
        if self._is_english and _CONTRACTION.fullmatch(word):
            return f"{word[:-1]}'t"
        if self._is_english and any(self._is_stem(word.removesuffix(end)) for end in _ENDINGS):
            return word
        return max(self._readings(word), default=(0, word))[1]

    def _is_stem(self, stem: str) -> bool:
        return len(stem) > _SHORTEST and self._prior(stem) > 0

    def _readings(self, word: str) -> Iterator[tuple[float, str]]:
        for cost, edited in self._edits(word):
            if prior := self._prior(edited):
                yield prior - cost, edited
        for n in range(1, len(word)):
            parts = word[:n], word[n:]
            if all(self._prior(part) and (len(part) > 2 or part in self._own) for part in parts):
                yield min(map(self._prior, parts)) - 1.5, " ".join(parts)

    def _prior(self, word: str) -> float:
        if count := self._own.get(word):
            return 5 - 2 / (1 + count)
        rank = self._is_english and self._rank(word)
        return 2 - rank / _COMMON_RANK if rank and rank < _COMMON_RANK else 0

    def _edits(self, word: str) -> Iterator[tuple[float, str]]:
        """Each word that is one slip away, with how unlikely that slip is."""
        for n in range(len(word) + 1):
            head, tail, at_start = word[:n], word[n:], 0.5 * (n == 0)
            if tail:
                yield (0 if head.endswith(tail[0]) else 1 + at_start), head + tail[1:]
            if len(tail) > 1:
                yield 0, head + tail[1] + tail[0] + tail[2:]
            for letter in self._letters:
                yield 0.5 + at_start, head + letter + tail
                if tail:
                    yield 1 + at_start, head + letter + tail[1:]


def text_of(words: Sequence[Word]) -> str:
    """What the encoder reads. It knows an emoji only by its name."""
    parts = []
    for n, (text, start, _) in enumerate(words):
        if is_emoji(text):
            text = f" {_GESTURES.get(text[0]) or unicodedata.name(text[0], '').lower()} "
        parts.append(f" {text}" if n and words[n - 1].end < start else text)
    return "".join(parts).replace("’", "'").encode(errors="replace").decode().strip()
