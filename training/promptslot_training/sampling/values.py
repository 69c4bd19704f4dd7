"""The values that each entity is known to take."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache

from promptslot.results import Slot
from promptslot.words import split_words
from promptslot_training.sampling.pools import (
    common_pools,
    pools_called,
    pools_holding,
    telling_values,
)
from promptslot_training.sampling.sample import Sample

CODE = re.compile(r"(?=.{5})(?=(?:.*\d){3}|.*@)[\w#@+-][\w.@+-]*")
_MAX_VALUE_CHARACTERS = 100
_ENOUGH_VALUES = 20
_MOST_COMMON_VALUES = 0.5  # as a share of those that are drawn


class Values:
    """Annotated values, those listed in lookup tables and synonyms, and common ones like them."""

    def __init__(
        self, samples: Iterable[Sample], listed: Mapping[str, list[str]], is_english: bool
    ) -> None:
        self._listed = listed
        self._of_entity: dict[str, list[str]] = defaultdict(list)
        self._under_intent: dict[tuple[str | None, str], list[str]] = defaultdict(list)
        for sample in samples:
            for text, slot in sample.pieces:
                if slot:
                    self._of_entity[slot.entity].append(text)
                    self._under_intent[sample.intent, slot.entity].append(text)
        self._names = [entity for entity, texts in self._of_entity.items() if _are_names(texts)]
        self._titles = [name for name in self._names if _are_long(self._of_entity[name])]
        self._codes = [entity for entity, texts in self._of_entity.items() if _are_codes(texts)]
        self._pools = cache(self._pools_of if is_english else lambda entity: ([], 0.0))

    def annotated(self, slot: Slot) -> list[str]:
        return self._of_entity[slot.entity]

    def is_name(self, slot: Slot) -> bool:
        """Whether nearly any words could be a value, as with titles, people and places."""
        return slot.entity in self._names

    def is_title(self, slot: Slot) -> bool:
        """Whether the names are whole phrases, as those of songs are and those of towns are not."""
        return slot.entity in self._titles

    def is_code(self, slot: Slot) -> bool:
        """Whether the values are ids or addresses, which say nothing of what a message wants."""
        return slot.entity in self._codes

    def common(self, entity: str) -> list[str]:
        """Common values that it is likely to take, unless its own are few and often repeated."""
        pools, chance = self._pools(entity)
        return telling_values(pools) if chance >= _MOST_COMMON_VALUES / 4 else []

    def draw(self, slot: Slot, intent: str | None, rng: random.Random) -> str:
        listed = self._listed.get(slot.entity)
        if listed and rng.random() < 0.5:
            value = rng.choice(listed)
            if len(value) <= _MAX_VALUE_CHARACTERS and split_words(value):
                return value
        pools, chance = self._pools(slot.entity)
        if pools and rng.random() < chance:
            return rng.choice(common_pools()[rng.choice(pools)])
        # Two intents may use one entity for different things, so it is shared only if it has to be.
        own = self._under_intent.get((intent, slot.entity), ())
        return rng.choice(own if rng.random() < len(own) / _ENOUGH_VALUES else self.annotated(slot))

    def draw_name(self, rng: random.Random) -> str:
        """A value of any entity whose values are names."""
        return rng.choice(self._of_entity[rng.choice(self._names)])

    def _pools_of(self, entity: str) -> tuple[list[str], float]:
        """Its common pools, and the chance to draw from them: more if its values seldom repeat."""
        texts = self._of_entity[entity]
        pools = [] if entity in self._codes else pools_holding(texts)
        if not pools and entity in self._names:
            pools = pools_called(entity, entity in self._titles)
        counts = Counter(text.lower() for text in texts)
        n_once = sum(count == 1 for count in counts.values())
        return pools, _MOST_COMMON_VALUES * n_once / max(len(texts), 1)


def _are_names(texts: list[str]) -> bool:
    distinct = {text.lower() for text in texts[:60]}
    codes = sum(bool(re.search(r"[\d@]|\w\.\w\w", text)) for text in distinct)
    return len(distinct) >= max(4, 0.7 * len(texts[:60])) and codes <= 0.2 * len(distinct)


def _are_long(texts: list[str]) -> bool:
    return sum(len(text.split()) for text in texts) >= 2.4 * len(texts)


def _are_codes(texts: list[str]) -> bool:
    return sum(bool(CODE.fullmatch(text)) for text in texts) >= 0.7 * len(texts)
