"""SearchScreeningEvent."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from promptslot.values.when import When
from promptslot_actions.dialogue.skill import skill
from promptslot_actions.dialogue.state import Work
from promptslot_actions.dialogue.turn import Ask, Turn
from promptslot_actions.errors import Refused
from promptslot_actions.language.text import fold, has_words, series
from promptslot_actions.language.when import say_clock, say_day
from promptslot_actions.listings.programme import Programme
from promptslot_actions.listings.screening import Cinema, Screening
from promptslot_actions.music.library import is_pronoun
from promptslot_actions.places import PLACE_SLOTS, locate, names_given, radius_km
from promptslot_actions.services import clusterflick
from promptslot_actions.storage import screenings

_MOST_LINES = 6
_NEARBY_KM = 15
_TOWN_KM = 40
_WORDING = ("object_type", "object_location_type")


async def _suggest(turn: Turn) -> str:
    if cinemas := await turn.db(screenings.cinemas, turn.now()):
        return f"what films are on at {cinemas[0].name}?"
    await clusterflick.venue_ids(turn.web)  # fails with no network
    return "what films are on in London tonight?"


@skill(
    "SearchScreeningEvent",
    "the showtimes",
    "movie_name location_name movie_type timeRange spatial_relation"
    f" {PLACE_SLOTS} {' '.join(_WORDING)}",
    follow_ups=True,
    suggest=_suggest,
)
async def showtimes(turn: Turn) -> None:
    turn.all(*_WORDING)
    name, film = turn.get("location_name"), turn.get("movie_name")
    in_london = "london" in map(fold, [name, *names_given(turn)])
    programme = await Programme.load(turn, "" if fold(name) == "london" else name, in_london)
    for slot in ("location_name", "city"):  # either may be a film, as "Casablanca" is
        value = turn.get(slot)
        if value and not film and not programme.named(value) and await programme.films_like(value):
            turn.request.values["movie_name"] = turn.request.values.pop(slot)
            name, film = turn.get("location_name"), turn.get("movie_name")
    coverage = programme.coverage()
    cinemas = programme.named(name) if name else programme.cinemas
    if not cinemas:
        raise Refused(f"I have no listings for “{name}”. {coverage}" if name else coverage)
    films = await programme.films_like(film) if film and not is_pronoun(film) else None
    if films == []:
        raise Refused(f"I found no screenings of “{film}”. {coverage}")
    distances = await _within_reach(turn, cinemas, coverage)
    genre = _genre(turn)
    found, later = [], []
    for zone in {cinema.zone for cinema in distances}:
        there = [cinema for cinema in distances if cinema.zone == zone]
        periods = _periods(turn, ZoneInfo(zone))
        found += await programme.between(periods, there, films, genre)
        if not found:
            after = [(periods[0][0], periods[0][0] + timedelta(days=7))]
            later += await programme.between(after, there, films, genre)
    if later and not found:
        turn.say("I found none at that time. These come next:")
        found = later
    if any(cinema.from_clusterflick for cinema in distances):
        turn.web.credits[clusterflick.CREDIT] = None
    if not found:
        what = (
            f"screenings of “{film}”"
            if films
            else f"{turn.get('movie_type') if genre else 'screenings'}"
        )
        when = "at that time" if turn.request.times else "coming up"
        raise Refused(f"I found no {what} {when}{f' at {name}' if name else ''}. {coverage}")
    _list(turn, found, distances)
    turn.say(coverage)


def _genre(turn: Turn) -> str:
    """Return the start of the genre in "animated movies" or "comedies"; "" for plain "films"."""
    words = [w for w in fold(turn.get("movie_type")).split() if not w.startswith(("movie", "film"))]
    return words[0].replace("cartoon", "animat").replace("scary", "horror")[:5] if words else ""


async def _within_reach(
    turn: Turn, cinemas: list[Cinema], coverage: str
) -> dict[Cinema, float | None]:
    """Return the cinemas in or near the place asked about, with their distances if known."""
    relation, names = turn.get("spatial_relation").lower(), names_given(turn)
    in_town = [cinema for cinema in cinemas if names and has_words(cinema.town, names[0])]
    if in_town and not relation:
        return dict.fromkeys(in_town)
    origin = await locate(turn, here=bool(relation))
    if origin is None:
        return dict.fromkeys(cinemas)
    distances: dict[Cinema, float | None] = {}
    for cinema in cinemas:
        if cinema.latitude is not None and cinema.longitude is not None:
            km = origin.km_to(cinema.latitude, cinema.longitude)
            if km <= radius_km(relation, _NEARBY_KM, _TOWN_KM):
                distances[cinema] = km
        elif has_words(cinema.town, origin.town or origin.name):
            distances[cinema] = None
    if not distances:
        raise Refused(f"I have no listings for that near {origin}. {coverage}")
    return distances


def _periods(turn: Turn, zone: ZoneInfo) -> list[tuple[datetime, datetime]]:
    when, now = turn.when(zone), turn.now(zone)
    if when == When():
        return [(now, now + timedelta(days=366))]
    if not (periods := when.periods(now)):
        turn.drop("timeRange")
        raise Ask("timeRange", "That time has passed. For when?")
    early, late = timedelta(minutes=30), timedelta(minutes=90)  # "at 8" means about then
    return [(max(a - early, now), b + late) if a == b else (a, b) for a, b in periods]


def _list(turn: Turn, found: list[Screening], distances: dict[Cinema, float | None]) -> None:
    """Give a line to each film, cinema and day: the nearest first, then the soonest."""
    groups: dict[tuple[str, Cinema, str], list[Screening]] = {}
    for s in sorted(found, key=lambda s: (_or_far(distances[s.cinema]), s.starts, s.title)):
        zone = ZoneInfo(s.cinema.zone)
        day = say_day(s.starts.astimezone(zone).date(), turn.now(zone).date())
        groups.setdefault((s.title, s.cinema, day), []).append(s)
    shown = list(groups.items())[:_MOST_LINES]
    for (title, cinema, day), group in shown:
        km = "" if distances[cinema] is None else f" ({distances[cinema]:.1f} km)"
        zone = ZoneInfo(cinema.zone)
        times = [
            say_clock(s.starts.astimezone(zone)) + " (sold out)" * s.sold_out for s in group[:8]
        ]
        turn.say(f"• “{title}” at {cinema.name}{km} {day}: {series(times)} {group[0].url}".strip())
    if len(groups) > len(shown):
        turn.say("There are more: give me a film, a cinema or a time to narrow it down.")
    turn.mention(
        Work("film", title) for title in dict.fromkeys(title for (title, _, _), _ in shown)
    )


def _or_far(km: float | None) -> float:
    return _TOWN_KM if km is None else km
