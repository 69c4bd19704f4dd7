"""A person's key and home, and forgetting all about them."""

import hashlib
from dataclasses import asdict

from sqlalchemy import select
from sqlalchemy.engine import Connection

from promptslot_actions.services.geocoding import Place
from promptslot_actions.storage.database import lock
from promptslot_actions.storage.tables import homes, metadata


def person_key(sender_id: str) -> str:
    """Sender ids can be any text, phone numbers included, so only their hash is stored."""
    return hashlib.sha256(sender_id.encode(errors="surrogatepass")).hexdigest()


def home(connection: Connection, person: str) -> Place | None:
    saved = connection.scalar(select(homes.c.place).where(homes.c.person == person))
    return Place(**saved) if saved else None


def set_home(connection: Connection, person: str, place: Place) -> None:
    lock(connection, person)
    connection.execute(homes.delete().where(homes.c.person == person))
    connection.execute(homes.insert().values(person=person, place=asdict(place)))


def forget(connection: Connection, person: str) -> None:
    """Delete the person's rows from every table that has a `person` column."""
    lock(connection, person)
    for table in metadata.tables.values():
        if "person" in table.c:
            connection.execute(table.delete().where(table.c.person == person))
