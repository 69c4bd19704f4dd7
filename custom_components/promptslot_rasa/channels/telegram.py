"""Telegram's Bot API, by webhook if there is a public address and by polling if not."""

import logging
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from aiohttp import FormData
from pydantic import AnyHttpUrl, SecretStr
from sanic import response
from sanic.request import Request
from sanic.response import HTTPResponse

from promptslot.server.access import same_secret
from promptslot_rasa.channels.incoming import json_object, sign
from promptslot_rasa.channels.messenger import Address, Arrival, Messenger
from promptslot_rasa.channels.options import Options
from promptslot_rasa.channels.platform_api import ATTEMPTS, PlatformError
from promptslot_rasa.channels.posts import LINK, Post, file_content
from promptslot_rasa.serving.errors import Refusal
from promptslot_rasa.serving.shared import DAY

logger = logging.getLogger(__name__)

POLL_SECONDS = 25
UPDATES = ["message", "callback_query"]
MEDIA = {"sticker", "photo", "voice", "video", "video_note", "audio", "document", "location"}
# Even in plain text, Telegram makes a mention of @name and a link of /command.
MENTION = re.compile(rf"{LINK.pattern}|(?<![\w/])([@/])(?=\w)")
WORD_JOINER = "\u2060"


class TelegramOptions(Options):
    token: SecretStr
    public_url: AnyHttpUrl | None = None
    start_message: str = "hello"
    api_url: AnyHttpUrl = "https://api.telegram.org"  # type: ignore[assignment]


