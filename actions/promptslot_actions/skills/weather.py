"""GetWeather."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from promptslot.values.when import When
from promptslot_actions.dialogue.skill import skill
from promptslot_actions.dialogue.turn import Ask, Turn
from promptslot_actions.errors import Refused
from promptslot_actions.language.conditions import condition_named, is_met, say_degrees, summary
from promptslot_actions.language.when import say_day, say_period
from promptslot_actions.places import PLACE_SLOTS, REGIONS, home_or_ask, is_far
from promptslot_actions.services.forecast import (
    DAYS_AHEAD,
    Forecast,
    Reading,
    fetch_forecast,
    last_day,
)
from promptslot_actions.services.geocoding import find_towns

_DAY = timedelta(days=1)
_ASKED = ("condition_description", "condition_temperature")
_COMPARATIVE = re.compile(r"\b(?:(warmer|hotter)|colder|cooler|chillier)\b")


async def _suggest(turn: Turn) -> str:
    await find_towns(turn.web, "Dublin")  # fails with no network
    return "will it rain in Dublin tomorrow?"


@skill(
    "GetWeather",
    "the weather",
    f"{PLACE_SLOTS} timeRange spatial_relation {' '.join(_ASKED)}",
    follow_ups=True,
    suggest=_suggest,
)
async def get_weather(turn: Turn) -> None:
    asked, today = turn.when(turn.settings.zone).days, turn.now().date()
    if asked and (asked[1] < today - _DAY or asked[0] > last_day() + _DAY):
        _periods(turn, turn.now())  # out of reach in any zone, so say that before asking where
    place = await home_or_ask(turn, "For which town or place?")
    now = turn.now(ZoneInfo(place.zone))
    periods = _periods(turn, now)
    forecast = await fetch_forecast(turn.web, place, now.date(), max(now, periods[-1][1]).date())
    days = [(period, found) for period in periods if (found := _readings(forecast, *period, now))]
    if not days:
        raise Refused(f"The weather service has no forecast for {place} at that time.")
    imperial = place.country_code == "US"
    answers, details = _answers(turn, [r for _, day in days for r in day], forecast, now, imperial)
    relation = turn.get("spatial_relation")
    if is_far(relation):
        turn.ignore("spatial_relation")
    where = "In the middle of" if place.kind in REGIONS else "Around" if relation else "In"
    lines = []
    for (start, end), readings in days:
        chance = forecast.chance_of_rain.get(start.date())
        whole_day = end - start > timedelta(hours=12)
        odds = (
            f", {chance:.0f}% chance of rain or snow"
            if chance and chance >= 20 and whole_day
            else ""
        )
        label = "now" if readings == [forecast.current] else say_period(start, end, now)
        lines.append(f"{label}: {summary(readings, imperial, details)}{odds}.")
    body = (
        f" {lines[0]}"
        if len(lines) == 1
        else ":" + "".join(f"\n• {line.removeprefix('on ')}" for line in lines)
    )
    turn.lines.insert(0, " ".join([*answers, f"{where} {place}{body}"]))  # the answer comes first


def _periods(turn: Turn, now: datetime) -> list[tuple[datetime, datetime]]:
    """Return the times asked about, as far as the forecast reaches."""
    assert now.tzinfo
    when = turn.when(now.tzinfo)
    if when == When():
        ahead = re.search(r"\b(?:will|going to|gonna|forecast|need)\b", turn.request.text.lower())
        when = When((now.date(),) * 2) if ahead else When(clocks=(now.time(),))
    periods = when.periods(now)
    if not periods:
        turn.drop("timeRange")
        raise Ask("timeRange", "That time has passed, and I only have forecasts. For when?")
    within = [period for period in periods if period[0].date() <= last_day()]
    if len(within) < len(periods):
        limit = (
            f"The forecast reaches {DAYS_AHEAD} days ahead,"
            f" and ends {say_day(last_day(), now.date())}."
        )
        if not within:
            raise Refused(
                "I can't say yet what it will be like"
                f" {say_day(periods[0][0].date(), now.date())}. {limit}"
            )
        turn.say(limit)
    return within


def _readings(forecast: Forecast, start: datetime, end: datetime, now: datetime) -> list[Reading]:
    if start == end and abs(start - now) < timedelta(minutes=15):
        return [forecast.current]
    margin = timedelta(minutes=30)
    if start == end:
        near = [r for r in forecast.hours if abs(r.time - start) <= 2 * margin]
        return sorted(near, key=lambda reading: abs(reading.time - start))[:1]
    return [r for r in forecast.hours if start - margin <= r.time <= end] or [forecast.current] * (
        start <= now
    )


def _answers(
    turn: Turn, readings: list[Reading], forecast: Forecast, now: datetime, imperial: bool
) -> tuple[list[str], set[str]]:
    """Return a yes or no for each condition asked about, and the measures that bear on them."""
    answers, details = [], set()
    open_question = re.match(r"how\b", turn.request.text.lower())  # "how cold is it" wants no yes
    hint = re.search(r"\b(?:umbrella|brolly|coat|jacket)\b", turn.request.text.lower())
    if hint and not turn.all(*_ASKED):
        turn.request.values[_ASKED[0]] = [hint[0]]
    for slot in _ASKED:
        for words in turn.all(slot):
            condition = condition_named(words)
            if (comparison := _COMPARATIVE.search(words.lower())) and readings != [
                forecast.current
            ]:
                answers.append(_compare(bool(comparison[1]), readings, forecast, now, imperial))
            elif condition is None:
                turn.ignore(slot)
            else:
                details.add(condition.detail)
                seen = _by_day(readings, now) if condition.yes.endswith("sunny") else readings
                met = bool(seen) and is_met(condition, seen)
                if not open_question:
                    answers.append(f"Yes, {condition.yes}." if met else f"No, {condition.no}.")
    return answers, details


def _by_day(readings: list[Reading], now: datetime) -> list[Reading]:
    return [reading for reading in readings if 6 <= reading.time.astimezone(now.tzinfo).hour < 21]


def _compare(
    warmer: bool, readings: list[Reading], forecast: Forecast, now: datetime, imperial: bool
) -> str:
    """Compare another day with the same hours of today, and later today with now."""
    local = [(reading.time.astimezone(now.tzinfo), reading) for reading in readings]
    hours = {time.hour for time, _ in local if time.date() != now.date()}
    today = [
        r
        for r in forecast.hours
        if (t := r.time.astimezone(now.tzinfo)).date() == now.date() and t.hour in hours
    ]
    base, name = (today, "today") if today else ([forecast.current], "now")
    before, after = (sum(r.celsius for r in group) / len(group) for group in (base, readings))
    if abs(after - before) < 1:
        return f"No, about the same as {name}."
    return (
        f"{'Yes' if (after > before) == warmer else 'No'},"
        f" {'warmer' if after > before else 'colder'}"
        f" than {name}: {say_degrees(after, imperial)} on average,"
        f" against {say_degrees(before, imperial)}."
    )
