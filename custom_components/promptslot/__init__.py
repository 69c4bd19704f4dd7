"""Slot filling with prompts: `SlotFiller.load("model").parse("table for two at Nopa")`."""

from typing import TYPE_CHECKING

from promptslot.errors import PromptslotError
from promptslot.results import Intent, Parse, ParsedRequest, Request, Slot, Span
from promptslot.values.context import Context

if TYPE_CHECKING:
    from promptslot.filler import SlotFiller

__all__ = [
    "Context",
    "Intent",
    "Parse",
    "ParsedRequest",
    "PromptslotError",
    "Request",
    "Slot",
    "SlotFiller",
    "Span",
]


def __getattr__(name: str) -> object:
    """The action server imports this package too, and has no use for ONNX Runtime."""
    if name != "SlotFiller":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from promptslot.filler import SlotFiller

    return SlotFiller