class Telegram(Messenger):
    NAME, OPTIONS, SECRET = "telegram", TelegramOptions, "token"
    MAX_TEXT = 4096
    _me: Mapping[str, Any] = {}  # the bot's own account, once Telegram has been reached

    @property
    def entrance(self) -> str | None:
        return super().entrance if self.options.public_url else None

    @property
    def _webhook_secret(self) -> str:
        return sign(self.secret, "webhook")  # the same on every replica

    async def prepare(self) -> None:
        try:
            await self._connect()
        except PlatformError as error:
            if error.status in (400, 401, 404):
                await self.api.close()
                what = "public_url" if error.status == 400 else "token"
                self.refuse_to_start(f"Telegram does not accept its {what} ({error.problem}).")
            logger.warning("Telegram cannot be reached yet: %s", error)

    async def _connect(self) -> None:
        """Learn the bot's name and tell Telegram how to deliver, unless that is done."""
        if self._me:
            return
        me = await self._call("getMe", attempts=1)
        if self.entrance:
            url = self.options.public_url.rstrip("/") + self.entrance
            await self._call(
                "setWebhook", url=url, secret_token=self._webhook_secret, allowed_updates=UPDATES
            )
        else:
            await self._call("deleteWebhook")
        self._me = me

    async def start(self) -> None:
        await super().start()
        if not self.entrance:
            self.keep_doing(self._poll)

    async def _sweep(self) -> None:
        await super()._sweep()
        await self._connect()

    async def _poll(self) -> None:
        await self._connect()
        key = f"offset:{self._me['id']}"
        async with self.state.lock(self.sender_id(key)):  # Telegram allows one poll at a time
            offset = await self.state.get(key) or 0
            for update in await self._call(
                "getUpdates", offset=offset, timeout=POLL_SECONDS, allowed_updates=UPDATES
            ):
                await self._take(update)
                await self.state.put({key: update["update_id"] + 1}, DAY)

    async def receive(self, request: Request) -> HTTPResponse:
        given = request.headers.get("x-telegram-bot-api-secret-token", "")
        if not same_secret(given, self._webhook_secret):
            raise Refusal(401, "The secret token is wrong.")
        if not self._me:
            raise Refusal(503, "The bot has not reached Telegram yet.", retry_after=5)
        await self._take(json_object(request.body))
        return response.text("")

    async def _take(self, update: dict[str, Any]) -> None:
        press = update.get("callback_query")
        message = (press or update).get("message") or {}
        person = (press or message).get("from") or {}
        # Anonymous admins and channels all post as one made-up user.
        if "chat" not in message or not person or person.get("is_bot") or "sender_chat" in message:
            return
        chat, is_private = message["chat"]["id"], message["chat"].get("type") == "private"
        # A person is somebody else in each group, so nothing private shows there.
        sender = self.sender_id(chat) if is_private else self.sender_id(chat, person["id"])
        address = {"chat_id": chat}
        if message.get("is_topic_message"):
            address["message_thread_id"] = message["message_thread_id"]
        if not is_private:
            quoted = {"message_id": message["message_id"], "allow_sending_without_reply": True}
            address["reply_parameters"] = quoted
        if press:
            data = press.get("data") or "-"
            key = data.removeprefix("choice-")  # else from a custom response, and its payload
            meant = {"text": data} if key == data else {"button": key}
            await self.accept(Arrival(sender, press["id"], address, **meant))
            self.spawn(self._stop_spinner(press["id"]))
        elif (text := self._said(message, is_private)) is not None:
            await self.accept(Arrival(sender, str(message["message_id"]), address, text))

    def _said(self, message: dict[str, Any], is_private: bool) -> str | None:
        """The text that is meant for the bot, or None if nothing is."""
        text = message.get("text") or message.get("caption") or ""
        if not text:
            return "" if is_private and MEDIA & message.keys() else None
        text, mentions = re.subn(rf"(?i)@{self._me['username']}\b", "", text)
        answered = message.get("reply_to_message", {})
        is_reply = answered.get("from", {}).get("id") == self._me["id"] and "text" in answered
        command, rest, *_ = [*text.split(maxsplit=1), "", ""]
        if not (is_private or mentions or is_reply or command == "/ask"):
            return None
        text = {"/start": "", "/ask": rest}.get(command, text)
        return text.strip() or self.options.start_message

    async def _stop_spinner(self, press_id: str) -> None:
        with suppress(PlatformError):  # it is too late for a redelivered press
            await self._call("answerCallbackQuery", callback_query_id=press_id)

    async def address_of(self, parts: list[str]) -> Address:
        return {"chat_id": parts[0]}

    async def as_text(self, address: Address, posts: list[Post]) -> list[Post]:
        for post in posts:
            if "text" in post:
                post["text"] = MENTION.sub(lambda m: m[1] or m[2] + WORD_JOINER, post["text"])
        return posts

    async def send(self, address: Address, post: Post) -> None:
        if "file" in post:
            await self.api.post(
                "sendDocument", self._url("sendDocument"), data=lambda: _document(address, post)
            )
        elif "image" in post:
            await self._call("sendPhoto", photo=post["image"], **address)
        else:
            await self._call("sendMessage", **(post.get("custom") or _text_fields(post)) | address)

    async def _call(self, method: str, attempts: int = ATTEMPTS, **fields: Any) -> Any:
        body = await self.api.post(method, self._url(method), attempts, json=fields)
        if "result" not in body:
            raise PlatformError(method, "the answer is not Telegram's")
        return body["result"]

    def _url(self, method: str) -> str:
        return f"{self.options.api_url.rstrip('/')}/bot{self.secret}/{method}"

    def problem_in(self, body: dict[str, Any]) -> str | None:
        return None if body.get("ok") else body.get("description")


def _text_fields(post: Post) -> dict[str, Any]:
    fields = {"text": post["text"], "link_preview_options": {"is_disabled": True}}
    rows = [
        [{"text": button["title"] or "…", "callback_data": f"choice-{button['key']}"}]
        for button in post["buttons"]
    ]
    return fields | ({"reply_markup": {"inline_keyboard": rows}} if rows else {})


def _document(address: Address, post: Post) -> FormData:
    form = FormData({key: str(value) for key, value in address.items() if key.endswith("_id")})
    content, media_type = file_content(post)
    form.add_field("document", content, filename=post["name"], content_type=media_type)
    return form
