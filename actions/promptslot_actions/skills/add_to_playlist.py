"""AddToPlaylist."""

import asyncio
import re
from dataclasses import asdict
from typing import Any

from sqlalchemy.engine import Connection

from promptslot_actions.dialogue.skill import skill
from promptslot_actions.dialogue.state import Work
from promptslot_actions.dialogue.turn import Ask, Turn
from promptslot_actions.errors import Unavailable
from promptslot_actions.language.text import has_words, series
from promptslot_actions.music import library
from promptslot_actions.music.items import SLOTS, as_work, asked_for, label
from promptslot_actions.services.player import Player
from promptslot_actions.storage import playlists

_CREATING = r"^(?!.*\b(?:add|put|save|with)\b).*\b(?:create|make|start|new)\b.* playlist"


@skill(
    "AddToPlaylist",
    "your playlist",
    SLOTS,
    correctable=True,
    suggest="add Blue in Green by Miles Davis to my evening playlist",
)
async def add_to_playlist(turn: Turn) -> None:
    text, values = turn.request.text.lower(), set(turn.request.values)
    if values <= {"playlist", "playlist_owner"} and re.search(_CREATING, text):
        await _create(turn)
        return
    works, absent = await _matched(turn, await asked_for(turn, "add"))
    item = turn.get("music_item").lower()
    if works[0].kind == "artist" and item and library.kind_of(item) != "artist" and item[-1] != "s":
        works = [_one_by(turn, works[0].title, item)]
    existing = await turn.db(playlists.sizes, turn.person)
    name = library.playlist_name(turn)
    if not name:
        raise Ask("playlist", "To which playlist? A new name makes a new one.", list(existing)[-5:])
    name = library.same_playlist(name, existing) or name
    earlier = turn.notes.get("added")
    added, made = await turn.db(_add, turn.person, name, works, earlier)
    turn.notes["added"] = {
        "playlist": name,
        "works": [asdict(work) for work in added],
        "made": made,
    }
    what = series(map(label, added or works))
    if earlier and earlier["works"]:
        turn.say(f"I've taken back what I added to “{earlier['playlist']}”.")
    if added:
        turn.say(f"Added {what} to your {'new ' if made else ''}playlist “{name}”.")
    else:
        turn.say(f"Your playlist “{name}” already has {what}.")
    if absent:
        turn.say("It isn't in the music library, so it won't play yet.")
    turn.focus_on(works[-1])
    turn.notes["mentioned"] = True


async def _create(turn: Turn) -> None:
    turn.need("playlist", "What shall I call it?")
    name = library.playlist_name(turn) or turn.get("playlist")
    name = library.same_playlist(name, await turn.db(playlists.sizes, turn.person)) or name
    _, made = await turn.db(_add, turn.person, name, [], turn.notes.get("added"))
    turn.notes["added"] = {"playlist": name, "works": [], "made": made}
    turn.say(f"I've made an empty playlist, “{name}”." if made else f"You already have “{name}”.")


def _one_by(turn: Turn, name: str, item: str) -> Work:
    """Ask which is meant by "a song by X". In "the song X", the name was a title after all."""
    kind = library.kind_of(item)
    if has_words(turn.request.text, f"{item} {name}"):
        return Work(kind, name)
    raise Ask("entity_name", f"Which {kind} by {name}?")


def _add(
    connection: Connection, person: str, name: str, works: list[Work], earlier: Any
) -> tuple[list[Work], bool]:
    """Add the works, taking back in the same transaction the addition that is being corrected."""
    if earlier:
        playlists.remove(
            connection, person, earlier["playlist"], [Work(**w) for w in earlier["works"]]
        )
        if earlier["made"] and not playlists.contents(connection, person, earlier["playlist"]):
            playlists.delete(connection, person, earlier["playlist"])
    made = name not in playlists.sizes(connection, person)
    return playlists.add(connection, person, name, works), made


async def _matched(turn: Turn, works: list[Work]) -> tuple[list[Work], bool]:
    """Spell the works as the library does, and tell whether it lacks any."""
    player = Player(turn.web)
    try:
        songs = await player.library() if player.connected else None
    except Unavailable:
        songs = None  # playlists work without the player
    if songs is None:
        return works, False
    matched, absent = [], False
    for work in works:
        pool = (
            await asyncio.to_thread(library.tagged, songs, "artist", work.creator)
            if work.creator
            else songs
        )
        kind, found = await asyncio.to_thread(library.named, pool, work.kind, work.title)
        known = bool(found) and kind != "genre"
        matched.append(as_work(found[0], kind) if known else work)
        absent |= not known
    return matched, absent
