"""A tracker store that keeps off the event loop, fails openly, and can forget."""

import asyncio
import json
import math
import time
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

import sqlalchemy as sa
from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, Event, SessionStarted, SlotSet
from rasa.shared.core.trackers import DialogueStateTracker

from promptslot.errors import DataError
from promptslot.server.database import open_engine, reason, scrub
from promptslot_rasa import patches
from promptslot_rasa.serving.errors import Unreachable
from promptslot_rasa.serving.location import default_url

EXPIRY_INTERVAL_SECONDS = 60
ERASABLE = "history_is_erasable"  # in a message's metadata: the store would obey ERASE
ERASE = "erase_history"  # in the metadata of an action's SlotSet

turns = sa.Table(
    "conversation_turns",
    sa.MetaData(),
    sa.Column("sender", sa.Text, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),  # so two writers cannot both add a turn
    sa.Column("saved", sa.Float, nullable=False, index=True),
    sa.Column("opens_session", sa.Boolean, nullable=False),
    sa.Column("summary", sa.Text),  # the events that stand for all before this row
    sa.Column("events", sa.Text, nullable=False),
)


class StoredTracker(DialogueStateTracker):
    """A tracker that knows how much of it is stored."""

    n_stored_events = 0
    next_number = 0  # of the row that its next save writes
    summary: list[Event] | None = None  # if set, later turns may begin from it
    was_erased = False

    def summarise(self) -> None:
        """Stand for the conversation so far by its slots, unless more than those is under way."""
        if not (self.active_loop_name or self.is_paused() or self.followup_action):
            slots = (slot for slot in self.slots.values() if slot.has_been_set)
            self.summary = [SlotSet(slot.name, slot.value) for slot in slots]
            self.summary.append(ActionExecuted("action_listen"))


