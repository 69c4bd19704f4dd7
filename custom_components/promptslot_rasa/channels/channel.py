"""What every channel does: start safely, limit each sender, and hand messages to `turns`."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, ClassVar, NoReturn, TypeVar

from rasa.core.channels import InputChannel, OutputChannel, RestInput, SocketIOInput, UserMessage
from sanic import Blueprint, Sanic, response
from sanic.request import Request
from sanic.response import HTTPResponse

from promptslot.server.access import is_loopback
from promptslot_rasa import patches
from promptslot_rasa.channels.incoming import Message, is_local, read_body
from promptslot_rasa.channels.options import Options, variable
from promptslot_rasa.serving import turns
from promptslot_rasa.serving.errors import Refusal, TurnFailed, Unreachable
from promptslot_rasa.serving.shared import State, state_beside
from promptslot_rasa.serving.turns import Reply

logger = logging.getLogger(__name__)
T = TypeVar("T")
Sender = Callable[[str, list[Reply]], Awaitable[None]]

SENDER_PREFIX = "promptslot:"
STOP_SECONDS = 10
PARTS = ("text", "buttons", "quick_replies", "custom", "image", "attachment", "elements")


class Outbox(OutputChannel):
    """How Rasa sends what nobody asked for: the replies to a reminder or an external event."""

    def __init__(self, channel: str, send: Sender) -> None:
        self._channel, self._send = channel, send

    def name(self) -> str:
        return self._channel

    async def send_response(self, recipient_id: str, message: Reply) -> None:
        await self._send(recipient_id, [as_reply(message)])

    async def send_text_message(self, recipient_id: str, text: str, **_: Any) -> None:
        await self.send_response(recipient_id, {"text": text})


def as_reply(message: dict[str, Any]) -> Reply:
    return {"text": ""} | {part: message[part] for part in PARTS if message.get(part)}


async def _health(_request: Request) -> HTTPResponse:
    return response.json({"status": "ok"})


def this_minute() -> tuple[int, int]:
    """The clock's minute and second, on which replicas agree."""
    return divmod(int(time.time()), 60)


