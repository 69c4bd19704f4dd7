"""Stand-ins for Open-Meteo, Photon and Overpass. Each maps a query to the documented reply."""

import re
from collections.abc import Iterator, Mapping
from datetime import date, datetime, timedelta, timezone
from typing import Any
from zoneinfo import ZoneInfo

from aiohttp import web
from tzfpy import get_tz

from promptslot_actions.demo import SAMPLE
from promptslot_actions.language.text import fold

Query = Mapping[str, str]

_WEEK = [(0, 12), (3, 9), (2, 11), (61, 7), (0, 22), (71, -6), (45, 5)]  # code and °C from Monday
_TOWN = (
    "name",
    "admin1",
    "country",
    "country_code",
    "latitude",
    "longitude",
    "timezone",
    "population",
)
_FEATURE = ("name", "osm_value", "city", "state", "country", "countrycode")


def geocoding(query: Query) -> Any:
    results = [
        {"id": number, "feature_code": "PPL", **dict(zip(_TOWN, town, strict=True))}
        for number, town in enumerate(SAMPLE["towns"])
        if fold(town[0]).startswith(fold(query["name"]))
    ]
    return {"results": results} if results else {"generationtime_ms": 0.1}


def forecast(query: Query) -> Any:
    """The weather depends on the day of the week, and is five degrees warmer in the afternoon."""
    first, last = (date.fromisoformat(query[key]) for key in ("start_date", "end_date"))
    today = datetime.now(timezone.utc).date()
    if not today - timedelta(days=93) <= first <= last <= today + timedelta(days=15):
        raise web.HTTPBadRequest(text='{"error": true, "reason": "date out of allowed range"}')
    zone = get_tz(float(query["longitude"]), float(query["latitude"]))
    now = datetime.now(ZoneInfo(zone))
    days = [first + timedelta(days=n) for n in range((last - first).days + 1)]
    hours = [_hour(day, hour) for day in days for hour in range(24)]
    chances = [80 if _WEEK[day.weekday()][0] > 50 else 5 for day in days]
    return {
        "timezone": zone,
        "utc_offset_seconds": int((now.utcoffset() or timedelta()).total_seconds()),
        "current": _hour(now.date(), now.hour),
        "hourly": {
            key: [hour[key] for hour in hours] for key in ["time", *query["hourly"].split(",")]
        },
        "daily": {"time": [str(day) for day in days], "precipitation_probability_max": chances},
    }


def _hour(day: date, hour: int) -> dict[str, Any]:
    code, celsius = _WEEK[day.weekday()]
    return {
        "time": f"{day}T{hour:02}:00",
        "weather_code": code,
        "temperature_2m": celsius + 5 * (12 <= hour < 18),
        "wind_speed_10m": 40 if code == 3 else 12,
        "relative_humidity_2m": 90 if code >= 45 else 55,
        "pressure_msl": 995 if code == 61 else 1018,
    }


def _restaurants() -> Iterator[tuple[list[Any], dict[str, Any]]]:
    for t, town in enumerate(SAMPLE["towns"]):
        for r, restaurant in enumerate(SAMPLE["restaurants"]):
            tags = {key: value for key, value in restaurant.items() if key != "km"}
            position = {"lat": town[4] + restaurant["km"] / 111.2, "lon": town[5]}
            yield town, {"type": "node", "id": 100 * t + r + 1, **position, "tags": tags}


def photon(query: Query) -> Any:
    rows: list[Any] = [(0, *feature) for feature in SAMPLE["features"]] + [
        (
            node["id"],
            node["tags"]["name"],
            node["tags"]["amenity"],
            *town[:4],
            node["lat"],
            node["lon"],
        )
        for town, node in _restaurants()
    ]
    words = set(fold(query["q"]).split()) - {"the"}
    features = [
        {
            "geometry": {"type": "Point", "coordinates": [longitude, latitude]},
            "properties": {"osm_type": "N", "osm_id": id}
            | {k: v for k, v in zip(_FEATURE, about, strict=True) if v},
        }
        for id, *about, latitude, longitude in rows
        if words <= set(fold(" ".join(about)).split()) and words & set(fold(about[0]).split())
    ]
    return {"type": "FeatureCollection", "features": features[: int(query["limit"])]}


def overpass(query: Query) -> Any:
    nodes = [node for _, node in _restaurants()]
    if one := re.search(r";node\((\d+)\);out", query["data"]):
        return {"elements": [node for node in nodes if node["id"] == int(one[1])]}
    around = re.search(r"\(around:(\d+),([-\d.]+),([-\d.]+)\);out center", query["data"])
    if not around:
        raise web.HTTPBadRequest(text="<html>parse error</html>")
    metres, latitude, longitude = map(float, around.groups())
    near = [
        n
        for n in nodes
        if abs(complex(n["lat"] - latitude, (n["lon"] - longitude) * 0.6)) * 111_200 <= metres
    ]
    return {"elements": near[::-1]}  # Overpass does not put the nearest first