class ConversationStore(TrackerStore):
    def __init__(
        self,
        domain: Domain | None = None,
        host: str | None = None,  # `url` in endpoints.yml
        event_broker: Any = None,
        keep_days: float = math.inf,
        recent_turns: float = math.inf,
        **unknown: Any,
    ) -> None:
        if unknown:
            raise DataError(f"tracker_store: there is no option '{min(unknown)}'")
        for name, value in (("keep_days", keep_days), ("recent_turns", recent_turns)):
            if not (isinstance(value, int | float) and value > 0):
                raise DataError(f"tracker_store: {name} must be a number above 0, not {value!r}")
        super().__init__(domain, event_broker)
        self._engine = open_engine(host or default_url(), "tracker_store: url", wal=True)
        self._keep_seconds, self._recent_turns = keep_days * 86_400, recent_turns
        self._next_expiry = 0.0 if keep_days < math.inf else math.inf
        schema = [
            sa.schema.CreateTable(turns, if_not_exists=True),
            *(sa.schema.CreateIndex(index, if_not_exists=True) for index in turns.indexes),
        ]
        try:
            self._transact(*schema)
        except Unreachable:  # of two replicas that start at once, PostgreSQL fails one
            self._transact(*schema)
        scrub(self._engine)
        self._engine.dispose()  # Sanic may fork
        patches.install_for_turns()

    async def get_or_create_tracker(
        self, sender_id: str, max_event_history: None = None, append_action_listen: bool = True
    ) -> StoredTracker:
        """What a turn starts from. Rasa's work in a turn grows with this tracker's length."""
        found = await self._run(
            _rows(sender_id, turns.c.opens_session | turns.c.summary.is_not(None))
        )
        if not found:
            return await self.create_tracker(sender_id, append_action_listen)
        tracker = self._tracker(sender_id, found, json.loads(found[0].summary or "[]"))
        if len(found) >= self._recent_turns:
            tracker.summarise()
        return tracker

    def init_tracker(self, sender_id: str) -> StoredTracker:
        return StoredTracker(sender_id, self.domain.slots)

    async def retrieve(self, sender_id: str) -> StoredTracker | None:
        found = await self._run(_rows(sender_id, turns.c.opens_session))
        return self._tracker(sender_id, found, []) if found else None

    async def retrieve_full_tracker(self, conversation_id: str) -> StoredTracker | None:
        found = await self._run(_rows(conversation_id))
        return self._tracker(conversation_id, found, [], cut=False) if found else None

    async def keys(self) -> Iterable[str]:
        return [row.sender for row in await self._run(sa.select(turns.c.sender).distinct())]

    async def save(self, tracker: DialogueStateTracker) -> None:
        sender, writes = tracker.sender_id, []
        if not isinstance(tracker, StoredTracker):  # the HTTP API's, in place of what there was
            writes.append(_delete(sender))
            tracker = StoredTracker.from_events(sender, list(tracker.events), self.domain.slots)
        events = list(islice(tracker.events, tracker.n_stored_events, None))
        if any(isinstance(e, SlotSet) and e.metadata.get(ERASE) is True for e in events):
            await self._run(_delete(sender))
            await asyncio.to_thread(scrub, self._engine)
            tracker.was_erased = True
        elif events:
            await self._expire()
            await self._run(*writes, _insert(tracker, events))
            tracker.n_stored_events += len(events)
            tracker.next_number += 1
            tracker.summary = None
        elif writes:
            await self._run(*writes)
        if self.event_broker:
            await self._stream_new_events(self.event_broker, events, sender)

    async def try_writing(self, unused_id: str) -> None:
        """Fail if a turn could not be saved now. It leaves no row."""
        await self._run(_insert(self.init_tracker(unused_id), []), _delete(unused_id))

    async def _expire(self) -> None:
        if (now := time.time()) >= self._next_expiry:
            self._next_expiry = now + EXPIRY_INTERVAL_SECONDS
            await self._run(turns.delete().where(turns.c.saved < now - self._keep_seconds))

    async def _run(self, *statements: Any) -> Sequence[Any]:
        return await asyncio.to_thread(self._transact, *statements)

    def _transact(self, *statements: Any) -> Sequence[Any]:
        """Run all of the statements or none, and return the rows of the last."""
        try:
            with self._engine.begin() as connection:
                *_, result = map(connection.execute, statements)
                return result.all() if result.returns_rows else []
        except sa.exc.SQLAlchemyError as error:
            is_taken = isinstance(error, sa.exc.IntegrityError)
            name = f"the conversation store at {self._engine.url.set(query={})!r}"
            cause = "another replica wrote first" if is_taken else reason(error)
            raise Unreachable(name, cause) from None

    def _tracker(
        self, sender: str, found: Sequence[Any], before: list[Any], cut: bool = True
    ) -> StoredTracker:
        events = before + [event for row in found for event in json.loads(row.events)]
        if cut:  # a session that began with /restart shares its first row with the one before
            start = {"event": ActionExecuted.type_name, "name": "action_session_start"}.items()
            events = events[max([0, *(n for n, e in enumerate(events) if start <= e.items())]) :]
        tracker = StoredTracker.from_dict(sender, events, self.domain.slots)
        tracker.n_stored_events, tracker.next_number = len(tracker.events), found[-1].number + 1
        return tracker


def _rows(sender: str, since_last: Any = None) -> Any:
    """Select a conversation's rows, from the last one that meets a condition if one is given."""
    own = turns.c.sender == sender
    rows = sa.select(turns).where(own).order_by(turns.c.number)
    if since_last is None:
        return rows
    first = sa.select(turns.c.number).where(own, since_last).order_by(turns.c.number.desc())
    start = sa.func.coalesce(first.limit(1).correlate(None).scalar_subquery(), 0)
    return rows.where(turns.c.number >= start)


def _insert(tracker: StoredTracker, events: list[Event]) -> Any:
    opens_session = any(isinstance(event, SessionStarted) for event in events)
    return turns.insert().values(
        sender=tracker.sender_id,
        number=tracker.next_number,
        saved=time.time(),
        opens_session=opens_session,
        summary=_dumps(tracker.summary) if tracker.summary and not opens_session else None,
        events=_dumps(events),
    )


def _delete(sender: str) -> Any:
    return turns.delete().where(turns.c.sender == sender)


def _dumps(events: list[Event]) -> str:
    return json.dumps([event.as_dict() for event in events], separators=(",", ":"))
