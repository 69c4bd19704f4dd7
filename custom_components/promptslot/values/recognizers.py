"""Importing Microsoft's Recognizers-Text, a part at a time, since each takes long."""

import importlib
import sys
import warnings
from collections.abc import Callable
from types import ModuleType, SimpleNamespace
from typing import Any

import regex


def recognizers(part: str) -> ModuleType:
    """The package for `number` or `date_time`."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # its source draws syntax warnings when first compiled
        package = importlib.import_module(f"recognizers_{part}")
    _skip_recompiling()
    return package


def _direct(name: str) -> Callable[..., Any]:
    def call(pattern: Any, text: str, *positional: Any, **named: Any) -> Any:
        if isinstance(pattern, regex.Pattern) and not (positional or named):
            return getattr(pattern, name)(text)
        return getattr(regex, name)(pattern, text, *positional, **named)

    return call


def _skip_recompiling() -> None:
    """It hands compiled patterns to `regex.search`, which asks for the locale every time."""
    direct = {name: _direct(name) for name in ("finditer", "match", "search")}
    for name, module in list(sys.modules.items()):
        if name.startswith("recognizers_") and vars(module).get("regex") is regex:
            vars(module)["regex"] = SimpleNamespace(**vars(regex) | direct)
