"""Making an action call take effect once, however often its message is sent.

A call's first write also inserts a row under the call's idempotency key, so a second call cannot
commit. The transaction stays open until the call's outcome is in that row, so a crash leaves both
or neither. Only a call that goes on to something slow, or that acts outside the database, commits
the row without its outcome first.
"""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event
from typing import Any, TypeVar

from sqlalchemy import exc, select
from sqlalchemy.engine import Connection, Row

from promptslot.errors import PromptslotError
from promptslot.server.database import scrub
from promptslot_actions.errors import Interrupted, Refused
from promptslot_actions.settings import Settings
from promptslot_actions.storage.database import has_written, open_database
from promptslot_actions.storage.tables import outcomes

T = TypeVar("T")

KEEP_SECONDS = 86_400
HOLD_SECONDS = 0.1  # how long a transaction stays open while the skill does something else
CALL_SECONDS = 8.0  # a call with no outcome after this long has died
_POLL_SECONDS = 0.05


class _Duplicate(Refused):
    """Stops the skill of a call whose key another call holds."""


class UnitOfWork:
    """All that one action call does in the database."""

    def __init__(self, settings: Settings, person: str, key: str) -> None:
        self._settings, self._key = settings, key
        self._person: str | None = person
        # Its own thread: in a shared pool, calls waiting for the lock could starve its holder.
        self._thread = ThreadPoolExecutor(1)
        self._has_more = Event()
        self._open: Connection | None = None
        self._transaction = ExitStack()
        self._was_used = self._is_claimed = False
        self._failure: PromptslotError | None = None  # once set, the database is left alone

    async def once(self, respond: Callable[[], Awaitable[T]]) -> T:
        """Return the outcome, in JSON's types, of the first call with this key."""
        try:
            if await self._in_thread(self._is_new):
                outcome = await respond()
                if await self._in_thread(self._finish, outcome):
                    return outcome
            return await self._first_outcome()
        finally:
            self._has_more.set()
            self._thread.submit(self._roll_back)
            self._thread.shutdown(wait=False)

    async def run(self, query: Callable[[Connection], T]) -> T:
        """Run a function of a connection. If it raises, its own changes are undone."""
        return await self._in_thread(self._run, query)

    async def claim(self) -> None:
        """Commit the key before an effect that no transaction can undo, so no retry repeats it."""
        await self._in_thread(self._run, lambda connection: None, True)
        await self._in_thread(self._commit)

    def disown(self) -> None:
        """For "forget me": keep the outcome under nobody's name, and scrub what was deleted."""
        self._person = None

    async def _in_thread(self, work: Callable[..., T], *arguments: Any) -> T:
        self._has_more.set()
        self._has_more = Event()
        done = self._thread.submit(work, *arguments)
        self._thread.submit(self._commit_unless, self._has_more)
        return await asyncio.wrap_future(done)

    async def _first_outcome(self) -> Any:
        first = await self._in_thread(self._find)
        seconds_left = min(first.started - time.time(), 0) + CALL_SECONDS if first else 0
        deadline = time.monotonic() + seconds_left
        while first and first.outcome is None and time.monotonic() < deadline:
            await asyncio.sleep(_POLL_SECONDS)
            first = await self._in_thread(self._find)
        if not first or first.outcome is None:
            raise Interrupted("an action call was retried, and its first try has left no outcome")
        return json.loads(first.outcome)

    # The rest runs in the thread.

    def _find(self) -> Row | None:
        mine = outcomes.c.key == self._key, outcomes.c.started > time.time() - KEEP_SECONDS
        with open_database(self._settings).transaction() as connection:
            return connection.execute(select(outcomes).where(*mine)).first()

    def _is_new(self) -> bool:
        try:
            return self._find() is None
        except PromptslotError as error:  # skills that need no database still work
            self._failure = error
            return True

    def _run(self, query: Callable[[Connection], T], claims: bool = False) -> T:
        if self._failure:
            raise self._failure
        database = open_database(self._settings)
        if self._open:
            with database.explained(), self._open.begin_nested():
                return query(self._open)
        with ExitStack() as stack:
            connection = stack.enter_context(database.transaction())
            self._was_used = True
            result = query(connection)
            if claims or has_written(connection):
                self._insert_key(connection)
                self._open, self._transaction = connection, stack.pop_all()
            return result

    def _insert_key(self, connection: Connection) -> None:
        if self._is_claimed:
            return
        expire(connection)
        row = {"key": self._key, "person": self._person, "started": time.time()}
        try:
            connection.execute(outcomes.insert().values(row))
        except exc.IntegrityError:
            self._failure = _Duplicate()
            raise self._failure from None
        self._is_claimed = True

    def _finish(self, outcome: Any) -> bool:
        """Commit the outcome if anything was changed. False if another call's stands instead."""
        if isinstance(self._failure, _Duplicate):
            return False
        if not self._is_claimed:  # what it read may have been the other call's work
            return not self._was_used or self._find() is None
        mine = outcomes.update().where(outcomes.c.key == self._key)
        row = {"person": self._person, "outcome": json.dumps(outcome)}
        self._run(lambda connection: connection.execute(mine.values(row)))
        self._commit()
        if self._person is None:
            scrub(open_database(self._settings).engine)
        return True

    def _commit_unless(self, has_more: Event) -> None:
        if self._open and not has_more.wait(HOLD_SECONDS):
            self._commit()

    def _commit(self) -> None:
        self._open = None
        try:
            self._transaction.close()
        except PromptslotError as error:
            self._failure = error  # the skill takes the write for done, so its reply must not go
            raise

    def _roll_back(self) -> None:
        if self._open:
            self._open.rollback()
            self._commit()


def expire(connection: Connection) -> None:
    old = select(outcomes.c.key).where(outcomes.c.started <= time.time() - KEEP_SECONDS)
    unlocked = old.with_for_update(skip_locked=True)
    connection.execute(outcomes.delete().where(outcomes.c.key.in_(unlocked)))
