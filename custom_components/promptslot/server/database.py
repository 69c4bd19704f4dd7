"""Connecting to SQLite or PostgreSQL, and removing deleted text from SQLite's files."""

import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.engine import Engine, make_url
from sqlalchemy.pool import NullPool, QueuePool

from promptslot.errors import DataError

WAIT_SECONDS = 4  # for a connection or for a lock
SCRUB_PAUSE_SECONDS = 0.5
MAX_VACUUM_BYTES = 100 * 2**20  # writers wait while the file is rewritten


def open_engine(text: str, setting: str, *, wal: bool = False) -> Engine:
    """An engine for the URL `text`, which the user gave as `setting`.

    With `wal`, SQLite commits faster and its readers hold up no writer, but a power cut can lose
    the last commits, and a deletion must be followed by `scrub`.
    """
    try:
        url = make_url(text.replace("postgres://", "postgresql://", 1))
    except (sa.exc.ArgumentError, ValueError):
        url = None
    options: dict[str, Any] = {"future": True, "hide_parameters": True}
    if url and url.drivername in ("postgresql", "postgresql+psycopg2"):
        limits = {
            "connect_timeout": WAIT_SECONDS,
            "tcp_user_timeout": WAIT_SECONDS * 1000,
            "options": f"{url.query.get('options', '')} -c lock_timeout={WAIT_SECONDS}s",
        }
        return sa.create_engine(
            url,
            pool_pre_ping=True,
            pool_timeout=WAIT_SECONDS,
            isolation_level="READ COMMITTED",  # so that a read under a lock sees the last writer
            connect_args=limits,
            **options,
        )
    if not url or url.drivername != "sqlite" or url.database in (None, "", ":memory:"):
        raise DataError(
            f"{setting}: expected sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME"
        )
    Path(url.database).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    engine = sa.create_engine(
        url,
        poolclass=QueuePool if wal else NullPool,  # the last connection to close checkpoints
        connect_args={"timeout": WAIT_SECONDS, "check_same_thread": False},
        **options,
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: Any) -> None:
        connection.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
        if wal:
            _turn_on_wal(connection)

    return engine


def _turn_on_wal(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for this lock by itself, since it holds a reader's lock meanwhile."""
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
            return
        except sqlite3.OperationalError as error:
            if "locked" not in str(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def reason(error: Exception) -> str:
    """The driver's first line about an SQLAlchemy error. Later lines can quote a row."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def scrub(engine: Engine) -> None:
    """Remove what SQLite still holds of deleted rows, in its log and in its pages' free space.

    A reader keeps the old pages for as long as its transaction lasts, so a thread tries again
    until it has gone. Call this after committing a deletion, and at start-up, in case the last
    process stopped while it was still trying.
    """
    steps = [_vacuum, _checkpoint]

    def try_steps() -> bool:
        with suppress(sa.exc.SQLAlchemyError), engine.connect() as connection:
            connection.detach()  # so that the pool does not inherit the short wait
            connection.exec_driver_sql("PRAGMA busy_timeout = 20")  # writers wait behind it
            while steps and steps[0](connection.exec_driver_sql):
                del steps[0]
        return not steps

    def keep_trying() -> None:
        while not try_steps():
            time.sleep(SCRUB_PAUSE_SECONDS)

    if engine.dialect.name == "sqlite" and not try_steps():
        threading.Thread(target=keep_trying, daemon=True).start()


def _vacuum(run: Callable[[str], Any]) -> bool:
    """`secure_delete` misses the copy that is sometimes left when a row moves between pages."""
    if run("PRAGMA page_count").scalar() * run("PRAGMA page_size").scalar() <= MAX_VACUUM_BYTES:
        run("VACUUM")
    return True


def _checkpoint(run: Callable[[str], Any]) -> bool:
    return not run("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
