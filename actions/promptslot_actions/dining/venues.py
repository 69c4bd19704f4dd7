"""The operator's venues.yml: the places whose tables the assistant may confirm."""

import difflib
import re
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from pathlib import Path

import yaml
from opening_hours import validate

from promptslot.errors import DataError
from promptslot.files import place_of, read_mapping, read_yaml
from promptslot_actions.dining.eatery import Eatery
from promptslot_actions.language.regions import keeps_time_in, region_name
from promptslot_actions.language.text import MAX_VALUE_CHARS, fold, has_words, one_line
from promptslot_actions.settings import read_position, time_zone

DEFAULT_SITTING = timedelta(minutes=120)
MAX_PARTY = 100
MAX_TABLES = 1000
_REQUIRED = ("name", "town", "timezone", "tables", "hours")
_OPTIONAL = (
    *("id", "address", "phone", "type", "cuisine", "facilities", "sitting_minutes"),
    *("latitude", "longitude"),
)


@dataclass(frozen=True)
class Venue:
    eatery: Eatery
    tables: tuple[int, ...]  # the seats at each
    sitting: timedelta
    tags: dict[str, str]  # as OpenStreetMap would have them, so that one search serves both
    position: tuple[float, float] | None

    @property
    def id(self) -> str:
        return self.eatery.venue

    def is_in(self, names: list[str]) -> bool:
        """Tell whether it lies in a town or street, given with any wider regions after it."""
        town = self.eatery.town  # "Dublin", or "Dublin, Ohio"
        wider = [region_name(name) or name for name in names[1:]]
        if "," not in town and not all(keeps_time_in(name, self.eatery.zone) for name in wider):
            return False
        known = f"{town} {self.eatery.address}"
        return all(has_words(known, name) for name in [names[0], *(wider if "," in town else [])])


def read_venues(path: Path) -> list[Venue]:
    """Return the file's venues, or none if there is no file. It is read again once it changes."""
    if not path.exists():
        return []
    status = path.stat()
    return _read(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=1)
def _read(path: Path, *_version: int) -> list[Venue]:
    root = read_yaml(path)
    top = read_mapping(path, root, "a 'venues:' list") if root else {}
    _check_keys(path, top, ("venues",))
    listed = top.get("venues")
    if listed is None or not listed.value:
        return []
    if not isinstance(listed, yaml.SequenceNode):
        raise DataError(f"{place_of(path, listed)}: expected a list, each venue after a '- '")
    venues: dict[str, Venue] = {}
    for node in listed.value:
        venue = _Entry(path, node).venue()
        if venues.setdefault(venue.id, venue) is not venue:
            raise DataError(
                f"{place_of(path, node)}: {venue.eatery} is listed twice; give each an id"
            )
    return list(venues.values())


def _check_keys(path: Path, entries: dict[str, yaml.Node], known: tuple[str, ...]) -> None:
    for key, node in entries.items():
        if key not in known:
            near = difflib.get_close_matches(key.lower(), known, 1)
            hint = f"did you mean '{near[0]}'?" if near else f"the keys are {', '.join(known)}"
            raise DataError(f"{place_of(path, node)}: unknown key '{one_line(key)[:40]}'; {hint}")


class _Entry:
    """One venue's keys, each read with its line at hand."""

    def __init__(self, path: Path, node: yaml.Node) -> None:
        self._path = path
        self._nodes = read_mapping(path, node, "a venue's name, town, timezone, tables and hours")
        _check_keys(path, self._nodes, _REQUIRED + _OPTIONAL)
        for key in _REQUIRED:
            if not self._texts(key):
                raise DataError(f"{place_of(path, node)}: this venue has no '{key}'")

    def venue(self) -> Venue:
        name, town, hours = self._text("name"), self._text("town"), "; ".join(self._texts("hours"))
        hours = re.sub("[\u2010-\u2014]", "-", hours)
        if not validate(hours):
            raise self._error("hours", "expected opening hours such as 'Tu-Su 12:00-22:00'")
        tables = tuple(self._whole("tables", seats, 1, MAX_PARTY) for seats in self._list("tables"))
        if not 0 < len(tables) <= MAX_TABLES:
            raise self._error("tables", f"expected from 1 to {MAX_TABLES:,} tables")
        minutes = self._text("sitting_minutes")
        eatery = Eatery(
            name,
            town,
            time_zone(self._text("timezone"), place_of(self._path, self._nodes["timezone"])).key,
            address=self._text("address"),
            phone=self._text("phone"),
            hours=hours,
            venue=self._text("id") or fold(f"{name} {town}"),
        )
        tags = {
            "name": name,
            "amenity": fold(self._text("type") or "restaurant").replace(" ", "_"),
            "cuisine": ";".join(self._list("cuisine")),
            "facilities": ";".join(self._list("facilities")),
        }
        sitting = (
            timedelta(minutes=self._whole("sitting_minutes", minutes, 15, 720))
            if minutes
            else DEFAULT_SITTING
        )
        return Venue(eatery, tables, sitting, tags, self._position())

    def _position(self) -> tuple[float, float] | None:
        if not (self._text("latitude") or self._text("longitude")):
            return None
        key = "latitude" if "latitude" in self._nodes else "longitude"
        where = place_of(self._path, self._nodes[key])
        return read_position(self._text("latitude"), self._text("longitude"), where)

    def _texts(self, key: str) -> list[str]:
        node = self._nodes.get(key)
        nodes = node.value if isinstance(node, yaml.SequenceNode) else [node] if node else []
        if not all(isinstance(item, yaml.ScalarNode) for item in nodes):
            raise self._error(key, "expected text, or a list of texts")
        return [
            text
            for item in nodes
            if not item.tag.endswith(":null") and (text := one_line(item.value))
        ]

    def _text(self, key: str) -> str:
        texts = self._texts(key) or [""]
        if len(texts) > 1 or len(texts[0]) > MAX_VALUE_CHARS:
            raise self._error(key, f"expected one text of up to {MAX_VALUE_CHARS} characters")
        return texts[0]

    def _list(self, key: str) -> list[str]:
        return [
            part.strip() for text in self._texts(key) for part in text.split(",") if part.strip()
        ]

    def _whole(self, key: str, text: str, least: int, most: int) -> int:
        found = re.fullmatch(r"(\d{1,4})(?:\.0+)?", text)
        if not (found and least <= int(found[1]) <= most):
            raise self._error(key, f"'{text[:40]}' is not a whole number from {least} to {most}")
        return int(found[1])

    def _error(self, key: str, problem: str) -> DataError:
        return DataError(f"{place_of(self._path, self._nodes[key])}: {key}: {problem}")
