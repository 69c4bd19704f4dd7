"""Calling a web service within the turn's deadline and the service's rate limit."""

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from importlib.metadata import version
from typing import Any, TypeVar
from urllib.parse import urlsplit
from weakref import WeakKeyDictionary

import aiohttp
from aiolimiter import AsyncLimiter
from cachetools import TTLCache

from promptslot.server.access import is_loopback
from promptslot_actions.errors import MALFORMED, Unavailable
from promptslot_actions.settings import Settings

logger = logging.getLogger(__name__)

T = TypeVar("T")

TURN_SECONDS = 5.5  # for all the calls of one turn together
MAX_REPLY_BYTES = 20_000_000
_OWN_AT_ONCE = 20
_AGENT = f"promptslot/{version('promptslot')}"


@dataclass(frozen=True)
class Service:
    key: str  # PROMPTSLOT_<KEY>_URL replaces the address
    name: str
    url: str
    credit: str
    rates: tuple[tuple[int, float], ...]  # so many calls in so many seconds
    at_once: int = 1
    cache_seconds: int = 3600


@dataclass
class _Gate:
    """What all turns share about one service."""

    slots: asyncio.Semaphore
    limiters: list[AsyncLimiter]
    cache: TTLCache[str, Any]
    closed_until: float = 0


_gates: WeakKeyDictionary[asyncio.AbstractEventLoop, dict[str, _Gate]] = WeakKeyDictionary()


@dataclass
class Web:
    """One turn's access to the web. It collects the credit that the reply must carry."""

    settings: Settings
    deadline: float = field(default_factory=lambda: time.monotonic() + TURN_SECONDS)
    credits: dict[str, None] = field(default_factory=dict)
    claim: Callable[[], Awaitable[None]] | None = None  # awaited before a change to a service

    def hurry(self, seconds: float) -> None:
        self.deadline = min(self.deadline, time.monotonic() + seconds)

    def seconds_left(self) -> float:
        return max(self.deadline - time.monotonic(), 0.001)

    async def fetch(
        self,
        service: Service,
        read: Callable[[Any], T],
        path: str = "",
        query: Mapping[str, str | float] | None = None,
        form: Mapping[str, str] | None = None,
        decode: Callable[[bytes], Any] = json.loads,
    ) -> T:
        """Return what `read` makes of the reply. If it trips, the reply was nonsense."""
        base = self.settings.url(service.key, service.url)
        own = base != service.url and service.key in self.settings.unlimited
        gate = _gate(replace(service, rates=(), at_once=_OWN_AT_ONCE) if own else service, base)
        key = repr((path, query, form))

        async def call() -> T:
            async with gate.slots:
                if key not in gate.cache:  # another turn may have fetched it meanwhile
                    body = await self._send(service, gate, base + path, query, form)
                    gate.cache[key] = await asyncio.to_thread(lambda: read(decode(body)))
                return gate.cache[key]

        try:
            result = gate.cache.get(key)
            if result is None:
                result = await asyncio.wait_for(call(), self.seconds_left())
        except asyncio.TimeoutError as error:
            raise Unavailable(f"{service.name} is taking too long to answer") from error
        except (aiohttp.ClientError, OSError) as error:
            logger.info("%s: %s", service.name, type(error).__name__)
            raise Unavailable(f"I can't reach {service.name}; the network may be down") from error
        except MALFORMED as error:
            raise Unavailable(f"{service.name} sent a reply that I can't read") from error
        self.credits[service.credit] = None
        return result

    async def _send(
        self,
        service: Service,
        gate: _Gate,
        url: str,
        query: Mapping[str, str | float] | None,
        form: Mapping[str, str] | None,
    ) -> bytes:
        busy = Unavailable(f"{service.name} is too busy at the moment")
        if time.monotonic() < gate.closed_until:
            raise busy
        for limiter in gate.limiters:
            await limiter.acquire()
        contact = self.settings.contact or "a Rasa assistant"
        headers = {"User-Agent": f"{_AGENT} ({contact})"}
        remote = not is_loopback(urlsplit(url).hostname or "")
        async with (
            aiohttp.ClientSession(headers=headers, trust_env=remote) as session,
            session.request("POST" if form else "GET", url, params=query, data=form) as response,
        ):
            if response.status in (403, 429, 503):
                wait = response.headers.get("Retry-After", "")
                usual = 2 if response.status == 503 else 30
                gate.closed_until = time.monotonic() + min(
                    int(wait) if wait.isdecimal() else usual, 3600
                )
                raise busy
            if response.status != 200:
                raise Unavailable(f"{service.name} answered with an error ({response.status})")
            body = bytearray()
            async for chunk in response.content.iter_any():
                body += chunk
                if len(body) > MAX_REPLY_BYTES:
                    raise ValueError("reply too large")
            return bytes(body)


def _gate(service: Service, url: str) -> _Gate:
    gates = _gates.setdefault(asyncio.get_running_loop(), {})
    if url not in gates:
        gates[url] = _Gate(
            asyncio.Semaphore(service.at_once),
            [AsyncLimiter(*rate) for rate in service.rates],
            TTLCache(256, service.cache_seconds),
        )
    return gates[url]
