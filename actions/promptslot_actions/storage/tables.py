"""The present schema. A change here needs a migration in migrations/versions/."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()

homes = Table(
    "homes",
    metadata,
    Column("person", Text, primary_key=True),
    Column("place", JSON, nullable=False),
)
bookings = Table(
    "bookings",
    metadata,
    Column("reference", Text, primary_key=True),
    Column("person", Text, nullable=False, index=True),
    Column("request", Text, nullable=False, unique=True),
    Column("eatery", JSON, nullable=False),
    Column("venue", Text, nullable=False),  # empty unless the operator runs the place
    Column("starts", DateTime, nullable=False),  # by the clock at the place
    Column("ends", DateTime, nullable=False),
    Column("party", Integer, nullable=False),
    Column("seats", Integer, nullable=False),  # of the table held; 0 for a request
    Column("revision", Integer, nullable=False),
    Column("cancelled", Boolean, nullable=False),
    Index("ix_bookings_venue", "venue", "ends"),
)
ratings = Table(
    "ratings",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("person", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("work", JSON, nullable=False),
    Column("score", Float, nullable=False),
    Column("scale", Float, nullable=False),
    Column("unit", Text, nullable=False),
    Index("ix_ratings_person", "person", "key"),
)
playlists = Table(
    "playlists",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("person", Text, nullable=False),
    Column("name", Text, nullable=False),
    UniqueConstraint("person", "name", name="uq_playlists_name"),
)
playlist_items = Table(
    "playlist_items",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("playlist", ForeignKey("playlists.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("artist", Text, nullable=False),
)
plays = Table(
    "plays",
    metadata,
    Column("person", Text, primary_key=True),
    Column("file", Text, primary_key=True),
    Column("times", Integer, nullable=False),
)
outcomes = Table(
    "outcomes",
    metadata,
    Column("key", Text, primary_key=True),  # a hash of the sender, the message and the call
    Column("person", Text, index=True),
    Column("started", Float, nullable=False, index=True),
    Column("outcome", Text),  # JSON; null until the call has ended
)
screenings = Table(
    "screenings",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("source", Text, nullable=False, index=True),
    Column("title", Text, nullable=False, index=True),
    Column("cinema", Text, nullable=False, index=True),
    Column("town", Text, nullable=False),
    Column("latitude", Float),
    Column("longitude", Float),
    Column("starts", DateTime, nullable=False, index=True),  # UTC
    Column("zone", Text, nullable=False),
    Column("url", Text, nullable=False),
    Column("genres", Text, nullable=False),
    Column("sold_out", Boolean, nullable=False),
)
