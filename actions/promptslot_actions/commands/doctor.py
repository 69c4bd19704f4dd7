"""Check each setting and each live service."""

import asyncio
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Awaitable, Callable, Sized
from datetime import date, datetime, timezone

from promptslot.errors import PromptslotError
from promptslot_actions.commands import add_project
from promptslot_actions.dining.venues import read_venues
from promptslot_actions.errors import Unavailable
from promptslot_actions.language.text import counted
from promptslot_actions.services import catalogues, clusterflick, forecast, geocoding, overpass
from promptslot_actions.services.player import HOW_TO_CONNECT, Player
from promptslot_actions.services.web import Service, Web
from promptslot_actions.settings import Settings
from promptslot_actions.storage import bookings, screenings
from promptslot_actions.storage.database import open_database

_DUBLIN = geocoding.Place("Dublin", 53.34, -6.26, "Europe/Dublin")


async def _forecast(web: Web) -> Sized:
    return (await forecast.fetch_forecast(web, _DUBLIN, date.today(), date.today())).hours


async def _showtimes(web: Web) -> Sized:
    ids = await clusterflick.venue_ids(web)
    chosen = clusterflick.ids_named("odeon acton", ids) or ids
    return await clusterflick.screenings_at(web, chosen[0]) if chosen else []


# Requests that a working service has an answer to, read by the code that the skills use.
_PROBES: dict[Service, Callable[[Web], Awaitable[Sized]]] = {
    forecast.FORECAST: _forecast,
    geocoding.GEOCODING: lambda web: geocoding.find_towns(web, "Dublin"),
    geocoding.PHOTON: lambda web: geocoding.find_features(web, "Texas"),
    overpass.OVERPASS: lambda web: overpass.places_around(web, _DUBLIN, 1),
    catalogues.OPEN_LIBRARY: lambda web: catalogues.books(web, "Dune"),
    catalogues.MUSICBRAINZ: lambda web: catalogues.music(web, "album", "Kind of Blue"),
    catalogues.TVMAZE: lambda web: catalogues.shows(web, "The Wire"),
    catalogues.WIKIDATA: lambda web: catalogues.anything(web, "Tetris"),
    clusterflick.VENUES: clusterflick.venue_ids,
    clusterflick.FILES: _showtimes,
}


def add_arguments(parser: ArgumentParser) -> None:
    add_project(parser)


def run(arguments: Namespace) -> None:
    results = asyncio.run(_check_all(Settings.load(arguments.project)))
    for name, (state, detail) in results.items():
        print(f"{state:6} {name:20} {detail}")
    if failed := [state for state, _ in results.values()].count("FAILED"):
        raise PromptslotError(f"{counted(failed, 'check')} failed")


async def _check_all(settings: Settings) -> dict[str, tuple[str, str]]:
    checks = {
        "database": _database(settings),
        "venues": _venues(settings),
        "listings": _listings(settings),
        "music player": _player(settings),
        **{service.key: _service(settings, service) for service in _PROBES},
    }
    results = dict(zip(checks, await asyncio.gather(*map(_caught, checks.values())), strict=True))
    results["time zone"] = "ok", settings.zone.key
    contact_hint = "set PROMPTSLOT_CONTACT to an address at which the services can reach you"
    results["contact"] = ("ok", settings.contact) if settings.contact else ("off", contact_hint)
    for key in dict(settings.urls).keys() - checks.keys() - {"services"}:
        results[key] = (
            "off",
            f"PROMPTSLOT_{key.upper()}_URL is set, but no built-in service has that name",
        )
    return results


async def _caught(check: Awaitable[tuple[str, str]]) -> tuple[str, str]:
    try:
        return await check
    except (PromptslotError, OSError) as error:
        return "FAILED", str(error)


async def _database(settings: Settings) -> tuple[str, str]:
    database = await asyncio.to_thread(open_database, settings)
    with database.transaction() as connection:
        bookings.check_venues(connection, read_venues(settings.venues_file))
    return "ok", repr(database.engine.url)


async def _venues(settings: Settings) -> tuple[str, str]:
    if venues := read_venues(settings.venues_file):
        return "ok", counted(len(venues), "venue")
    return "off", f"none in {settings.venues_file}, so every booking is a request"


async def _listings(settings: Settings) -> tuple[str, str]:
    with (await asyncio.to_thread(open_database, settings)).transaction() as connection:
        cinemas = screenings.cinemas(connection, datetime.now(timezone.utc))
    if cinemas:
        return "ok", f"upcoming screenings at {counted(len(cinemas), 'cinema')}"
    return "off", "none imported are upcoming, so showtimes come from Clusterflick (London)"


async def _player(settings: Settings) -> tuple[str, str]:
    player = Player(Web(settings))
    if not player.connected:
        return "off", HOW_TO_CONNECT
    if not (songs := await player.library()):
        raise Unavailable("MPD answers, but its library is empty; run `mpc update`")
    return "ok", counted(len(songs), "song")


async def _service(settings: Settings, service: Service) -> tuple[str, str]:
    started = time.monotonic()
    if not (found := await _PROBES[service](Web(settings))):
        raise Unavailable(f"{service.name} answers, but found nothing where it should have")
    return "ok", f"{counted(len(found), 'result')} in {time.monotonic() - started:.1f} s"
