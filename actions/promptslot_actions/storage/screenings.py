"""The showtimes that the operator has imported."""

from datetime import datetime, timedelta, timezone
from typing import Any

from sqlalchemy import or_, select
from sqlalchemy.engine import Connection

from promptslot_actions.listings.screening import CLUSTERFLICK_SOURCE, Cinema, Screening
from promptslot_actions.storage.database import lock
from promptslot_actions.storage.tables import screenings as table

_MOST_ROWS = 5000
_CINEMA = [table.c[name] for name in ("cinema", "town", "latitude", "longitude", "zone", "source")]


def replace(connection: Connection, source: str, screenings: list[Screening]) -> None:
    """Put these in place of all that came from the source before, and drop what is long past."""
    rows = [
        {
            "source": source,
            "title": s.title,
            "cinema": s.cinema.name,
            "town": s.cinema.town,
            "latitude": s.cinema.latitude,
            "longitude": s.cinema.longitude,
            "starts": _utc(s.starts),
            "zone": s.cinema.zone,
            "url": s.url,
            "genres": s.genres,
            "sold_out": s.sold_out,
        }
        for s in screenings
    ]
    lock(connection, "screenings")
    stale = table.c.starts < _utc(datetime.now(timezone.utc)) - timedelta(days=1)
    connection.execute(table.delete().where((table.c.source == source) | stale))
    if rows:
        connection.execute(table.insert(), rows)


def cinemas(connection: Connection, since: datetime) -> list[Cinema]:
    query = select(*_CINEMA).where(table.c.starts >= _utc(since)).distinct()
    return list(dict.fromkeys(map(_cinema, connection.execute(query))))


def titles(connection: Connection, since: datetime) -> list[str]:
    query = select(table.c.title).where(table.c.starts >= _utc(since)).distinct()
    return list(connection.scalars(query))


def between(
    connection: Connection,
    periods: list[tuple[datetime, datetime]],
    at: list[Cinema],
    films: list[str] | None,
    genre: str,
) -> list[Screening]:
    """Return the earliest screenings in any of the periods, of the films or else of any."""
    if not periods:
        return []
    query = select(table).where(
        or_(*(table.c.starts.between(_utc(start), _utc(end)) for start, end in periods)),
        table.c.cinema.in_({cinema.name for cinema in at}),
        table.c.genres.contains(genre),
    )
    if films is not None:
        query = query.where(table.c.title.in_(films))
    found = []
    for row in connection.execute(query.order_by(table.c.starts).limit(_MOST_ROWS)):
        starts = row.starts.replace(tzinfo=timezone.utc)
        found.append(Screening(row.title, _cinema(row), starts, row.url, row.genres, row.sold_out))
    return found


def _cinema(row: Any) -> Cinema:
    credited = row.source.startswith(CLUSTERFLICK_SOURCE)
    return Cinema(row.cinema, row.town, row.zone, row.latitude, row.longitude, credited)


def _utc(moment: datetime) -> datetime:
    return moment.astimezone(timezone.utc).replace(tzinfo=None)
