"""The Rasa side of promptslot: the component, conversation tests and the assistant's command."""

from typing import Any

__all__ = ["PromptedExtractor"]


def __getattr__(name: str) -> Any:
    # Importing Rasa takes seconds, and pytest imports this package in every run.
    if name == "PromptedExtractor":
        from promptslot_rasa.extractor import PromptedExtractor

        return PromptedExtractor
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
