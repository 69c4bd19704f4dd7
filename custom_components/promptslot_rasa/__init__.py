"""The Rasa side of promptslot: the component, conversation tests and the assistant's command."""

from typing import Any

__all__ = ["PromptedExtractor"]


def __getattr__(name: str) -> Any:
    # Importing Rasa takes seconds, and pytest imports this package in every run.
    if name != "PromptedExtractor":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    from promptslot.errors import PromptslotError
    from promptslot_rasa.versions import require_rasa

    try:
        require_rasa()
    except PromptslotError as error:
        # The caller is some other Rasa's command line, which would bury an exception.
        raise SystemExit(str(error)) from None

    from promptslot_rasa.extractor import PromptedExtractor

    return PromptedExtractor
