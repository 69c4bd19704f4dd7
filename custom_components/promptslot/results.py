"""What a parse consists of."""

from dataclasses import dataclass, field
from typing import Any

from promptslot.values.context import Context


@dataclass(frozen=True)
class Slot:
    """One kind of value: a Rasa entity, with its role and group if it has them."""

    entity: str
    role: str | None = None
    group: str | None = None

    @property
    def name(self) -> str:
        """The slot as prompts and reports write it: `city`, `city:origin` or `topping#2`."""
        role = f":{self.role}" if self.role else ""
        group = f"#{self.group}" if self.group else ""
        return f"{self.entity}{role}{group}"

    @classmethod
    def from_name(cls, name: str) -> "Slot":
        rest, _, group = name.partition("#")
        entity, _, role = rest.partition(":")
        return cls(entity, role or None, group or None)


@dataclass(frozen=True)
class Request:
    """A message to parse, and what the conversation says of it.

    `requested_slot` is what a form has just asked for, and `topic` the intent that the form
    serves, whose question is then used. With `intent`, that intent's slots are filled whatever
    the model itself makes of the message. `context` is for the values of typed slots.
    """

    text: str
    requested_slot: str | Slot | None = None
    topic: str | None = None
    intent: str | None = None
    context: Context | None = None


@dataclass(frozen=True)
class Span:
    """A filled slot. `text` is what was typed; `value` is the same, or its synonym.

    If the slot has a type, `resolution` is its value in the shape that Duckling gives it.
    """

    slot: Slot
    start: int
    end: int
    text: str
    value: str
    confidence: float
    resolution: dict[str, Any] | None = field(default=None, hash=False)

    def as_dict(self) -> dict[str, Any]:
        """The span in the shape of a Rasa entity, or with a resolution of one from Duckling."""
        entity = {
            "entity": self.slot.entity,
            "start": self.start,
            "end": self.end,
            "value": self.value,
            "confidence_entity": self.confidence,
        }
        for key, label in (("role", self.slot.role), ("group", self.slot.group)):
            if label:
                entity |= {key: label, f"confidence_{key}": self.confidence}
        if found := self.resolution:
            ends = {side: found.get(side, {}).get("value") for side in ("to", "from")}
            entity |= {
                "value": found.get("value", ends),
                "text": self.text,
                "confidence": self.confidence,
                "additional_info": found,
            }
        return entity


@dataclass(frozen=True)
class Intent:
    """An intent, and the chance that it serves the message. With no words, its name is `None`."""

    name: str | None
    confidence: float

    def as_dict(self) -> dict[str, Any]:
        return {"name": self.name, "confidence": self.confidence}


@dataclass(frozen=True)
class ParsedRequest:
    """One of the things that a message asks for. All offsets count from the message's start."""

    text: str
    start: int
    end: int
    intent: Intent
    entities: tuple[Span, ...] = ()
    negated: tuple[Span, ...] = ()  # values that it refuses, which fill no slot
    unresolved: tuple[Span, ...] = ()  # nor do those that cannot be read as their slot's type

    def as_dict(self) -> dict[str, Any]:
        return {"text": self.text, "start": self.start, "end": self.end, **_meaning(self)}


@dataclass(frozen=True)
class Parse:
    """A message's requests. The intent, its rivals and the values are those of the first."""

    text: str
    intent: Intent
    entities: tuple[Span, ...] = ()
    intent_ranking: tuple[Intent, ...] = ()
    requests: tuple[ParsedRequest, ...] = ()
    negated: tuple[Span, ...] = ()
    unresolved: tuple[Span, ...] = ()

    def as_dict(self) -> dict[str, Any]:
        """The parse in the shape of Rasa's `/model/parse` reply."""
        return {
            "text": self.text,
            **_meaning(self),
            "intent_ranking": [intent.as_dict() for intent in self.intent_ranking],
            "requests": [request.as_dict() for request in self.requests],
        }


def _meaning(owner: Parse | ParsedRequest) -> dict[str, Any]:
    keys = ["entities", "negated"] + ["unresolved"] * bool(owner.unresolved)
    spans = {key: [span.as_dict() for span in getattr(owner, key)] for key in keys}
    return {"intent": owner.intent.as_dict(), **spans}
