"""Lengths of time."""

import re
from typing import Any

from promptslot.values.context import Context
from promptslot.values.numbers import LEAD_IN, only_number, tidy

# Months and years are as long as Duckling takes them to be.
SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 7 * 86400}
SECONDS |= {"month": 30 * 86400, "year": 365 * 86400}
MONTHS = {"month": 1, "year": 12}
_NAMES = {
    "second": r"sec(?:ond)?s?|(?<=\d)s",
    "minute": r"min(?:ute)?s?|(?<=\d)m",
    "hour": r"h(?:ou)?rs?|h",
    "day": r"days?|nights?|(?<=\d)d",
    "week": r"w(?:ee)?ks?",
    "month": r"months?",
    "year": r"y(?:ea)?rs?",
}
_UNITS = "|".join(f"(?P<{unit}>{names})" for unit, names in _NAMES.items())
_AMOUNT = re.compile(rf"(.*?)(?<![a-z])(?:{_UNITS})(?![a-z])")
_SPELLINGS = [
    (r"(?<=\w)-(?=(?:sec|min|hour|day|night|week|month|year))|,(?!\d)", " "),
    (r"\b(?:an? |one )?fortnight\b", "14 days"),
    (r"^(?:an? )?half(?:(?: of)? an?)? (?=hour|day|week|month|year|minute)", "0.5 "),
    (r"\bthree[ -]quarters of an? ", "0.75 "),
    (r"\b(?:an? )?quarter(?: of an?)? (?=hour)", "0.25 "),
    (r"\b(minute|hour|day|week|month|year)(s?) and a half$", r"\1\2 0.5 \1"),
    (r"(?<=\d)h ?([0-5]\d)$", r"h \1 min"),
]


def read_amounts(text: str) -> list[tuple[float, str]] | None:
    """Read "2 hours and 5 minutes" as counts and units. None unless every word was understood."""
    text = re.sub(rf"^{LEAD_IN}", "", text)
    for pattern, replacement in _SPELLINGS:
        text = re.sub(pattern, replacement, text)
    amounts: list[tuple[float, str]] = []
    for found in _AMOUNT.finditer(text):
        words = found[1].strip().removeprefix("and ")
        count = 1 if words in ("a", "an") else only_number(words)
        if count is None or count < 0:
            return None
        amounts.append((count, str(found.lastgroup)))
    return None if _AMOUNT.sub("", text).strip() else amounts or None


def resolve(text: str, _: Context) -> dict[str, Any] | None:
    """Duckling's `duration`: a whole number of the finest unit, so 1.5 hours are 90 minutes."""
    if not (amounts := read_amounts(text.lower())):
        return None
    finest = min(SECONDS[unit] for _, unit in amounts)
    for unit in (unit for unit in reversed(SECONDS) if SECONDS[unit] <= finest):
        sizes = MONTHS if unit in MONTHS else SECONDS
        value = tidy(sum(count * sizes[own] for count, own in amounts) / sizes[unit])
        if isinstance(value, int):
            break
    normalized = {"value": tidy(value * SECONDS[unit]), "unit": "second"}
    return {"type": "value", "value": value, "unit": unit, unit: value, "normalized": normalized}
