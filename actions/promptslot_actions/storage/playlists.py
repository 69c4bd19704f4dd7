"""Each person's playlists and play counts. Items are names, so they need no music player."""

from sqlalchemy import func, select
from sqlalchemy.engine import Connection

from promptslot_actions.dialogue.state import Work
from promptslot_actions.errors import Refused
from promptslot_actions.language.text import fold
from promptslot_actions.storage.database import lock
from promptslot_actions.storage.tables import playlist_items as items
from promptslot_actions.storage.tables import playlists, plays

MAX_PLAYLISTS = 500
MAX_ITEMS = 5000


def sizes(connection: Connection, person: str) -> dict[str, int]:
    """Return the number of items in each of the person's playlists, oldest playlist first."""
    query = (
        select(playlists.c.name, func.count(items.c.id))
        .select_from(playlists.outerjoin(items))
        .where(playlists.c.person == person)
        .group_by(playlists.c.id, playlists.c.name)
        .order_by(playlists.c.id)
    )
    return dict(map(tuple, connection.execute(query)))


def contents(connection: Connection, person: str, name: str) -> list[Work]:
    return list(_items(connection, _id(connection, person, name)).values())


def add(connection: Connection, person: str, name: str, works: list[Work]) -> list[Work]:
    """Add works to a playlist, which is made if need be. Return those that were not in it."""
    lock(connection, person)
    playlist = _id(connection, person, name)
    if playlist is None:
        if len(sizes(connection, person)) >= MAX_PLAYLISTS:
            raise Refused(f"You have {MAX_PLAYLISTS} playlists, which is my limit.")
        made = connection.execute(playlists.insert().values(person=person, name=name))
        playlist = made.inserted_primary_key[0]
    held = set(map(_identity, _items(connection, playlist).values()))
    new = list({_identity(work): work for work in works if _identity(work) not in held}.values())
    if len(held) + len(new) > MAX_ITEMS:
        raise Refused(f"“{name}” is full: a playlist holds {MAX_ITEMS:,} items.")
    for work in new:
        row = {"kind": work.kind, "title": work.title, "artist": work.creator}
        connection.execute(items.insert().values(playlist=playlist, **row))
    return new


def remove(connection: Connection, person: str, name: str, works: list[Work]) -> None:
    lock(connection, person)
    unwanted = set(map(_identity, works))
    held = _items(connection, _id(connection, person, name))
    ids = [row for row, work in held.items() if _identity(work) in unwanted]
    connection.execute(items.delete().where(items.c.id.in_(ids)))


def delete(connection: Connection, person: str, name: str) -> None:
    lock(connection, person)
    connection.execute(playlists.delete().where(playlists.c.id == _id(connection, person, name)))


def play_counts(connection: Connection, person: str) -> dict[str, int]:
    query = select(plays.c.file, plays.c.times).where(plays.c.person == person)
    return dict(map(tuple, connection.execute(query)))


def count_play(connection: Connection, person: str, file: str) -> None:
    lock(connection, person)
    more = plays.update().where(plays.c.person == person, plays.c.file == file)
    if not connection.execute(more.values(times=plays.c.times + 1)).rowcount:
        connection.execute(plays.insert().values(person=person, file=file, times=1))


def _identity(work: Work) -> tuple[str, str, str]:
    return work.kind, fold(work.title), fold(work.creator)


def _id(connection: Connection, person: str, name: str) -> int | None:
    named = (playlists.c.person == person, playlists.c.name == name)
    return connection.scalar(select(playlists.c.id).where(*named))


def _items(connection: Connection, playlist: int | None) -> dict[int, Work]:
    query = select(items).where(items.c.playlist == playlist).order_by(items.c.id)
    return {row.id: Work(row.kind, row.title, row.artist) for row in connection.execute(query)}
