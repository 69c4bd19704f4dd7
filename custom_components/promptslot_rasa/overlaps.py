"""Sharing a message with other extractors without doubling its entities."""

from collections.abc import Collection
from typing import Any

from rasa.shared.nlu.training_data.message import Message

Entity = dict[str, Any]
_OURS = "PromptedExtractor"
_DUCKLING = "DucklingEntityExtractor"


class OverlapResolvingMessage(Message):
    """A message that resolves overlaps with our entities whenever its entities are set.

    The component passes it down the pipeline, so the rules also hold for later extractors.
    """

    def __init__(self, message: Message, known: Collection[str]) -> None:
        super().__init__(message.data, message.output_properties, message.time, message.features)
        self._known = known

    def set(self, prop: str, info: Any, add_to_output: bool = False) -> None:
        if prop == "entities" and info:
            info = _resolved(info, self._known)
        super().set(prop, info, add_to_output)


def _resolved(entities: list[Entity], known: Collection[str]) -> list[Entity]:
    """Duckling's entities displace ours, and ours displace others of a type that we know."""
    parsed = [entity for entity in entities if entity.get("extractor") == _DUCKLING]
    ours = [e for e in entities if e.get("extractor") == _OURS and not _overlaps(e, parsed)]

    def stays(entity: Entity) -> bool:
        if entity.get("extractor") in (_OURS, _DUCKLING):
            return entity in ours + parsed
        return entity["entity"] not in known or not _overlaps(entity, ours + parsed)

    return list(filter(stays, entities))


def _overlaps(entity: Entity, others: list[Entity]) -> bool:
    start, end = entity.get("start", 0), entity.get("end", 0)
    return any(start < other["end"] and other["start"] < end for other in others)
