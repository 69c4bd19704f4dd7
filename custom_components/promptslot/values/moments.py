"""A time phrase as Duckling gives it: a moment with its grain, or an interval."""

import re
from datetime import date, datetime, time, timedelta, timezone
from typing import Any
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta
from dateutil.tz import tzlocal

from promptslot.values.context import Context
from promptslot.values.date_order import ambiguous_dates, is_day_first
from promptslot.values.offsets import offset_from
from promptslot.values.times import read_time
from promptslot.values.when import WHOLE_DAY, When

Reading = dict[str, Any]

_DAY = timedelta(days=1)
_SIDES = dict.fromkeys(("after", "from", "since"), "from")
_SIDES |= dict.fromkeys(("before", "by", "until", "till"), "to")
_CLOCK = r"(?:\d ?[ap]\.?m\b|\d:\d\d|noon|midnight)"
_TO = r"(?: (?:to|until|till|through|and) |(?<!\d\d\d\d)(?<!-\d\d) ?[-–] ?)"
_CLOCK_TO_CLOCK = re.compile(rf"(?:from |between )?(.*{_CLOCK}.*?){_TO}(.*{_CLOCK}.*)")
_STEPS_BACK = [
    *(relativedelta(days=days) for days in (0, 1, 7)),
    relativedelta(months=1),
    relativedelta(years=1),
]


def resolve(text: str, context: Context) -> Reading | None:
    """Duckling's `time`. Its `values` has both readings of an hour with no am or pm."""
    zone = ZoneInfo(context.timezone) if context.timezone else tzlocal()
    now = (context.reference_time or datetime.now(timezone.utc)).astimezone(zone)
    day_first = is_day_first(context.country)
    if day_first is None and ambiguous_dates(text):
        return None
    readings = _Reader(now.replace(microsecond=0), bool(day_first)).readings(text.lower())
    if not readings:
        return None
    values = [_as_json(reading) for reading in readings]
    return {**_as_json(readings[0]), "values": values}


class _Reader:
    """Its readings hold datetimes. The likeliest comes first."""

    def __init__(self, now: datetime, day_first: bool) -> None:
        self._now, self._day_first = now, day_first

    def readings(self, text: str) -> list[Reading]:
        if (offset := offset_from(text, self._now)) and offset[1]:
            return [{"value": offset[0], "grain": "second"}]
        if found := _CLOCK_TO_CLOCK.fullmatch(text):
            are_two = " and " in text and "between " not in text
            return [] if are_two else self._between(found[1].replace("between ", ""), found[2])
        word, _, rest = text.partition(" ")
        if word in _SIDES and not (word == "from" and re.search(_TO, rest)):
            limits = self._past(rest) if word == "since" else self._plain(rest)
            return [{_SIDES[word]: limit} for limit in limits if "grain" in limit]
        return self._plain(text)

    def _read(self, text: str) -> When | None:
        return read_time(text, self._now, self._day_first)

    def _plain(self, text: str) -> list[Reading]:
        when = self._read(text)
        if not when or when.shift:
            return []
        if not (when.clocks or when.hours):
            has_limit = re.search(
                r"(?<!day )(?<!days )(?<!week )(?<!weeks )\b(?:after|before|since|by|mid)\b", text
            )
            return [self._days(*when.days)] if when.days and not has_limit else []
        if when.days and when.days[0] != when.days[1]:
            return []  # "next week at 7" is several moments
        if when.hours and not when.clocks:
            is_cut_short = when.hours[1] == WHOLE_DAY[1] and re.search(_TO, text)
            return [] if is_cut_short else [self._hours(when.days, *when.hours)]
        rivals = (When(when.days, (clock,)).moment(self._now) for clock in when.clocks)
        moments = dict.fromkeys([when.moment(self._now), *rivals])
        return [_instant(moment, ":" in text) for moment in moments if moment]

    def _past(self, text: str) -> list[Reading]:
        """Monday is the next one, except in "since Monday"."""
        for step in _STEPS_BACK:
            found = _Reader(self._now - step, self._day_first)._plain(text)
            if past := [one for one in found if "grain" in one and one["value"] <= self._now]:
                return past
        return []

    def _between(self, first: str, last: str) -> list[Reading]:
        """Read a range end by end, since it may pass midnight."""
        opens, closes = self._read(first), self._read(last)
        if not (opens and closes and opens.clocks and closes.clocks):
            return []
        starts = When(opens.days or closes.days, opens.clocks)
        if len(starts.clocks) > 1 and len(closes.clocks) == 1:  # "9:30 to 11 am"
            earlier = [clock for clock in starts.clocks if clock < closes.clocks[0]]
            starts = When(starts.days, (max(earlier or starts.clocks),))
        elif len(starts.clocks) > 1:  # "9:00 to 17:00" and "9:30 to 5:30" are by day
            starts = When(starts.days, (min(starts.clocks, key=lambda c: (c.hour - 7) % 24),))
        if not (start := starts.moment(self._now)):
            return []
        days = closes.days if opens.days and closes.days else (start.date(), start.date() + _DAY)
        ends = [self._at(day, clock) for day in days for clock in closes.clocks]
        end = min((end for end in ends if end > start), default=None)
        return [_interval(start, end)] if end else []

    def _hours(self, days: tuple[date, date] | None, opens: time, closes: time) -> Reading:
        day = days[0] if days else self._now.date() + _DAY * (closes <= self._now.time())
        end = self._at(day + _DAY) if closes == WHOLE_DAY[1] else self._at(day, closes)
        return _interval(self._at(day, opens), end)

    def _days(self, first: date, last: date) -> Reading:
        """A day, week, month or year of the calendar is one value, and any other run a range."""
        beyond = last + _DAY
        grains = {
            "day": first == last,
            "week": first.weekday() == 0 and beyond == first + 7 * _DAY,
            "month": first.day == 1 and beyond == first + relativedelta(months=1),
            "year": (first.month, first.day) == (1, 1) and beyond == first + relativedelta(years=1),
        }
        start, end = ({"value": self._at(day), "grain": "day"} for day in (first, beyond))
        grain = next((grain for grain, fits in grains.items() if fits), None)
        return start | {"grain": grain} if grain else {"from": start, "to": end}

    def _at(self, day: date, clock: time = time.min) -> datetime:
        return datetime.combine(day, clock, self._now.tzinfo)


def _instant(moment: datetime, to_the_minute: bool) -> Reading:
    return {"value": moment, "grain": "minute" if moment.minute or to_the_minute else "hour"}


def _interval(start: datetime, end: datetime) -> Reading:
    to_the_minute = bool(start.minute or end.minute)
    return {"from": _instant(start, to_the_minute), "to": _instant(end, to_the_minute)}


def _as_json(reading: Reading) -> Reading:
    def written(instant: Reading) -> Reading:
        moment = instant["value"]  # through UTC, in case the clocks skip that hour
        moment = moment.astimezone(timezone.utc).astimezone(moment.tzinfo)
        return instant | {"value": moment.isoformat(timespec="milliseconds")}

    if "grain" in reading:
        return {"type": "value", **written(reading)}
    return {"type": "interval", **{side: written(end) for side, end in reading.items()}}
