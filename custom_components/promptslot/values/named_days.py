"""Holidays and seasons, most of which Recognizers-Text leaves unresolved."""

import re
from datetime import date, timedelta
from functools import lru_cache

import holidays
from dateutil.easter import easter
from dateutil.relativedelta import relativedelta

from promptslot.values.when import When

_FROM_EASTER = {
    "mardi gras": -47,
    "shrove tuesday": -47,
    "ash wednesday": -46,
    "palm sunday": -7,
    "maundy thursday": -3,
    "good friday": -2,
    "holy saturday": -1,
    "easter": 0,
    "easter monday": 1,
    "ascension": 39,
    "pentecost": 49,
}
_SEASONS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}  # northern hemisphere


def named_day(text: str, today: date) -> tuple[When, str]:
    """Return the next holiday or season that the text names, and the rest of the text."""
    plain = _plain(text)
    known = [item for year in range(today.year - 1, today.year + 2) for item in _named(year)]
    for name, days in sorted(known, key=lambda item: (-len(item[0]), item[1])):
        if name in plain and days[1] >= today:
            rest, found = re.subn(rf"\b(?:next )?{re.escape(name)}(?: day)?\b", " ", plain)
            if found:
                return When(days), rest
    return When(), text


def _plain(name: str) -> str:
    return re.sub(r"['’]|\.(?!\d)", "", name.lower()).replace("saint ", "st ")


@lru_cache(maxsize=8)
def _named(year: int) -> list[tuple[str, tuple[date, date]]]:
    calendar = holidays.country_holidays(
        "US", years=year, observed=False, categories=("public", "government", "unofficial")
    )
    days = [(_plain(name), day) for day in calendar for name in calendar.get_list(day)]
    days += [(name, easter(year) + timedelta(days=gap)) for name, gap in _FROM_EASTER.items()]
    named = [(name, (day, day)) for name, day in days]
    for name, month in _SEASONS.items():
        start = date(year, month, 1)
        named.append((name, (start, start + relativedelta(months=3, days=-1))))
    return named
