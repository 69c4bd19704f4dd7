"""Pausing, resuming, skipping and "what's playing"."""

import re

from promptslot_actions.dialogue.skill import skill
from promptslot_actions.dialogue.turn import Turn
from promptslot_actions.services.player import Player, Playing


def _report(turn: Turn, playing: Playing, verb: str = "Playing") -> None:
    turn.get("music_item")
    if playing.song is None:
        turn.say("Nothing is playing.")
    else:
        turn.say(f"{'Paused at' if playing.state == 'pause' else verb} {playing.song.work}.")


@skill("pause_music", "the music", "music_item")
async def pause_music(turn: Turn) -> None:
    _report(turn, await Player.required(turn.web).send("pause", 1), "Still playing")


@skill("resume_music", "the music", "music_item", undo="pause_music")
async def resume_music(turn: Turn) -> None:
    _report(turn, await Player.required(turn.web).send("play"))


@skill("skip_track", "the music", "music_item object_select", undo="pause_music")
async def skip_track(turn: Turn) -> None:
    player = Player.required(turn.web)
    playing = await player.send()
    if playing.song:
        back = re.search(
            r"\b(?:previous|back)\b", f"{turn.get('object_select')} {turn.request.text}".lower()
        )
        playing = await player.send("previous" if back else "next")
        if not playing.song:
            turn.say("That was the last song in the queue.")
    _report(turn, playing)


@skill("now_playing", "the music", "music_item", undo="pause_music")
async def now_playing(turn: Turn) -> None:
    _report(turn, await Player.required(turn.web).send())
