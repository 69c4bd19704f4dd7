"""A silent stand-in for MPD, speaking the part of its protocol that the assistant uses."""

import asyncio
import shlex

from promptslot_actions.demo import SAMPLE

_SONGS = {
    f"{number}.wav": f"file: {number}.wav\n"
    + "".join(
        f"{tag}: {value}\n"
        for tag, value in zip(("Title", "Artist", "Album", "Genre", "Date"), song, strict=True)
    )
    for number, song in enumerate(SAMPLE["songs"])
}


class SilentPlayer:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.queue: list[str] = []
        self.position = 0
        self.state = "stop"

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        writer.write(b"OK MPD 0.23.5\n")
        in_list = False
        async for line in reader:
            command, *arguments = shlex.split(line.decode())
            if command.startswith("command_list"):
                in_list = command.endswith("begin")
                writer.write(b"" if in_list else b"OK\n")
            elif (reply := self._run(command, arguments)) is None:
                writer.write(b"ACK [5@0] {} unknown command\n")
            else:
                writer.write((reply + ("list_OK\n" if in_list else "OK\n")).encode())
        writer.close()

    def _run(self, command: str, arguments: list[str]) -> str | None:
        match command:
            case "stats":
                return f"songs: {len(_SONGS)}\ndb_update: 1\n"
            case "search":
                return "".join(_SONGS.values())
            case "status":
                return f"state: {self.state}\n"
            case "currentsong":
                return "" if self.state == "stop" else _SONGS[self.queue[self.position]]
            case "clear":
                self.reset()
            case "add":
                self.queue.append(arguments[0])
            case "play" if self.queue:
                self.state = "play"
            case "pause" if self.state == "play":
                self.state = "pause"
            case "next" | "previous":
                self.position = max(0, self.position + (1 if command == "next" else -1))
                self.state = "play"
                if self.position >= len(self.queue):
                    self.position, self.state = 0, "stop"
            case "ping" | "listplaylists" | "play" | "pause":
                pass
            case _:
                return None
        return ""
