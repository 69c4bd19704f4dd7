"""Telling anonymous browsers apart, each by a random ticket that the server signed."""

import secrets

from pydantic import PositiveInt
from sanic.request import Request

from promptslot.server.access import same_secret
from promptslot_rasa.channels.channel import Channel
from promptslot_rasa.channels.incoming import sign
from promptslot_rasa.channels.options import Options
from promptslot_rasa.serving.shared import digest


class VisitorOptions(Options):
    visitors_per_minute: PositiveInt = 300  # from one address, since each has a limit of its own


async def valid_or_new_ticket(channel: Channel, ticket: object, request: Request) -> str:
    if isinstance(ticket, str) and sender_of(channel, ticket):
        return ticket
    address = request.remote_addr or request.ip
    newcomers = channel.sender_id("new", address)
    await channel.limit_rate(newcomers, channel.options.visitors_per_minute)
    return _signed(channel, secrets.token_hex(16))


def sender_of(channel: Channel, ticket: str) -> str | None:
    """The conversation id, which is a hash so that the tracker store gives no ticket away."""
    number = ticket.partition(".")[0]
    if number.isascii() and same_secret(ticket, _signed(channel, number)):
        return channel.sender_id(digest(number))
    return None


def _signed(channel: Channel, number: str) -> str:
    return f"{number}.{sign(channel.secret, f'{channel.NAME}:{number}')}"
