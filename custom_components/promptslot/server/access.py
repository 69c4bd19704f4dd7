"""Who may call a server: the holder of its token or, with none, a program on this machine."""

import hmac
import ipaddress
import os
from collections.abc import Collection
from typing import Any

from promptslot.errors import PromptslotError

SERVER_TOKEN = "PROMPTSLOT_SERVER_TOKEN"
ACTIONS_TOKEN = "PROMPTSLOT_ACTIONS_TOKEN"
MIN_TOKEN_CHARACTERS = 16


def token_for(host: str, variable: str) -> str:
    """The token in the environment, which a server listening on `host` may not do without."""
    token = os.environ.get(variable, "").strip()
    if not token and not is_loopback(host):
        raise PromptslotError(f"set {variable} to a secret before listening on {host}")
    if token and (len(token) < MIN_TOKEN_CHARACTERS or not token.isascii()):
        raise PromptslotError(f"{variable} needs {MIN_TOKEN_CHARACTERS} or more ASCII characters")
    return token


def bearer(token: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {token.strip()}"} if token else {}


def is_loopback(host: str | None) -> bool:
    try:
        return ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return host == "localhost"


def same_secret(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())


def has_token(request: Any, token: str) -> bool:
    return same_secret(request.headers.get("authorization", ""), f"Bearer {token}")


def guard(app: Any, token: str, open_paths: Collection[str]) -> None:
    """Make a Sanic app refuse strangers."""
    from sanic.response import json

    async def check(request: Any) -> Any:
        if request.path in open_paths:
            return None
        if not token:  # any web page can make a browser post to loopback
            is_browser = "origin" in request.headers
            return json({"error": "web pages may not call this"}, 403) if is_browser else None
        if has_token(request, token):
            return None
        return json({"error": "wrong or missing token"}, 401, {"WWW-Authenticate": "Bearer"})

    app.register_middleware(check, "request")
