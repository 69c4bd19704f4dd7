"""Weekdays and days of the month, which are counted from today."""

import re
from dataclasses import replace
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from promptslot.values.when import When

MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
MONTH = f"(?:{'|'.join(MONTHS)}|{'|'.join(name[:3] for name in MONTHS)}|sept)"
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY = re.compile(
    r"\b(?:(?P<which>this past|this|next|last|past) )?"
    rf"(?P<name>{'|'.join(_WEEKDAYS)})(?:(?:s|nes|rs|ur)?day(?:['’]s)?|s|rs?)?\b"
)
_ORDINAL = r"(?:st|nd|rd|th)\b"
_DAY_OF_MONTH = re.compile(
    rf"\b(?:(?P<which>this|next|last) )?(?P<day>\d\d?){_ORDINAL}"
    r"(?: (?:of )?(?P<month>the|this|next|last) month)?"
)
_WEEKS = re.compile(
    r"\b(?P<ahead>in )?(?P<count>an?|\d\d?) weeks?"
    r"(?: (?P<side>ago|from now|from today)|['’]?s? time)?"
)
_MONTHS_ON = {"last": -1, "the": 0, "this": 0, "next": 1}
# With these, the day is an end of a range or a part of a longer date, which the library reads.
_NOT_ALONE = re.compile(
    rf"\b(?:{MONTH}|week|weekend|month|year|today|tomorrow|yesterday|\d{{4}})\b"
    rf"|\b(?:before|after|until|till|since|through|to) (?:the |\d\d?{_ORDINAL}|$)"
)
_MOST_MONTHS = 14  # between one Friday the 13th and the next


def counted_day(text: str, today: date) -> tuple[When, str]:
    """Return the day of "Friday", "last Monday" or "the 5th", and the rest of the text."""
    weekdays, nths = list(_WEEKDAY.finditer(text)), list(_DAY_OF_MONTH.finditer(text))
    if len(weekdays) > 1 or len(nths) > 1 or not (weekdays or nths):
        return When(), text
    weekday, nth = next(iter(weekdays), None), next(iter(nths), None)
    weeks = None if nth else _WEEKS.search(text)
    rest = text
    for found in filter(None, (nth, weekday, weeks)):
        rest = rest.replace(found[0], "", 1)
    if _NOT_ALONE.search(rest):
        return When(), text
    if nth:
        day = _day_of_month(nth, weekday and _number_of(weekday), today)
    else:
        assert weekday
        day = _weekday(weekday, weeks, today)
    return (When((day, day)), " ".join(rest.split())) if day else (When(), text)


def without_weekday(text: str) -> tuple[int | None, str]:
    """Take the weekday out of a date such as "Friday 12 March", where it is only a check."""
    weekdays = list(_WEEKDAY.finditer(text))
    day = rf"\d\d?(?:{_ORDINAL})?"
    has_date = re.search(rf"\b{day} (?:of )?{MONTH}\b|\b{MONTH} (?:the )?{day}\b", text)
    if len(weekdays) != 1 or not has_date:
        return None, text
    return _number_of(weekdays[0]), " ".join(text.replace(weekdays[0][0], " ", 1).split())


def on_weekday(when: When, weekday: int, has_year: bool) -> When | None:
    """The date, or that of the year before, if it falls on the weekday. Else one is a slip."""
    if not when.days or weekday in (day.weekday() for day in when.days):
        return when if when.days else None
    earlier = when.days[0] - relativedelta(years=1)
    fits = not has_year and when.days[0] == when.days[1] and earlier.weekday() == weekday
    return replace(when, days=(earlier, earlier)) if fits else None


def _number_of(weekday: re.Match[str]) -> int:
    return _WEEKDAYS.index(weekday["name"])


def _weekday(found: re.Match[str], weeks: re.Match[str] | None, today: date) -> date | None:
    gap, which = _number_of(found) - today.weekday(), found["which"]
    if weeks:
        if which or not (weeks["ahead"] or weeks["side"]):
            return None
        count = int(weeks["count"]) if weeks["count"].isdecimal() else 1
        return today + timedelta(gap, weeks=-count if weeks["side"] == "ago" else count)
    if which == "next":
        return today + timedelta(gap + 7)
    if which == "this":
        return today + timedelta(gap % 7)
    if which:
        return today - timedelta(-gap % 7 or 7)
    return today + timedelta(gap % 7 or 7)  # who means today says so


def _day_of_month(found: re.Match[str], weekday: int | None, today: date) -> date | None:
    number, which, month = int(found["day"]), found["which"], found["month"]
    step = -1 if which == "last" else 1
    gaps = [_MONTHS_ON[month]] if month else range(0, step * (_MOST_MONTHS + 1), step)
    for gap in gaps:
        day = today + relativedelta(months=gap, day=number)
        is_due = month or step * (day - today).days >= (which in ("next", "last"))
        if day.day == number and is_due and weekday in (None, day.weekday()):
            return day
    return None
