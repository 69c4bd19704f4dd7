"""Import showtimes from iCalendar, JSON-LD or CSV files, or from Clusterflick."""

import asyncio
import sys
import time
from argparse import ArgumentParser, Namespace
from datetime import datetime, timezone
from itertools import islice
from pathlib import Path

from promptslot.errors import DataError
from promptslot_actions.commands import add_project
from promptslot_actions.errors import Unavailable
from promptslot_actions.language.text import counted, series
from promptslot_actions.listings.from_csv import read_csv
from promptslot_actions.listings.from_ical import read_ical
from promptslot_actions.listings.from_json_ld import read_json_ld
from promptslot_actions.listings.screening import CLUSTERFLICK_SOURCE, Defaults, Screening
from promptslot_actions.services import clusterflick
from promptslot_actions.services.web import Web
from promptslot_actions.settings import Settings, time_zone
from promptslot_actions.storage import screenings
from promptslot_actions.storage.database import open_database

MAX_FILE_BYTES = 50_000_000
MAX_SCREENINGS = 200_000
_READERS = {
    **dict.fromkeys((".csv", ".tsv", ".txt"), read_csv),
    **dict.fromkeys((".ics", ".ical"), read_ical),
    **dict.fromkeys((".json", ".jsonld", ".html", ".htm"), read_json_ld),
}
_SECONDS_A_CINEMA = 60


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    parser.add_argument(
        "--clusterflick", nargs="*", metavar="CINEMA", help="these London cinemas, or all"
    )
    parser.add_argument("--cinema", default="", help="for rows that name no cinema")
    parser.add_argument("--town", default="", help="for rows that name no town")
    parser.add_argument("--timezone", help="for rows that name no zone, such as Europe/Dublin")
    order = parser.add_mutually_exclusive_group()
    for flag, value, meaning in (
        ("--day-first", True, "3 April"),
        ("--month-first", False, "4 March"),
    ):
        order.add_argument(
            flag, dest="day_first", action="store_const", const=value, help=f"3/4/2027 is {meaning}"
        )
    add_project(parser)


def run(arguments: Namespace) -> None:
    if not arguments.files and arguments.clusterflick is None:
        raise DataError("name a listings file, or pass --clusterflick")
    settings = Settings.load(arguments.project)
    zone = time_zone(arguments.timezone, "--timezone") if arguments.timezone else None
    defaults = Defaults(settings.zone, zone, arguments.cinema, arguments.town, arguments.day_first)
    files = {str(path.resolve()): read_listings(path, defaults) for path in arguments.files}
    for source, found in files.items():
        _store(settings, source, found)
    if arguments.clusterflick is not None:
        asyncio.run(_import_clusterflick(settings, arguments.clusterflick))


async def _import_clusterflick(settings: Settings, names: list[str]) -> None:
    def web() -> Web:
        return Web(settings, time.monotonic() + _SECONDS_A_CINEMA)

    ids = await clusterflick.venue_ids(web())
    named = {name: clusterflick.ids_named(name, ids) for name in names}
    if unknown := [name for name, found in named.items() if not found]:
        raise DataError(f"Clusterflick has no cinema called '{unknown[0]}'")
    failed = 0
    for id in [id for found in named.values() for id in found] or ids:
        try:
            _store(settings, CLUSTERFLICK_SOURCE + id, await clusterflick.screenings_at(web(), id))
        except Unavailable as error:
            print(f"{id}: {error}", file=sys.stderr)
            failed += 1
    if failed:
        raise DataError(
            f"{counted(failed, 'cinema')} could not be read; their earlier listings stand"
        )


def _store(settings: Settings, source: str, found: list[Screening]) -> None:
    now = datetime.now(timezone.utc)
    ahead = [screening for screening in found if screening.starts >= now]
    with open_database(settings).transaction() as connection:
        screenings.replace(connection, source, ahead)
    cinemas = {screening.cinema for screening in ahead}
    zones = f", in {series(sorted({cinema.zone for cinema in cinemas}))} time" if ahead else ""
    past = f"; {len(found) - len(ahead):,} already past" if len(ahead) < len(found) else ""
    print(
        f"{source}: {counted(len(ahead), 'screening')} at"
        f" {counted(len(cinemas), 'cinema')}{zones}{past}"
    )


def read_listings(path: Path, defaults: Defaults) -> list[Screening]:
    """Return all of the file's screenings, or raise at its first mistake."""
    if path.stat().st_size > MAX_FILE_BYTES:
        raise DataError(f"{path}: larger than {MAX_FILE_BYTES // 10**6} MB; split the file")
    if path.suffix.lower() not in _READERS:
        raise DataError(f"{path}: expected a name that ends in {', '.join(_READERS)}")
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DataError(f"{path}:{line}: not UTF-8 text; save the file as UTF-8") from error
    found = list(
        islice(_READERS[path.suffix.lower()](str(path), text, defaults), MAX_SCREENINGS + 1)
    )
    if len(found) > MAX_SCREENINGS:
        raise DataError(f"{path}: more than {MAX_SCREENINGS:,} screenings; split the file")
    if not found:
        raise DataError(f"{path}: found no screenings in it")
    return list(dict.fromkeys(found))
