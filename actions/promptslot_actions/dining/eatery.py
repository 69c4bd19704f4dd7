"""A place to eat, and its opening hours."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from opening_hours import OpeningHours, State, validate

from promptslot_actions.language.text import bare, fold
from promptslot_actions.services.fields import link
from promptslot_actions.services.overpass import Element

_LAST_ORDERS = timedelta(minutes=30)


@dataclass(frozen=True)
class Eatery:
    name: str
    town: str = ""
    zone: str = ""  # empty when the place could not be looked up
    address: str = ""
    phone: str = ""
    website: str = ""
    hours: str = ""  # in OpenStreetMap's syntax
    venue: str = ""  # its id, if the operator runs it

    @classmethod
    def from_map(cls, element: Element, town: str, zone: str) -> "Eatery":
        tags = element.tags
        return cls(
            tags["name"],
            tags.get("addr:city", town),
            zone,
            f"{tags.get('addr:housenumber', '')} {tags.get('addr:street', '')}".strip(),
            tags.get("phone") or tags.get("contact:phone", ""),
            link(tags.get("website") or tags.get("contact:website")),
            tags.get("opening_hours", ""),
        )

    def __str__(self) -> str:
        return f"{self.name} in {self.town}" if self.town else self.name

    def is_same(self, other: "Eatery") -> bool:
        return bare(self.name) == bare(other.name) and fold(self.town) == fold(other.town)

    def is_open(self, starts: datetime) -> bool | None:
        """Tell whether it serves a party that arrives then. None if its hours are not known."""
        if not validate(self.hours):
            return None
        hours = OpeningHours(self.hours)
        starts = starts.replace(tzinfo=None)
        states = [interval[2] for interval in hours.intervals(starts, starts + _LAST_ORDERS)]
        return False if State.CLOSED in states else None if State.UNKNOWN in states else True
