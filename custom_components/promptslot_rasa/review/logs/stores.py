"""Reading conversations from the tables of our tracker store, or of Rasa's SQL one."""

import json
import os
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from promptslot.errors import DataError
from promptslot.server.database import open_engine, reason
from promptslot_rasa.review.logs.turns import FALLBACK_ACTIONS, Turn, turns_of

MAX_ROWS = 5_000_000
_SENDERS_A_QUERY = 500
_KINDS = ("user", "bot", "active_loop", "restart", "session_started")


class _Layout:
    """The columns of a table of events, by their use."""

    def __init__(self, name: str, *columns: str, reach: int, schema: str | None = None) -> None:
        self.table = sa.table(name, *map(sa.column, columns), schema=schema)
        self.sender, self.position, self.time, self.events, *others = self.table.c
        self.reach = reach  # how many rows to each side hold a turn's neighbours
        self.rows = sa.select(self.sender, self.position, self.events)
        self.latest = sa.func.max(self.time)
        if others:  # a row is one event, and most of them say nothing that matters here
            kind, event_name = others
            wanted = kind.in_(_KINDS) | event_name.in_(["requested_slot", *FALLBACK_ACTIONS])
            self.rows, self.latest = self.rows.where(wanted), sa.func.max(self.position)


def _layouts() -> Iterator[_Layout]:
    yield _Layout("conversation_turns", "sender", "number", "saved", "events", reach=3)
    columns = ("sender_id", "id", "timestamp", "data", "type_name", "action_name")
    yield _Layout("events", *columns, reach=20, schema=os.getenv("POSTGRESQL_SCHEMA") or None)


class Store:
    """A source that only ever reads."""

    def __init__(self, url: str, days: float | None = None) -> None:
        """With `days`, it has only the conversations that went on within so many."""
        path = url.removeprefix("sqlite:///")
        if path != url and not Path(path).is_file():
            raise DataError(f"{path}: no such file, so the bot has stored no conversations yet")
        self._engine, self._days = open_engine(url, "the tracker store"), days
        self.name = path if path != url else repr(self._engine.url.set(query={}))
        with self._connected() as connection:
            has_table = sa.inspect(connection).has_table
            found = [one for one in _layouts() if has_table(one.table.name, one.table.schema)]
        if not found:
            raise DataError(f"{self.name} has no table named conversation_turns or events")
        self._layout = found[0]

    def stamps(self) -> dict[str, str]:
        layout = self._layout
        query = sa.select(layout.sender, sa.func.count(), layout.latest).group_by(layout.sender)
        if self._days:
            query = query.having(sa.func.max(layout.time) >= time.time() - self._days * 86_400)
        with self._connected() as connection:
            found = connection.execute(query).all()
        if (n_rows := sum(count for _, count, _ in found)) > MAX_ROWS:
            raise DataError(
                f"{self.name} has {n_rows:,} rows; the limit is {MAX_ROWS:,}, so give --days"
            )
        return {sender: f"{count} {latest}" for sender, count, latest in found}

    def read(self, senders: Collection[str]) -> Iterator[tuple[str, list[Turn]]]:
        layout, waiting = self._layout, sorted(senders)
        for first in range(0, len(waiting), _SENDERS_A_QUERY):
            query = layout.rows.where(layout.sender.in_(waiting[first : first + _SENDERS_A_QUERY]))
            with self._connected() as connection:
                rows = connection.execute(query.order_by(layout.sender, layout.position))
                for sender, own in groupby(rows, key=lambda row: row[0]):
                    yield sender, turns_of(self._events(own))

    def around(self, sender: str, position: int) -> list[Turn]:
        layout = self._layout
        own = layout.rows.where(layout.sender == sender).limit(layout.reach)
        earlier = own.where(layout.position < position).order_by(layout.position.desc())
        later = own.where(layout.position >= position).order_by(layout.position)
        with self._connected() as connection:
            rows = [*reversed(connection.execute(earlier).all()), *connection.execute(later)]
        return turns_of(self._events(rows))

    def _events(self, rows: Any) -> Iterator[tuple[int, dict[str, Any]]]:
        for sender, position, content in rows:
            try:
                events = json.loads(content)
            except (TypeError, ValueError):
                raise DataError(
                    f"{self.name}: row {position} of the conversation {sender!r} is not JSON"
                ) from None
            for event in events if isinstance(events, list) else [events]:
                if isinstance(event, dict):
                    yield position, event

    @contextmanager
    def _connected(self) -> Iterator[Any]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except sa.exc.SQLAlchemyError as error:
            raise DataError(f"cannot read {self.name}: {reason(error)}") from None
