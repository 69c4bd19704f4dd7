"""Searching Open Library, MusicBrainz, TVmaze and Wikidata for a title."""

import re
from typing import Any
from urllib.parse import quote

from promptslot_actions.dialogue.state import Work
from promptslot_actions.services.fields import items, link, name, text
from promptslot_actions.services.web import Service, Web

OPEN_LIBRARY = Service(
    "openlibrary",
    "Open Library",
    "https://openlibrary.org/search.json",
    "from Open Library",
    rates=((1, 1),),
)
MUSICBRAINZ = Service(
    "musicbrainz", "MusicBrainz", "https://musicbrainz.org/ws/2", "from MusicBrainz", ((1, 1),)
)
TVMAZE = Service(
    "tvmaze",
    "TVmaze",
    "https://api.tvmaze.com/search/shows",
    "from TVmaze, CC BY-SA",
    rates=((10, 10),),  # a full burst and its refill stay within TVmaze's 20
)
WIKIDATA = Service(
    "wikidata", "Wikidata", "https://www.wikidata.org/w/api.php", "from Wikidata", ((2, 1),), 3
)


async def books(web: Web, title: str, author: str = "") -> list[Work]:
    def read(reply: Any) -> list[Work]:
        return [
            Work(
                "book",
                name(doc["title"]),
                text(next(iter(items(doc.get("author_name") or [])), "")),
                _year(doc.get("first_publish_year")),
                f"https://openlibrary.org/{quote(name(doc['key']).lstrip('/'))}",
            )
            for doc in items(reply["docs"])
        ]

    fields = "key,title,author_name,first_publish_year"
    query = {"title": title, "author": author, "fields": fields, "limit": "10"}
    return await web.fetch(OPEN_LIBRARY, read, query={k: v for k, v in query.items() if v})


async def music(web: Web, kind: str, title: str, artist: str = "") -> list[Work]:
    """Search for a "song", an "album" or a "soundtrack"."""
    resource = "recording" if kind == "song" else "release-group"

    def read(reply: Any) -> list[Work]:
        found = items(reply[f"{resource}s"])
        if kind == "soundtrack":
            found = sorted(
                found, key=lambda f: "Soundtrack" not in (f.get("secondary-types") or [])
            )
        return [
            Work(
                "song" if kind == "song" else "album",
                name(item["title"]),
                " & ".join(name(c["artist"]["name"]) for c in item.get("artist-credit", [])[:3]),
                _year(item.get("first-release-date")),
                f"https://musicbrainz.org/{resource}/{quote(name(item['id']))}",
            )
            for item in found
        ]

    lucene = _phrase(title) + (f" AND artist:{_phrase(artist)}" if artist else "")
    query = {"query": lucene, "fmt": "json", "limit": "15"}
    return await web.fetch(MUSICBRAINZ, read, f"/{resource}", query)


async def shows(web: Web, title: str) -> list[Work]:
    def read(reply: Any) -> list[Work]:
        found = [item["show"] for item in items(reply)]
        return [
            Work("TV show", name(s["name"]), "", _year(s.get("premiered")), link(s["url"]))
            for s in found
        ]

    return await web.fetch(TVMAZE, read, query={"q": title})


async def anything(web: Web, title: str) -> list[Work]:
    """Search Wikidata. Each result's kind is its description, such as "1979 film by ..."."""

    def read(reply: Any) -> list[Work]:
        return [
            Work(
                text(item.get("description")),
                name(item["label"]),
                url=f"https://www.wikidata.org/wiki/{quote(name(item['id']))}",
            )
            for item in items(reply["search"])
            if item.get("label")
        ]

    query = {"action": "wbsearchentities", "language": "en", "format": "json", "limit": "30"}
    return await web.fetch(WIKIDATA, read, query={**query, "search": title})


def _phrase(words: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", words) + '"'


def _year(value: Any) -> str:
    found = re.match(r"\d{3,4}", str(value or ""))
    return found[0] if found else ""
