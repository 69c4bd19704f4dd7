"""Bookings as an iCalendar file."""

from datetime import datetime, timezone
from pathlib import Path
from zoneinfo import ZoneInfo

from icalendar import Calendar, Event

from promptslot_actions.settings import Settings
from promptslot_actions.storage.bookings import Booking


def calendar_path(settings: Settings, person: str) -> Path:
    return settings.data_folder / "calendars" / f"bookings-{person[:24]}.ics"


def to_ical(bookings: list[Booking], sample: bool) -> bytes:
    calendar = Calendar(version="2.0", prodid="-//promptslot//bookings//EN")
    for booking in bookings:
        eatery, event = booking.eatery, Event()
        note = (
            f"Reference {booking.reference}."
            if booking.seats
            else "Not confirmed by the restaurant."
        )
        title = (
            f"{'Table' if booking.seats else 'Request: table'} for {booking.party} at {eatery.name}"
        )
        for key, value in {
            "uid": f"{booking.reference}@promptslot",
            "sequence": booking.revision,
            "dtstamp": datetime.now(timezone.utc),
            "dtstart": _instant(booking.starts, eatery.zone),
            "dtend": _instant(booking.ends, eatery.zone),
            "summary": f"Sample data: {title}" if sample else title,
            "location": ", ".join(filter(None, (eatery.name, eatery.address, eatery.town))),
            "description": f"{note} Phone {eatery.phone}." if eatery.phone else note,
            "status": "CONFIRMED" if booking.seats else "TENTATIVE",
        }.items():
            event.add(key, value)
        calendar.add_component(event)
    return calendar.to_ical()


def _instant(local: datetime, zone: str) -> datetime:
    """Return UTC, or a floating time, which calendars show as it is, if the zone is unknown."""
    return local.replace(tzinfo=ZoneInfo(zone)).astimezone(timezone.utc) if zone else local
