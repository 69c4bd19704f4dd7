"""A screening, and the checks that every kind of listing shares."""

import re
import warnings
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from functools import lru_cache
from zoneinfo import ZoneInfo

from dateutil import parser
from tzfpy import get_tz

from promptslot.errors import DataError
from promptslot_actions.language.text import MAX_VALUE_CHARS, one_line
from promptslot_actions.services.fields import link
from promptslot_actions.settings import read_position, time_zone

CLUSTERFLICK_SOURCE = "clusterflick:"


@dataclass(frozen=True)
class Cinema:
    name: str
    town: str
    zone: str
    latitude: float | None = None
    longitude: float | None = None
    from_clusterflick: bool = False


@dataclass(frozen=True)
class Screening:
    title: str
    cinema: Cinema
    starts: datetime
    url: str = ""
    genres: str = ""  # lower case
    sold_out: bool = False


@dataclass(frozen=True)
class Defaults:
    """What the operator said about a file, for the rows that do not say it themselves."""

    machine_zone: ZoneInfo
    zone: ZoneInfo | None = None
    cinema: str = ""
    town: str = ""
    day_first: bool | None = None


def screening(
    place: str, starts: datetime, fields: dict[str, str], defaults: Defaults
) -> Screening:
    """Check one row. `fields` has the CSV format's names; `place` says where the row is."""
    text = {name: one_line(value) for name, value in fields.items()}
    title, cinema = text.get("title"), text.get("cinema") or defaults.cinema
    town = text.get("town") or defaults.town
    if not title or not cinema:
        raise DataError(
            f"{place}: " + ("no cinema; name it with --cinema" if title else "no film title")
        )
    if max(len(title), len(cinema), len(town)) > MAX_VALUE_CHARS:
        raise DataError(f"{place}: a name is longer than {MAX_VALUE_CHARS} characters")
    if not 2000 <= starts.year < 2200:
        raise DataError(f"{place}: the year {starts.year} can't be right")
    position = None
    if text.get("latitude") or text.get("longitude"):
        position = read_position(text.get("latitude", ""), text.get("longitude", ""), place)
    zone = time_zone(text["timezone"], place) if text.get("timezone") else defaults.zone
    zone = (
        zone or (position and _zone_at(*position)) or _zone_of(starts, place, defaults.machine_zone)
    )
    starts = starts if starts.tzinfo else starts.replace(tzinfo=zone)
    return Screening(
        title,
        Cinema(cinema, town, zone.key, *(position or (None, None))),
        starts.astimezone(timezone.utc),
        link(text.get("url")),
        text.get("genres", "").lower()[:MAX_VALUE_CHARS],
    )


@lru_cache(maxsize=1024)
def _zone_at(latitude: float, longitude: float) -> ZoneInfo:
    return ZoneInfo(get_tz(longitude, latitude) or "UTC")


def _zone_of(starts: datetime, place: str, machine_zone: ZoneInfo) -> ZoneInfo:
    """Return the zone to show a time in, when neither the row nor the operator named one."""
    if isinstance(starts.tzinfo, ZoneInfo) and starts.tzinfo.key != "UTC":
        return starts.tzinfo
    offset = starts.utcoffset()
    if offset and offset != starts.astimezone(machine_zone).utcoffset():
        hours = offset / timedelta(hours=1)
        raise DataError(
            f"{place}: the time is at UTC{hours:+g}, unlike this machine's;"
            " name the cinema's zone with --timezone"
        )
    return machine_zone


def read_start(text: str, place: str, day_first: bool | None) -> datetime:
    readings = _readings(" ".join(text.split())[:80], day_first)
    if not readings:
        raise DataError(
            f"{place}: '{text.strip()[:40]}' is not a date with a time, such as 2027-03-12 19:30"
        )
    if len(readings) > 1:
        raise DataError(
            f"{place}: '{text.strip()}' could be day or month first;"
            " pass --day-first or --month-first"
        )
    return next(iter(readings))


@lru_cache(maxsize=4096)
def _readings(text: str, day_first: bool | None) -> frozenset[datetime]:
    text = re.sub(r"(?<= )(\d\d?)[.h](\d\d)(?= ?[ap]m$|$)", r"\1:\2", text, flags=re.I)
    text = re.sub(r"\b(?:GMT|UTC)(?=[+-])", "", text)  # dateutil would reverse the sign
    numeric = re.search(r"(?<![\d/.:-])(\d\d?)[/.-](\d\d?)[/.-]\d", text)
    orders = [False] if not numeric else [True, False] if day_first is None else [day_first]
    found = set()
    for order in orders:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("error")  # an unknown zone name
                # A part that the text lacks comes from the default, and so shows as a difference.
                one, other = (
                    parser.parse(text, default=default, dayfirst=order)
                    for default in (datetime(2000, 1, 1, 1), datetime(2004, 3, 3, 3))
                )
            one.utcoffset()
        except (ValueError, ArithmeticError, Warning):
            continue
        if one == other and (not numeric or one.day == int(numeric[1 if order else 2])):
            found.add(one)
    return frozenset(found)
