"""Slack's Events API and buttons, in direct messages and wherever the app is mentioned."""

import html
import json
import logging
import re
from typing import Any

from pydantic import AnyHttpUrl, SecretStr
from sanic import response
from sanic.request import Request
from sanic.response import HTTPResponse
from slack_sdk.signature import SignatureVerifier

from promptslot_rasa.channels.incoming import json_object
from promptslot_rasa.channels.messenger import Address, Arrival, Messenger
from promptslot_rasa.channels.options import Options
from promptslot_rasa.channels.platform_api import ATTEMPTS, PlatformError
from promptslot_rasa.channels.posts import LINK, Post, file_content
from promptslot_rasa.serving.errors import Refusal

logger = logging.getLogger(__name__)

MAX_TITLE = 75
FROM_PEOPLE = (None, "file_share", "thread_broadcast")  # other subtypes: edits, joins and the like
BAD_TOKEN = ("invalid_auth", "not_authed", "account_inactive", "token_revoked", "token_expired")
CONTROL = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")  # a link or a mention, and its label


class SlackOptions(Options):
    token: SecretStr
    signing_secret: SecretStr
    api_url: AnyHttpUrl = "https://slack.com/api"  # type: ignore[assignment]


class Slack(Messenger):
    NAME, OPTIONS, SECRET = "slack", SlackOptions, "signing_secret"
    MAX_TEXT = 3000

    async def prepare(self) -> None:
        try:
            await self._call("auth.test", attempts=1)
        except PlatformError as error:
            if error.problem in BAD_TOKEN:
                await self.api.close()
                self.refuse_to_start(f"Slack does not accept its token ({error.problem}).")
            logger.warning("Slack's token could not be checked: %s", error)

    async def receive(self, request: Request) -> HTTPResponse:
        if not SignatureVerifier(self.secret).is_valid_request(request.body, request.headers):
            raise Refusal(401, "The signature is wrong or over five minutes old.")
        if request.body.startswith(b"payload="):
            arrival = self._press(json_object(request.form.get("payload", "")))
        else:
            body = json_object(request.body)
            if body.get("type") == "url_verification":
                return response.text(str(body.get("challenge")))
            arrival = self._message(body)
        if arrival:
            await self.accept(arrival)
        return response.text("")

    def _message(self, body: dict[str, Any]) -> Arrival | None:
        event = body.get("event") or {}
        is_direct = event.get("channel_type") == "im"
        if (
            event.get("type") != ("message" if is_direct else "app_mention")
            or event.get("subtype") not in FROM_PEOPLE
            or not event.get("user")
            or "bot_id" in event
            or "edited" in event
        ):
            return None
        text = event.get("text") or ""
        for installed in body.get("authorizations") or []:
            text = text.replace(f"<@{installed.get('user_id')}>", "")
        text = html.unescape(CONTROL.sub(lambda match: match[2] or match[1], text)).strip()
        thread = event.get("thread_ts") or (None if is_direct else event["ts"])
        sender, address = self._place(event["user"], event["channel"], thread)
        is_bare_mention = not (text or is_direct or event.get("files"))
        return Arrival(sender, event["ts"], address, "hello" if is_bare_mention else text)

    def _press(self, body: dict[str, Any]) -> Arrival | None:
        if body.get("type") != "block_actions" or "channel" not in body:
            return None
        action, thread = body["actions"][0], body.get("message", {}).get("thread_ts")
        sender, address = self._place(body["user"]["id"], body["channel"]["id"], thread)
        if action.get("action_id", "").startswith("choice-"):
            return Arrival(sender, action["action_ts"], address, button=action["value"])
        # A button from a custom response, whose value is its payload.
        value = action.get("value") or (action.get("selected_option") or {}).get("value")
        return Arrival(sender, action["action_ts"], address, value) if value else None

    def _place(self, user: str, channel: str, thread: str | None) -> tuple[str, Address]:
        """A person is somebody else in each shared channel, so nothing private shows there."""
        sender = self.sender_id(user) if channel.startswith("D") else self.sender_id(channel, user)
        return sender, {"channel": channel} | ({"thread_ts": thread} if thread else {})

    async def address_of(self, parts: list[str]) -> Address:
        return {"channel": parts[0]}

    async def send(self, address: Address, post: Post) -> None:
        if "file" in post:
            await self._upload(address, post)
            return
        if "image" in post:
            block = {"type": "image", "image_url": post["image"], "alt_text": "Image"}
            fields: dict[str, Any] = {"text": "Image", "blocks": [block]}
        else:
            fields = post.get("custom") or _text_fields(post)
        await self._call("chat.postMessage", **fields | address)

    async def _upload(self, address: Address, post: Post) -> None:
        content, _ = file_content(post)
        place = await self._call(
            "files.getUploadURLExternal", filename=post["name"], length=len(content)
        )
        await self.api.post("upload", place["upload_url"], data=content)
        await self._call(
            "files.completeUploadExternal",
            files=[{"id": place["file_id"], "title": post["name"]}],
            channel_id=address["channel"],
            thread_ts=address.get("thread_ts"),
        )

    async def _call(self, method: str, attempts: int = ATTEMPTS, **fields: Any) -> dict[str, Any]:
        # Every method takes a form, with JSON for what is not text; only some take JSON whole.
        form = {k: v if isinstance(v, str) else json.dumps(v) for k, v in fields.items()}
        return await self.api.post(
            method,
            f"{self.options.api_url.rstrip('/')}/{method}",
            attempts,
            data={key: value for key, value in form.items() if fields[key] is not None},
            headers={"Authorization": f"Bearer {self.options.token.get_secret_value()}"},
        )

    def problem_in(self, body: dict[str, Any]) -> str | None:
        return body.get("error")


def _text_fields(post: Post) -> dict[str, Any]:
    """Rich text is never parsed, so it needs no escapes. `text` is for notifications."""
    elements = [
        {"type": "link", "url": piece} if is_link % 2 else {"type": "text", "text": piece}
        for is_link, piece in enumerate(LINK.split(post["text"]))
        if piece
    ]
    section = {"type": "rich_text_section", "elements": elements}
    blocks = [{"type": "rich_text", "elements": [section]}]
    if post["buttons"]:
        blocks.append({"type": "actions", "elements": [_button(b) for b in post["buttons"]]})
    text = html.escape(post["text"], quote=False)
    return {"text": text, "mrkdwn": False, "unfurl_links": False, "blocks": blocks}


def _button(button: dict[str, str]) -> dict[str, Any]:
    title = button["title"] or "…"
    title = title if len(title) <= MAX_TITLE else f"{title[: MAX_TITLE - 1]}…"
    return {
        "type": "button",
        "text": {"type": "plain_text", "text": title, "emoji": False},
        "action_id": f"choice-{button['key']}",
        "value": button["key"],
    }
