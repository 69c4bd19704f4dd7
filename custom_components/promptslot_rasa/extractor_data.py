"""Reading Rasa's objects: its training data as a corpus, and what a form has asked for."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.events import UserUttered
from rasa.shared.core.slot_mappings import SlotMapping
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.training_data import TrainingData

from promptslot import Slot
from promptslot.schema import Schema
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


def asked_slot(tracker: DialogueStateTracker, schema: Schema) -> Slot | None:
    """The first entity that the requested slot is filled from, of those the model knows."""
    slots = map(slot_of, _requested_mappings(tracker, "from_entity"))
    return next((slot for slot in slots if schema.nearest_blank(slot) is not None), None)


def takes_whole_text(
    tracker: DialogueStateTracker, ignored: Mapping[str, list[str]], intent: str | None
) -> bool:
    """Whether a form would put a message of this intent into the requested slot as it is."""
    for mapping in _requested_mappings(tracker, "from_text"):
        wanted, unwanted = (
            SlotMapping.to_list(mapping.get(key)) for key in ("intent", "not_intent")
        )
        unwanted = unwanted + ignored.get(str(tracker.active_loop_name), [])
        if intent in wanted or not (wanted or intent in unwanted):
            return True
    return False


def ignored_intents(storage: ModelStorage) -> dict[str, list[str]]:
    """Those of each form. Rasa gives a component no domain, but an archive with rules holds one."""
    try:
        with storage.read_from(Resource("domain_provider")) as path:
            domain = yaml.load((path / "domain.yml").read_bytes(), Loader=yaml.CBaseLoader)
    except ValueError:
        return {}
    forms = (domain.get("forms") or {}).items()
    return {name: SlotMapping.to_list((form or {}).get("ignored_intents")) for name, form in forms}


def entities_by_slot(tracker: DialogueStateTracker) -> list[set[str]]:
    return [
        {mapping["entity"] for mapping in slot.mappings if mapping.get("type") == "from_entity"}
        for slot in tracker.slots.values()
    ]


def form_topic(tracker: DialogueStateTracker, schema: Schema, slot: Slot) -> str | None:
    """The latest request that has this slot, which tells "which city?" from "which city?"."""
    for event in reversed(tracker.events):
        if isinstance(event, UserUttered) and schema.requests(event.intent_name, slot):
            return str(event.intent_name)
    return None


def _requested_mappings(tracker: DialogueStateTracker, kind: str) -> list[dict[str, Any]]:
    requested = tracker.get_slot("requested_slot") if tracker.active_loop_name else None
    if not isinstance(requested, str) or requested not in tracker.slots:
        return []
    mappings = tracker.slots[requested].mappings
    return [
        one for one in mappings if one.get("type") == kind and _applies(one, tracker, requested)
    ]


def _applies(mapping: dict[str, Any], tracker: DialogueStateTracker, requested: str) -> bool:
    return any(
        condition.get("active_loop") == tracker.active_loop_name
        and condition.get("requested_slot") in (None, requested)
        for condition in mapping.get("conditions") or [{"active_loop": tracker.active_loop_name}]
    )