class Channel(InputChannel):
    NAME: ClassVar[str]
    OPTIONS: ClassVar[type[Options]]
    SECRET: ClassVar[str | None] = None  # an option that only a local server may go without
    HAS_PUBLIC_IDS: ClassVar[bool] = False  # such as phone numbers, which anyone could claim

    def __init__(self, options: Any) -> None:
        self.options = options
        self._tasks: set[asyncio.Task[Any]] = set()

    @classmethod
    def name(cls) -> str:
        return cls.NAME

    @classmethod
    def from_credentials(cls, credentials: dict[str, Any] | None) -> "Channel":
        return cls(cls.OPTIONS.read(cls.NAME, credentials))

    @property
    def entrance(self) -> str | None:
        """The path at which messages arrive."""
        return f"/webhooks/{self.NAME}/webhook"

    @property
    def secret(self) -> str:
        secret = self.SECRET and getattr(self.options, self.SECRET)
        return secret.get_secret_value() if secret else ""

    @property
    def state(self) -> State:
        return state_beside(self.app.ctx.agent.lock_store)

    def sender_id(self, *parts: object) -> str:
        return SENDER_PREFIX + ":".join(map(str, (self.NAME, *parts)))

    def blueprint(self, on_new_message: object) -> Blueprint:
        patches.install_for_turns()
        blueprint = self.routes()
        blueprint.listener("before_server_start")(self._before_start)
        blueprint.listener("after_server_start")(lambda *_: self.start())
        blueprint.listener("before_server_stop")(lambda *_: self.stop())
        return blueprint

    def routes(self) -> Blueprint:
        blueprint = Blueprint(f"promptslot_{self.NAME}")
        blueprint.add_route(_health, "/")
        self.route(blueprint, "POST", "/webhook", self.receive)
        return blueprint

    def route(
        self, blueprint: Blueprint, methods: str, path: str, handler: Callable[..., Awaitable[Any]]
    ) -> None:
        async def guarded(request: Request, **parts: str) -> HTTPResponse:
            try:
                self._require_local_or_secret(request)
                await read_body(request)
                return await handler(request, **parts)
            except Unreachable as error:
                refusal: Refusal = self.failed(error)
            except Refusal as error:
                refusal = error
            return response.json({"error": str(refusal)}, refusal.status, refusal.headers)

        blueprint.add_route(guarded, path, methods.split(), name=handler.__name__, stream=True)

    async def receive(self, request: Request) -> HTTPResponse:
        raise NotImplementedError

    async def _before_start(self, app: Sanic, _loop: object) -> None:
        self.app = app
        if self.SECRET and not self.secret and not is_loopback(app.state.host):
            self.refuse_to_start(
                f"it would be open to other machines. Set {variable(self.NAME, self.SECRET)} to "
                "a long random text, or listen on this machine only with `-i 127.0.0.1`."
            )
        for other in app.ctx.input_channels if self.HAS_PUBLIC_IDS else ():
            if isinstance(other, RestInput) or (
                isinstance(other, SocketIOInput) and other.session_persistence
            ):
                ours = "Rest" if isinstance(other, RestInput) else "SocketIO"
                self.refuse_to_start(
                    f"Rasa's `{other.name()}:` would let any caller into its conversations. "
                    f"In credentials.yml, change that line to `promptslot_rasa.channels.{ours}:`."
                )
        await self.prepare()

    def refuse_to_start(self, reason: str) -> NoReturn:
        logging.getLogger("sanic.error").disabled = True  # it would add a traceback
        raise SystemExit(f"The {self.NAME} channel cannot start: {reason}")

    async def prepare(self) -> None:
        """Check the settings, before the model is loaded."""

    async def start(self) -> None:
        """Begin any work in the background."""

    async def stop(self) -> None:
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=STOP_SECONDS)

    def spawn(self, work: Coroutine[Any, Any, T]) -> "asyncio.Task[T]":
        """Begin work that a stopping server waits for."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _require_local_or_secret(self, request: Request) -> None:
        if self.SECRET and not self.secret and not is_local(request):
            name = variable(self.NAME, self.SECRET)
            raise Refusal(403, f"Until {name} is set, only this machine is served.")

    async def limit_rate(self, who: str, per_minute: int | None = None) -> None:
        minute, second = this_minute()
        count = await self.state.count(f"rate:{minute}:{who}", 60)
        if count > (per_minute or self.options.messages_per_minute):
            reason = "That's more messages than I can take. Please wait a minute and send it again."
            raise Refusal(429, reason, retry_after=60 - second)

    def failed(self, error: Exception) -> TurnFailed:
        logger.error("The %s channel could not handle a message.", self.NAME, exc_info=error)
        return TurnFailed()

    async def run_turn(self, message: Message, send_later: Sender, can_resend: bool) -> list[Reply]:
        outbox = Outbox(self.NAME, send_later)
        arrived = UserMessage(
            message.text, outbox, message.sender, None, self.NAME, message.id, message.metadata
        )
        return list(map(as_reply, await turns.answer(self.app.ctx.agent, arrived, can_resend)))

    async def answer(self, message: Message) -> list[Reply]:
        """The replies for a client that waits. If it hangs up, the turn is still finished."""
        return await asyncio.shield(self.spawn(self._answer(message)))

    async def _answer(self, message: Message) -> list[Reply]:
        turns.check_length(self.app.ctx.agent, message.text)  # such a one is not counted
        try:
            async with self.state.in_order(f"arriving:{message.sender}"):
                await self.limit_rate(message.sender)
        except Unreachable as error:
            raise self.failed(error) from None
        return await self.run_turn(message, self.send_unasked, message.has_given_id)

    async def send_unasked(self, sender: str, replies: list[Reply]) -> None:
        """Deliver a reminder or an external event's replies, where the channel can."""

    def get_output_channel(self) -> Outbox:
        return Outbox(self.NAME, self.send_unasked)
