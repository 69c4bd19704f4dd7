"""What a skill sees of the conversation, and how it asks and answers."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy.engine import Connection

from promptslot.values.date_order import ambiguous_dates
from promptslot.values.times import read_time
from promptslot.values.when import When
from promptslot_actions.dialogue.message import Message
from promptslot_actions.dialogue.state import Question, Request, State, Work
from promptslot_actions.language.numbers import position
from promptslot_actions.language.text import counted
from promptslot_actions.language.when import say_dates
from promptslot_actions.services.web import Web
from promptslot_actions.settings import Settings
from promptslot_actions.storage.idempotency import UnitOfWork

T = TypeVar("T")
P = ParamSpec("P")

CHOICE = "choice"  # the slot that a pick from a list is asked under
YES, NO = "Yes", "No"


class Ask(Exception):
    """Raised by a skill to put a question. The skill runs again once it is answered."""

    def __init__(self, slot: str, text: str, choices: Iterable[str] = (), key: str = "") -> None:
        self.question = Question(text, slot, list(choices), key)


@dataclass
class Turn:
    person: str
    message: Message
    settings: Settings
    web: Web
    work: UnitOfWork
    state: State
    request: Request
    fresh: set[str] = field(default_factory=set)  # the slots that this message gave
    used: set[str] = field(default_factory=set)
    lines: list[str] = field(default_factory=list)
    attachment: str | None = None
    erases_history: bool = False
    day_first: bool | None = None  # how the person writes a date such as 6/1, if that is known

    def all(self, *slots: str) -> list[str]:
        """Return the slots' values. A value that is never read is reported as not honoured."""
        self.used.update(slots)
        return [value for slot in slots for value in self.request.values.get(slot, [])]

    def get(self, *slots: str) -> str:
        """Return the value of the first of these slots that is filled, or ""."""
        filled = next((slot for slot in slots if slot in self.request.values), "")
        return " ".join(self.all(filled))

    def need(self, slot: str, question: str) -> str:
        if value := self.get(slot):
            return value
        raise Ask(slot, question)

    def ignore(self, *slots: str) -> None:
        """Have the reply say that these values, though read, could not be honoured."""
        self.used.difference_update(slots)

    def drop(self, *slots: str) -> None:
        """Forget values that turned out to be unusable."""
        for slot in slots:
            self.request.values.pop(slot, None)
        if "timeRange" in slots:
            self.request.times.clear()

    def choose(self, question: str, options: Mapping[str, T], slot: str = CHOICE) -> T:
        """Return the option that the person picks by its title."""
        # `rasa shell` takes a button's payload from between the last round brackets.
        titled = {t.replace("(", "[").replace(")", "]"): option for t, option in options.items()}
        if (picked := self.request.picks.get(question)) in titled:
            return titled[picked]
        raise Ask(slot, question, titled, key=question)

    def confirm(self, question: str) -> bool:
        return self.choose(question, {YES: True, NO: False})

    def now(self, zone: tzinfo | None = None) -> datetime:
        return datetime.now(zone or self.settings.zone)

    def when(self, zone: tzinfo, start: When | None = None) -> When:
        """Return all that was said about the time, on top of `start`, read in the given zone."""
        self.used.add("timeRange")
        when, dates = start or When(), " and ".join(f"“{date}”" for date in self.unclear_dates())
        question = f"Which day do you mean by {dates}?"
        is_known = not dates or (self.day_first is not None and question not in self.request.picks)
        orders = [bool(self.day_first)] if is_known else [True, False]
        readings = [self._read_times(zone, when, day_first) for day_first in orders]
        if readings[0] == readings[-1]:  # or later words have settled it
            return readings[0]
        return self.choose(question, {say_dates(one.days): one for one in readings if one.days})

    def unclear_dates(self) -> list[str]:
        """Return the request's dates in which either number could be the month."""
        return [date for phrase, _ in self.request.times for date in ambiguous_dates(phrase)]

    def _read_times(self, zone: tzinfo, when: When, day_first: bool) -> When:
        for index, (phrase, said_at) in enumerate(self.request.times):
            then = datetime.fromtimestamp(said_at, zone)
            # With a weekday, or in a range, only one order may make sense.
            reading = read_time(phrase, then, day_first) or read_time(phrase, then, not day_first)
            if reading is None:
                del self.request.times[index]
                raise Ask("timeRange", f"I can't work out when “{phrase}” is. What day or time?")
            when = when.updated(reading)
        return when

    def selected(self, items: list[T]) -> T | None:
        """Return the item meant by "the second one", if the person gave a position."""
        unlabelled = re.search(
            r"\b(?:first|second|third|fourth|fifth|last) one\b", self.request.text.lower()
        )
        index = position(self.get("object_select") or (unlabelled[0] if unlabelled else ""))
        if index is None or not items:
            return None
        if index >= len(items):
            self.drop("object_select")
            raise Ask("object_select", f"I listed only {counted(len(items), 'item')}. Which one?")
        return items[index]

    def mention(self, works: Iterable[Work]) -> None:
        """Set what "it" and "the first one" mean from now on."""
        self.state.mentions, self.state.focus = list(works), None

    def focus_on(self, work: Work) -> None:
        """Make "it" mean this work. If it came from the last list, positions still work."""
        if work not in self.state.mentions:
            self.mention([work])
        self.state.focus = work

    def meant(self, fits: Callable[[Work], bool] = lambda work: True) -> list[Work]:
        """Return the works that "it" or "the second one" could be."""
        chosen = self.selected(self.state.mentions) or self.state.focus
        return [work for work in ([chosen] if chosen else self.state.mentions) if fits(work)]

    def say(self, text: str) -> None:
        self.lines.append(text)

    async def db(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a function of a connection atomically, off the event loop, and on no retry."""
        return await self.work.run(lambda connection: query(connection, *args, **kwargs))

    async def claim(self) -> None:
        """Call before changing anything outside the database, so that no retry does it again."""
        await self.work.claim()

    @property
    def notes(self) -> dict[str, Any]:
        """JSON that the skill keeps for the length of this request and its corrections."""
        return self.request.notes

    @property
    def previous(self) -> dict[str, Any]:
        """The notes of the request that finished just before this one began."""
        return self.request.previous
