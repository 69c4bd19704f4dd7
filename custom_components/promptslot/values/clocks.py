"""The ways to say a time of day, rewritten in the few that Recognizers-Text reads."""

import re
from collections.abc import Callable
from datetime import time
from typing import NamedTuple

from promptslot.values.days import MONTH
from promptslot.values.when import WHOLE_DAY

HOUR = r"(?:[01]?\d|2[0-3])"


class PartOfDay(NamedTuple):
    start: int
    end: int
    earliest: int  # an hour that is said with it lies in the twelve hours from this one

    @property
    def hours(self) -> tuple[time, time]:
        return time(self.start), time(self.end) if self.end < 24 else WHOLE_DAY[1]

    def likeliest(self, clocks: tuple[time, ...]) -> time:
        return min(clocks, key=lambda clock: (clock.hour - self.earliest) % 24)


_PARTS_OF_DAY = {
    "sunrise|dawn|daybreak": PartOfDay(5, 8, 0),
    "breakfast": PartOfDay(7, 10, 3),
    "morning": PartOfDay(6, 12, 0),
    "brunch|elevenses": PartOfDay(10, 13, 6),
    "lunch": PartOfDay(12, 14, 7),
    "afternoon": PartOfDay(12, 18, 9),
    "tea": PartOfDay(15, 18, 11),
    "sunset|sundown|dusk": PartOfDay(16, 21, 12),
    "dinner|supper": PartOfDay(18, 22, 12),
    "evening": PartOfDay(17, 23, 13),
    "night": PartOfDay(18, 24, 17),
}
_BEFORE_CLOCK = "(?:at|around|about|today|tomorrow)"
_NAMED_MINUTES = {"quarter": 15, "half": 30}
_NAMED_HOURS = {"noon": 12, "midday": 12, "midnight": 0}
_MINUTES_AND_HOUR = re.compile(
    rf"(?P<before>\b(?:from|between|{MONTH}) )?(?<![\d:./-])\b(?:a )?"
    r"(?P<minutes>quarter|half|[0-5]?\d)(?P<unit> min(?:ute)?s?)?"
    r" (?P<side>past|after|to|till?|before)"
    rf" (?P<hour>{HOUR}|24|noon|midday|midnight)(?: ?o['’ ]?clock)?(?: ?(?P<half>[ap]m))?"
    rf"\b(?![:./-]\d| (?:of )?{MONTH}\b)"
)


def part_of_day(text: str) -> tuple[PartOfDay | None, str]:
    """Return the part of the day that the text names, and the rest of the text."""
    found = None
    for names, part in _PARTS_OF_DAY.items():
        text, named = re.subn(rf"\b(?:{names})(?: ?time)?\b", " ", text)
        found = part if named else found
    return found, " ".join(text.split())


def _minutes_from_hour(found: re.Match[str]) -> str:
    """Rewrite "20 past 7" and "quarter to 9 pm". "3 to 5" and "from 5 to 8" are ranges."""
    minutes = _NAMED_MINUTES.get(found["minutes"]) or int(found["minutes"])
    is_plain = found["unit"] or found["side"] == "past" or found["minutes"] in _NAMED_MINUTES
    if not is_plain and (found["before"] or minutes not in (5, 10, 15, 20, 25)):
        return found[0]
    is_named = found["hour"] in _NAMED_HOURS
    hour = _NAMED_HOURS[found["hour"]] if is_named else int(found["hour"])
    is_certain = is_named or found["half"] or not 1 <= hour <= 12
    if found["half"] and hour <= 12:
        hour = hour % 12 + 12 * (found["half"] == "pm")
    sign = 1 if found["side"] in ("past", "after") else -1
    hour, minute = divmod((hour * 60 + sign * minutes) % (24 * 60), 60)
    half = (" am" if hour < 12 else " pm") if is_certain else ""
    return f"{found['before'] or ''}{hour % 12 or 12}:{minute:02}{half}"


def _range_of_hours(found: re.Match[str]) -> str:
    """A range ends after noon, and begins then too unless that is too late: "from 9 to 5"."""
    first, last = int(found[2]), int(found[4])
    half = "am" if last % 12 < first < 12 and last <= 12 else "pm"
    half = "am" if first < 12 < last else half
    return f"{found[1]} {first}{half} {found[3]} {last}pm"


_SPELLINGS: list[tuple[str | re.Pattern[str], str | Callable[[re.Match[str]], str]]] = [
    (rf"\b({MONTH}) the\b", r"\1"),
    (_MINUTES_AND_HOUR, _minutes_from_hour),
    (r"\bhalf (\d\d?)\b", r"\1:30"),
    (rf"\b({HOUR})[.h]([0-5]\d)(?![.\d])", r"\1:\2"),
    (rf"(^|\b{_BEFORE_CLOCK} )({HOUR}) ([0-5]\d)(?=[ap]m| |$)(?! {MONTH}\b)", r"\1\2:\3"),
    (r"\b(\d\d?) ?o['’ ]?clock\b", r"\1:00"),
    (r"(?<![\d:])00?((?::\d\d)*) ?([ap]m)\b", r"12\1 \2"),  # the library has no hour zero
    (r"(?<![\d:])00?((?::\d\d)+)", r"12\1 am"),
    (r"(?<![\d:])(0\d(?::\d\d)+)\b(?!:| ?[ap]m)", r"\1 am"),
    (rf"\b(between|from) ({HOUR}) (and|to) ({HOUR})$", _range_of_hours),
]


def with_plain_clocks(text: str) -> str:
    """Rewrite the times of day in a lower-case text whose numbers are in digits."""
    for pattern, replacement in _SPELLINGS:
        text = " ".join(re.sub(pattern, replacement, text).split())
    return text
