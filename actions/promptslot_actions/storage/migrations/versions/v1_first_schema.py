"""Homes, bookings, ratings, playlists, plays and screenings."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _required(**kinds: Any) -> list[Any]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _table(name: str, /, key: list[str], *columns: Any, **required: Any) -> None:
    op.create_table(name, *_required(**required), *columns, sa.PrimaryKeyConstraint(*key))


def upgrade() -> None:
    text, whole, moment = sa.Text, sa.Integer, sa.DateTime
    _table("homes", ["person"], person=text, place=sa.JSON)
    _table(
        "bookings",
        ["reference"],
        *_required(reference=text, person=text, request=text, eatery=sa.JSON, venue=text),
        *_required(starts=moment, ends=moment, party=whole, seats=whole, revision=whole),
        *_required(cancelled=sa.Boolean),
        sa.UniqueConstraint("request"),
    )
    _table(
        "ratings",
        ["id"],
        *_required(id=whole, person=text, key=text, work=sa.JSON),
        *_required(score=sa.Float, scale=sa.Float, unit=text),
    )
    unique_name = sa.UniqueConstraint("person", "name", name="uq_playlists_name")
    _table("playlists", ["id"], unique_name, id=whole, person=text, name=text)
    _table(
        "playlist_items",
        ["id"],
        *_required(id=whole, playlist=whole, kind=text, title=text, artist=text),
        sa.ForeignKeyConstraint(["playlist"], ["playlists.id"], ondelete="CASCADE"),
    )
    _table("plays", ["person", "file"], person=text, file=text, times=whole)
    _table(
        "screenings",
        ["id"],
        *_required(id=whole, source=text, title=text, cinema=text, town=text),
        sa.Column("latitude", sa.Float),
        sa.Column("longitude", sa.Float),
        *_required(starts=moment, zone=text, url=text, genres=text, sold_out=sa.Boolean),
    )
    for table, *columns in (
        ("bookings", "person"),
        ("bookings", "venue", "ends"),
        ("ratings", "person", "key"),
        ("playlist_items", "playlist"),
        *(("screenings", column) for column in ("source", "title", "cinema", "starts")),
    ):
        op.create_index(f"ix_{table}_{columns[0]}", table, columns)
