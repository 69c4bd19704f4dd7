"""The JSON that passes between the server and its clients."""

import json
from dataclasses import dataclass
from typing import Any

from promptslot.errors import DataError, MessageError
from promptslot.filler import check_message
from promptslot.results import Intent, Parse, ParsedRequest, Request, Slot, Span
from promptslot.values.context import Context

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
        fields = dict(vars(self.request))
        slot, context = fields["requested_slot"], fields.pop("context") or Context()
        return fields | {
            **context.as_dict(),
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
        try:
            context = Context.from_dict(fields)
        except DataError as error:
            raise MessageError(str(error)) from None
        request = Request(
            fields["text"], slot, topic, intent, context if context.as_dict() else None
        )
        return cls(request, model, bool(fields.get("prompts")))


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
    keys = ("entities", "negated", "unresolved")
    spans = {key: _spans(text, owner.get(key, [])) for key in keys}
    return {"intent": Intent(**owner["intent"]), **spans}


def _spans(text: str, entities: list[dict[str, Any]]) -> tuple[Span, ...]:
    return tuple(
        Span(
            Slot(entity["entity"], entity.get("role"), entity.get("group")),
            entity["start"],
            entity["end"],
            text[entity["start"] : entity["end"]],
            entity.get("text", entity["value"]),  # the value of a typed slot is in its resolution
            entity["confidence_entity"],
            entity.get("additional_info"),
        )
        for entity in entities
    )
