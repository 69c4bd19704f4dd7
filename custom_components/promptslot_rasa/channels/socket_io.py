"""Rasa's Socket.IO protocol, with sessions that the server issues."""

from dataclasses import dataclass
from typing import Any, Literal

import jwt
from rasa.core.channels.socketio import SocketIOOutput
from sanic import Blueprint, Sanic
from socketio import AsyncServer
from socketio.exceptions import ConnectionRefusedError

from promptslot_rasa.channels.channel import Channel
from promptslot_rasa.channels.incoming import MAX_BODY_BYTES, Message, json_object
from promptslot_rasa.channels.options import OwnSecret
from promptslot_rasa.channels.visitors import VisitorOptions, sender_of, valid_or_new_ticket
from promptslot_rasa.serving.errors import Refusal, Unreachable
from promptslot_rasa.serving.shared import digest
from promptslot_rasa.serving.turns import Reply


class SocketOptions(VisitorOptions):
    jwt_key: OwnSecret | None = None
    jwt_method: Literal["HS256", "HS384", "HS512"] = "HS256"
    user_message_evt: str = "user_uttered"
    bot_message_evt: str = "bot_uttered"
    socketio_path: str = "/socket.io"


@dataclass
class Session:
    id: str
    sender: str
    is_named: bool  # by its token, so the client has no say


class _WithWebSockets(Blueprint):
    def register(self, app: Sanic, options: dict[str, Any]) -> None:
        app.enable_websocket()
        super().register(app, options)


class SocketIO(Channel):
    NAME, OPTIONS, SECRET = "socketio", SocketOptions, "jwt_key"
    HAS_PUBLIC_IDS = True

    @property
    def entrance(self) -> str:
        return "/" + self.options.socketio_path.strip("/")

    def url_prefix(self) -> str:
        return self.entrance

    def routes(self) -> Blueprint:
        # The token or `is_local` decides who connects, and Rasa's --cors sets the headers.
        self._server = AsyncServer(
            async_mode="sanic", cors_allowed_origins=[], max_http_buffer_size=MAX_BODY_BYTES
        )
        self._output = SocketIOOutput(self._server, self.options.bot_message_evt)
        self._sessions: dict[str, Session] = {}  # by socket
        self._server.on("connect", self._connect)
        self._server.on("disconnect", lambda socket, *_: self._sessions.pop(socket, None))
        self._server.on("session_request", self._open_session)
        self._server.on(self.options.user_message_evt, self._receive)
        blueprint = _WithWebSockets("promptslot_socketio")
        self.route(blueprint, "GET POST OPTIONS", "/", self._server.handle_request)
        return blueprint

    async def _connect(self, socket: str, environ: dict[str, Any], auth: Any = None) -> None:
        try:
            if person := self._person(auth):
                session = Session(digest(person), self.sender_id("sub", digest(person)), True)
            else:
                ticket = await valid_or_new_ticket(self, None, environ["sanic.request"])
                session = Session(ticket, str(sender_of(self, ticket)), False)
        except Unreachable as error:
            raise ConnectionRefusedError(str(self.failed(error))) from None
        except Refusal as refusal:
            raise ConnectionRefusedError(str(refusal)) from None
        self._sessions[socket] = session
        await self._server.enter_room(socket, session.sender)

    def _person(self, auth: Any) -> str | None:
        if not self.secret:
            return None
        token = str(auth.get("token") if isinstance(auth, dict) else "").removeprefix("Bearer ")
        try:
            return jwt.decode(token, self.secret, [self.options.jwt_method]).get("sub")
        except (jwt.PyJWTError, UnicodeError):
            raise Refusal(401, "Connect with `auth: {token: JWT}`, signed and in date.") from None

    async def _session(self, socket: str, data: Any) -> Session:
        """The socket's session, after moving it to an earlier one if `data` has a valid id."""
        session = self._sessions[socket]
        ticket = str(data.get("session_id")) if isinstance(data, dict) else ""
        if not session.is_named and ticket != session.id and (sender := sender_of(self, ticket)):
            await self._server.leave_room(socket, session.sender)
            await self._server.enter_room(socket, sender)
            session.id, session.sender = ticket, sender
        return session

    async def _open_session(self, socket: str, data: Any = None) -> None:
        session = await self._session(socket, data)
        await self._server.emit("session_confirm", session.id, room=socket)

    async def _receive(self, socket: str, data: Any = None) -> dict[str, Any]:
        """Answer a message. The result goes to a client that asked for an acknowledgement."""
        sender = (await self._session(socket, data)).sender
        data = data if isinstance(data, dict) else {}
        try:
            metadata = data.get("metadata")
            metadata = json_object(metadata) if isinstance(metadata, str) else metadata
            message = Message.of(sender, data.get("message"), data.get("message_id"), metadata)
            await self.send_unasked(sender, await self.answer(message))
        except Refusal as refusal:
            await self._output.send_text_message(socket, str(refusal))
            return {"status": refusal.status, "retry_after": refusal.retry_after}
        return {"status": 200}

    async def send_unasked(self, sender: str, replies: list[Reply]) -> None:
        for reply in replies:
            await self._output.send_response(sender, reply)
