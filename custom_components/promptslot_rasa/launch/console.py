"""`rasa shell`'s prompt, with buttons that can be typed."""

import asyncio
import contextlib
import logging
import sys
import threading
import unicodedata
from concurrent.futures import Future

from rasa.core.channels import console
from rasa.shared.utils.cli import print_success

from promptslot_rasa.channels.posts import chosen, labels
from promptslot_rasa.serving.turns import Reply

logger = logging.getLogger("rasa.shell")


def printable(text: str) -> str:
    """The text without control characters, which a terminal would obey."""
    return "".join(c for c in text if c in "\n\t" or unicodedata.category(c) not in ("Cc", "Cs"))


class Prompt:
    def __init__(self) -> None:
        self._buttons: list[Reply] = []

    def show(self, reply: Reply) -> None:
        reply = {key: printable(v) if isinstance(v, str) else v for key, v in reply.items()}
        buttons = reply.pop("buttons", None) or []
        console._print_bot_output(reply)
        if buttons:
            self._buttons = buttons
            for label in labels(buttons):
                console._print_bot_output({"text": f"  {printable(label)}"})

    async def ask(self) -> str | None:
        """The next message, or None to leave."""
        typed: str | None = ""
        while typed == "":
            typed = await (_read_terminal() if sys.stdin.isatty() else _read_pipe())
        return None if typed is None else self.choose(typed)

    def choose(self, typed: str) -> str:
        """The payload of the button that was typed, by title or number; else the text itself."""
        buttons, self._buttons = self._buttons, []
        return chosen(buttons, typed)


async def converse(server_url: str, sender_id: str) -> None:
    """Return whatever happens, even to the terminal: only then does Rasa stop its server."""
    prompt = Prompt()
    try:
        print_success("Bot loaded. Type a message and press enter (use '/stop' to exit): ")
        while (text := await prompt.ask()) not in (None, "/stop"):
            for reply in await console.send_message_receive_block(server_url, "", sender_id, text):
                prompt.show(reply)
    except Exception:
        with contextlib.suppress(OSError):
            logger.exception("The shell stopped.")


async def _read_terminal() -> str | None:
    try:
        return await console._get_user_input(None)
    except EOFError:
        return None


async def _read_pipe() -> str | None:
    # A daemon thread on the raw stream: an executor or a buffered read would hold up the exit.
    line: Future[bytes] = Future()
    line.set_running_or_notify_cancel()
    stream = sys.stdin.buffer.raw  # type: ignore[union-attr]
    threading.Thread(target=lambda: line.set_result(stream.readline()), daemon=True).start()
    if not (typed := await asyncio.wrap_future(line)):
        return None
    text = typed.decode(errors="replace").strip()
    print(f"Your input -> {printable(text)}", flush=True)
    return text
