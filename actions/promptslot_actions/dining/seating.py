"""Finding a free table. A party has one table to itself for its whole sitting."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Sitting:
    starts: datetime
    ends: datetime
    party: int
    seats: int


def free_table(
    tables: tuple[int, ...], held: list[Sitting], starts: datetime, ends: datetime, party: int
) -> int:
    """Return the size of the smallest table that is free throughout, or 0."""
    held = [sitting for sitting in held if sitting.starts < ends and starts < sitting.ends]
    arrivals = {starts, *(sitting.starts for sitting in held if sitting.starts > starts)}
    crowds = [[s for s in held if s.starts <= moment < s.ends] for moment in arrivals]
    # The operator may have removed a table that is still held, so count the parties too.
    if not all(_fit([party, *(s.party for s in crowd)], tables) for crowd in crowds):
        return 0
    for size in sorted({size for size in tables if size >= party}):
        if all(sum(s.seats == size for s in crowd) < tables.count(size) for crowd in crowds):
            return size
    return 0


def _fit(parties: list[int], tables: tuple[int, ...]) -> bool:
    pairs = zip(sorted(parties, reverse=True), sorted(tables, reverse=True), strict=False)
    return len(parties) <= len(tables) and all(party <= size for party, size in pairs)
