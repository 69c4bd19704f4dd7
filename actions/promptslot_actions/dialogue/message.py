"""The person's message, checked: `/intent{...}` can put any JSON in an entity."""

import uuid
from dataclasses import dataclass, field
from typing import Any

from promptslot_actions.language.text import MAX_VALUE_CHARS, one_line

MAX_TEXT_CHARS = 1000
MAX_ENTITIES = 20


@dataclass(frozen=True)
class Message:
    intent: str
    text: str = ""  # empty for an `/intent` message
    entities: list[tuple[str, str]] = field(default_factory=list)  # slot and value, in order
    id: str = ""
    channel: str = ""
    oversized: bool = False
    history_is_erasable: bool = False  # said by a tracker store that can delete the chat
    negated: list[str] = field(default_factory=list)  # values that it refuses, as typed

    @classmethod
    def from_event(cls, event: dict[str, Any]) -> "Message":
        parse = event.get("parse_data") or {}
        text = event.get("text") or ""
        entities = [
            (str(entity.get("entity")), one_line(str(value)))
            for entity in _joined(parse.get("entities") or [], text)
            if isinstance(value := entity.get("value"), str | int | float)
            and not isinstance(value, bool)
        ]
        return cls(
            intent=(parse.get("intent") or {}).get("name") or "nlu_fallback",
            text="" if text.startswith("/") else one_line(text[:MAX_TEXT_CHARS]),
            entities=[(slot, value) for slot, value in entities if value],
            id=event.get("message_id") or str(event.get("timestamp") or uuid.uuid4()),
            channel=event.get("input_channel") or "",
            oversized=len(text) > MAX_TEXT_CHARS
            or len(entities) > MAX_ENTITIES
            or any(len(value) > MAX_VALUE_CHARS for _, value in entities),
            history_is_erasable=bool((event.get("metadata") or {}).get("history_is_erasable")),
            negated=[one_line(text[e["start"] : e["end"]]) for e in parse.get("negated") or ()],
        )


def _joined(entities: list[dict[str, Any]], text: str) -> list[dict[str, Any]]:
    """Mend a value that the model cut in two, such as "Trinidad and Tobago", from its halves."""
    joined: list[dict[str, Any]] = []
    for entity in entities:
        before = joined[-1] if joined else {}
        gap = text[before.get("end") or 0 : entity.get("start") or 0]
        touching = gap == " " or (gap == " and " and entity.get("entity") == "country")
        if before.get("entity") == entity.get("entity") and touching and text[0] != "/":
            value = f"{before.get('value')}{gap}{entity.get('value')}"
            joined[-1] = {**before, "end": entity.get("end"), "value": value}
        else:
            joined.append(entity)
    return joined
