"""Listing, changing and cancelling bookings, and exporting them to a calendar."""

import re
from base64 import b64encode
from collections.abc import Callable
from dataclasses import replace
from zoneinfo import ZoneInfo

from promptslot.values.when import When
from promptslot_actions.dialogue.skill import skill
from promptslot_actions.dialogue.turn import Ask, Turn
from promptslot_actions.dining import reserving
from promptslot_actions.dining.calendar import calendar_path, to_ical
from promptslot_actions.dining.reserving import PARTY_SLOTS, describe, zone_of
from promptslot_actions.errors import Refused
from promptslot_actions.language.text import closest, counted, fold, has_words, numbered, series
from promptslot_actions.language.when import say_clock
from promptslot_actions.storage import bookings
from promptslot_actions.storage.bookings import Booking, Wish

_WHICH = "restaurant_name city timeRange object_select"


@skill("list_bookings", "your bookings", _WHICH, undo="cancel_booking")
async def list_bookings(turn: Turn) -> None:
    mine = await _upcoming(turn)
    found = _narrowed(turn, mine, turn.when)
    lines = [
        f"A{describe(turn, b)[1:]}: "
        + (
            f"confirmed, reference {b.reference}"
            if b.seats
            else f"a request only. {reserving.how_to_reach(b.eatery)}"
        )
        for b in found
    ]
    turn.notes["references"] = [booking.reference for booking in found]
    turn.say(f"Your bookings:\n{numbered(lines, bookings.MAX_UPCOMING)}")


@skill(
    "change_booking",
    "changing your booking",
    f"{_WHICH} {' '.join(PARTY_SLOTS)}",
    correctable=True,
)
async def change_booking(turn: Turn) -> None:
    booking = await _to_change(turn)
    if not {"timeRange", *PARTY_SLOTS} & set(turn.request.values):
        raise Ask(
            "change",
            f"You have {describe(turn, booking)}. What is the new time or number of people?",
        )
    party = reserving.ask_party(turn, booking.party)
    was = When((booking.starts.date(),) * 2, (booking.starts.time(),))
    starts = reserving.ask_time(turn, zone_of(turn, booking.eatery), was)
    wish = Wish(booking.request, booking.eatery, starts, party, booking.reference)
    reserving.read_back(turn, await reserving.reserve(turn, wish), changed=True)


@skill("cancel_booking", "cancelling your booking", f"{_WHICH} party_size_number")
async def cancel_booking(turn: Turn) -> None:
    found = _narrowed(turn, await _upcoming(turn), turn.when)
    turn.all("party_size_number")  # the question below shows the party
    if not any(has_words(turn.request.text, word) for word in ("all", "both", "every")):
        found = [_one(turn, found, "Which booking shall I cancel?")]
    what = series(describe(turn, booking) for booking in found)
    if not turn.confirm(f"Shall I cancel {what}?"):
        turn.say("OK, I've kept it.")
        return
    await turn.db(bookings.cancel, turn.person, [booking.reference for booking in found])
    turn.say(f"Cancelled: {what}.")
    if not all(booking.seats for booking in found):
        turn.say(
            "A request is only my note: if you have booked with the restaurant, please tell them."
        )


@skill("booking_calendar", "your calendar file", _WHICH)
async def booking_calendar(turn: Turn) -> None:
    found = _narrowed(turn, await _upcoming(turn), turn.when)
    content, what = to_ical(found, turn.settings.demo), counted(len(found), "booking")
    if turn.message.channel == "cmdline":  # the person is at this machine
        path = calendar_path(turn.settings, turn.person)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.write_bytes(content)
        turn.say(f"I've written {what} to a calendar file: {path}")
    else:
        turn.attachment = f"data:text/calendar;charset=utf-8;base64,{b64encode(content).decode()}"
        turn.say(f"Here is a calendar file (.ics) with {what}.")


async def _upcoming(turn: Turn) -> list[Booking]:
    mine = await turn.db(bookings.upcoming, turn.person)
    mine = [b for b in mine if b.ends > turn.now(zone_of(turn, b.eatery)).replace(tzinfo=None)]
    if not mine:
        raise Refused("You have no upcoming bookings.")
    return mine


async def _to_change(turn: Turn) -> Booking:
    mine = await _upcoming(turn)
    settled = [booking for booking in mine if booking.reference == turn.notes.get("reference")]
    if "reference" in turn.notes and not settled:
        raise Refused("That booking is no longer upcoming, so I've changed nothing.")
    if settled:
        turn.used.update({"restaurant_name", "city", "object_select"} - turn.fresh)
        return settled[0]
    # In "move Friday's table to 9", the first phrase says which booking and the rest is the change.
    times, text = turn.request.times, fold(turn.request.text)
    after = r"s?\b.* (?:booking|table|reservation|one|to)\b"
    telling = times[:1] if times and re.search(re.escape(fold(times[0][0])) + after, text) else []
    when = replace(turn, request=replace(turn.request, times=telling)).when
    hint = "I can change the time or the party. For another place, please cancel and book again."
    if not {"timeRange", *PARTY_SLOTS} & set(turn.request.values):
        turn.request.previous = {}  # "change my booking" need not mean the last one spoken of
    booking = _one(turn, _narrowed(turn, mine, when, hint), "Which booking shall I change?")
    turn.notes["reference"] = booking.reference
    del times[: len(telling)]
    if not times:
        turn.drop("timeRange")
    return booking


def _narrowed(
    turn: Turn, mine: list[Booking], when_in: Callable[[ZoneInfo], When], hint: str = ""
) -> list[Booking]:
    """Return the bookings that fit the name, town, time or position that was given."""
    listed = turn.previous.get("references") or [booking.reference for booking in mine]
    if reference := turn.selected(listed):
        mine = [booking for booking in mine if booking.reference == reference]
    if name := turn.get("restaurant_name"):
        mine = closest(name, mine, lambda booking: booking.eatery.name)
    if town := turn.get("city"):
        mine = [booking for booking in mine if has_words(str(booking.eatery), town)]
    found = []
    for booking in mine:
        when, day, clock = (
            when_in(zone_of(turn, booking.eatery)),
            booking.starts.date(),
            booking.starts.time(),
        )
        (first, last), (opens, closes) = when.days or (day, day), when.hours or (clock, clock)
        if first <= day <= last and opens <= clock <= closes and clock in (when.clocks or [clock]):
            found.append(booking)
    if not found:
        raise Refused(
            f"None of your bookings matches that. {hint or 'Say “my bookings” to see them all.'}"
        )
    return found


def _one(turn: Turn, found: list[Booking], question: str) -> Booking:
    """Return the only booking, or the one just spoken of, or the one that the person picks."""
    recent = [booking for booking in found if booking.reference == turn.previous.get("reference")]
    if recent or len(found) == 1:
        return (recent or found)[0]
    options = {
        f"{b.eatery}, {b.starts:%A} {b.starts.day} {b.starts:%B}, {say_clock(b.starts)},"
        f" for {b.party}": b
        for b in found
    }
    return turn.choose(question, options)
