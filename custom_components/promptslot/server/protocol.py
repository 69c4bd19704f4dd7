"""The JSON that passes between the server and its clients."""

import json
from dataclasses import dataclass
from typing import Any

from promptslot.errors import MessageError
from promptslot.filler import check_message
from promptslot.results import Intent, Parse, ParsedRequest, Request, Slot, Span

MAX_BODY_BYTES = 131_072  # room for the longest message with every character escaped
_NAMES = ("requested_slot", "topic", "intent", "model")


def message_fields(body: bytes) -> dict[str, Any]:
    """A JSON object that has a `text`."""
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        fields = None
    if not (isinstance(fields, dict) and isinstance(fields.get("text"), str)):
        raise MessageError('expected JSON such as {"text": "table for two"}')
    return fields


@dataclass(frozen=True)
class Call:
    request: Request
    model: str | None = None  # the id of the only model that may answer
    prompts: bool = False

    def as_dict(self) -> dict[str, Any]:
        slot = self.request.requested_slot
        return vars(self.request) | {
            "requested_slot": slot.name if isinstance(slot, Slot) else slot,
            "model": self.model,
            "prompts": self.prompts,
        }

    @classmethod
    def from_json(cls, body: bytes) -> "Call":
        fields = message_fields(body)
        for key in _NAMES:
            if not isinstance(fields.get(key), str | None):
                raise MessageError(f"{key} must be a name, or null")
        check_message(fields["text"])
        slot, topic, intent, model = map(fields.get, _NAMES)
        return cls(Request(fields["text"], slot, topic, intent), model, bool(fields.get("prompts")))


@dataclass(frozen=True)
class ServedParse(Parse):
    prompts: tuple[str, ...] = ()

    @classmethod
    def from_dict(cls, reply: dict[str, Any]) -> "ServedParse":
        text = reply["text"]
        requests = (ParsedRequest(**one | _meaning(text, one)) for one in reply.get("requests", ()))
        return cls(
            text=text,
            **_meaning(text, reply),
            intent_ranking=tuple(Intent(**intent) for intent in reply["intent_ranking"]),
            requests=tuple(requests),
            prompts=tuple(reply.get("prompts", ())),
        )


def _meaning(text: str, owner: dict[str, Any]) -> dict[str, Any]:
    """What a parse has in common with each of its requests."""
    spans = {key: _spans(text, owner.get(key, [])) for key in ("entities", "negated")}
    return {"intent": Intent(**owner["intent"]), **spans}


def _spans(text: str, entities: list[dict[str, Any]]) -> tuple[Span, ...]:
    return tuple(
        Span(
            Slot(entity["entity"], entity.get("role"), entity.get("group")),
            entity["start"],
            entity["end"],
            text[entity["start"] : entity["end"]],
            entity["value"],
            entity["confidence_entity"],
        )
        for entity in entities
    )
