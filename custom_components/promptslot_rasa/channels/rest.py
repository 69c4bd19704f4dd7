"""Rasa's REST protocol with a token, limits, and messages that are safe to send again."""

import json
import re
from typing import Any

from pydantic import PositiveInt
from rasa.core.channels import CollectingOutputChannel
from rasa.utils.endpoints import bool_arg
from sanic import response
from sanic.request import Request
from sanic.response import HTTPResponse

from promptslot.server.access import has_token
from promptslot_rasa.channels.channel import SENDER_PREFIX, Channel
from promptslot_rasa.channels.incoming import Message, json_object
from promptslot_rasa.channels.options import Options, OwnSecret
from promptslot_rasa.serving.errors import Refusal, TurnFailed
from promptslot_rasa.serving.shared import digest

SENDER = re.compile(r"[^\0\ud800-\udfff]{0,255}")  # what an SQL tracker store can hold


class RestOptions(Options):
    token: OwnSecret | None = None
    messages_per_minute: PositiveInt = 600


class Rest(Channel):
    NAME, OPTIONS, SECRET = "rest", RestOptions, "token"

    async def receive(self, request: Request) -> HTTPResponse:
        if self.secret and not has_token(request, self.secret):
            raise Refusal(401, "Send the channel's token as `Authorization: Bearer TOKEN`.")
        body = json_object(request.body)
        sender = _sender(body.get("sender"))
        # A sender is its own conversation id, as in Rasa, unless that could be another channel's.
        own = self.sender_id(digest(sender)) if sender.startswith(SENDER_PREFIX) else sender
        message = Message.of(own, body.get("message"), body.get("message_id"), body.get("metadata"))
        status, headers = 200, {}
        try:
            replies = await self.answer(message)
        except TurnFailed as failure:
            replies, status, headers = [{"text": str(failure)}], failure.status, failure.headers

        output = CollectingOutputChannel()
        for reply in replies:
            await output.send_response(sender, reply)
        if bool_arg(request, "stream", default=False):
            lines = "".join(f"{json.dumps(reply)}\n" for reply in output.messages)
            return response.text(lines, status, headers, "text/event-stream")
        return response.json(output.messages, status, headers)

    def get_output_channel(self) -> None:  # type: ignore[override]
        """None, so that Rasa's HTTP API answers an external event with its replies."""


def _sender(given: Any) -> str:
    sender = "default" if given is None else given
    if isinstance(sender, dict | list) or not SENDER.fullmatch(str(sender)):
        raise Refusal(400, "`sender` must be text of at most 255 characters.")
    return str(sender)
