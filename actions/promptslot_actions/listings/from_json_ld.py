"""Listings as schema.org ScreeningEvents, in a JSON-LD file or a saved web page."""

import json
from collections.abc import Iterator
from html.parser import HTMLParser
from typing import Any

from promptslot.errors import DataError
from promptslot_actions.listings.screening import Defaults, Screening, read_start, screening


class _Scripts(HTMLParser):
    def __init__(self, page: str) -> None:
        super().__init__()
        self.found: list[str] = []
        self._inside = False
        self.feed(page)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._inside = tag == "script" and ("type", "application/ld+json") in attrs

    def handle_data(self, data: str) -> None:
        if self._inside:
            self.found.append(data)
        self._inside = False


def read_json_ld(name: str, text: str, defaults: Defaults) -> Iterator[Screening]:
    nodes: list[dict[str, Any]] = []

    def keep(node: dict[str, Any]) -> dict[str, Any]:
        nodes.append(node)
        return node

    try:
        for document in _Scripts(text).found if text.lstrip().startswith("<") else [text]:
            json.loads(document, object_hook=keep)
    except RecursionError as error:
        raise DataError(f"{name}: the JSON is nested too deeply") from error
    except (ValueError, AssertionError) as error:
        raise DataError(f"{name}: not valid JSON-LD: {error}") from error
    by_id = {str(node["@id"]): node for node in nodes if "@id" in node and len(node) > 1}

    def value(node: Any, *path: str) -> str:
        """Follow a path through lists and @id references. Plain text stands for its name."""
        node = node[0] if isinstance(node, list) and node else node
        if not isinstance(node, dict):
            return (
                str(node) if path in ((), ("name",)) and isinstance(node, str | int | float) else ""
            )
        node = {**by_id.get(str(node.get("@id")), {}), **node}
        return value(node.get(path[0]), *path[1:]) if path else str(node.get("@value", ""))

    events = [node for node in nodes if "ScreeningEvent" in str(node.get("@type"))]
    for number, event in enumerate(events, 1):
        if value(event, "eventStatus").endswith(("EventCancelled", "EventPostponed")):
            continue
        place = f"{name}: event {number}"
        film = event.get("workPresented")
        genres = film.get("genre") if isinstance(film, dict) else None
        fields = {
            "title": value(film, "name") or value(event, "name"),
            "cinema": value(event, "location", "name"),
            "town": value(event, "location", "address", "addressLocality"),
            "latitude": value(event, "location", "geo", "latitude"),
            "longitude": value(event, "location", "geo", "longitude"),
            "url": value(event, "offers", "url") or value(event, "url"),
            "genres": ", ".join(map(value, genres))
            if isinstance(genres, list)
            else value(film, "genre"),
        }
        yield screening(
            place,
            read_start(value(event, "startDate"), place, defaults.day_first),
            fields,
            defaults,
        )
