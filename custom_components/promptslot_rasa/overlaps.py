"""Sharing a message with other extractors without doubling its entities."""

import copy
from collections.abc import Collection, Iterable
from typing import Any

Entity = dict[str, Any]
_OURS = "PromptedExtractor"
_DUCKLING = "DucklingEntityExtractor"


class Entities(list[Entity]):
    """A message's entities, which settle overlaps with ours whenever more are added.

    Each of Rasa's extractors does `message.get("entities") + its own`, so this holds for those
    later in the pipeline too, where the component itself has no say.
    """

    known: Collection[str] = ()  # the entities that our model was trained on

    def __add__(self, added: list[Entity]) -> "Entities":  # type: ignore[override]
        entities = [*self, *added]
        parsed = [entity for entity in entities if entity.get("extractor") == _DUCKLING]
        ours = [e for e in entities if e.get("extractor") == _OURS and not _overlaps(e, parsed)]
        lost = [e for e in entities if e.get("extractor") == _OURS and e not in ours]

        def stays(entity: Entity) -> bool:
            if entity.get("extractor") in (_OURS, _DUCKLING):
                return entity not in lost
            return entity["entity"] not in self.known or not _overlaps(entity, ours + parsed)

        return self._with(filter(stays, entities))

    def __getitem__(self, index: Any) -> Any:
        """EntitySynonymMapper passes on a slice."""
        found = super().__getitem__(index)
        return self._with(found) if isinstance(index, slice) else found

    def __deepcopy__(self, memo: dict[int, Any]) -> "Entities":
        """Rasa makes one of every message's, for its log; `known` need not be copied."""
        return self._with(copy.deepcopy(list(self), memo))

    def _with(self, entities: Iterable[Entity]) -> "Entities":
        result = Entities(entities)
        result.known = self.known
        return result


def _overlaps(entity: Entity, others: list[Entity]) -> bool:
    start, end = entity.get("start", 0), entity.get("end", 0)
    return any(start < other["end"] and other["start"] < end for other in others)
