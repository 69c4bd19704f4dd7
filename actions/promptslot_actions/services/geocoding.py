"""Finding towns with Open-Meteo's geocoder, and regions, landmarks and venues with Photon."""

import math
from dataclasses import dataclass
from typing import Any
from zoneinfo import ZoneInfo

from tzfpy import get_tz

from promptslot_actions.services.fields import items, name, real, text
from promptslot_actions.services.web import Service, Web

OSM_CREDIT = "© OpenStreetMap contributors"
GEOCODING = Service(
    "geocoding",
    "the place finder",
    "https://geocoding-api.open-meteo.com/v1/search",
    "places from GeoNames",
    rates=((600, 60), (5000, 3600), (10_000, 86400)),
    cache_seconds=86400,
)
PHOTON = Service(
    "photon",
    "the map search",
    "https://photon.komoot.io/api",
    OSM_CREDIT,
    rates=((2, 1),),
    cache_seconds=86400,
)


@dataclass(frozen=True)
class Place:
    name: str
    latitude: float
    longitude: float
    zone: str
    region: str = ""
    country: str = ""
    country_code: str = ""
    town: str = ""
    street: str = ""
    kind: str = "town"  # or Photon's value, such as "state" or "restaurant"
    population: int = 0
    osm_id: str = ""  # such as "N123"

    def __str__(self) -> str:
        area = self.region if self.country_code in ("US", "CA", "AU") else self.country
        return ", ".join(dict.fromkeys(filter(None, (self.name, area or self.country))))

    def in_full(self) -> str:
        parts = (self.name, self.street, self.town, self.region, self.country)
        return ", ".join(dict.fromkeys(filter(None, parts)))

    def km_to(self, latitude: float, longitude: float) -> float:
        here, there = math.radians(self.latitude), math.radians(latitude)
        across = math.sin(math.radians(longitude - self.longitude) / 2) ** 2
        chord = math.sin((there - here) / 2) ** 2 + math.cos(here) * math.cos(there) * across
        return 12742 * math.asin(min(1, math.sqrt(chord)))


async def find_towns(web: Web, town: str) -> list[Place]:
    return await web.fetch(GEOCODING, _towns, query={"name": town, "count": 100})


async def find_features(web: Web, words: str, near: Place | None = None) -> list[Place]:
    bias = {"lat": near.latitude, "lon": near.longitude} if near else {}
    return await web.fetch(PHOTON, _features, query={"q": words, "limit": 15, "lang": "en", **bias})


def _towns(reply: Any) -> list[Place]:
    if reply.get("error"):
        raise ValueError("an error in place of results")
    return [
        Place(
            name(found["name"]),
            real(found["latitude"], 90),
            real(found["longitude"], 180),
            ZoneInfo(found.get("timezone") or get_tz(found["longitude"], found["latitude"])).key,
            region=text(found.get("admin1")),
            country=text(found.get("country")),
            country_code=text(found.get("country_code")),
            town=name(found["name"]),
            population=int(found.get("population") or 0),
        )
        for found in items(reply.get("results", []))
        if found.get("feature_code", "PPL").startswith("PPL")  # not countries or airports
    ]


def _features(reply: Any) -> list[Place]:
    places = []
    for feature in items(reply["features"]):
        about = feature["properties"]
        longitude, latitude = feature["geometry"]["coordinates"]
        if about.get("name"):
            places.append(
                Place(
                    name(about["name"]),
                    real(latitude, 90),
                    real(longitude, 180),
                    ZoneInfo(get_tz(longitude, latitude) or "UTC").key,
                    region=text(about.get("state")),
                    country=text(about.get("country")),
                    country_code=text(about.get("countrycode")).upper(),
                    town=text(about.get("city")),
                    street=text(about.get("street")),
                    kind=text(about.get("osm_value")),
                    osm_id=f"{text(about.get('osm_type'))}{int(about.get('osm_id') or 0)}",
                )
            )
    return places
