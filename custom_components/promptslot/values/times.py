"""Reading a time phrase. Recognizers-Text does the work, once the phrase is in a form it knows."""

import re
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import Any

from promptslot.values import MAX_PHRASE_CHARS
from promptslot.values.clocks import HOUR, part_of_day, with_plain_clocks
from promptslot.values.date_order import with_months_named
from promptslot.values.days import MONTH, counted_day, on_weekday, without_weekday
from promptslot.values.named_days import named_day
from promptslot.values.numbers import in_digits
from promptslot.values.offsets import days_from, read_offset
from promptslot.values.recognizers import recognizers
from promptslot.values.when import WHOLE_DAY, When

_MODEL = recognizers("date_time").DateTimeRecognizer("en-us").get_datetime_model()
# A request's phrases are read again in each of its turns, at several milliseconds each.
_parse_dates = lru_cache(maxsize=256)(_MODEL.parse)

_SPELLINGS = [
    (r"\b([ap])\.m\b\.?", r"\1m"),
    (r"(?<=[a-z])\.|[,?!]|\.$", " "),
    (r"\b(?:tmrw?|tmw|tomo|tomm?orr?ow|2moro)\b", "tomorrow"),
    (r"\btoni(?:ght|te)\b", "today night"),
    (r"\blast night\b", "yesterday night"),
    (r"\bthis (morning|afternoon|evening)\b", r"today \1"),
    (r"\b(?:asap|currently|at the moment|as soon as possible|right away)\b", "now"),
    (r"\bweek[ -]end\b", "weekend"),
    (r"\b((?:to|yester)day|tomorrow)['’]?s\b", r"\1"),
    (r"\bsat\b", "saturday"),
    (r"\bsun\b", "sunday"),
    (rf"\bnext (?={MONTH}\b)", ""),
    (r"^later(?: on)?$|\blater(?= today)", "today"),
    (r"^(?:(?:on|at|over|for) )?(?:the )?(weekend|week|month)$", r"this \1"),
    (r"\bcoming\b|(?<=\d)[ -]?ish\b", ""),
]
_BARE_HOUR = re.compile(rf"(?<![\d:/-])\b({HOUR})\b(?![:/-])")
_FROM_TO = re.compile(r"\b(?:to|and|through|thru|until|till)\b|-")
_SMALL_HOURS_END = time(5)
_CHOICE = re.compile(r"(?i)\b(?:first|second|third|fourth|last|\d(?:st|nd|rd|th)) one\W*$")
_FILLER = re.compile(
    r"\b(?:at|on|in|for|the|of|by|around|about|this|from|during|say|maybe|please|right|sharp)\b|\W"
)


def read_time(phrase: str, now: datetime, day_first: bool = False) -> When | None:
    """Resolve a phrase in the zone of `now`. None unless every word of it was understood.

    `day_first` decides a date such as 6/1, which has two readings.
    """
    if len(phrase) > MAX_PHRASE_CHARS or _CHOICE.search(phrase):
        return None
    text = with_months_named(phrase.lower(), day_first, now.date())
    for pattern, replacement in _SPELLINGS:
        text = " ".join(re.sub(pattern, replacement, text).split())
    try:
        when = read_offset(text, now) or _calendar(text, now)
    except (ValueError, OverflowError):  # a day that no calendar has
        return None
    sane = when and (
        not when.days or date(1900, 1, 1) < when.days[0] <= when.days[1] < date(3000, 1, 1)
    )
    return when if sane else None


def _calendar(text: str, now: datetime) -> When | None:
    if re.search(r"(?<![\d/])\d\d?/\d", text):  # the library would guess which is the month
        return None
    if distance := days_from(text):
        start = _calendar(re.sub(r"^now\b", "today", distance[1]), now)
        return start.moved(distance[0]) if start and start.days else None
    at_night = bool(re.search(r"night|evening", text.replace("fortnight", "")))
    when, text = named_day(text, now.date())
    part, text = part_of_day(text)
    text = in_digits(text)
    if not when.days:
        when, text = counted_day(text, now.date())
    weekday, text = without_weekday(text)
    read = _days_and_hours(replace(when, hours=part and part.hours), with_plain_clocks(text), now)
    if read and weekday is not None:
        read = on_weekday(read, weekday, has_year=bool(re.search(r"\d{4}", text)))
    if read and part and read.clocks:
        read = When(read.days, (part.likeliest(read.clocks),))
    return _past_midnight(read, now) if read and at_night else read


