"""Checked readers for the fields of a service's reply. Each raises on the wrong type."""

import math
import re
from typing import Any

from promptslot_actions.language.text import MAX_VALUE_CHARS, one_line


def text(value: Any) -> str:
    """Return a field that may be absent as one short line."""
    return one_line(value or "")[:MAX_VALUE_CHARS]


def name(value: Any) -> str:
    if found := text(value):
        return found
    raise ValueError("a name is missing")


def real(value: Any, limit: float = math.inf) -> float:
    if isinstance(value, bool) or not abs(value) <= limit or not math.isfinite(value):
        raise ValueError("not a usable number")
    return float(value)


def items(value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise TypeError("not a list")
    return value


def link(value: Any) -> str:
    """Return a web address, or "" for anything else."""
    return value if re.fullmatch(r"https?://[!-~\u00a1-\u024f]{1,500}", value or "") else ""
