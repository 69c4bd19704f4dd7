"""Gazetteers: lookup tables, regexes, synonyms and annotated values at parse time.

A stretch of the message that is listed for an entity gets a bonus on its score. The network still
decides, so "that's nice" is no city, and training does not depend on the size of a table.
"""

import json
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate

import regex

from promptslot.results import Slot
from promptslot.words import Word

MATCHED_BONUS = 5.0  # in log odds
LISTED_BONUS = 3.5
ANNOTATED_BONUS = 2.0
EVERY_INTENT = ""
_MAX_ENTRY_WORDS = 12
_REGEX_SECONDS = 0.05
_Place = tuple[int, int]  # first and last word


def key_of(text: str) -> str:
    """What two spellings of one entry share: case, spacing and Unicode forms are left out."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())


_key_of_word = lru_cache(maxsize=4096)(key_of)


class Gazetteers:
    def __init__(
        self,
        entries: Mapping[str, Mapping[str, float]],
        patterns: Mapping[str, Sequence[str]],
        synonyms: Mapping[str, str],
        carriers: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        """Bonuses and patterns by entity. Entries, synonyms and carriers are given by `key_of`.

        `carriers` are the words that stand around values, by intent or under EVERY_INTENT.
        """
        self._stored = {
            "entries": entries,
            "patterns": patterns,
            "synonyms": synonyms,
            "carriers": carriers,
        }
        self._carriers = {intent: frozenset(own) for intent, own in (carriers or {}).items()}
        self._entries = entries
        self._patterns = {
            entity: [regex.compile(pattern, regex.IGNORECASE) for pattern in own]
            for entity, own in patterns.items()
        }
        self._synonyms = synonyms

    @classmethod
    def from_json(cls, content: bytes) -> "Gazetteers":
        return cls(**json.loads(content))

    def to_json(self) -> bytes:
        return json.dumps(self._stored).encode()

    def value_of(self, text: str) -> str:
        return self._synonyms.get(key_of(text), text)

    def is_labelled(self, entity: str) -> bool:
        """Whether it has examples, and not just a prompt."""
        return entity in self._entries

    def unexplained(self, words: Sequence[Word], intent: str) -> list[bool]:
        """Which words could be a value, since the examples do not use them around one."""
        if not self._carriers:
            return [False] * len(words)
        common, own = self._carriers[EVERY_INTENT], self._carriers.get(intent, ())
        keys = (_key_of_word(word.text) for word in words)
        return [key[:1].isalnum() and key not in common and key not in own for key in keys]

    def bonuses(
        self, text: str, words: Sequence[Word], slots: list[Slot]
    ) -> Iterator[tuple[int, int, int, float]]:
        """The first word, last word, slot and bonus of each stretch that is listed or matched."""
        keys = [_key_of_word(word.text) for word in words] if self._entries else []
        places: dict[str, list[_Place]] = {}
        for first in range(len(keys)):
            for last, key in enumerate(accumulate(keys[first : first + _MAX_ENTRY_WORDS]), first):
                places.setdefault(key, []).append((first, last))
        for column, slot in enumerate(slots):
            entries = self._entries.get(slot.entity, {})
            listed = places.keys() & entries.keys()
            bonuses = {place: entries[key] for key in listed for place in places[key]}
            if slot.entity in self._patterns:
                bonuses |= dict.fromkeys(self._matched(text, words, slot.entity), MATCHED_BONUS)
            for (first, last), bonus in bonuses.items():
                yield first, last, column, bonus

    def _matched(self, text: str, words: Sequence[Word], entity: str) -> Iterator[_Place]:
        for pattern in self._patterns.get(entity, ()):
            firsts = {word.start: n for n, word in enumerate(words)}
            lasts = {word.end: n for n, word in enumerate(words)}
            with suppress(TimeoutError):  # a runaway pattern costs only its own bonus
                stretch = (words[0].start, words[-1].end)
                for match in pattern.finditer(text, *stretch, timeout=_REGEX_SECONDS):
                    if match[0] and match.start() in firsts and match.end() in lasts:
                        yield firsts[match.start()], lasts[match.end()]
