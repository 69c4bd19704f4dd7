"""A time as a person gave it, which may lack its day or its hour."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

_USUAL_HOURS = (time(10, 30), time(22, 30))  # so "at 7" is in the evening and "at 11" is not


@dataclass(frozen=True)
class When:
    """Local days and hours. Every part is optional."""

    days: tuple[date, date] | None = None  # the first and the last
    clocks: tuple[time, ...] = ()  # two when it could be morning or evening
    hours: tuple[time, time] | None = None  # part of a day, such as "evening"
    shift: timedelta = timedelta()  # "an hour later" than what was said before

    def updated(self, later: "When") -> "When":
        """Apply later words: "at 8" keeps the day and the half of it, "Friday" keeps the hour."""
        if later.shift and self.clocks:
            moved = datetime.combine(date(2000, 1, 2), self.usual_clock()) + later.shift
            return When(self._days_on(moved.date() - date(2000, 1, 2)), (moved.time(),))
        if later.shift:
            return self.moved(timedelta(int(later.shift / timedelta(1))))
        days = later.days or self.days
        if later.hours:
            start, end = later.hours
            clocks = later.clocks or tuple(c for c in self.clocks if start <= c <= end)
            return When(days, _nearest(clocks, start, end), later.hours)
        if not later.clocks:
            return replace(self, days=days)
        if len(self.clocks) == 1:
            return When(days, _nearest(later.clocks, self.clocks[0], self.clocks[0]))
        return When(days, _nearest(later.clocks, *self.hours) if self.hours else later.clocks)

    def moved(self, gap: timedelta) -> "When":
        """The same hours, so many days later."""
        return replace(self, days=self._days_on(gap))

    def _days_on(self, gap: timedelta) -> tuple[date, date] | None:
        return self.days and (self.days[0] + gap, self.days[1] + gap)

    def usual_clock(self) -> time:
        return min(self.clocks, key=lambda clock: not _USUAL_HOURS[0] <= clock < _USUAL_HOURS[1])

    def moment(self, now: datetime) -> datetime | None:
        """Return the one moment meant, if there is an hour and at most one day."""
        if not self.clocks or (self.days and self.days[0] != self.days[1]):
            return None
        day = self.days[0] if self.days else now.date()
        readings = [
            datetime.combine(day, c, now.tzinfo) for c in (self.usual_clock(), *self.clocks)
        ]
        if ahead := [reading for reading in readings if not is_past(reading, now)]:
            return ahead[0]
        return readings[0] if self.days else readings[0] + timedelta(days=1)

    def periods(self, now: datetime, most: int = 31) -> list[tuple[datetime, datetime]]:
        """Return a start and an end for each day meant, leaving out what has passed."""
        if moment := self.moment(now):
            return [] if is_past(moment, now) else [(moment, moment)]
        today = now.date()
        over = self.hours and self.hours[1] <= now.time()
        first, last = self.days or (today + timedelta(days=bool(over)),) * 2
        first = max(first, today)
        found = []
        for offset in range(min((last - first).days + 1, most)):
            day = first + timedelta(days=offset)
            start, end = (datetime.combine(day, c, now.tzinfo) for c in self.hours or WHOLE_DAY)
            if moment := replace(self, days=(day, day)).moment(now):
                start = end = moment
            if not is_past(end, now):
                found.append((min(max(start, now), end), end))
        return found


WHOLE_DAY = (time.min, time(23, 59, 59))


def is_past(moment: datetime, now: datetime) -> bool:
    """Tell whether a moment has passed. "Now" stays valid while a few questions are answered."""
    return moment < now - timedelta(minutes=10)


def _nearest(clocks: tuple[time, ...], start: time, end: time) -> tuple[time, ...]:
    middle = (start.hour + end.hour) / 2
    return (min(clocks, key=lambda clock: abs(clock.hour - middle)),) if clocks else ()
