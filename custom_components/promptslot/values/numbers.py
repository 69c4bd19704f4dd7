"""Numbers, in digits or in words."""

import math
import re
from typing import Any

from promptslot.values.context import Context
from promptslot.values.recognizers import recognizers

_RECOGNIZER = recognizers("number").NumberRecognizer("en-us")
_NUMBERS, _ORDINALS = _RECOGNIZER.get_number_model(), _RECOGNIZER.get_ordinal_model()

LEAD_IN = r"(?:(?:about|around|approximately|roughly|exactly|just|only|for) )*"
_MOST_DIGITS = 15  # the library rounds what is longer
# What is counted, as in "4 people" and "two of us", unless it could change the count.
_NOUN = re.compile(r"(?: ?%|(?: [a-z]+){0,3})")
_ALTERING = re.compile(
    r"\b(?:and|or|plus|with|minus|point|to|more|less|fewer|extra|times|k|m|bn|grand|lakhs?|crores?"
    r"|pairs?|couples?|hundreds|thousands|millions|dozens)\b"
)


def _value(found: object) -> float | None:
    try:
        value = float(found.resolution["value"])  # type: ignore[attr-defined]
    except (TypeError, ValueError):
        return None
    return value if math.isfinite(value) else None


def numbers(text: str) -> list[float]:
    """Return each number in the text, whether in digits or in words."""
    values = (_value(found) for found in _NUMBERS.parse(_plain(text)))
    return [value for value in values if value is not None]


def number(text: str) -> float | None:
    """Return the one number in the text, or None if there are none or several."""
    found = numbers(text)
    return found[0] if len(found) == 1 else None


def in_digits(text: str) -> str:
    """Rewrite the whole numbers and ordinals of a lower-case text in digits."""
    for model in (_ORDINALS, _NUMBERS):
        for found in reversed(model.parse(text)):
            value = _value(found)
            if value is None or not value.is_integer() or re.search(r"\d", found.text):
                continue
            if model is _ORDINALS and not value:
                continue  # "last" and "next"
            suffix = ordinal_suffix(int(value)) if model is _ORDINALS else ""
            text = text.replace(found.text, f"{int(value)}{suffix}", 1)
    return text


def ordinal_suffix(whole: int) -> str:
    return "th" if whole % 100 // 10 == 1 else {1: "st", 2: "nd", 3: "rd"}.get(whole % 10, "th")


def only_number(text: str) -> int | float | None:
    """Return the number that the text is, with no other word."""
    value, rest = _leading_number(text)
    return None if rest else value


def resolve(text: str, _: Context) -> dict[str, Any] | None:
    """Duckling's `number`."""
    value, rest = _leading_number(text)
    if value is None or not _NOUN.fullmatch(rest) or _ALTERING.search(rest):
        return None
    return {"type": "value", "value": value}


def tidy(value: float) -> int | float:
    """A whole number as an int, as JSON from Duckling has it."""
    value = round(value, 10)
    return int(value) if value == int(value) else value


def _leading_number(text: str) -> tuple[int | float | None, str]:
    text = re.sub(rf"^{LEAD_IN}", "", _plain(text))
    text = re.sub(r"^(?:a )?(?:couple|pair)\b(?: of\b)?", "2", text)
    if digits := re.fullmatch(r"([0-9]+)", text):
        return int(digits[1]), ""
    found = _NUMBERS.parse(text)
    value = _value(found[0]) if len(found) == 1 and text.startswith(found[0].text) else None
    if value is None or abs(value) >= 10**_MOST_DIGITS:
        return None, text
    return tidy(value), text.removeprefix(found[0].text)


def _plain(text: str) -> str:
    text = re.sub(r"^½", "half", text.lower().strip()).replace("½", " and a half")
    return re.sub(r"(?<=\d) and a half\b", ".5", " ".join(text.replace("−", "-").split()))
