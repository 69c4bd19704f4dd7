"""What runs inside a Rasa server: whole turns, their stores, and the model server's client."""

from importlib import import_module
from typing import Any

__all__ = ["ConversationStore", "RedisLocks"]

_MODULES = {"ConversationStore": "conversations", "RedisLocks": "shared"}


def __getattr__(name: str) -> Any:
    # The component imports `remote` from this package, and must load no store with it.
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
