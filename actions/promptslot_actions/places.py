"""Working out which place a request is about, whatever label the model gave its name."""

import re
from dataclasses import replace

from promptslot_actions.dialogue.turn import Ask, Turn
from promptslot_actions.dialogue.values import PLACES
from promptslot_actions.language.numbers import number
from promptslot_actions.language.regions import lies_in, region_name
from promptslot_actions.language.text import bare, closest, fold, has_words
from promptslot_actions.services.geocoding import Place, find_features, find_towns
from promptslot_actions.storage import people

PLACE_SLOTS = " ".join(PLACES)
REGIONS = ("state", "country", "region")
_RIVAL_SHARE = 1 / 12  # a namesake with this share of the largest town's people is asked about
_BIG_CITY = 300_000  # wins over a state of the same name, as New York does
_LANDMARK_KM = 50
MAX_KM = 50
_KM_IN = {r"miles?\b": 1.609, "km|kilom": 1, r"met(?:er|re)|\dm\b": 0.001, "min.*walk": 0.08}
_HERE = re.compile(
    r"(?:around |near )?(?:here|home|me|outside"
    r"|(?:my|current) (?:\w+ )?(?:location|area|town|city))"
)
_PERSONAL = re.compile(
    r"^(?:my|our|his|her|their)\b"
    r"|['’]s (?:\w+ )?(?:house|hotel|hostel|place|flat|location|position)$"
)
_CENTRE = re.compile(r"downtown|(?:in )?town|(?:(?:city|town) )?cent(?:re|er)|neighbou?rhood|area")


def is_far(relation: str) -> bool:
    return bool(re.search(r"\b(?:far|faraway|distant)\b", relation.lower())) and not has_words(
        relation, "not"
    )


def radius_km(relation: str, near: float, otherwise: float) -> float:
    """Return how far to look for "within 2 miles", "walking distance" or "nearby"."""
    amount, words = number(relation), relation.lower()
    for unit, km in _KM_IN.items():
        if amount and amount > 0 and re.search(unit, words):
            return round(min(max(amount * km, 0.1), MAX_KM), 1)
    if "walk" in words:
        return 1
    return near if words and not is_far(words) and not words.endswith("est") else otherwise


def names_given(turn: Turn) -> list[str]:
    """Return the place names in the request, from the narrowest to the widest."""
    values = turn.all("city", "state", "country")
    parts = [part.strip() for value in values for part in value.split(",")]
    return [part for part in parts if part and not _HERE.fullmatch(fold(part))]


async def home_or_ask(turn: Turn, question: str) -> Place:
    """Return the place named in the request, else the person's home, else ask."""
    place = await locate(turn) or await turn.db(people.home, turn.person)
    if place is None:
        raise Ask("city", question)
    return place


async def locate(turn: Turn, here: bool = False) -> Place | None:
    """Return the place that the request names, or home for "here". None if it names none."""
    named = turn.all(*PLACES)
    here = here or "current_location" in turn.request.values
    here = here or any(_HERE.fullmatch(fold(value)) for value in named)
    towns = turn.all("city")
    if len(towns) > 1 and re.search(
        rf"(?:and|or) (?:in )?{re.escape(fold(towns[1]))}", fold(turn.message.text)
    ):
        turn.request.values["city"] = towns[:1]
        turn.say(f"I take one place at a time, so ask me about {towns[1]} next.")
    landmark = turn.get("geographic_poi", "poi")
    if _HERE.fullmatch(fold(landmark)) or _CENTRE.fullmatch(bare(landmark)):
        landmark = ""
    elif _PERSONAL.search(landmark.lower()):
        if not names_given(turn):
            raise Ask("city", f"I don't know where “{landmark}” is. In which town?")
        turn.ignore("geographic_poi", "poi")
        landmark = ""
    place = await _area(turn, names) if (names := names_given(turn)) else None
    if landmark:
        place = await _landmark(turn, landmark, place)
    is_an_answer = turn.message.intent != turn.request.intent  # not "weather in Paris"
    if place and turn.notes.pop("asked_for_home", False) and is_an_answer:
        await turn.db(people.set_home, turn.person, place)
        turn.say(f"I'll remember {place} as your home.")
    if place or not here:
        return place
    if home := await turn.db(people.home, turn.person):
        return home
    turn.notes["asked_for_home"] = True
    turn.web.credits.clear()
    raise Ask("city", "Which town are you in? I'll remember it as your home.")


