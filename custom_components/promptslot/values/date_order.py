"""Dates in digits alone, such as 6/1, whose day comes first in some countries and not in others."""

import re
from datetime import date
from functools import lru_cache

from babel import Locale, UnknownLocaleError

from promptslot.values.days import MONTHS
from promptslot.values.numbers import ordinal_suffix

# Without a year only a slash will do, as 6.10 is a time and 6-10 a range.
_DATE = re.compile(
    r"(?<![\d:/.-])(\d\d?)(?=/|[.-]\d\d?[.-]\d\d)([/.-])(\d\d?)(?:\2(\d{4}|\d\d))?(?![\d:/]|[.-]\d)"
    r"(?! (?:of )?(?:an? )?(?:h|hours?|days?|weeks?|months?|years?)\b)"
)
_YEARS_AHEAD = 20  # a year in two digits that would lie further on is in the last century


@lru_cache(maxsize=512)
def is_day_first(country: str | None) -> bool | None:
    """By the Unicode CLDR. None if the country is unknown, or writes the year first."""
    for language in ("en", "und") if country else ():
        try:
            locale = Locale.parse(f"{language}_{country}")
        except (UnknownLocaleError, ValueError):
            continue
        if locale.territory == country:
            return {"d": True, "M": False}.get(locale.date_formats["short"].pattern[0])
    return None


def ambiguous_dates(text: str) -> list[str]:
    """The dates in the text that the order decides."""
    pairs = ((found[0], {int(found[1]), int(found[3])}) for found in _DATE.finditer(_spaced(text)))
    return [typed for typed, both in pairs if len(both) == 2 and both <= set(range(1, 13))]


def with_months_named(text: str, day_first: bool, today: date) -> str:
    """Rewrite 6/1/27 as "june 1st 2027" or "january 6th 2027". 13/1 has only one reading."""

    def named(found: re.Match[str]) -> str:
        month, day = int(found[1]), int(found[3])
        if month > 12 or (day_first and day <= 12):
            month, day = day, month
        if not 1 <= month <= 12:
            return found[0]
        year = found[4] or ""
        if len(year) == 2:
            latest = today.year + _YEARS_AHEAD
            year = str(latest - (latest - int(year)) % 100)
        return f"{MONTHS[month - 1]} {day}{ordinal_suffix(day)} {year}".strip()

    return _DATE.sub(named, _spaced(text))


def _spaced(text: str) -> str:
    return re.sub(r"(\d/\d+)-(?=\d\d?/\d)", r"\1 to ", text)
