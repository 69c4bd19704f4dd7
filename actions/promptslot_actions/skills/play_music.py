"""PlayMusic."""

import asyncio
import re

from promptslot_actions.dialogue.skill import skill
from promptslot_actions.dialogue.turn import Turn
from promptslot_actions.errors import Refused
from promptslot_actions.language.numbers import number
from promptslot_actions.language.text import closest, counted, has_words
from promptslot_actions.music import library
from promptslot_actions.services.player import MAX_QUEUE, Player, Song
from promptslot_actions.skills.player_controls import resume_music
from promptslot_actions.storage import playlists

_TAGS = {"artist": "artist", "genre": "genre", "album": "album", "track": "song"}


async def _suggest(turn: Turn) -> str | None:
    artists = (
        song.artists[0] for song in await Player.required(turn.web).library() if song.artists
    )
    return next((f"play something by {artist}" for artist in artists), None)


@skill(
    "PlayMusic",
    "the music",
    "track artist album genre year playlist playlist_owner music_item sort service object_select",
    follow_ups=True,
    undo="pause_music",
    suggest=_suggest,
)
async def play_music(turn: Turn) -> None:
    player = Player.required(turn.web)
    if service := turn.get("service"):
        turn.say(f"I can't use “{service}”: I play from the music library here.")
    songs = await _wanted(turn, player)
    if songs is None:
        if (await player.send()).state == "pause" and set(turn.request.values) <= {"service"}:
            await resume_music(turn)
            return
        songs = await player.library()
    songs = await _arranged(turn, songs)
    if not songs:
        raise Refused("There is nothing like that in the music library.")
    playing = await player.play(songs)
    if playing.state != "play" or not playing.song:
        raise Refused("I queued that, but the player didn't start. Check MPD's audio output.")
    more = min(len(songs), MAX_QUEUE) - 1
    turn.say(
        f"Playing {playing.song.work}" + (f", then {counted(more, 'more song')}." if more else ".")
    )
    await turn.db(playlists.count_play, turn.person, playing.song.file)


async def _wanted(turn: Turn, player: Player) -> list[Song] | None:
    """Return the songs that the request names or points at; None if it does neither."""
    everything = await player.library()
    songs = None
    if name := library.playlist_name(turn):
        songs = await _playlist(turn, player, name, everything)
    asked = [
        (tag, value)
        for slot, tag in _TAGS.items()
        for value in turn.all(slot)
        if not library.is_pronoun(value)
    ]
    for tag, value in asked:
        pool = everything if songs is None else songs
        found_as, songs = await asyncio.to_thread(library.named, pool, tag, value)
        if not songs and len(asked) == 1 and not name:
            songs = await _playlist(turn, player, value, everything, required=False)
        if not songs:
            wanted = [f"by {v}" if t == "artist" and len(asked) > 1 else f"“{v}”" for t, v in asked]
            raise Refused(f"I can't find {' '.join(wanted[::-1])} in the music library.")
        if found_as == "song" and len(asked) == 1:
            songs = songs[:1]
    if span := library.years(turn.get("year")):
        period = span[0] if len(span) == 1 else f"the {span[0]}s"
        songs = [
            s
            for s in (everything if songs is None else songs)
            if s.date[:4].isdecimal() and int(s.date[:4]) in span
        ]
        if not songs:
            raise Refused(f"The music library has nothing like that from {period}.")
    else:
        turn.ignore("year")
    if songs is None and (
        "object_select" in turn.request.values
        or re.search(r"\b(?:it|that|this|them|one)\b", turn.request.text.lower())
    ):
        return await _mentioned(turn, everything)
    return songs


async def _playlist(
    turn: Turn, player: Player, name: str, everything: list[Song], required: bool = True
) -> list[Song]:
    """Return the songs of the person's playlist, or else of one stored in MPD."""
    if mine := closest(name, await turn.db(playlists.sizes, turn.person)):
        works = await turn.db(playlists.contents, turn.person, mine[0])
        found = await asyncio.to_thread(library.songs_of_each, works, everything)
        if missing := found.count([]):
            turn.say(
                f"The library lacks {missing} of the {counted(len(works), 'item')} in “{mine[0]}”."
            )
        if not any(found):
            raise Refused(f"There is nothing in “{mine[0]}” that I can play.")
        return [song for songs in found for song in songs]
    if stored := closest(name, await player.playlists()):
        return await player.playlist(stored[0])
    if not required:
        return []
    if songs := (await asyncio.to_thread(library.named, everything, "genre", name))[1]:
        return songs
    raise Refused(f"I can't find a playlist called “{name}”.")


async def _mentioned(turn: Turn, everything: list[Song]) -> list[Song] | None:
    works = turn.meant()
    if not works:
        if "object_select" in turn.request.values:
            raise Refused("I don't know which one you mean. Tell me a song, an album or an artist.")
        return None
    for songs in await asyncio.to_thread(library.songs_of_each, works, everything):
        if songs:
            return songs
    raise Refused(f"{works[0]} isn't in the music library, so I can't play it.")


async def _arranged(turn: Turn, songs: list[Song]) -> list[Song]:
    """Apply "newest", "top five" and "an album"."""
    order = turn.get("sort")
    if re.search(r"new|late|last|recent|old|early", order.lower()):
        songs = sorted(
            songs, key=lambda song: song.date, reverse=not re.search("old|early", order.lower())
        )
    elif order:
        counts = await turn.db(playlists.play_counts, turn.person)
        if any(song.file in counts for song in songs):
            songs = sorted(songs, key=lambda song: -counts.get(song.file, 0))
            turn.say("I have no charts, so I went by what you play most.")
        elif songs:
            turn.say(
                "I have no charts, and you haven't played these, so they are in no special order."
            )
    item = turn.get("music_item")
    if item and not re.search(
        r"^(?:song|track|tune|melod|music|artist|album|record|[el]p)", item.lower()
    ):
        alike = [s for s in songs if has_words(" ".join((s.title, s.album, *s.genres)), item)]
        if not alike:
            turn.ignore("music_item")
        songs = alike or songs
    if songs and library.kind_of(item) == "album":
        songs = [song for song in songs if song.album == songs[0].album]
    limit = number(order)
    return songs[: max(1, int(limit))] if limit else songs