async def towns_named(turn: Turn, names: list[str]) -> list[Place]:
    """Return the towns that have the first name and lie in the others, largest first."""
    name, *regions = names
    found = await find_towns(turn.web, name) if len(name) > 1 else []
    key = bare(name)
    # The geocoder matches prefixes and other languages' names: keep the latter, as a last resort.
    towns = [
        town for town in found if bare(town.name).removesuffix(" city") == key.removesuffix(" city")
    ]
    towns = towns or [
        town for town in found if not bare(town.name).startswith(key) or has_words(town.name, key)
    ]
    words = name.split()
    for cut in range(1, len(words) if not towns else 0):
        if region_name(region := " ".join(words[cut:])):  # "portland oregon", with no comma
            return await towns_named(turn, [" ".join(words[:cut]), region, *regions])
    towns = [
        t for t in towns if all(lies_in(r, t.region, t.country, t.country_code) for r in regions)
    ]
    return sorted(towns, key=lambda town: -town.population)


async def _area(turn: Turn, names: list[str]) -> Place:
    name, *wider = names
    region = region_name(name)
    towns = await towns_named(turn, names) if not region or len(name) > 3 else []
    if region and not (wider and "city" in turn.request.values):
        towns = [town for town in towns if town.population >= _BIG_CITY]
    if towns:
        rivals = [t for t in towns if t.population >= towns[0].population * _RIVAL_SHARE][:5]
        options = {town.in_full(): town for town in reversed(rivals)}
        if len(options) == 1:
            return towns[0]
        return turn.choose(
            f"Which {towns[0].name} do you mean?",
            {t.in_full(): options[t.in_full()] for t in rivals},
        )
    if (
        wider
        and turn.fresh & {"state", "country"}
        and "city" in turn.request.values
        and "city" not in turn.fresh
    ):
        turn.drop("city")  # "no, in Cork" replaces the town, though Cork was taken for a state
        return await _area(turn, names_given(turn))
    if wider and not any(map(region_name, wider)):  # "Temple Bar, Dublin"
        return await _landmark(turn, name, await _area(turn, wider))
    features = await find_features(turn.web, " ".join([region or name, *wider]))
    features = [
        f for f in features if all(lies_in(r, f.region, f.country, f.country_code) for r in wider)
    ]
    if region and (areas := [f for f in features if f.kind in REGIONS]):
        return (closest(region, areas, lambda area: area.name) or areas)[0]
    if matches := closest(region or name, features, lambda feature: feature.name):
        return replace(matches[0], kind="region") if region else matches[0]
    raise _unknown(turn, ", ".join(names))


async def _landmark(turn: Turn, name: str, area: Place | None) -> Place:
    features = await find_features(turn.web, name, area)
    if area and area.kind not in REGIONS:
        features = [f for f in features if area.km_to(f.latitude, f.longitude) < _LANDMARK_KM]
    elif area:
        features = [f for f in features if lies_in(area.name, f.region, f.country, f.country_code)]
    if matches := closest(name.split(",")[0], features, lambda feature: feature.name, least=75):
        return matches[0]
    if area:
        turn.say(f"I can't find “{name}” there, so I've gone by {area}.")
        return area
    if towns := await towns_named(turn, [name]):
        return towns[0]
    raise _unknown(turn, name)


def _unknown(turn: Turn, name: str) -> Ask:
    turn.drop(*PLACES)
    return Ask("city", f"I can't find “{name}” on the map. Which town is it in, or near?")
