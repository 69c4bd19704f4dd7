"""A chat page at /chat/. It uses plain requests, so any replica can answer any of them."""

from contextlib import suppress
from importlib.resources import files
from typing import Any

from jinja2 import Template
from rasa.shared.core.events import Event, UserUttered
from sanic import Blueprint, response
from sanic.request import Request
from sanic.response import HTTPResponse

from promptslot_rasa.channels.channel import Channel
from promptslot_rasa.channels.incoming import Message, json_object
from promptslot_rasa.channels.options import OwnSecret
from promptslot_rasa.channels.transcript import said, shown, transcript
from promptslot_rasa.channels.visitors import VisitorOptions, sender_of, valid_or_new_ticket
from promptslot_rasa.serving.errors import Refusal, TurnFailed
from promptslot_rasa.serving.shared import DAY
from promptslot_rasa.serving.turns import bare_store

PAGE = files(__package__) / "page"
ASSETS = {"chat.css": "text/css; charset=utf-8", "chat.js": "text/javascript; charset=utf-8"}
COOKIE = "promptslot_visitor"
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: https:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'self'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class WebOptions(VisitorOptions):
    secret: OwnSecret | None = None
    title: str = "Assistant"
    examples: tuple[str, ...] = ()  # offered as first messages


class WebChat(Channel):
    NAME, OPTIONS, SECRET = "web", WebOptions, "secret"

    @property
    def entrance(self) -> str:
        return "/chat/"

    def url_prefix(self) -> str:
        return "/chat"

    def routes(self) -> Blueprint:
        blueprint = Blueprint("promptslot_web")
        self.route(blueprint, "GET", "/", self.page)
        self.route(blueprint, "GET", "/assets/<name>", self.asset)
        self.route(blueprint, "GET", "/history", self.history)
        self.route(blueprint, "POST", "/messages", self.receive)
        return blueprint

    async def page(self, request: Request) -> HTTPResponse:
        if not request.path.endswith("/"):
            return response.redirect("chat/")
        template = Template((PAGE / "index.html").read_text("utf-8"), autoescape=True)
        return response.html(template.render(options=self.options), headers=HEADERS)

    async def asset(self, _request: Request, name: str) -> HTTPResponse:
        if name not in ASSETS:
            raise Refusal(404, "There is no such file.")
        return response.raw((PAGE / name).read_bytes(), 200, HEADERS, ASSETS[name])

    async def history(self, request: Request) -> HTTPResponse:
        """The conversation so far. It also gives a new browser its cookie, or renews it."""
        _require_own_page(request)
        ticket = await valid_or_new_ticket(self, request.cookies.get(COOKIE), request)
        events = await self._events(str(sender_of(self, ticket)))
        reply = response.json(transcript(events), headers=HEADERS)
        is_https = "https" in (request.scheme, request.headers.get("x-forwarded-proto"))
        # With no path, it goes to this folder only, wherever a proxy has put it.
        cookie = f"{COOKIE}={ticket}; Max-Age={365 * DAY}; HttpOnly; SameSite=Lax"
        reply.headers["Set-Cookie"] = f"{cookie}; Secure" if is_https else cookie
        return reply

    async def receive(self, request: Request) -> HTTPResponse:
        _require_own_page(request)
        sender = sender_of(self, request.cookies.get(COOKIE, ""))
        if not sender:
            raise Refusal(401, "This page needs its cookie. Please allow it and reload.")
        body = json_object(request.body)
        title = body.get("title")  # of a pressed button
        metadata = {"title": title[:1000]} if isinstance(title, str) else None
        message = Message.of(sender, body.get("message"), body.get("message_id"), metadata)
        turn: dict[str, Any] = {"said": None, "posts": shown(await self.answer(message))}
        with suppress(TurnFailed):  # the replies matter more than the slots
            for event in await self._events(sender):
                if isinstance(event, UserUttered) and event.message_id == message.id:
                    turn["said"] = said(event)
        return response.json(turn, headers=HEADERS)

    async def _events(self, sender: str) -> list[Event]:
        try:
            tracker = await bare_store(self.app.ctx.agent).retrieve(sender)
        except Exception as error:
            raise self.failed(error) from None
        return list(tracker.events) if tracker else []


def _require_own_page(request: Request) -> None:
    """Rasa's CORS settings would let a neighbouring site use the cookie."""
    origin = request.headers.get("origin", f"//{request.host}")
    site = request.headers.get("sec-fetch-site")  # which browsers send over HTTPS and on loopback
    is_own = site in ("same-origin", "none") if site else origin.endswith(f"//{request.host}")
    if not is_own:
        raise Refusal(403, "Only the chat page may ask for this.")
