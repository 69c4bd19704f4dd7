"""Showing, pruning and deleting playlists."""

import re

from promptslot_actions.dialogue.skill import skill
from promptslot_actions.dialogue.state import Work
from promptslot_actions.dialogue.turn import Ask, Turn
from promptslot_actions.errors import Refused
from promptslot_actions.language.text import closest, counted, numbered, series
from promptslot_actions.music import library
from promptslot_actions.music.items import SLOTS, asked_for, label
from promptslot_actions.storage import playlists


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
    turn.say(f"“{name}”:\n{numbered(map(label, works), 50)}" if works else f"“{name}” is empty.")
    turn.mention(works[:50])
    turn.notes["shown"] = name


@skill("remove_from_playlist", "your playlist", SLOTS)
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
        else [item for work in await asked_for(turn, "remove") for item in _held(work, held)]
    )
    if not found:
        raise Refused(f"I can't find that in “{name}”.")
    what = series(map(label, found))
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
