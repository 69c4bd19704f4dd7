"""BookRestaurant."""

from dataclasses import asdict
from datetime import datetime

from promptslot_actions.dialogue.skill import skill
from promptslot_actions.dialogue.turn import Ask, Turn
from promptslot_actions.dialogue.values import PLACES
from promptslot_actions.dining.by_name import by_name
from promptslot_actions.dining.eatery import Eatery
from promptslot_actions.dining.reserving import (
    PARTY_SLOTS,
    ask_party,
    ask_time,
    describe,
    read_back,
    reserve,
    zone_of,
)
from promptslot_actions.dining.search import search
from promptslot_actions.dining.venues import read_venues
from promptslot_actions.errors import Declined
from promptslot_actions.storage.bookings import Wish

_WHERE = (
    *("restaurant_name", "restaurant_type", "cuisine", "served_dish", "facility"),
    *("spatial_relation", "sort", *PLACES),
)


async def _suggest(turn: Turn) -> str:
    venues = read_venues(turn.settings.venues_file)
    place = venues[0].eatery if venues else "Nopa in San Francisco"
    return f"book a table for two at {place} tomorrow at 7"


@skill(
    "BookRestaurant",
    "your table booking",
    " ".join((*_WHERE, *PARTY_SLOTS, "timeRange")),
    correctable=True,
    undo="cancel_booking",
    suggest=_suggest,
)
async def book_table(turn: Turn) -> None:
    eatery, party, starts = await _details(turn)
    replacing = turn.notes.get("reference", "")
    held = turn.notes.get("confirmed_at")
    if (
        held
        and held != str(eatery)
        and not turn.confirm(f"Shall I give up your table at {held} for {eatery}?")
    ):
        raise Declined(f"OK, your table at {held} stands as it was.")
    booking = await reserve(turn, Wish(turn.request.id, eatery, starts, party, replacing))
    turn.notes.update(reference=booking.reference, confirmed_at=booking.seats and str(eatery))
    if booking.request != turn.request.id and not replacing:
        held = ("" if booking.seats else "a request for ") + describe(turn, booking)
        turn.say(f"You already have {held}, so I haven't added another.")
    else:
        read_back(turn, booking, changed=bool(replacing))


async def _details(turn: Turn) -> tuple[Eatery, int, datetime]:
    """Settle the place, the party and the time. The place is kept until words about it change."""
    notes = turn.notes
    if turn.fresh & set(_WHERE) or (
        notes.get("map_down") and not turn.request.done and not turn.fresh
    ):
        notes.pop("eatery", None)
        notes.pop("map_down", None)
    if "eatery" in notes:
        turn.used.update(notes["honoured"])
        turn.web.credits.update(dict.fromkeys(notes["credits"]))
        eatery = Eatery(**notes["eatery"])
    else:
        eatery = await _find(turn)
        notes.update(
            eatery=asdict(eatery), honoured=list(turn.used), credits=list(turn.web.credits)
        )
    return eatery, ask_party(turn), ask_time(turn, zone_of(turn, eatery))


async def _find(turn: Turn) -> Eatery:
    if name := turn.get("restaurant_name"):
        return await by_name(turn, name)
    if not set(turn.request.values) & set(_WHERE):
        raise Ask(
            "restaurant_name", "Which restaurant? Or tell me a cuisine or a town, and I'll look."
        )
    places = await search(turn)
    ask_party(turn)
    return places.choose(turn, ask_time(turn, places.zone))
