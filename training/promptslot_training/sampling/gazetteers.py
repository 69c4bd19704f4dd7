"""Tying a project's lookup tables, regexes and synonyms to its entities."""

import logging
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

import regex

from promptslot.errors import DataError
from promptslot.gazetteers import ANNOTATED_BONUS, EVERY_INTENT, LISTED_BONUS, Gazetteers, key_of
from promptslot.words import split_parts, split_words
from promptslot_training.data.corpus import Corpus
from promptslot_training.sampling.sample import Sample
from promptslot_training.sampling.values import Values

logger = logging.getLogger(__name__)


def build_gazetteers(
    corpus: Corpus, samples: Sequence[Sample], is_english: bool
) -> tuple[dict[str, list[str]], Gazetteers]:
    """The listed values of each entity, for augmentation, and the gazetteers for parsing."""
    annotated: dict[str, set[str]] = defaultdict(set)
    for sample in samples:
        for text, slot in sample.pieces:
            if slot:
                annotated[slot.entity].add(text)

    values: dict[str, list[str]] = defaultdict(list)
    for name, entries in corpus.lookups.items():
        for entity in _entities_for(f"lookup table '{name}'", name, _among(entries), annotated):
            values[entity] += entries
    patterns: dict[str, list[str]] = defaultdict(list)
    for name, own in corpus.regexes.items():
        for entity in _entities_for(f"regex '{name}'", name, _matching(name, own), annotated):
            patterns[entity] += own

    families = defaultdict(list)
    for typed, value in corpus.synonyms.items():
        families[value].append(typed)
    entities_of = defaultdict(set)
    for entity, texts in (*annotated.items(), *(values.items() if families else ())):
        for text in texts:
            entities_of[key_of(text)].add(entity)
    for value, spellings in families.items():
        # The value itself may be a code that nobody types, so it only leads to the entity.
        for entity in set().union(*(entities_of[key_of(text)] for text in (value, *spellings))):
            values[entity] += spellings

    values = {entity: sorted(texts) for entity, texts in sorted(values.items())}
    keys = {
        entity: dict.fromkeys(map(key_of, sorted(texts)), ANNOTATED_BONUS)
        | dict.fromkeys(map(key_of, values.get(entity, ())), LISTED_BONUS)
        for entity, texts in annotated.items()
    }
    synonyms = {key_of(typed): value for typed, value in corpus.synonyms.items()}
    carriers, known = _carriers(samples, keys), Values(samples, {}, is_english)
    for entity in keys:
        common = dict.fromkeys(map(key_of, known.common(entity)), ANNOTATED_BONUS)
        keys[entity] = common | keys[entity]
    return values, Gazetteers(keys, patterns, synonyms, carriers)


def _carriers(
    samples: Sequence[Sample], entries: Mapping[str, Mapping[str, float]]
) -> dict[str, list[str]] | None:
    """The words around values. One that is also a value counts only in the intent that has it."""
    if not entries:
        return None
    values = {key for own in entries.values() for key in own}
    carriers: dict[str, set[str]] = defaultdict(set, {EVERY_INTENT: set()})
    for sample in samples:
        if not sample.unsure:
            around = " ".join(text for text, slot in sample.pieces if not slot)
            for key in (key_of(word.text) for word in split_parts(split_words(around))):
                carriers[str(sample.intent) if key in values else EVERY_INTENT].add(key)
    return {intent: sorted(own) for intent, own in carriers.items()}


def _entities_for(
    title: str, name: str, covers: Callable[[str], bool], annotated: dict[str, set[str]]
) -> list[str]:
    """The entity of that name or, as Rasa allows any name, those that it mostly covers."""
    if name in annotated:
        return [name]
    entities = [e for e, texts in annotated.items() if 2 * sum(map(covers, texts)) >= len(texts)]
    if not entities:
        logger.info("The %s fits no annotated entity, so promptslot does not use it.", title)
    return entities


def _among(entries: list[str]) -> Callable[[str], bool]:
    keys = set(map(key_of, entries))
    return lambda text: key_of(text) in keys


def _matching(name: str, patterns: list[str]) -> Callable[[str], bool]:
    try:
        compiled = [regex.compile(pattern, regex.IGNORECASE) for pattern in patterns]
    except regex.error as error:
        raise DataError(f"regex '{name}' is not valid: {error}") from error

    def matches(text: str) -> bool:
        try:
            return any(pattern.fullmatch(text, timeout=1) for pattern in compiled)
        except TimeoutError as error:
            raise DataError(f"regex '{name}' takes over a second on '{text}'") from error

    return matches
