"""Finding a restaurant by its name, among the operator's venues or on the map."""

from dataclasses import replace

from promptslot_actions.dialogue.turn import Turn
from promptslot_actions.dining.eatery import Eatery
from promptslot_actions.dining.venues import read_venues
from promptslot_actions.dining.wants import offers, serves
from promptslot_actions.errors import Unavailable
from promptslot_actions.language.regions import region_name
from promptslot_actions.language.text import closest, has_words
from promptslot_actions.places import is_far, names_given, towns_named
from promptslot_actions.services import overpass
from promptslot_actions.services.geocoding import Place, find_features
from promptslot_actions.storage import people

_TOWN_KM = 30
_MOST_CHOICES = 4


async def by_name(turn: Turn, name: str) -> Eatery:
    """Return the named place. If the map is down or lacks it, return it as it was typed."""
    names = names_given(turn) or turn.all("geographic_poi", "poi")
    turn.get("restaurant_type")  # part of the name, as in "Nopa restaurant"
    if names and not is_far(turn.request.values.get("spatial_relation", [""])[0]):
        turn.get("spatial_relation")
    venues = closest(name, read_venues(turn.settings.venues_file), lambda venue: venue.eatery.name)
    if venues := [venue for venue in venues if not names or venue.is_in(names)]:
        options = {f"{v.eatery}, {v.eatery.address}".strip(", "): v for v in venues}
        venue = venues[0] if len(venues) == 1 else turn.choose(f"Which {name}?", options)
        _check_wishes(turn, venue.tags)
        return venue.eatery
    eatery = Eatery(name, ", ".join(names))
    try:
        towns = await towns_named(turn, names) if names else []
        eatery = replace(eatery, zone=towns[0].zone if towns else "")
        if not (place := await _on_the_map(turn, name, names, towns)):
            turn.web.credits.clear()
            return eatery
        eatery = Eatery(place.name, place.town or eatery.town, place.zone, place.street)
        if element := await overpass.look_up(turn.web, place):
            _check_wishes(turn, element.tags)
            return Eatery.from_map(element, eatery.town, place.zone)
    except Unavailable:
        turn.notes["map_down"] = True
    return eatery


def _check_wishes(turn: Turn, tags: dict[str, str]) -> None:
    """Count a cuisine or facility as honoured only if the place is known to have it."""
    for slot, test in (("cuisine", serves), ("served_dish", serves), ("facility", offers)):
        if not all(test(value, tags) for value in turn.all(slot)):
            turn.ignore(slot)


async def _on_the_map(turn: Turn, name: str, names: list[str], towns: list[Place]) -> Place | None:
    home = None if names else await turn.db(people.home, turn.person)
    words = " ".join([name, *(region_name(n) or n for n in names)])
    found = await find_features(turn.web, words, towns[0] if towns else home)
    found = [place for place in found if place.kind in (*overpass.AMENITIES, "hotel")]
    if towns:
        found = next(filter(None, (_near(town, found) for town in towns)), [])
    elif names:
        found = [
            place
            for place in found
            if has_words(place.in_full(), region_name(names[0]) or names[0])
        ]
    found = closest(name, found, lambda place: place.name)
    options = {
        place.in_full(): place for place in ((home and _near(home, found)) or found)[:_MOST_CHOICES]
    }
    if len(options) > 1:
        return turn.choose(f"Which {name}?", {**options, "None of these": None})
    return next(iter(options.values()), None)


def _near(centre: Place, places: list[Place]) -> list[Place]:
    return [place for place in places if centre.km_to(place.latitude, place.longitude) < _TOWN_KM]
