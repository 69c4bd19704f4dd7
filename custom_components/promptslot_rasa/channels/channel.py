"""What every channel does: start safely, limit each sender, and run a turn once."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, ClassVar, NoReturn, TypeVar

from rasa.core.channels import InputChannel, RestInput, SocketIOInput, UserMessage
from redis import RedisError
from sanic import Blueprint, Sanic, response
from sanic.request import Request
from sanic.response import HTTPResponse

from promptslot_rasa.channels.incoming import Message, Refusal, is_local, is_loopback, read_body
from promptslot_rasa.channels.options import Options, variable
from promptslot_rasa.channels.outbox import Outbox, Reply, Sender, logged_errors
from promptslot_rasa.channels.store import HOUR, Store, store_beside
from promptslot_rasa.serving.turns import INTERRUPTED

logger = logging.getLogger(__name__)
T = TypeVar("T")

SENDER_PREFIX = "promptslot:"
STOP_SECONDS = 10


class TurnFailed(Refusal):
    def __init__(self) -> None:
        super().__init__(503, INTERRUPTED, retry_after=1)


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

    @cached_property
    def store(self) -> Store:
        return store_beside(self.app.ctx.agent.lock_store)

    def sender_id(self, *parts: object) -> str:
        return SENDER_PREFIX + ":".join(map(str, (self.NAME, *parts)))

    def blueprint(self, on_new_message: Callable[[UserMessage], Awaitable[Any]]) -> Blueprint:
        self._on_new_message = on_new_message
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
            except RedisError as error:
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

    def limit_rate(self, who: str, per_minute: int | None = None) -> None:
        minute, second = this_minute()
        count = self.store.count(f"rate:{minute}:{who}", 60)
        if count > (per_minute or self.options.messages_per_minute):
            reason = "That's more messages than I can take. Please wait a minute and send it again."
            raise Refusal(429, reason, retry_after=60 - second)

    def failed(self, error: Exception) -> TurnFailed:
        logger.error("The %s channel could not handle a message.", self.NAME, exc_info=error)
        return TurnFailed()

    @contextmanager
    def noticing_failure(self) -> Iterator[None]:
        try:
            with logged_errors() as errors:
                yield
        except Exception as error:
            raise self.failed(error) from None
        if errors:
            raise TurnFailed

    async def run_turn(self, message: Message, send_later: Sender | None = None) -> list[Reply]:
        """Give the message to Rasa. A failed turn's replies are dropped: they may be untrue."""
        if not self.app.ctx.agent.is_ready():
            raise self.failed(RuntimeError("No model is loaded."))
        outbox = Outbox(self.NAME, send_later or self.send_unasked)
        arrived = UserMessage(
            message.text, outbox, message.sender, None, self.NAME, message.id, message.metadata
        )
        with outbox.holding() as replies, self.noticing_failure():
            await self._on_new_message(arrived)
        return replies

    async def answer(self, message: Message) -> list[Reply]:
        """The replies for a client that waits. If it hangs up, the turn is still finished."""
        return await asyncio.shield(self.spawn(self._answer_once(message)))

    async def _answer_once(self, message: Message) -> list[Reply]:
        mark, replies = f"replies:{message.id}", None
        try:
            self.limit_rate(message.sender)
            async with self.store.hold(message.sender):
                if message.is_repeatable and (earlier := self.store.get(mark)) is not None:
                    return earlier
                replies = await self.run_turn(message)
                if message.is_repeatable:
                    self.store.put(mark, replies, HOUR)
        except RedisError as error:
            failure = self.failed(error)
            if replies is None:
                raise failure from None
        return replies

    async def send_unasked(self, sender: str, replies: list[Reply]) -> None:
        """Deliver a reminder or an external event's replies, where the channel can."""

    def get_output_channel(self) -> Outbox:
        return Outbox(self.NAME, self.send_unasked)
