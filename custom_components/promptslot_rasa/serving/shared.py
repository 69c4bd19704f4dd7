"""What replicas must agree on: locks, queues, counts and short-lived values.

It is kept in the lock store's Redis if there is one, and otherwise in this process.
"""

import asyncio
import hashlib
import json
import os
import uuid
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import Any
from weakref import WeakKeyDictionary, WeakValueDictionary

import redis.asyncio
from cachetools import TLRUCache
from rasa.core.lock_store import LockStore, RedisLockStore
from rasa.utils.endpoints import EndpointConfig

from promptslot.errors import DataError
from promptslot_rasa import patches
from promptslot_rasa.serving.errors import Unreachable

HOUR = 3600
DAY = 24 * HOUR
LEASE_SECONDS = 15.0  # how long a killed replica keeps a lock
WAIT_SECONDS = 5  # for Redis, and for a busy event loop to read its answer
MAX_MEMORY_BYTES = 64 * 2**20
ENTRY_BYTES = 400  # what Python spends on an entry beside its text


def digest(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


class State:
    """The state of a lone process. Values are JSON, and the least used go when it is full."""

    def __init__(self) -> None:
        self._values: TLRUCache[str, tuple[str, float]] = TLRUCache(
            MAX_MEMORY_BYTES,
            ttu=lambda _key, entry, now: now + entry[1],
            getsizeof=lambda entry: len(entry[0]) + ENTRY_BYTES,
        )
        self._queues: dict[str, dict[str, deque[Any]]] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def get(self, key: str) -> Any:
        entry = self._values.get(key)
        return entry and json.loads(entry[0])

    async def put(self, values: Mapping[str, Any], seconds: int) -> None:
        """Set all of the values, or none."""
        self._values.update({key: (json.dumps(value), seconds) for key, value in values.items()})

    async def count(self, key: str, seconds: int) -> int:
        count = (await self.get(key) or 0) + 1
        await self.put({key: count}, seconds)
        return count

    async def push(self, group: str, queue: str, item: Any) -> None:
        self._queues.setdefault(group, {}).setdefault(queue, deque()).append(item)

    async def first(self, group: str, queue: str) -> Any:
        return next(iter(self._queues.get(group, {}).get(queue, ())), None)

    async def remove(self, group: str, queue: str, item: Any) -> None:
        queues = self._queues[group]
        queues[queue].remove(item)
        if not queues[queue]:
            del queues[queue]

    async def queues(self, group: str) -> list[str]:
        """The names of the queues that hold something."""
        return list(self._queues.get(group, ()))

    def in_order(self, name: str) -> asyncio.Lock:
        """A lock within this process, which is given in order of asking."""
        return self._locks.setdefault(name, asyncio.Lock())

    def lock(self, name: str) -> AbstractAsyncContextManager[None]:
        """The same across all replicas."""
        return self.in_order(f"lock:{name}")


# Joins a lock's queue or renews a place in it, drops lapsed leases from its head, and says whether
# this ticket is first.
_STAND = """
local queue, ticket, lease = KEYS[1], ARGV[1], ARGV[2]
redis.call('SET', queue .. ':' .. ticket, 1, 'PX', lease)
if not redis.call('LPOS', queue, ticket) then redis.call('RPUSH', queue, ticket) end
redis.call('PEXPIRE', queue, lease)
while redis.call('EXISTS', queue .. ':' .. redis.call('LINDEX', queue, 0)) == 0 do
  redis.call('LPOP', queue)
end
return redis.call('LINDEX', queue, 0) == ticket
"""
_LEAVE = "redis.call('LREM', KEYS[1], 0, ARGV[1]) redis.call('DEL', KEYS[1] .. ':' .. ARGV[1])"
_REMOVE = """
redis.call('LREM', KEYS[2], 1, ARGV[2])
if redis.call('LLEN', KEYS[2]) == 0 then redis.call('SREM', KEYS[1], ARGV[1]) end
"""
_ADDRESS = ("host", "port", "path", "db", "username", "password")
_TLS = ("ssl_keyfile", "ssl_certfile", "ssl_ca_certs", "ssl_cert_reqs", "ssl_check_hostname")


class RedisState(State):
    def __init__(self, lock_store: RedisLockStore) -> None:
        """Connect to the lock store's Redis. Its own client would block the event loop."""
        super().__init__()
        theirs = lock_store.red.connection_pool
        pool: Any = redis.asyncio.ConnectionPool(
            connection_class=getattr(redis.asyncio, theirs.connection_class.__name__),
            socket_timeout=WAIT_SECONDS,
            retry_on_error=[redis.ConnectionError],  # once: Redis may have been restarted
            **{k: v for k, v in theirs.connection_kwargs.items() if k in _ADDRESS + _TLS},
        )
        self._redis: Any = redis.asyncio.Redis(connection_pool=pool)
        self._lock_prefix = f"{lock_store.key_prefix}queue:"
        self._prefix = f"channels:{lock_store.key_prefix}"

    async def get(self, key: str) -> Any:
        return json.loads(await _checked(self._redis.get(self._prefix + key)) or "null")

    async def put(self, values: Mapping[str, Any], seconds: int) -> None:
        together = self._redis.pipeline()
        for key, value in values.items():
            together.set(self._prefix + key, json.dumps(value), ex=seconds)
        await _checked(together.execute())

    async def count(self, key: str, seconds: int) -> int:
        key = self._prefix + key
        return (await _checked(self._redis.pipeline().incr(key).expire(key, seconds).execute()))[0]

    async def push(self, group: str, queue: str, item: Any) -> None:
        names, items = self._queue_keys(group, queue)
        together = self._redis.pipeline().rpush(items, json.dumps(item)).sadd(names, queue)
        await _checked(together.execute())

    async def first(self, group: str, queue: str) -> Any:
        _, items = self._queue_keys(group, queue)
        return json.loads(await _checked(self._redis.lindex(items, 0)) or "null")

    async def remove(self, group: str, queue: str, item: Any) -> None:
        keys = self._queue_keys(group, queue)
        await _checked(self._redis.eval(_REMOVE, 2, *keys, queue, json.dumps(item)))

    async def queues(self, group: str) -> list[str]:
        names, _ = self._queue_keys(group, "")
        return [name.decode() for name in await _checked(self._redis.smembers(names))]

    def _queue_keys(self, group: str, queue: str) -> tuple[str, str]:
        return f"{self._prefix}queues:{group}", f"{self._prefix}queue:{queue}"

    @asynccontextmanager
    async def lock(self, name: str) -> AsyncIterator[None]:
        place, is_over = (self._lock_prefix + name, uuid.uuid4().hex), asyncio.Event()

        async def stand() -> bool:
            return await _checked(self._redis.eval(_STAND, 1, *place, int(LEASE_SECONDS * 1000)))

        async def renew() -> None:
            # It is never cancelled, since a renewal that was under way would rejoin the queue.
            while not is_over.is_set():
                with suppress(Unreachable):
                    try:
                        await asyncio.wait_for(is_over.wait(), LEASE_SECONDS / 5)
                    except asyncio.TimeoutError:
                        await stand()

        async with self.in_order(f"lock:{name}"):
            is_first, pause = await stand(), 0.005
        renewing = asyncio.create_task(renew())
        try:
            while not is_first:
                await asyncio.sleep(pause := min(1.5 * pause, 0.1))
                is_first = await stand()
            yield
        finally:
            is_over.set()
            await renewing
            with suppress(redis.RedisError):  # the lease will lapse
                await self._redis.eval(_LEAVE, 1, *place)


async def _checked(command: Awaitable[Any]) -> Any:
    try:
        return await command
    except redis.RedisError as error:
        # This client gives only the number of a system's error.
        number = getattr(error.__context__, "errno", None) or 0
        cause = f"{error} {os.strerror(number)}." if number > 0 else error
        raise Unreachable("the lock store", cause) from None


_states: WeakKeyDictionary[LockStore, State] = WeakKeyDictionary()


def state_beside(lock_store: LockStore) -> State:
    if lock_store not in _states:
        _states[lock_store] = RedisState(lock_store) if hasattr(lock_store, "red") else State()
    return _states[lock_store]


class RedisLocks(RedisLockStore):
    """A lock store that keeps messages in order, and whose locks a dead replica soon loses.

    Rasa's own reads a lock and writes it back, so two replicas can hold it at once.
    """

    def __init__(self, endpoint_config: EndpointConfig) -> None:
        options = dict(endpoint_config.kwargs)
        super().__init__(key_prefix=options.pop("key_prefix", None))
        if options:
            raise DataError(f"lock_store: there is no option '{min(options)}'; put it in the url")
        try:
            self.red = redis.Redis.from_url(endpoint_config.url or "", socket_timeout=WAIT_SECONDS)
            self.red.ping()
        except ValueError:
            raise DataError("lock_store: url must be redis://:PASSWORD@HOST:PORT") from None
        except redis.RedisError as error:
            raise Unreachable("the lock store", error) from None
        patches.install_for_turns()

    def lock(self, conversation_id: str, *_: Any, **__: Any) -> AbstractAsyncContextManager[None]:
        return state_beside(self).lock(conversation_id)
