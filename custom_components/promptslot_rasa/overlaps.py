"""Sharing a message with other extractors without doubling its entities."""

from collections.abc import Collection, Sequence
from typing import Any

from rasa.shared.nlu.training_data.message import Message

Entity = dict[str, Any]
_OURS = "PromptedExtractor"
_DUCKLING = "DucklingEntityExtractor"


class OverlapResolvingMessage(Message):
    """A message that resolves overlaps with our entities whenever its entities are set.

    The component passes it down the pipeline, so the rules also hold for later extractors.
    """

    def __init__(
        self, message: Message, known: Collection[str], by_slot: Sequence[Collection[str]]
    ) -> None:
        """`known` are the model's entities, and `by_slot` those that fill each of Rasa's slots."""
        super().__init__(message.data, message.output_properties, message.time, message.features)
        self._known, self._by_slot = known, by_slot

    def set(self, prop: str, info: Any, add_to_output: bool = False) -> None:
        if prop == "entities" and info:
            info = self._resolved(info)
        super().set(prop, info, add_to_output)

    def _resolved(self, entities: list[Entity]) -> list[Entity]:
        """Duckling's displace their rivals among ours; ours displace others of a type we know."""
        ours, parsed = (
            [entity for entity in entities if entity.get("extractor") == name]
            for name in (_OURS, _DUCKLING)
        )
        parsed = _without_parts_of_names(parsed, ours)
        ours = [e for e in ours if not _overlaps(e, [p for p in parsed if self._are_rivals(e, p)])]

        def stays(entity: Entity) -> bool:
            if entity.get("extractor") in (_OURS, _DUCKLING):
                return entity in ours + parsed
            return entity["entity"] not in self._known or not _overlaps(entity, ours + parsed)

        return list(filter(stays, entities))

    def _are_rivals(self, one: Entity, other: Entity) -> bool:
        """Whether a slot would get its value twice."""
        kinds = {one["entity"], other["entity"]}
        return len(kinds) == 1 or any(kinds.issubset(own) for own in self._by_slot)


def _without_parts_of_names(parsed: list[Entity], ours: list[Entity]) -> list[Entity]:
    """In "4 at Studio 54", 54 goes. Alone it stays, since it might be the 4 of "4 people"."""

    def is_part(entity: Entity) -> bool:
        start, end = entity["start"], entity["end"]
        around = (e for e in ours if e["start"] <= start and end <= e["end"])
        return any(e["end"] - e["start"] > end - start for e in around)

    free = {entity["entity"] for entity in parsed if not is_part(entity)}
    return [entity for entity in parsed if not (is_part(entity) and entity["entity"] in free)]


def _overlaps(entity: Entity, others: list[Entity]) -> bool:
    start, end = entity.get("start", 0), entity.get("end", 0)
    return any(start < other["end"] and other["start"] < end for other in others)
