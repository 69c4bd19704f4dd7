"""SMS and WhatsApp through Twilio's Programmable Messaging."""

import re
import secrets
from typing import Any
from urllib.parse import parse_qsl

from aiohttp import BasicAuth
from pydantic import AnyHttpUrl, PositiveInt, SecretStr
from sanic import Blueprint, response
from sanic.request import Request
from sanic.response import HTTPResponse
from twilio.request_validator import RequestValidator
from twilio.twiml.messaging_response import MessagingResponse

from promptslot_rasa.channels.messenger import Address, Arrival, Messenger
from promptslot_rasa.channels.options import Options
from promptslot_rasa.channels.posts import LINK, Post, file_content, labels
from promptslot_rasa.serving.errors import Refusal, Unreachable
from promptslot_rasa.serving.shared import DAY, HOUR, digest

WHATSAPP = "whatsapp:"
# WhatsApp has no escape, so a mark that could open or close a style becomes its look-alike.
LOOK_ALIKES = {"*": "∗", "_": "ˍ", "~": "∼", "`": "ˋ", ">": "›"}
STYLE_MARK = re.compile(rf"(?m){LINK.pattern}|[*~`]|(?<![^\W_])_|_(?![^\W_])|^>")


class TwilioOptions(Options):
    account_sid: str
    auth_token: SecretStr
    public_url: AnyHttpUrl  # which Twilio signs, and a proxy hides
    messages_per_minute: PositiveInt = 20  # each reply costs money
    api_url: AnyHttpUrl = "https://api.twilio.com"  # type: ignore[assignment]


class Twilio(Messenger):
    NAME, OPTIONS, SECRET = "twilio", TwilioOptions, "auth_token"
    MAX_TEXT, HAS_BUTTONS = 1600, False

    def routes(self) -> Blueprint:
        blueprint = super().routes()
        self.route(blueprint, "GET", "/files/<key>/<name>", self.download)
        return blueprint

    def _public(self, path: str) -> str:
        return f"{self.options.public_url.rstrip('/')}/webhooks/twilio/{path}"

    async def receive(self, request: Request) -> HTTPResponse:
        fields = dict(parse_qsl(request.body.decode(errors="replace"), keep_blank_values=True))
        url = self._public(f"webhook?{request.query_string}").removesuffix("?")
        signature = request.headers.get("x-twilio-signature", "")
        if not RequestValidator(self.secret).validate(url, fields, signature):
            raise Refusal(401, "The signature does not fit the channel's token and public_url.")
        twiml = MessagingResponse()
        is_message = fields.get("SmsStatus", "received") == "received" and "Body" in fields
        if is_message and fields.get("OptOutType") != "STOP":
            person, ours = fields["From"], fields["To"]
            sender = self.sender_id(person)
            text = fields.get("ButtonPayload") or fields["Body"]
            try:
                async with self.state.in_order(f"number:{sender}"):
                    await self.state.put({f"number:{digest(sender)}": ours}, 30 * DAY)
                address = {"To": person, "From": ours}
                await self.accept(Arrival(sender, fields["MessageSid"], address, text))
            except Unreachable as error:  # by default, Twilio does not deliver again
                twiml.message(str(self.failed(error)))
        return response.text(twiml.to_xml(), content_type="text/xml")

    async def address_of(self, parts: list[str]) -> Address:
        ours = await self.state.get(f"number:{digest(self.sender_id(*parts))}")
        return {"To": ":".join(parts), "From": ours or ""}

    async def as_text(self, address: Address, posts: list[Post]) -> list[Post]:
        lines = iter(labels([button for post in posts for button in post.get("buttons", [])]))
        return [
            await self._in_words(address, post, [next(lines) for _ in post.get("buttons", [])])
            for post in posts
        ]

    async def _in_words(self, address: Address, post: Post, choices: list[str]) -> Post:
        if "custom" in post:
            return post
        if "file" in post:  # neither SMS nor WhatsApp carries a calendar file
            key = secrets.token_hex(16)
            await self.state.put({f"file:{key}": post}, HOUR)
            text = f"This link works for an hour: {self._public(f'files/{key}/' + post['name'])}"
        else:
            text = "\n".join([post.get("image") or post["text"], *choices])
        if address["To"].startswith(WHATSAPP):
            text = STYLE_MARK.sub(lambda match: match[1] or LOOK_ALIKES[match[0]], text)
        return {"text": text, "buttons": []}

    async def download(self, _request: Request, key: str, name: str) -> HTTPResponse:
        post = await self.state.get(f"file:{key}")
        if not post or post["name"] != name:
            raise Refusal(404, "This link has expired. Please ask for the file again.")
        content, media_type = file_content(post)
        headers = {
            "Content-Disposition": f'attachment; filename="{name}"',
            "Cache-Control": "no-store",
            "X-Content-Type-Options": "nosniff",
        }
        return response.raw(content, headers=headers, content_type=media_type)

    async def send(self, address: Address, post: Post) -> None:
        account = self.options.account_sid
        await self.api.post(
            "Messages",
            f"{self.options.api_url.rstrip('/')}/2010-04-01/Accounts/{account}/Messages.json",
            data=(post.get("custom") or {"Body": post["text"]}) | address,
            auth=BasicAuth(account, self.secret),
        )

    def problem_in(self, body: dict[str, Any]) -> str | None:
        # Not its `message`, which quotes phone numbers.
        return f"see twilio.com/docs/errors/{body['code']}" if "code" in body else None
