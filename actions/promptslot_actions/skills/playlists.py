"""AddToPlaylist, and showing and pruning playlists."""

import asyncio
import re
from dataclasses import asdict
from typing import Any

from sqlalchemy.engine import Connection

from promptslot_actions import library
from promptslot_actions.dialogue.skill import skill
from promptslot_actions.dialogue.state import Work
from promptslot_actions.dialogue.turn import Ask, Turn
from promptslot_actions.errors import Refused, Unavailable
from promptslot_actions.language.text import closest, counted, has_words, numbered, series
from promptslot_actions.services.player import Player, Song
from promptslot_actions.storage import playlists

_SLOTS = "entity_name artist playlist playlist_owner music_item object_select"


def _label(work: Work) -> str:
    return {"artist": f"music by {work.title}", "album": f"the album {work}"}.get(
        work.kind, str(work)
    )


@skill(
    "AddToPlaylist",
    "your playlist",
    _SLOTS,
    correctable=True,
    suggest="add Blue in Green by Miles Davis to my evening playlist",
)
async def add_to_playlist(turn: Turn) -> None:
    works, absent = await _matched(turn, await _asked(turn, "add"))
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
    what = series(map(_label, added or works))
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


@skill("show_playlist", "your playlists", "playlist playlist_owner music_item", follow_ups=True)
async def show_playlist(turn: Turn) -> None:
    existing = await _existing(turn)
    turn.get("music_item")
    if not library.playlist_name(turn) and len(existing) > 1:
        lines = (f"{name} ({counted(size, 'item')})" for name, size in existing.items())
        turn.say(f"Your playlists:\n{numbered(lines)}")
        return
    name = _which(turn, existing)
    works = await turn.db(playlists.contents, turn.person, name)
    turn.say(f"“{name}”:\n{numbered(map(_label, works), 50)}" if works else f"“{name}” is empty.")
    turn.mention(works[:50])
    turn.notes["shown"] = name


@skill("remove_from_playlist", "your playlist", _SLOTS)
async def remove_from_playlist(turn: Turn) -> None:
    existing = await _existing(turn)
    name = _which(turn, existing)
    held = await turn.db(playlists.contents, turn.person, name)
    values, text = turn.request.values, turn.request.text.lower()
    if set(values) <= {"playlist", "playlist_owner"} and not re.search(
        r"\b(?:from|off|out|it|this|that)\b", text
    ):
        if turn.confirm(
            f"Shall I delete the whole playlist “{name}”, with {counted(len(held), 'item')}?"
        ):
            await turn.db(playlists.delete, turn.person, name)
            turn.say(f"I've deleted the playlist “{name}”.")
        else:
            turn.say("OK, I've kept it.")
        return
    if not held:
        raise Refused(f"“{name}” is empty.")
    chosen = turn.selected(held)
    turn.get("music_item")
    found = (
        [chosen]
        if chosen
        else [item for work in await _asked(turn, "remove") for item in _held(work, held)]
    )
    if not found:
        raise Refused(f"I can't find that in “{name}”.")
    what = series(map(_label, found))
    if len(found) > 1 and not turn.confirm(f"Shall I remove {what} from “{name}”?"):
        raise Refused("OK, I've removed nothing.")
    await turn.db(playlists.remove, turn.person, name, found)
    turn.say(f"Removed {what} from “{name}”.")
    turn.notes["shown"] = name


def _held(work: Work, held: list[Work]) -> list[Work]:
    if work.creator:
        held = [item for item in held if not item.creator or closest(work.creator, [item.creator])]
    return closest(work.title, held, lambda item: item.title) or closest(
        work.title, held, lambda item: item.creator
    )


async def _existing(turn: Turn) -> dict[str, int]:
    if existing := await turn.db(playlists.sizes, turn.person):
        return existing
    raise Refused("You have no playlists yet.")


def _which(turn: Turn, existing: dict[str, int]) -> str:
    recent = turn.previous.get("shown") or turn.previous.get("added", {}).get("playlist")
    name = library.playlist_name(turn) or (recent if recent in existing else "")
    found = closest(name, existing) if name else list(existing)
    if len(found) == 1:
        return found[0]
    problem = "" if found else f"You have no playlist called “{name}”. "
    raise Ask("playlist", f"{problem}Which playlist?", (found or list(existing))[-8:])


async def _asked(turn: Turn, verb: str) -> list[Work]:
    """Return what the request names, or else what "this song" means."""
    kind = library.kind_of(turn.get("music_item"))
    titles = [title for title in turn.all("entity_name") if not library.is_pronoun(title)]
    artists = turn.all("artist")
    if titles:
        return [Work(kind, title, artists[0] if artists else "") for title in titles]
    if artists:
        return [Work("artist", artist) for artist in artists]
    if "this" not in turn.notes:  # fixed now: the song may end before the playlist is named
        turn.notes["this"] = asdict(await _this(turn, kind, verb))
    turn.get("object_select")
    return [Work(**turn.notes["this"])]


async def _this(turn: Turn, kind: str, verb: str) -> Work:
    mentions = turn.meant(lambda work: work.kind in ("song", "album", "artist"))
    pointed = turn.previous.get("mentioned") or turn.selected(turn.state.mentions)
    just_said = mentions and pointed and not re.search("current|playing", turn.request.text.lower())
    player, work = Player(turn.web), None
    if not just_said and player.connected and (song := (await player.send()).song):
        work = _as_work(song, kind)
    if not work and mentions:
        options = {_label(mention): mention for mention in mentions[:8]}
        work = (
            mentions[0] if len(options) == 1 else turn.choose(f"Which one shall I {verb}?", options)
        )
    if not work:
        raise Ask("artist" if kind == "artist" else "entity_name", f"Which {kind} shall I {verb}?")
    return Work("artist", work.creator) if kind == "artist" and work.creator else work


def _as_work(song: Song, kind: str) -> Work:
    if kind == "album" and song.album:
        return Work("album", song.album, song.work.creator)
    return Work("artist", song.artists[0]) if kind == "artist" and song.artists else song.work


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
        matched.append(_as_work(found[0], kind) if known else work)
        absent |= not known
    return matched, absent
