"""The Music Player Daemon. Each call opens its own connection, since idle ones are dropped."""

import asyncio
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePosixPath
from threading import Lock
from typing import Any, TypeVar

from mpd import CommandError, MPDClient, MPDError

from promptslot_actions.dialogue.state import Work
from promptslot_actions.errors import Refused, Unavailable
from promptslot_actions.services.fields import text
from promptslot_actions.services.web import Web

T = TypeVar("T")

MAX_LIBRARY = 200_000
MAX_QUEUE = 200
_PAGE = 5000  # well inside MPD's output buffer
HOW_TO_CONNECT = (
    "No music player is connected. To connect one, run MPD (https://www.musicpd.org) and start me"
    " with MPD_HOST set to its address, such as MPD_HOST=localhost."
)


@dataclass(frozen=True, slots=True)
class Song:
    file: str
    title: str
    artists: tuple[str, ...] = ()
    album: str = ""
    genres: tuple[str, ...] = ()
    date: str = ""
    position: tuple[int, ...] = ()  # disc and track

    @property
    def work(self) -> Work:
        return Work("song", self.title, self.artists[0] if self.artists else "", self.date[:4])


@dataclass(frozen=True)
class Playing:
    state: str  # "play", "pause" or "stop"
    song: Song | None


class Library(list[Song]):
    """Every song, with room for the indexes that searches build."""

    def __init__(self, songs: list[Song]) -> None:
        super().__init__(sorted(songs, key=_album_order))
        self.indexes: dict[str, dict[str, list[Song]]] = {}


_libraries: dict[tuple[str, int], tuple[Any, list[Song]]] = {}
_loading = Lock()


class Player:
    def __init__(self, web: Web) -> None:
        self._web = web
        self._address = (web.settings.mpd_host, web.settings.mpd_port)
        self.connected = bool(web.settings.mpd_host)

    @classmethod
    def required(cls, web: Web) -> "Player":
        if not web.settings.mpd_host:
            raise Refused(HOW_TO_CONNECT)
        return cls(web)

    async def library(self) -> list[Song]:
        """Return every song, read again only when MPD's database has changed."""

        def read(client: MPDClient) -> list[Song]:
            stats = client.stats()
            stamp = (stats.get("db_update"), stats.get("songs"))
            with _loading:
                if _libraries.get(self._address, (None,))[0] != stamp:
                    songs: list[Song] = []
                    for start in range(0, min(int(stamp[1] or 0), MAX_LIBRARY), _PAGE):
                        page = client.search("file", "", "window", f"{start}:{start + _PAGE}")
                        songs += map(_song, page)
                    _libraries[self._address] = (stamp, Library(songs))
                return _libraries[self._address][1]

        return await self._call(read)

    async def playlists(self) -> list[str]:
        def read(client: MPDClient) -> list[str]:
            try:
                return [item["playlist"] for item in client.listplaylists()]
            except CommandError:  # MPD has no playlist folder
                return []

        return await self._call(read)

    async def playlist(self, name: str) -> list[Song]:
        return await self._call(lambda client: list(map(_song, client.listplaylistinfo(name))))

    async def play(self, songs: list[Song]) -> Playing:
        """Replace the queue, and start it."""

        def start(client: MPDClient) -> Playing:
            client.command_list_ok_begin()
            client.clear()
            for song in songs[:MAX_QUEUE]:
                client.add(song.file)
            client.play()
            client.command_list_end()
            return _playing(client)

        return await self._call(start, changes=True)

    async def send(self, command: str = "ping", *arguments: int) -> Playing:
        """Send a command such as "next", and return what is playing after it."""

        def run(client: MPDClient) -> Playing:
            getattr(client, command)(*arguments)
            return _playing(client)

        return await self._call(run, changes=command != "ping")

    async def _call(self, commands: Callable[[MPDClient], T], changes: bool = False) -> T:
        if changes and self._web.claim:
            await self._web.claim()

        def run() -> T:
            client = MPDClient()
            client.timeout = 4
            client.connect(*self._address)
            try:
                if password := self._web.settings.mpd_password:
                    client.password(password)
                return commands(client)
            finally:
                client.disconnect()

        try:
            return await asyncio.wait_for(asyncio.to_thread(run), self._web.seconds_left())
        except (asyncio.TimeoutError, TimeoutError) as error:
            raise Unavailable("the music player is taking too long to answer") from error
        except CommandError as error:
            raise Unavailable(f"the music player refused: {text(error.msg)}") from error
        except (MPDError, OSError, KeyError, ValueError) as error:
            raise Unavailable(
                "I can't reach the music player; check that MPD is running where MPD_HOST says"
            ) from error


def _playing(client: MPDClient) -> Playing:
    state, song = client.status()["state"], client.currentsong()
    return Playing(state, _song(song) if song and state != "stop" else None)


def _album_order(song: Song) -> tuple[Any, ...]:
    return song.file.rpartition("/")[0], song.position, song.file


def _song(tags: dict[str, Any]) -> Song:
    def each(tag: str) -> tuple[str, ...]:
        value = tags.get(tag, [])
        return tuple(map(text, value if isinstance(value, list) else [value]))

    return Song(
        tags["file"],
        " ".join(each("title")) or text(PurePosixPath(tags["file"]).stem),
        tuple(dict.fromkeys(each("artist") + each("albumartist"))),
        " ".join(each("album")),
        each("genre"),
        next(iter(each("originaldate") + each("date")), ""),
        tuple(int(n[0]) for tag in each("disc") + each("track") if (n := re.match(r"\d+", tag))),
    )
