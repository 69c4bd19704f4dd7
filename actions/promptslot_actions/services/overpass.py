"""Places to eat, from OpenStreetMap through Overpass. No text of a user's enters a query."""

from dataclasses import dataclass
from typing import Any

from promptslot_actions.language.text import one_line
from promptslot_actions.services.fields import items, real
from promptslot_actions.services.geocoding import OSM_CREDIT, Place
from promptslot_actions.services.web import Service, Web

OVERPASS = Service(
    "overpass",
    "the restaurant map",
    "https://overpass-api.de/api/interpreter",
    OSM_CREDIT,
    rates=((2, 1), (10_000, 86400)),
    cache_seconds=6 * 3600,
)
AMENITIES = ("restaurant", "pub", "bar", "cafe", "fast_food", "food_court", "biergarten")
_MOST_PLACES = 3000
_TYPES = {"N": "node", "W": "way", "R": "relation"}


@dataclass(frozen=True)
class Element:
    latitude: float
    longitude: float
    tags: dict[str, str]


async def places_around(web: Web, centre: Place, km: float) -> list[Element]:
    around = f"(around:{km * 1000:.0f},{centre.latitude:.5f},{centre.longitude:.5f})"
    return await _query(web, f'nwr[amenity~"^({"|".join(AMENITIES)})$"][name]{around}')


async def look_up(web: Web, place: Place) -> Element | None:
    """Return the tags of a place that Photon found, since Photon has no phones or hours."""
    found = await _query(web, f"{_TYPES.get(place.osm_id[0], 'node')}({place.osm_id[1:]})")
    return found[0] if found else None


async def _query(web: Web, selection: str) -> list[Element]:
    query = f"[out:json][timeout:5];{selection};out center {_MOST_PLACES};"
    return await web.fetch(OVERPASS, _elements, form={"data": query})


def _elements(reply: Any) -> list[Element]:
    if reply.get("remark"):
        raise ValueError("the query was cut short")
    return [
        Element(
            real(element.get("center", element)["lat"], 90),
            real(element.get("center", element)["lon"], 180),
            {key: one_line(value)[:255] for key, value in element["tags"].items()},
        )
        for element in items(reply["elements"])
        if element.get("tags", {}).get("name")
    ]
