"""What a form has just asked for, read off the tracker."""

from typing import Any

from rasa.shared.core.events import UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from promptslot import Slot
from promptslot.schema import Schema
from promptslot_rasa.extractor_data import slot_of


def asked_slot(tracker: DialogueStateTracker, schema: Schema) -> Slot | None:
    """The first entity that the requested slot is filled from, of those the model knows."""
    requested = tracker.get_slot("requested_slot") if tracker.active_loop_name else None
    if not isinstance(requested, str) or requested not in tracker.slots:
        return None
    slots = (
        slot_of(mapping)
        for mapping in tracker.slots[requested].mappings
        if mapping.get("type") == "from_entity" and _applies(mapping, tracker, requested)
    )
    return next((slot for slot in slots if schema.nearest_blank(slot) is not None), None)


def form_topic(tracker: DialogueStateTracker, schema: Schema, slot: Slot) -> str | None:
    """The latest request that has this slot, which tells "which city?" from "which city?"."""
    for event in reversed(tracker.events):
        if isinstance(event, UserUttered) and schema.requests(event.intent_name, slot):
            return str(event.intent_name)
    return None


def _applies(mapping: dict[str, Any], tracker: DialogueStateTracker, requested: str) -> bool:
    return any(
        condition.get("active_loop") == tracker.active_loop_name
        and condition.get("requested_slot") in (None, requested)
        for condition in mapping.get("conditions") or [{"active_loop": tracker.active_loop_name}]
    )
