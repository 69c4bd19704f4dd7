"""London's showtimes from Clusterflick: a file of performances and a calendar for each venue."""

import asyncio
import re
from datetime import datetime, timezone
from typing import Any
from urllib.parse import quote

from icalendar import Event

from promptslot_actions.language.text import bare, fold
from promptslot_actions.listings.screening import Cinema, Screening
from promptslot_actions.services.fields import items, link, name, real, text
from promptslot_actions.services.web import Service, Web

CREDIT = "London showtimes adapted from Clusterflick, https://clusterflick.com, CC BY 4.0"
VENUES = Service(
    "clusterflick_venues",
    "Clusterflick's list of cinemas",
    "https://api.github.com/repos/clusterflick/data-transformed/releases/latest",
    CREDIT,
    rates=((30, 3600),),
    cache_seconds=86400,
)
FILES = Service(
    "clusterflick",
    "Clusterflick",
    "https://github.com/clusterflick",
    CREDIT,
    rates=((16, 2),),
    at_once=6,
    cache_seconds=3 * 3600,
)
_FILMS = ("movie", "multiple-movies", "shorts")
_GENERIC = {
    "cinema",
    "cinemas",
    "theatre",
    "theatres",
    "theater",
    "theaters",
    "london",
    "in",
    "the",
}


async def venue_ids(web: Web) -> list[str]:
    return await web.fetch(VENUES, lambda reply: [name(a["name"]) for a in items(reply["assets"])])


def ids_named(wanted: str, ids: list[str]) -> list[str]:
    """Return the ids, such as odeon.co.uk-acton, that hold each telling word of a name."""
    words = [word for word in bare(wanted).split() if word not in _GENERIC]
    found = [id for id in ids if words and all(word in fold(id).replace(" ", "") for word in words)]
    return [wanted] if wanted in ids else sorted(found, key=len)


async def screenings_at(web: Web, venue_id: str) -> list[Screening]:
    path = f"releases/latest/download/{quote(venue_id, safe='')}"
    results = await asyncio.gather(
        web.fetch(FILES, _cinema, f"/data-calendar/{path}", decode=bytes.decode),
        web.fetch(FILES, _performances, f"/data-transformed/{path}"),
    )
    cinema, performances = results
    return [Screening(title, cinema, *rest) for title, *rest in performances] if cinema else []


def _cinema(calendar: str) -> Cinema | None:
    """Take the venue's name and position from its first event, and nothing else."""
    if "BEGIN:VCALENDAR" not in calendar:
        raise ValueError("not a calendar")
    first = re.search(r"BEGIN:VEVENT.*?END:VEVENT", calendar, re.S)
    if not first:
        return None
    event = Event.from_ical(first[0].encode())
    geo = event.get("geo")
    north, east = (real(geo.latitude, 90), real(geo.longitude, 180)) if geo else (None, None)
    return Cinema(
        name(str(event["location"]).split(",")[0]), "London", "Europe/London", north, east, True
    )


def _performances(reply: Any) -> list[tuple[Any, ...]]:
    return [
        (
            name(film["title"]),
            datetime.fromtimestamp(real(performance["time"], 7e12) / 1000, timezone.utc),
            link(performance.get("bookingUrl")) or link(film.get("url")),
            text(", ".join(items((film.get("overview") or {}).get("categories") or []))).lower(),
            (performance.get("status") or {}).get("soldOut") is True,
        )
        for film in items(reply)
        if film.get("category", "movie") in _FILMS
        for performance in items(film["performances"])
    ]