def _days_and_hours(when: When, text: str, now: datetime) -> When | None:
    """Add what the library finds. An hour keeps both of its readings."""
    if found := re.search(r"\b(after|before) ((?:\d\d?(?::\d\d)? ?(?:[ap]m)?)|noon)(?= |$)", text):
        when, text = _bounded(when, found[1], found[2], now), text.replace(found[0], " ")
    rest, clocks = text, when.clocks
    for piece in _parse_dates(text, now.replace(tzinfo=None, second=0, microsecond=0)):
        part = _reading(piece, now)
        if part is None or (part.days and when.days and not _within(part, when)):
            return None
        if part.clocks and clocks and part.clocks != clocks:  # "7pm 8pm"
            return None
        when, rest = when.updated(part), rest.replace(piece.text, " ", 1)
        clocks = part.clocks or clocks
    if not clocks and (bare := _BARE_HOUR.search(rest)):
        hour = int(bare[1])
        clocks = tuple(map(time, (hour % 12, hour % 12 + 12) if 1 <= hour <= 12 else (hour,)))
        rest = rest.replace(bare[0], "", 1)
    when = When(when.days, clocks) if clocks else when
    return None if _FILLER.sub("", rest) or when == When() else when


def _past_midnight(when: When, now: datetime) -> When:
    """Friday at midnight, and one o'clock on Friday night, are on Saturday."""
    if not (when.days and when.clocks and max(when.clocks) < _SMALL_HOURS_END):
        return when
    if when.days[0] == now.date() and now.time() < when.clocks[0]:  # that night has begun
        return when
    return when.moved(timedelta(days=1))


def _bounded(when: When, side: str, hour: str, now: datetime) -> When:
    """Read "after 6" or "before noon", which the library drops when a day goes with it."""
    limit = when.updated(_calendar(hour, now) or When()).usual_clock()
    start, end = when.hours or WHOLE_DAY
    return When(
        when.days, hours=(limit, max(end, limit)) if side == "after" else (min(start, limit), limit)
    )


def _within(part: When, whole: When) -> bool:
    assert part.days and whole.days
    return whole.days[0] <= part.days[0] and part.days[1] <= whole.days[1]


def _reading(piece: Any, now: datetime) -> When | None:
    """Choose among the library's rival readings: the next such day, and either half of it."""
    values = (piece.resolution or {}).get("values") or []
    names_its_end = bool(_FROM_TO.search(piece.text))
    readings = [reading for value in values if (reading := _convert(value, now, names_its_end))]
    if not readings:
        return None
    ahead = [reading for reading in readings if not reading.days or reading.days[1] >= now.date()]
    days = (ahead or readings[-1:])[0].days
    same_day = [reading for reading in readings if reading.days == days]
    return When(days, tuple(c for reading in same_day for c in reading.clocks), same_day[-1].hours)


def _convert(value: dict[str, Any], now: datetime, names_its_end: bool) -> When | None:
    kind = value["type"]
    start, end = value.get("start") or value.get("value") or "", value.get("end") or ""
    if "not resolved" in (start, end) or kind in ("duration", "set") or not (start or end):
        return None
    if kind == "date":
        return When((date.fromisoformat(start),) * 2)
    if kind == "time":
        return When(clocks=(time.fromisoformat(start).replace(second=0),))
    if kind == "daterange":
        first = date.fromisoformat(start) if start else now.date()
        beyond = timedelta(days=not (names_its_end and value["timex"].startswith("(")))
        days = When((first, date.fromisoformat(end) - beyond if end else first))
        has_begun = value["timex"].startswith("(XXXX-WXX") and first < now.date()
        return days.moved(timedelta(weeks=has_begun))  # "Monday to Friday" is the next such
    if kind == "timerange":
        opens = time.fromisoformat(start) if start else time.min
        closes = time.fromisoformat(end) if end else WHOLE_DAY[1]
        return When(hours=(opens, closes if closes > opens else WHOLE_DAY[1]))
    begins = datetime.fromisoformat(start or end[:10])
    if kind == "datetime":
        return When((begins.date(),) * 2, (begins.time().replace(second=0),))
    ends = datetime.fromisoformat(end) if end else datetime.combine(begins, WHOLE_DAY[1])
    if ends.date() != begins.date():
        return When((begins.date(), ends.date()))
    return When((begins.date(),) * 2, hours=(begins.time(), ends.time()))
