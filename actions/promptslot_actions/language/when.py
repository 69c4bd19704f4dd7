"""Reading days and hours back to the person."""

from datetime import date, datetime, time

from promptslot.values.when import WHOLE_DAY


def say_clock(clock: time | datetime) -> str:
    minutes = f":{clock.minute:02}" if clock.minute else ""
    return f"{clock.hour % 12 or 12}{minutes} {'am' if clock.hour < 12 else 'pm'}"


def say_day(day: date, today: date) -> str:
    """Name a day in full, so that a misreading shows: "tomorrow, Thursday 11 March"."""
    name = f"{day:%A} {day.day} {day:%B}" + (f" {day.year}" if day.year != today.year else "")
    return {0: "today, ", 1: "tomorrow, "}.get((day - today).days, "on ") + name


def say_dates(days: tuple[date, date]) -> str:
    return " to ".join(f"{day.day} {day:%B %Y}" for day in dict.fromkeys(days))


def say_moment(moment: datetime, today: date) -> str:
    return f"{say_day(moment.date(), today)} at {say_clock(moment)}"


def say_period(start: datetime, end: datetime, now: datetime) -> str:
    if start == end:
        return say_moment(start, now.date())
    day = say_day(start.date(), now.date())
    if end.time() != WHOLE_DAY[1]:
        return f"{day} from {say_clock(start)} to {say_clock(end)}"
    return day if start == now or start.time() == time.min else f"{day} from {say_clock(start)}"
