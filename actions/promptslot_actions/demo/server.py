"""Running the stand-ins on loopback, in a thread of their own, with faults on request."""

import asyncio
import socket
from collections import Counter
from collections.abc import Callable
from threading import Thread
from typing import Any

from aiohttp import web

from promptslot_actions.demo import VENUES_FILE, maps, media
from promptslot_actions.demo.player import SilentPlayer

SERVICES: dict[str, Callable[[maps.Query], Any]] = {
    handler.__name__: handler
    for handler in (
        *(maps.forecast, maps.geocoding, maps.photon, maps.overpass),
        *(media.openlibrary, media.musicbrainz, media.tvmaze, media.wikidata),
        *(media.clusterflick_venues, media.clusterflick),
    )
}


class StandIns:
    """`faults` maps a service to "down", "slow", "throttled", "broken", or the bytes to send."""

    def __init__(self) -> None:
        self.faults: dict[str, str | bytes] = {}
        self.calls: Counter[str] = Counter()
        self.player = SilentPlayer()
        self._sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(2)]
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()

    def environment(self) -> dict[str, str]:
        """Return settings that point every service here, over any that the operator has set."""
        web_port, player_port = (listener.getsockname()[1] for listener in self._sockets)
        return {
            **{
                f"PROMPTSLOT_{key.upper()}_URL": f"http://127.0.0.1:{web_port}/{key}"
                for key in SERVICES
            },
            "PROMPTSLOT_VENUES": str(VENUES_FILE),
            "PROMPTSLOT_UNLIMITED": ",".join(SERVICES),
            "PROMPTSLOT_CINEMAS": "",
            "MPD_HOST": "127.0.0.1",
            "MPD_PORT": str(player_port),
        }

    def close(self) -> None:
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._player_server.close)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _start(self) -> None:
        app = web.Application()
        app.router.add_route("*", "/{service}{path:.*}", self._handle)
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True)
        await self._runner.setup()
        await web.SockSite(self._runner, self._sockets[0]).start()
        self._player_server = await asyncio.start_server(self.player.serve, sock=self._sockets[1])

    async def _handle(self, request: web.Request) -> web.Response:
        service = request.match_info["service"]
        self.calls[service] += 1
        match self.faults.get(service):
            case "down" if request.transport:
                request.transport.close()
            case "slow":
                await asyncio.sleep(60)
            case "throttled":
                status = 503 if service == "musicbrainz" else 429
                return web.json_response(
                    {"error": True}, status=status, headers={"Retry-After": "1"}
                )
            case "broken":
                return web.Response(status=504, text="<html>Gateway Timeout</html>")
            case bytes(body):
                return web.Response(body=body)
        if "aiohttp" in request.headers.get("User-Agent", "aiohttp"):
            raise web.HTTPNotAcceptable
        form = {key: str(value) for key, value in (await request.post()).items()}
        reply = SERVICES[service]({**request.query, **form, "path": request.match_info["path"][1:]})
        return web.Response(text=reply) if isinstance(reply, str) else web.json_response(reply)
