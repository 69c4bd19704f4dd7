"""Taking a message's values into a request, forgiving the model's likely confusions."""

import re
import time
from collections.abc import Iterator
from datetime import datetime, timezone

from promptslot.values.numbers import in_digits
from promptslot.values.times import read_time
from promptslot_actions.dialogue.message import Message
from promptslot_actions.dialogue.state import Request
from promptslot_actions.language.numbers import party_size, position, score_and_scale
from promptslot_actions.language.regions import region_name
from promptslot_actions.language.text import fold, has_words

Values = list[tuple[str, str]]

PLACES = ("city", "geographic_poi", "poi", "state", "country", "current_location")
NUMBERS = ("party_size_number", "rating_value", "best_rating")
NAMES = (
    *("restaurant_name", "object_name", "movie_name", "entity_name", "track", "album"),
    *("artist", "playlist", "location_name"),
)
_PARTY = ("party_size_number", "party_size_description")
_FOOD = ("cuisine", "served_dish")
# A new value for the key makes the others stale.
_REPLACES = {
    **dict.fromkeys(("city", "geographic_poi", "current_location"), PLACES),
    **dict.fromkeys(_PARTY, _PARTY),
    **dict.fromkeys(_FOOD, (*_FOOD, "restaurant_name")),
    "restaurant_name": (*_FOOD, "restaurant_type", "facility", "sort"),
    **dict.fromkeys(("track", "album"), ("track", "album")),
    "object_name": ("object_select",),
    "object_select": ("object_name",),
    "condition_description": ("condition_temperature",),
    "condition_temperature": ("condition_description",),
}
_MOST_PHRASES = 12
_PLAIN_TIME = re.compile(
    r"(\b(?:not|of|from) (?:on |at )?)?\b(today|tonight|tomorrow|yesterday|\d\d?(?::\d\d)? ?[ap]m"
    r"|(?:next |last )?(?:weekend|(?:mon|tues|wednes|thurs|fri|satur|sun)day)"
    r"|(?:this )?(?:morning|afternoon|evening))\b"
)
_LEAD_IN = (
    r"^(?:(?:no|ok|okay|actually|um+|make it|it'?s|for|in|just|maybe|(?:what |how )?about),? )+"
)
_UNITS = r"\b(?:people|persons|of us|stars?|points?|out of|and a half|please)\b"


def fitted(message: Message, slots: tuple[str, ...], asked: str = "") -> Values:
    """Return the message's values under this skill's slots. Strangers join their nearest kin."""
    given = {slot for slot, _ in message.entities}
    values = []
    for slot, value in _untangled(message):
        if re.search(
            rf"\b(?:not|instead of|rather than) (?:(?:at|in|on|for) )?{re.escape(fold(value))}\b",
            fold(message.text),
        ):
            continue  # "for 6, not 4"
        family = next((kin for kin in (PLACES, NUMBERS, NAMES) if slot in kin), ())
        if asked not in given and _answers(message, slot, value, asked, slots, family):
            slot = asked
        elif slot not in slots:
            slot = next((kin for kin in family if kin in slots and kin not in given), slot)
        values.append((slot, value))
    return values + (_missed_times(message) if "timeRange" in slots else [])


def _answers(
    message: Message,
    slot: str,
    value: str,
    asked: str,
    slots: tuple[str, ...],
    family: tuple[str, ...],
) -> bool:
    """Tell whether a value under another label is really the answer to the question."""
    text, words = fold(message.text), fold(value)
    if asked in family:
        return slot not in slots or (text == words and family is not PLACES)
    if asked == "restaurant_name":  # a town or a cuisine answers that question too
        return (text == f"at {words}" and family is PLACES) or (text == words and slot not in slots)
    return asked in NAMES and text == words and slot != "object_select"


def _untangled(message: Message) -> Iterator[tuple[str, str]]:
    """Find the places in a relation such as "near Soho" or a cuisine such as "Portugal"."""
    for slot, value in message.entities:
        if slot == "location_name" and has_words(message.text, f"near {value}"):
            slot = "poi"
        found = re.fullmatch(r"(?i)(near|around|close to) (?!(?:me|here|us|by|home)$)(.+)", value)
        if found and slot == "spatial_relation":
            yield from ((slot, found[1]), ("poi", found[2]))
        else:
            yield "country" if slot == "cuisine" and region_name(value) else slot, value


def _missed_times(message: Message) -> Values:
    """Return unmistakable days and hours that the model left unlabelled."""
    text = re.sub(r"\bgood \w+", "", message.text.lower())  # "good evening"
    found = [*(value for _, value in message.entities), *message.negated]
    for value in sorted(found, key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(value.lower())}(?!\w)", "_", text, count=1)
    return [("timeRange", when) for refusal, when in _PLAIN_TIME.findall(text)[:3] if not refusal]


def bare_answer(message: Message, asked: str) -> str | None:
    """Return the message itself if it is plainly a time, number or position as asked for."""
    text = re.sub(_LEAD_IN, "", message.text.lower()).strip(" .!?")
    if len(text) > 60 or message.negated:
        return None
    if asked == "timeRange":
        return next((phrase for phrase in (message.text, text) if _is_time(phrase)), None)
    if asked in _PARTY and fold(text) in ("me", "only me", "myself", "alone"):
        return "1"
    if asked == "object_select":
        return text if len(text.split()) <= 3 and position(text) is not None else None
    if asked not in NUMBERS or re.search(r"[^\d\s.,/-]", in_digits(re.sub(_UNITS, "", text))):
        return None
    amount = party_size(text) if asked in _PARTY else score_and_scale(text)[0]
    return None if amount is None else text


def _is_time(phrase: str) -> bool:
    now = datetime.now(timezone.utc)
    return any(read_time(phrase, now, day_first) for day_first in (False, True))


def absorb(request: Request, values: Values) -> set[str]:
    """Store new values over old ones, and return the slots that were given."""
    fresh = {slot for slot, _ in values}
    narrowing = request.question and request.question.slot == "city"
    for slot in fresh:
        keeps_region = slot == "city" and narrowing and "city" not in request.values
        for stale in (slot, *(() if keeps_region else _REPLACES.get(slot, ()))):
            request.values.pop(stale, None)
    for slot, value in values:
        request.values.setdefault(slot, []).append(value)
    if "timeRange" in fresh:
        phrases = request.values["timeRange"]
        if len(phrases) > 1 and not all(map(_is_time, phrases)):
            phrases = [" ".join(phrases)]
        request.times = [*request.times, *((p, time.time()) for p in phrases)][-_MOST_PHRASES:]
    return fresh
