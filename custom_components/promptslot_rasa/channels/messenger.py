"""Channels whose platform wants an acknowledgement now and takes the replies through its API.

A message joins its conversation's queue before it is acknowledged, and leaves it once its replies
are sent. So any replica can go on where a killed one stopped.
"""

import asyncio
import logging
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any, ClassVar

from promptslot_rasa.channels.channel import SENDER_PREFIX, Channel
from promptslot_rasa.channels.incoming import Message
from promptslot_rasa.channels.platform_api import PlatformApi, PlatformError
from promptslot_rasa.channels.posts import Button, Post, as_posts, chosen, split
from promptslot_rasa.serving.errors import Refusal, Unreachable
from promptslot_rasa.serving.shared import DAY, digest
from promptslot_rasa.serving.turns import Reply

logger = logging.getLogger(__name__)
Address = dict[str, Any]  # the fields that tell the platform's API where a reply goes

SWEEP_SECONDS = 5.0
ONLY_TEXT = "Sorry, I can only read text."
NOT_ON_OFFER = "That button is for an earlier question or for somebody else. Please type instead."


@dataclass(frozen=True)
class Arrival:
    sender: str
    id: str  # the platform's, and the same when it delivers again
    address: Address
    text: str = ""
    button: str | None = None  # the key of a pressed button
    notice: str | None = None  # said in place of a turn

    @property
    def mark(self) -> str:
        """The key of the posts that are still to be sent for it."""
        return f"unsent:{digest(self.sender, self.id)}"


class Messenger(Channel):
    HAS_PUBLIC_IDS = True
    MAX_TEXT: ClassVar[int]
    MAX_BUTTONS: ClassVar[int] = 25  # in one message
    HAS_BUTTONS: ClassVar[bool] = True

    def __init__(self, options: Any) -> None:
        super().__init__(options)
        self.api = PlatformApi(self.problem_in)
        self._loops: list[asyncio.Task[None]] = []
        self._draining: Counter[str] = Counter()  # tasks, by sender

    def problem_in(self, body: dict[str, Any]) -> str | None:
        raise NotImplementedError

    async def address_of(self, parts: list[str]) -> Address:
        """Where to write unasked, from the parts that `sender_id` was given."""
        raise NotImplementedError

    async def as_text(self, address: Address, posts: list[Post]) -> list[Post]:
        """Rewrite whatever the platform would read as markup, or cannot show."""
        return posts

    async def send(self, address: Address, post: Post) -> None:
        raise NotImplementedError

    async def start(self) -> None:
        self.keep_doing(self._sweep)

    async def stop(self) -> None:
        for loop in self._loops:
            loop.cancel()
        await asyncio.gather(*self._loops, return_exceptions=True)
        await super().stop()
        await self.api.close()

    def keep_doing(self, step: Callable[[], Awaitable[None]]) -> None:
        async def loop() -> None:
            while True:
                try:
                    await step()
                except Exception as error:
                    self._log(error)
                    await asyncio.sleep(SWEEP_SECONDS)

        self._loops.append(asyncio.create_task(loop()))

    async def accept(self, arrival: Arrival) -> None:
        """Queue a message. If this raises, it must not be acknowledged."""
        async with self.state.in_order(f"arriving:{arrival.sender}"):
            if await self.state.get(arrival.mark) is not None:
                return
            try:
                await self.limit_rate(arrival.sender)
            except Refusal as refusal:
                if await self.state.count(f"warned:{arrival.sender}", refusal.retry_after or 1) > 1:
                    return
                arrival = replace(arrival, notice=str(refusal))
            await self.state.push(self.NAME, arrival.sender, asdict(arrival))
        self.spawn(self._drain(arrival.sender))

    async def _sweep(self) -> None:
        for sender in await self.state.queues(self.NAME):
            if not self._draining[sender]:
                self.spawn(self._drain(sender))
        await asyncio.sleep(SWEEP_SECONDS)

    async def _drain(self, sender: str) -> None:
        self._draining[sender] += 1
        try:
            async with self.state.lock(f"{SENDER_PREFIX}queue:{sender}"):  # no conversation's id
                while item := await self.state.first(self.NAME, sender):
                    await self._handle(Arrival(**item))
                    await self.state.remove(self.NAME, sender, item)
        except Unreachable as error:
            self._log(error)  # the next sweep tries again
        finally:
            self._draining -= Counter([sender])

    async def _handle(self, arrival: Arrival) -> None:
        posts = await self.state.get(arrival.mark)
        if posts is None:
            posts = await self._take_turn(arrival)
        while posts:
            await self._deliver(arrival.address, posts.pop(0))
            await self.state.put({arrival.mark: posts}, DAY)

    async def _take_turn(self, arrival: Arrival) -> list[Post]:
        offer = await self.state.get(f"offer:{arrival.sender}") or []
        try:
            message = Message.of(arrival.sender, self._meaning(arrival, offer), arrival.id)
            later = partial(self.send_unasked, address=arrival.address)
            replies = await self.run_turn(message, later, can_resend=False)
            posts, offer = await self._prepared(arrival.address, replies)
        except Unreachable:
            raise
        except Exception as error:
            refusal = error if isinstance(error, Refusal) else self.failed(error)
            posts = [{"text": str(refusal), "buttons": []}]
        # Together, so that a replica that takes over reads a typed number as this one did.
        await self.state.put({arrival.mark: posts, f"offer:{arrival.sender}": offer}, DAY)
        return posts

    def _meaning(self, arrival: Arrival, offer: list[Button]) -> str:
        if arrival.notice or not (arrival.text.strip() or arrival.button):
            raise Refusal(400, arrival.notice or ONLY_TEXT)
        if not arrival.button:
            return arrival.text if self.HAS_BUTTONS else chosen(offer, arrival.text)
        for button in offer:
            if button["key"] == arrival.button:
                return button["payload"]
        raise Refusal(400, NOT_ON_OFFER)

    async def _prepared(
        self, address: Address, replies: list[Reply]
    ) -> tuple[list[Post], list[Button]]:
        """Posts that fit the platform, and their buttons, which work until the next turn."""
        posts = as_posts(replies)
        offer = [button for post in posts for button in post.get("buttons", [])]
        for button in offer:
            button["key"] = secrets.token_hex(8)
        posts = await self.as_text(address, posts)
        return [part for post in posts for part in self._fitted(post)], offer

    def _fitted(self, post: Post) -> list[Post]:
        if "text" not in post:
            return [post]
        *texts, last = split(post["text"], self.MAX_TEXT) or ["…"]
        buttons, most = post["buttons"], self.MAX_BUTTONS
        return [{"text": text, "buttons": []} for text in texts] + [
            {"text": "…" if start else last, "buttons": buttons[start : start + most]}
            for start in range(0, len(buttons) or 1, most)
        ]

    async def _deliver(self, address: Address, post: Post) -> None:
        try:
            await self.send(address, post)
        except Exception as error:  # one bad post must not hold up the conversation
            self._log(error)

    async def send_unasked(
        self, sender: str, replies: list[Reply], address: Address | None = None
    ) -> None:
        parts = sender.removeprefix(self.sender_id("")).split(":")
        address = address or await self.address_of(parts)
        posts, offer = await self._prepared(address, replies)
        if offer:
            await self.state.put({f"offer:{sender}": offer}, DAY)
        for post in posts:
            await self._deliver(address, post)

    def _log(self, error: Exception) -> None:
        if isinstance(error, PlatformError | Unreachable):
            logger.error("The %s channel: %s", self.NAME, error)
        else:
            logger.error("The %s channel failed.", self.NAME, exc_info=error)
