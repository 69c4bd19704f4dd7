"""Times given as a distance, of which Recognizers-Text would keep only one part."""

import re
from datetime import datetime, time, timedelta, timezone

from dateutil.relativedelta import relativedelta

from promptslot.values.durations import MONTHS, SECONDS, read_amounts
from promptslot.values.when import When

_FROM_NOW = re.compile(
    r"(?:in )?(.+?)(?: away)? from (?:now|today)|in (.+?)(?:(?:['’]s?)? time)?|(.+) (?:away|(ago))"
)


def read_offset(text: str, now: datetime) -> When | None:
    """Read "in 2 hours and 5 minutes", "a week ago" or "half an hour later"."""
    if found := re.fullmatch(r"(.+) (later|earlier)", text):
        amounts = read_amounts(found[1])
        months, length = _length(amounts or [])
        usable = amounts and not months and length <= timedelta(days=366)
        return When(shift=length if found[2] == "later" else -length) if usable else None
    if not (offset := offset_from(text, now)):
        return None
    then, has_clock = offset
    return When((then.date(),) * 2, (time(then.hour, then.minute),) if has_clock else ())


def days_from(text: str) -> tuple[timedelta, str] | None:
    """Split "a week from tomorrow" or "2 days before Easter" into the distance and the day."""
    found = re.fullmatch(r"(?:in )?(.+?) (from|after|on|before) (.+)", text)
    amounts = read_amounts(found[1]) if found else None
    if not found or not amounts or any(unit not in ("day", "week") for _, unit in amounts):
        return None
    if found[2] == "on" and (text.startswith("in ") or amounts[0][1] == "day"):
        return None  # only "a week on Friday" counts from that day
    length = _length(amounts)[1]
    return -length if found[2] == "before" else length, found[3]


def offset_from(text: str, now: datetime) -> tuple[datetime, bool] | None:
    """Return the moment that lies so far from now, and whether more than its day is meant."""
    found = _FROM_NOW.fullmatch(text)
    amounts = read_amounts(found[1] or found[2] or found[3]) if found else None
    if not found or not amounts:
        return None
    sign = -1 if found[4] else 1
    months, length = _length(amounts)
    then = now + sign * relativedelta(months=int(months), days=round(months % 1 * 30))
    if all(SECONDS[unit] >= SECONDS["day"] for _, unit in amounts):
        return then + sign * length, False
    return (then.astimezone(timezone.utc) + sign * length).astimezone(now.tzinfo), True


def _length(amounts: list[tuple[float, str]]) -> tuple[float, timedelta]:
    """The months, whose length varies, and the rest."""
    months = sum(count * MONTHS.get(unit, 0) for count, unit in amounts)
    seconds = sum(count * SECONDS[unit] for count, unit in amounts if unit not in MONTHS)
    return months, timedelta(seconds=seconds)
