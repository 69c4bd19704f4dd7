"""Stand-ins for Open Library, MusicBrainz, TVmaze, Wikidata and Clusterflick."""

import re
import uuid
from datetime import datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from aiohttp import web

from promptslot_actions.demo import SAMPLE
from promptslot_actions.demo.maps import Query
from promptslot_actions.language.text import fold, has_words


def openlibrary(query: Query) -> Any:
    docs = [
        {
            "key": f"/works/OL{n}W",
            "title": title,
            "author_name": [author],
            "first_publish_year": year,
        }
        for n, (title, author, year) in enumerate(SAMPLE["books"], 1)
        if has_words(title, query.get("title", title))
        and has_words(author, query.get("author", author))
    ]
    return {"numFound": len(docs), "docs": docs}


def musicbrainz(query: Query) -> Any:
    resource = query["path"]
    phrases = re.fullmatch(
        r'"((?:[^"\\]|\\.)*)"(?: AND artist:"((?:[^"\\]|\\.)*)")?', query["query"]
    )
    if not phrases or resource not in ("recording", "release-group"):
        raise web.HTTPBadRequest(text='{"error": "Invalid query"}')
    found = {
        title: {
            "id": str(uuid.uuid5(uuid.NAMESPACE_URL, title)),
            "score": 100,
            "title": title,
            "artist-credit": [{"artist": {"name": artist}}],
            "first-release-date": f"{year}-01-01",
        }
        for song, artist, album, _, year in SAMPLE["songs"]
        if has_words(title := song if resource == "recording" else album, phrases[1])
        and has_words(artist, phrases[2] or artist)
    }
    return {"count": len(found), "offset": 0, f"{resource}s": list(found.values())}


def tvmaze(query: Query) -> Any:
    return [
        {
            "score": 0.9,
            "show": {
                "id": n,
                "name": name,
                "premiered": f"{year}-01-01",
                "url": f"https://example.org/shows/{n}",
            },
        }
        for n, (name, year) in enumerate(SAMPLE["shows"], 1)
        if has_words(name, query["q"])
    ]


def wikidata(query: Query) -> Any:
    found = [
        {"id": f"Q{n}", "label": label, "description": description}
        for n, (label, description) in enumerate(SAMPLE["others"], 1)
        if any(
            fold(name).startswith(fold(query["search"]))
            for name in (label, label.removeprefix("The "))
        )
    ]
    return {"search": found, "success": 1}


def clusterflick_venues(query: Query) -> Any:
    return {"assets": [{"name": id} for id in SAMPLE["cinemas"]]}


def clusterflick(query: Query) -> Any:
    repository, _, id = query["path"].partition("/releases/latest/download/")
    if id not in SAMPLE["cinemas"]:
        raise web.HTTPNotFound(text="Not Found")
    cinema, london = SAMPLE["cinemas"][id], ZoneInfo("Europe/London")
    if repository == "data-calendar":
        event = [
            f"LOCATION:{cinema['name']}\\, London",
            "GEO:{latitude};{longitude}".format(**cinema),
        ]
        return "\r\n".join(
            ["BEGIN:VCALENDAR", "BEGIN:VEVENT", *event, "END:VEVENT", "END:VCALENDAR"]
        )
    days = [datetime.now(london).date() + timedelta(days=n) for n in range(7)]
    return [
        {
            "title": title,
            "url": f"https://example.org/{id}",
            "category": "movie",
            "overview": {"categories": [genre], "duration": 6_000_000},
            "performances": [
                {
                    "time": int(datetime.combine(day, time(hour), london).timestamp() * 1000),
                    "bookingUrl": f"https://example.org/{id}/{day}",
                    "status": {"soldOut": hour == 22 and day.weekday() == 4},
                }
                for day in days
                for hour in hours
            ],
        }
        for title, genre, hours in SAMPLE["films"]
    ]
