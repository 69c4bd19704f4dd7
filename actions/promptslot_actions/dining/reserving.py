"""The steps that making and changing a booking share: party, time, table and read-back."""

import re
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

from promptslot.values.when import When, is_past
from promptslot_actions.dialogue.turn import Ask, Turn
from promptslot_actions.dining.eatery import Eatery
from promptslot_actions.dining.seating import free_table
from promptslot_actions.dining.venues import MAX_PARTY, Venue, read_venues
from promptslot_actions.errors import Refused
from promptslot_actions.language.numbers import party_size
from promptslot_actions.language.when import say_clock, say_day, say_moment
from promptslot_actions.storage import bookings
from promptslot_actions.storage.bookings import Booking, Wish

MAX_DAYS_AHEAD = 366
PARTY_SLOTS = ("party_size_number", "party_size_description")


def zone_of(turn: Turn, eatery: Eatery) -> ZoneInfo:
    return ZoneInfo(eatery.zone) if eatery.zone else turn.settings.zone


def ask_party(turn: Turn, otherwise: int | None = None) -> int:
    counts, people = (turn.all(slot) for slot in PARTY_SLOTS)
    said = " and ".join(counts or people)
    if counts and people:  # "me and 3 friends", or "4: my parents, my sister and me"
        joined = " and ".join(people + counts)
        said = joined if party_size(" and ".join(people)) == 1 else said
    if not said and otherwise:
        return otherwise
    if not said:
        raise Ask("party_size_number", "For how many people?")
    size = party_size(said)
    relative = re.search(r"\b(?:more|extra|fewer|less)\b", turn.message.text.lower())
    if size is None or (relative and turn.fresh & set(PARTY_SLOTS)):
        turn.request.values[PARTY_SLOTS[0]] = ["some"]  # so that it is asked until answered
        raise Ask("party_size_number", "How many people is that in all?")
    if not 1 <= size <= MAX_PARTY:
        raise Ask("party_size_number", f"I can book for 1 to {MAX_PARTY} people. For how many?")
    return size


def ask_time(turn: Turn, zone: ZoneInfo, start: When | None = None) -> datetime:
    """Return the time of the booking, by the clock at the place."""
    when, now = turn.when(zone, start), turn.now(zone)
    today, moment = now.date(), when.moment(now)
    if when == When():
        raise Ask("timeRange", "For what day and time?")
    if moment and is_past(moment, now):
        raise Ask(
            "timeRange",
            f"That would be {say_moment(moment, today)}, which has passed. When should it be?",
        )
    if when.days and when.days[1] < today:
        raise Ask(
            "timeRange",
            f"That would be {say_day(when.days[1], today)}, which has passed. When should it be?",
        )
    if when.days and (when.days[0] - today).days > MAX_DAYS_AHEAD:
        raise Ask(
            "timeRange",
            f"That would be {say_day(when.days[0], today)}, and I book up to a year ahead."
            " When should it be?",
        )
    if when.days and when.days[0] != when.days[1]:
        raise Ask("timeRange", "On which day?")
    if moment is None:
        raise Ask(
            "timeRange",
            f"At what time {say_day(when.days[0], today)}?" if when.days else "At what time?",
        )
    return moment.replace(tzinfo=None)


async def reserve(turn: Turn, wish: Wish) -> Booking:
    """Store the wish, or ask for a time or party that the place can take."""
    eatery = wish.eatery
    # Later words build on this very time, whatever "at 7" or "an hour later" would mean by then.
    turn.request.times = [(f"{wish.starts:%Y-%m-%d} {say_clock(wish.starts)}", turn.request.ran_at)]
    venues = read_venues(turn.settings.venues_file)
    venue = next((venue for venue in venues if venue.id == eatery.venue), None)
    if eatery.venue:
        await turn.db(bookings.check_venues, venues)
    if eatery.venue and not venue:
        raise Refused(
            f"I no longer book for {eatery}, so I've changed nothing. {how_to_reach(eatery)}"
        )
    if venue and wish.party > max(venue.tables):
        largest = f"The largest table at {eatery.name} seats {max(venue.tables)}."
        phone = f" For more, ring {eatery.phone}." if eatery.phone else ""
        raise Ask("party_size_number", f"{largest}{phone} For how many shall I book?")
    closed = (venue.eatery if venue else eatery).is_open(wish.starts) is False
    if not closed and (booking := await turn.db(bookings.reserve, turn.person, wish, venue)):
        return booking
    when = say_moment(wish.starts, turn.now(zone_of(turn, eatery)).date())
    problem = (
        f"isn't taking guests {when} (its hours: {eatery.hours})"
        if closed
        else f"has no table for {wish.party} {when}"
    )
    others = await _other_times(turn, wish, venue)
    kept = " Your booking stands as it was." if wish.replacing else ""
    question = "Would one of these do?" if others else "What other day?"
    raise Ask("timeRange", f"{eatery.name} {problem}.{kept} {question}", others)


async def _other_times(turn: Turn, wish: Wish, venue: Venue | None) -> list[str]:
    now = turn.now(zone_of(turn, wish.eatery)).replace(tzinfo=None)
    held = await turn.db(bookings.sittings, venue, wish.starts, wish.replacing) if venue else []

    def possible() -> Iterator[datetime]:
        midnight = datetime.combine(wish.starts, time.min)
        times = [midnight + timedelta(minutes=30 * step) for step in range(48)]
        for starts in sorted(times, key=lambda other: abs(other - wish.starts)):
            if starts <= now or not (venue.eatery if venue else wish.eatery).is_open(starts):
                continue
            if not venue or free_table(
                venue.tables, held, starts, starts + venue.sitting, wish.party
            ):
                yield starts

    return [say_clock(starts) for starts in sorted(islice(possible(), 3))]


def describe(turn: Turn, booking: Booking) -> str:
    when = say_moment(booking.starts, turn.now(zone_of(turn, booking.eatery)).date())
    return f"a table for {booking.party} at {booking.eatery} {when}"


def how_to_reach(eatery: Eatery) -> str:
    if eatery.phone:
        return f"Please ring them on {eatery.phone}."
    return f"Please contact them{f' through {eatery.website}' if eatery.website else ' yourself'}."


def read_back(turn: Turn, booking: Booking, changed: bool) -> None:
    eatery, what = booking.eatery, describe(turn, booking)
    if booking.seats:
        state = "Changed and confirmed" if changed else "Confirmed"
        turn.say(f"{state}: {what}. Your reference is {booking.reference}.")
        return
    turn.say(f"I've {'changed your request to' if changed else 'saved your request for'} {what}.")
    lookup = "couldn't reach the map for a" if turn.notes.get("map_down") else "found no"
    no_phone = "" if eatery.phone else f" I {lookup} phone number."
    no_hours = (
        " I don't know their opening hours."
        if eatery.phone and eatery.is_open(booking.starts) is None
        else ""
    )
    turn.say(
        "It is only a request: I can't book there, and the restaurant doesn't know of it."
        f"{no_phone}{no_hours} {how_to_reach(eatery)}"
    )
