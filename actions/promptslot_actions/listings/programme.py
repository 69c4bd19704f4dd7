"""The showtimes on hand for one request: those imported, and any read live from Clusterflick."""

import asyncio
from dataclasses import dataclass, field
from datetime import datetime

from promptslot_actions.dialogue.turn import Turn
from promptslot_actions.errors import Unavailable
from promptslot_actions.language.text import closest, counted, series
from promptslot_actions.listings.screening import Cinema, Screening
from promptslot_actions.services import clusterflick
from promptslot_actions.storage import screenings

MOST_LIVE = 6  # Clusterflick has a file for each cinema, and a turn has time for a few
_WELL_KNOWN = (
    *("prince charles", "bfi southbank", "barbican", "odeon leicester square"),
    *("picturehouses central", "curzon soho"),
)


@dataclass
class Programme:
    turn: Turn
    cinemas: list[Cinema]
    live: list[Screening] = field(default_factory=list)
    caveat: str = ""
    found_by: str = ""  # the name that matched the live cinemas' ids

    @classmethod
    async def load(cls, turn: Turn, cinema: str, in_london: bool) -> "Programme":
        """Use what is imported, and Clusterflick if that is nothing or lacks what was asked."""
        imported = await turn.db(screenings.cinemas, turn.now())
        programme = cls(turn, imported)
        lacking = in_london or (cinema and not programme.named(cinema))
        has_london = any(known.from_clusterflick for known in imported)
        if not imported or (not has_london and (lacking or turn.settings.cinemas)):
            try:
                await programme._read_live(cinema, fall_back=not imported or not cinema)
            except Unavailable as error:
                if not imported:
                    raise Unavailable(
                        f"I have no imported listings, and for London's, {error.plain}"
                    ) from error
                programme.caveat = " I couldn't get London's just now."
        return programme

    def named(self, name: str) -> list[Cinema]:
        """Return the cinemas with this name, or of this chain, or in this town."""
        by_id = {f"{cinema.name} {cinema.town}": cinema for cinema in self.cinemas}
        found = [by_id[key] for key in clusterflick.ids_named(name, list(by_id))]
        return (
            found
            or closest(name, self.cinemas, lambda c: c.name)
            or closest(name, self.cinemas, lambda c: c.town)
            or list({s.cinema: None for s in self.live if name == self.found_by})
        )

    async def films_like(self, title: str) -> list[str]:
        titles = await self.turn.db(screenings.titles, self.turn.now())
        known = {*titles, *(screening.title for screening in self.live)}
        # Cinemas add to a title, as in "Dune (35mm)", and those are the same film.
        return closest(title, known, lambda name: name.split(" (")[0].split(" + ")[0])

    async def between(
        self,
        periods: list[tuple[datetime, datetime]],
        at: list[Cinema],
        films: list[str] | None,
        genre: str,
    ) -> list[Screening]:
        stored = await self.turn.db(screenings.between, periods, at, films, genre)
        wanted = set(at)
        return [
            s
            for s in dict.fromkeys([*stored, *self.live])
            if s.cinema in wanted
            and (films is None or s.title in films)
            and genre in s.genres
            and any(start <= s.starts <= end for start, end in periods)
        ]

    def coverage(self) -> str:
        areas = sorted({cinema.town or cinema.name for cinema in self.cinemas})
        if not areas:
            return f"I have no listings at the moment.{self.caveat}"
        shown = areas if len(areas) <= 6 else [*areas[:5], f"{len(areas) - 5} more places"]
        return (
            f"My listings cover {series(shown)}"
            f" ({counted(len(self.cinemas), 'cinema')}).{self.caveat}"
        )

    async def _read_live(self, cinema: str, fall_back: bool) -> None:
        web = self.turn.web
        ids = await clusterflick.venue_ids(web)
        wanted = clusterflick.ids_named(cinema, ids)
        self.found_by = cinema if wanted else ""
        if not wanted and fall_back:
            names = self.turn.settings.cinemas or _WELL_KNOWN
            wanted = [id for name in names for id in clusterflick.ids_named(name, ids)[:1]] or ids
        reads = (clusterflick.screenings_at(web, id) for id in wanted[:MOST_LIVE])
        results = await asyncio.gather(*reads, return_exceptions=True)
        failures = [result for result in results if isinstance(result, BaseException)]
        if failures and len(failures) == len(results):
            raise failures[0]
        self.live = [s for result in results if isinstance(result, list) for s in result]
        self.cinemas += dict.fromkeys(screening.cinema for screening in self.live)
        if failures:
            self.caveat = f" I couldn't get the times of {counted(len(failures), 'other')}."
        if len(ids) > len(results) > 0 and not self.found_by:
            self.caveat += f" Name any other of London's {len(ids)} and I'll look there."
