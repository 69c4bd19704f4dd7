"""Forecasts from Open-Meteo."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta, timezone
from typing import Any

from promptslot_actions.services.fields import items, real
from promptslot_actions.services.geocoding import Place
from promptslot_actions.services.web import Service, Web

FORECAST = Service(
    "forecast",
    "the weather service",
    "https://api.open-meteo.com/v1/forecast",
    "weather from Open-Meteo, https://open-meteo.com",
    rates=((600, 60), (5000, 3600), (10_000, 86400)),
    cache_seconds=600,
)
DAYS_AHEAD = 15
_FIELDS = (
    *("weather_code", "temperature_2m", "wind_speed_10m"),
    *("relative_humidity_2m", "pressure_msl"),
)


@dataclass(frozen=True)
class Reading:
    time: datetime
    code: int  # WMO
    celsius: float
    wind_kmh: float
    humidity: float
    pressure: float


@dataclass(frozen=True)
class Forecast:
    current: Reading
    hours: list[Reading]
    chance_of_rain: dict[date, float]


def last_day() -> date:
    return datetime.now(timezone.utc).date() + timedelta(days=DAYS_AHEAD)


async def fetch_forecast(web: Web, place: Place, first: date, last: date) -> Forecast:
    query: dict[str, str | float] = {
        "latitude": place.latitude,
        "longitude": place.longitude,
        "timezone": "auto",
        "start_date": first.isoformat(),
        "end_date": last.isoformat(),
        "current": ",".join(_FIELDS),
        "hourly": ",".join(_FIELDS),
        "daily": "precipitation_probability_max",
    }
    return await web.fetch(FORECAST, _forecast, query=query)


def _forecast(reply: Any) -> Forecast:
    # Every time is at today's offset, even past a change of the clocks.
    offset = timezone(timedelta(seconds=reply["utc_offset_seconds"]))

    def reading(time: str, code: Any, celsius: Any, *rest: Any) -> Reading:
        moment = datetime.fromisoformat(time).replace(tzinfo=offset)
        return Reading(moment, int(real(code, 99)), real(celsius, 100), *map(real, rest))

    rows = zip(*(items(reply["hourly"][key]) for key in ("time", *_FIELDS)), strict=True)
    daily = zip(
        reply["daily"]["time"], reply["daily"]["precipitation_probability_max"], strict=True
    )
    return Forecast(
        reading(*(reply["current"][key] for key in ("time", *_FIELDS))),
        [reading(*row) for row in rows if None not in row],
        {date.fromisoformat(day): real(chance, 100) for day, chance in daily if chance is not None},
    )
