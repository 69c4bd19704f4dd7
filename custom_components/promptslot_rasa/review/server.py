"""The review page's server. Only this machine can reach it, and only with its secret link."""

import asyncio
import secrets
import socket
from collections.abc import Awaitable, Callable
from importlib.resources import files
from typing import Any, get_type_hints

from aiohttp import web
from pydantic import ValidationError

from promptslot.errors import DataError, PromptslotError
from promptslot.server.access import has_token, is_loopback
from promptslot_rasa.launch.environment import LOOPBACK
from promptslot_rasa.review.session import Review

PAGE = files(__package__) / "page"
CALLS = (
    *("state", "parse", "accept", "skip", "undo"),
    *("groups", "group", "accept_group", "skip_group"),
    *("save_slot", "train", "training"),
)
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript"}

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


def serve(review: Review, port: int) -> None:
    """Print the link, and serve until interrupted."""
    token = secrets.token_urlsafe(18)
    with socket.create_server((LOOPBACK, port)) as listener:
        print(f"Review at http://{LOOPBACK}:{listener.getsockname()[1]}/#{token}", flush=True)
        web.run_app(make_app(review, token), sock=listener, print=None, access_log=None)


def make_app(review: Review, token: str) -> web.Application:
    """The token travels in a header, which no other page can know or make a browser send."""

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        # Another site's name may be made to point at this machine.
        if not is_loopback(request.host.partition(":")[0]):
            reply: web.StreamResponse = _refusal(403, f"open this page at {LOOPBACK}")
        elif request.method == "POST" and not has_token(request, token):
            reply = _refusal(401, "open the link that the review command printed, all of it")
        else:
            reply = await handler(request)
        reply.headers.update(HEADERS)
        return reply

    app = web.Application(middlewares=[guard])
    for asset in PAGE.iterdir():
        if kind := _TYPES.get(asset.name.rpartition(".")[2]):
            path = "/" + asset.name.removeprefix("index.html")
            app.router.add_get(path, _sending(asset.read_text("utf-8"), kind))
    for name in CALLS:
        app.router.add_post(f"/api/{name}", _calling(review, getattr(review, name)))
    return app


def _sending(text: str, kind: str) -> Handler:
    async def send(_request: web.Request) -> web.Response:
        return web.Response(text=text, content_type=kind)

    return send


def _calling(review: Review, method: Callable[..., Any]) -> Handler:
    body = get_type_hints(method).get("body")

    def answer(content: bytes) -> Any:
        try:
            arguments = [body.parse_raw(content)] if body else []
        except ValidationError as error:
            first = error.errors()[0]
            raise DataError(f"{first['loc'][0]}: {first['msg']}") from None
        with review.lock:
            return method(*arguments)

    async def call(request: web.Request) -> web.Response:
        try:
            return web.json_response(await asyncio.to_thread(answer, await request.read()))
        except (PromptslotError, OSError) as error:
            return _refusal(400, review.data.shortened(str(error)))

    return call


def _refusal(status: int, cause: str) -> web.Response:
    return web.json_response({"error": cause}, status=status)
