"""Slot filling with prompts: `SlotFiller.load("model").parse("table for two at Nopa")`."""

from promptslot.errors import PromptslotError
from promptslot.filler import SlotFiller
from promptslot.results import Intent, Parse, ParsedRequest, Request, Slot, Span

__all__ = [
    "Intent",
    "Parse",
    "ParsedRequest",
    "PromptslotError",
    "Request",
    "Slot",
    "SlotFiller",
    "Span",
]
