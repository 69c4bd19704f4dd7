"""Checking what arrives: where it comes from, its size and its shape."""

import hmac
import json
import uuid
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from sanic.exceptions import PayloadTooLarge
from sanic.request import Request

from promptslot.server.access import is_loopback
from promptslot_rasa.serving.errors import Refusal
from promptslot_rasa.serving.shared import digest

MAX_BODY_BYTES = 256 * 1024
MAX_NESTING = 20
PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip")


@dataclass(frozen=True)
class Message:
    sender: str
    text: str
    id: str
    has_given_id: bool
    metadata: dict[str, Any] | None = None

    @classmethod
    def of(cls, sender: str, text: Any, given_id: Any, metadata: Any = None) -> "Message":
        if not isinstance(text, str):
            raise Refusal(400, "`message` must be text.")
        if not isinstance(metadata, dict | None) or _is_deeper(metadata, MAX_NESTING):
            raise Refusal(400, f"`metadata` must be an object of at most {MAX_NESTING} levels.")
        text = text.encode(errors="replace").decode()  # JSON can hold half of an emoji
        if given_id in (None, ""):
            return cls(sender, text, uuid.uuid4().hex, False, metadata)
        # With the sender and the text in it, an id that a client reuses names no other message.
        return cls(sender, text, digest(sender, given_id, text), True, metadata)


def _is_deeper(value: Any, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_is_deeper(child, levels - 1) for child in children)


def sign(key: str, text: str) -> str:
    return hmac.new(key.encode(), text.encode(errors="replace"), "sha256").hexdigest()


async def read_body(request: Request) -> None:
    """Receive the body of a streamed request, which Sanic would let grow to 100 MB."""
    request.stream.request_max_size = MAX_BODY_BYTES  # type: ignore[union-attr]
    try:
        await request.receive_body()
    except PayloadTooLarge:
        raise Refusal(413, f"The request is larger than {MAX_BODY_BYTES // 1024} kB.") from None


def json_object(text: str | bytes) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(value := json.loads(text), dict):
            return value
    raise Refusal(400, "Expected a JSON object.")


def is_local(request: Request) -> bool:
    """Whether it comes from this machine, and not through a tunnel, a proxy or a web site."""
    headers = request.headers
    urls = [f"//{headers.get('host', '')}", *headers.getall("origin", [])]
    try:
        hosts = [request.ip, *(urlsplit(url).hostname for url in urls)]
    except ValueError:
        return False
    return all(map(is_loopback, hosts)) and not any(name in headers for name in PROXY_HEADERS)
