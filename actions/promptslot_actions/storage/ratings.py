"""Each person's ratings, one for a work."""

from dataclasses import asdict, dataclass
from typing import Any

from sqlalchemy import func, select
from sqlalchemy.engine import Connection

from promptslot_actions.dialogue.state import Work
from promptslot_actions.errors import Refused
from promptslot_actions.language.text import bare, fold
from promptslot_actions.storage.database import lock
from promptslot_actions.storage.tables import ratings

MAX_RATINGS = 10_000


@dataclass(frozen=True)
class Rating:
    work: Work
    score: float
    scale: float
    unit: str = ""

    def __str__(self) -> str:
        return f"{self.score:g} out of {self.scale:g} {self.unit}".strip()

    @classmethod
    def restore(cls, saved: Any) -> "Rating":
        return cls(Work(**saved["work"]), saved["score"], saved["scale"], saved["unit"])


def newest_first(connection: Connection, person: str) -> list[Rating]:
    query = select(ratings).where(ratings.c.person == person).order_by(ratings.c.id.desc())
    return [Rating.restore(row) for row in connection.execute(query).mappings()]


def rate(
    connection: Connection, person: str, rating: Rating, undo: tuple[Work, Rating | None] | None
) -> Rating | None:
    """Store a rating and return the one it replaces. `undo` first takes back a mistaken one."""
    lock(connection, person)
    if undo:
        _replace(connection, person, *undo)
    earlier = _replace(connection, person, rating.work, rating)
    if connection.scalar(select(func.count()).where(ratings.c.person == person)) > MAX_RATINGS:
        raise Refused(f"You have {MAX_RATINGS:,} ratings, which is my limit.")
    return earlier


def _replace(connection: Connection, person: str, work: Work, new: Rating | None) -> Rating | None:
    key, earlier = bare(work.title), None
    query = select(ratings).where(ratings.c.person == person, ratings.c.key == key)
    for row in connection.execute(query).mappings().all():
        old = Rating.restore(row)
        creators = {fold(old.work.creator), fold(work.creator)} - {""}
        if old.work.kind == work.kind and len(creators) < 2:
            connection.execute(ratings.delete().where(ratings.c.id == row["id"]))
            earlier = old
            break
    if new:
        connection.execute(ratings.insert().values(person=person, key=key, **asdict(new)))
    return earlier
