"""Opening the database, migrating it, and taking turns to write."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import create_engine, event, exc, func, select
from sqlalchemy.engine import Connection, Engine, make_url

from promptslot.errors import DataError
from promptslot_actions.errors import Unavailable
from promptslot_actions.settings import Settings

_WAIT_SECONDS = 4
_opening = Lock()
_databases: dict[str, "Database"] = {}


class Database:
    def __init__(self, url: str) -> None:
        self.engine = _engine(url)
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

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self.explained(), self.engine.begin() as connection:
            yield connection

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except (exc.DatabaseError, exc.InterfaceError, exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", error)).strip().splitlines()[0]
            raise Unavailable(
                "I can't use my database at the moment", f"{self.engine.url!r}: {cause}"
            ) from error


def open_database(settings: Settings) -> Database:
    url = settings.database_url
    with _opening:
        if url not in _databases:
            if url.startswith("sqlite"):
                settings.data_folder.mkdir(mode=0o700, parents=True, exist_ok=True)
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


def _engine(text: str) -> Engine:
    try:
        url = make_url(text.replace("postgres://", "postgresql://", 1))
    except (exc.ArgumentError, ValueError):
        url = None
    if url and url.drivername in ("postgresql", "postgresql+psycopg2"):
        limits = {
            "connect_timeout": _WAIT_SECONDS,
            "tcp_user_timeout": _WAIT_SECONDS * 1000,
            "options": f"{url.query.get('options', '')} -c lock_timeout={_WAIT_SECONDS}s",
        }
        return create_engine(
            url,
            future=True,
            hide_parameters=True,
            pool_pre_ping=True,
            pool_timeout=_WAIT_SECONDS,
            isolation_level="READ COMMITTED",  # so that a read after `lock` sees the last writer
            connect_args=limits,
        )
    if not url or url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise DataError(
            "PROMPTSLOT_DATABASE_URL: expected sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME"
        )
    engine = create_engine(
        url, future=True, hide_parameters=True, connect_args={"timeout": _WAIT_SECONDS}
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: Any) -> None:
        connection.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")

    return engine
