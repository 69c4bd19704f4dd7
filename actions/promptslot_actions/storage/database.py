"""Opening the database, migrating it, and taking turns to write."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import event, exc, func, select
from sqlalchemy.engine import Connection

from promptslot.errors import DataError
from promptslot.server.database import open_engine, reason, scrub
from promptslot_actions.errors import Unavailable
from promptslot_actions.settings import Settings

_opening = Lock()
_databases: dict[str, "Database"] = {}


class Database:
    def __init__(self, url: str) -> None:
        self.engine = open_engine(url, "PROMPTSLOT_DATABASE_URL", wal=True)
        if self.engine.dialect.name == "sqlite":
            event.listen(self.engine, "connect", _make_durable)
        config = Config()
        folder = Path(__file__).with_name("migrations")
        config.set_main_option("script_location", str(folder).replace("%", "%%"))
        with self.transaction() as connection:
            lock(connection, "migration")
            config.attributes["connection"] = connection
            try:
                command.upgrade(config, "head")
            except CommandError as error:
                raise DataError(
                    f"{self.engine.url!r} was written by a newer promptslot or by another program"
                ) from error
        scrub(self.engine)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self.explained(), self.engine.begin() as connection:
            yield connection

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except (exc.DatabaseError, exc.InterfaceError, exc.TimeoutError) as error:
            raise Unavailable(
                "I can't use my database at the moment", f"{self.engine.url!r}: {reason(error)}"
            ) from error


def _make_durable(connection: Any, _: Any) -> None:
    connection.execute("PRAGMA synchronous = FULL")  # a confirmed table must outlast a power cut


def open_database(settings: Settings) -> Database:
    url = settings.database_url
    with _opening:
        if url not in _databases:
            _databases[url] = Database(url)
        return _databases[url]


def lock(connection: Connection, name: str) -> None:
    """Hold a lock until the transaction ends. Take a person's before a venue's."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(func.hashtext(name))))
    elif not connection.connection.in_transaction:
        connection.exec_driver_sql("BEGIN IMMEDIATE")  # SQLite has one lock for everything


def has_written(connection: Connection) -> bool:
    if connection.dialect.name == "postgresql":
        return connection.scalar(select(func.txid_current_if_assigned())) is not None
    return bool(connection.connection.in_transaction)  # sqlite3 begins one only to write
