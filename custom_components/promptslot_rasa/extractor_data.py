"""Rasa's training data as a corpus."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from rasa.shared.nlu.training_data.training_data import TrainingData

from promptslot import Slot
from promptslot_training.data.corpus import Annotation, Corpus, Example


def corpus_of(data: TrainingData) -> Corpus:
    examples = [
        Example(text, intent, tuple(map(_annotation, message.get("entities") or ())))
        for message in data.nlu_examples
        if (text := message.get("text")) and (intent := message.get("intent"))
    ]
    lookups: dict[str, list[str]] = defaultdict(list)
    for table in data.lookup_tables:
        entries = table["elements"]
        if isinstance(entries, str):  # the JSON format may name a file
            entries = Path(entries).read_text(encoding="utf-8-sig").splitlines()
        lookups[table["name"]] += filter(None, map(str.strip, entries))
    regexes: dict[str, list[str]] = defaultdict(list)
    for feature in data.regex_features:
        regexes[feature["name"]].append(feature["pattern"])
    synonyms = dict(data.entity_synonyms)
    for message in data.nlu_examples:  # Rasa's JSON reader leaves inline values to the mapper
        for entity in message.get("entities") or ():
            typed = message.get("text")[entity["start"] : entity["end"]]
            if (value := str(entity.get("value", typed))) != typed:
                synonyms[typed] = value
    return Corpus(examples, synonyms, dict(lookups), dict(regexes))


def slot_of(entity: dict[str, Any]) -> Slot:
    """The slot of an annotation or of a `from_entity` mapping."""
    role, group = (entity.get(key) for key in ("role", "group"))
    return Slot(entity["entity"], *(None if x is None else str(x) for x in (role, group)))


def _annotation(entity: dict[str, Any]) -> Annotation:
    return Annotation(slot_of(entity), entity["start"], entity["end"])
