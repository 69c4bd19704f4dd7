"""Finding places to eat by what the person wants, and where."""

import re
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from promptslot_actions.dialogue.turn import Ask, Turn
from promptslot_actions.dining.eatery import Eatery
from promptslot_actions.dining.venues import read_venues
from promptslot_actions.dining.wants import Wants
from promptslot_actions.errors import Unavailable
from promptslot_actions.language.text import bare
from promptslot_actions.language.when import say_moment
from promptslot_actions.places import REGIONS, is_far, locate, names_given, radius_km
from promptslot_actions.services import overpass
from promptslot_actions.storage import people

_MOST_CHOICES = 4


@dataclass(frozen=True)
class Candidate:
    eatery: Eatery
    tags: dict[str, str]
    km: float | None = None

    def title(self) -> str:
        cuisine = re.sub("[_;]", " ", self.tags.get("cuisine", "").split(";")[0])
        distance = "" if self.km is None else f"{self.km:.1f} km"
        parts = (self.eatery.name, cuisine, distance, self.eatery.venue and "I can confirm a table")
        return ", ".join(filter(None, parts))


@dataclass(frozen=True)
class Search:
    wants: Wants
    area: str
    zone: ZoneInfo
    found: list[Candidate]

    def choose(self, turn: Turn, starts: datetime) -> Eatery:
        """Offer the places that are not closed then: the operator's first, then the nearest."""
        shown: list[Candidate] = []
        for candidate in self.found:
            if len(shown) < _MOST_CHOICES and candidate.eatery.is_open(starts) is not False:
                shown.append(candidate)
        if not shown:
            when = say_moment(starts, turn.now(self.zone).date())
            raise Ask(
                "timeRange", f"Each {self.wants} that I found is closed {when}. What other time?"
            )
        ranking = turn.get("sort")
        unranked = (
            f"I have no ratings to tell the “{ranking}”, so I went by distance. " if ranking else ""
        )
        question = f"{unranked}Which {self.wants} {self.area} would you like?"
        return turn.choose(question, {candidate.title(): candidate.eatery for candidate in shown})


async def search(turn: Turn) -> Search:
    wants = Wants(
        turn.get("restaurant_type"),
        tuple(turn.all("cuisine", "served_dish")),
        tuple(turn.all("facility")),
    )
    venues = [v for v in read_venues(turn.settings.venues_file) if wants.met_by(v.tags)]
    names = names_given(turn)
    relation = turn.get("spatial_relation")
    try:
        centre = await locate(turn, here=bool(relation) and not is_far(relation)) or await turn.db(
            people.home, turn.person
        )
        if centre is None:
            raise Ask("city", "In which town?")
        if centre.kind in REGIONS:
            raise Ask("city", f"Which town in {centre.name}?")
        km = radius_km(relation, near=2, otherwise=15 if is_far(relation) else 4)
        elements = await overpass.places_around(turn.web, centre, km)
    except Unavailable as error:
        if ours := [Candidate(v.eatery, v.tags) for v in venues if names and v.is_in(names)]:
            turn.ignore("spatial_relation")
            turn.say(
                f"{error.plain[0].upper()}{error.plain[1:]},"
                " so these are only the places that I book for."
            )
            return Search(wants, f"in {names[0]}", ZoneInfo(ours[0].eatery.zone), ours)
        raise Ask(
            "restaurant_name",
            f"Sorry, {error.plain}. Name a restaurant and I'll note a request, or say “try again”.",
        ) from error
    found = [
        Candidate(v.eatery, v.tags, centre.km_to(*v.position) if v.position else None)
        for v in venues
        if (
            centre.km_to(*v.position) <= km if v.position else v.is_in([centre.town or centre.name])
        )
    ]
    listed = {bare(candidate.eatery.name) for candidate in found}
    found += [
        Candidate(
            Eatery.from_map(e, centre.town, centre.zone),
            e.tags,
            centre.km_to(e.latitude, e.longitude),
        )
        for e in elements
        if wants.met_by(e.tags) and bare(e.tags["name"]) not in listed
    ]
    if not found:
        _widen(turn, f"The map has no {wants} within {km:g} km of {centre}.")
        return await search(turn)
    outward = -1 if is_far(relation) else 1
    found.sort(key=lambda c: (not c.eatery.venue, outward * (c.km or 0)))
    return Search(wants, f"near {centre}", ZoneInfo(centre.zone), found)


def _widen(turn: Turn, missing: str) -> None:
    """Drop the narrowest wish, if the person agrees."""
    for slots in (("facility",), ("cuisine", "served_dish"), ("restaurant_type",)):
        if wish := " ".join(turn.all(*slots)):
            if turn.confirm(f"{missing} Shall I look without “{wish}”?"):
                return turn.drop(*slots)
            break
    raise Ask("restaurant_name", f"{missing} Name a restaurant or another town, or say “cancel”.")
