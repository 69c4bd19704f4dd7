"""A SlotFiller whose weights are in the model server.

Rasa's graph is synchronous. Run in a greenlet, it can wait for the server in the middle of the
pipeline while the event loop serves others, and every other component runs as it always does.
"""

import asyncio
import os
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp
import greenback

from promptslot import Context, Intent, Parse, Request, Slot
from promptslot.errors import DataError
from promptslot.filler import check_message
from promptslot.folder import ModelFolder
from promptslot.schema import Schema
from promptslot.server.access import SERVER_TOKEN, bearer
from promptslot.server.models import model_id
from promptslot.server.protocol import Call, ServedParse
from promptslot.values.resolver import TYPES_KEY
from promptslot_rasa import patches
from promptslot_rasa.serving.errors import Unreachable

SERVER = "PROMPTSLOT_SERVER"
TIMEOUT = aiohttp.ClientTimeout(total=20)


class RemoteFiller:
    def __init__(
        self, url: str, path: Path, threshold: float, thresholds: Mapping[str, float]
    ) -> None:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.username:
            raise DataError(f"{SERVER}: expected an address such as http://127.0.0.1:5060")
        folder = ModelFolder(path)
        self.schema = Schema.from_dict(folder.config["schema"])
        self.types: Mapping[str, str] = folder.config.get(TYPES_KEY, {})
        self._model = model_id(folder, threshold, thresholds)
        self._url = url.rstrip("/")
        self._headers = bearer(os.environ.get(SERVER_TOKEN))
        patches.install_for_turns()

    def parse(
        self,
        text: str,
        requested_slot: str | Slot | None = None,
        *,
        topic: str | None = None,
        intent: str | None = None,
        context: Context | None = None,
    ) -> ServedParse:
        check_message(text)
        call = Call(
            Request(text, requested_slot, topic, intent, context), self._model, prompts=True
        )
        wait = greenback.await_ if greenback.has_portal() else asyncio.run  # a long one's thread
        try:
            return wait(self._ask(call))
        except Unreachable:
            if text.startswith("/"):  # a later step reads buttons and /restart, with no model
                return ServedParse(text, Intent(None, 0.0))
            raise

    def filled_prompts(self, parse: Parse) -> list[str]:
        return list(getattr(parse, "prompts", ()))

    async def _ask(self, call: Call) -> ServedParse:
        server = f"the model server at {self._url}"
        try:
            async with (
                aiohttp.ClientSession(headers=self._headers, timeout=TIMEOUT) as session,
                session.post(f"{self._url}/parse", json=call.as_dict()) as response,
            ):
                if response.content_type != "application/json":  # a proxy's page
                    raise Unreachable(server, f"status {response.status}")
                reply = await response.json()
            if response.status != 200:
                raise Unreachable(server, reply["error"])
            return ServedParse.from_dict(reply)
        except (aiohttp.ClientError, asyncio.TimeoutError) as error:
            raise Unreachable(server, error) from None
        except (KeyError, TypeError, ValueError):
            raise Unreachable(server, "its reply is not promptslot's") from None
