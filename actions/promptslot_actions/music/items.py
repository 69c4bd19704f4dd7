"""Which songs, albums or artists a playlist request is about."""

import re
from dataclasses import asdict

from promptslot_actions.dialogue.state import Work
from promptslot_actions.dialogue.turn import Ask, Turn
from promptslot_actions.music import library
from promptslot_actions.services.player import Player, Song

SLOTS = "entity_name artist playlist playlist_owner music_item object_select"


def label(work: Work) -> str:
    return {"artist": f"music by {work.title}", "album": f"the album {work}"}.get(
        work.kind, str(work)
    )


async def asked_for(turn: Turn, verb: str) -> list[Work]:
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
        work = as_work(song, kind)
    if not work and mentions:
        options = {label(mention): mention for mention in mentions[:8]}
        work = (
            mentions[0] if len(options) == 1 else turn.choose(f"Which one shall I {verb}?", options)
        )
    if not work:
        raise Ask("artist" if kind == "artist" else "entity_name", f"Which {kind} shall I {verb}?")
    return Work("artist", work.creator) if kind == "artist" and work.creator else work


def as_work(song: Song, kind: str) -> Work:
    if kind == "album" and song.album:
        return Work("album", song.album, song.work.creator)
    return Work("artist", song.artists[0]) if kind == "artist" and song.artists else song.work
