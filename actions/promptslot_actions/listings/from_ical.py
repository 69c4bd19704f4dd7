"""Listings as an iCalendar file."""

import re
import warnings
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from icalendar import Calendar

from promptslot.errors import DataError
from promptslot_actions.errors import MALFORMED
from promptslot_actions.language.text import one_line
from promptslot_actions.listings.screening import Defaults, Screening, screening


def read_ical(name: str, text: str, defaults: Defaults) -> Iterator[Screening]:
    trimmed = re.sub(r"(?<![ \t])[ \t]+\n(?![ \t])", "\n", text.strip())  # but not before a fold
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            calendars = Calendar.from_ical(trimmed.encode(), multiple=True)
        events: list[Any] = [event for calendar in calendars for event in calendar.walk("VEVENT")]
    except (*MALFORMED, OSError) as error:  # OSError: a TZID such as "Europe"
        raise DataError(f"{name}: not valid iCalendar: {one_line(str(error))[:100]}") from error
    if not text.rstrip().upper().endswith("END:VCALENDAR"):
        raise DataError(f"{name}: the file is cut short: it does not end with END:VCALENDAR")
    for number, event in enumerate(events, 1):
        place = f"{name}: event {number}"
        if str(event.get("status", "")).upper() == "CANCELLED":
            continue
        if "rrule" in event or "rdate" in event:
            raise DataError(f"{place}: it repeats; export each screening as an event of its own")
        try:
            starts, fields = event["dtstart"].dt, _fields(event)
        except MALFORMED as error:
            raise DataError(f"{place}: its DTSTART or GEO is missing or can't be read") from error
        if not isinstance(starts, datetime):
            raise DataError(f"{place}: its DTSTART has no time of day")
        if (
            not starts.tzinfo
            and (zone := event["dtstart"].params.get("TZID"))
            and not defaults.zone
        ):
            raise DataError(f"{place}: unknown time zone '{zone}'; name the zone with --timezone")
        yield screening(place, starts, fields, defaults)


def _fields(event: Any) -> dict[str, str]:
    cinema, *address = str(event.get("location", "")).split(",")
    fields = {
        "title": str(event.get("summary", "")),
        "cinema": cinema,
        "town": address[0] if len(address) == 1 else "",  # in a longer address it could be any part
        "url": str(event.get("url", "")),
        "genres": ", ".join(map(str, event.categories)),
    }
    if geo := event.get("geo"):
        fields.update(latitude=str(geo.latitude), longitude=str(geo.longitude))
    return fields
