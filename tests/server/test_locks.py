"""RedisLocks, on a real Redis."""

import asyncio
import os
import shutil
import signal
import subprocess
from contextlib import suppress

import pytest

pytestmark = pytest.mark.asyncio


@pytest.fixture
def replicas(tmp_path_factory, load_agent, monkeypatch):
    """The lock stores of two replicas, and their Redis."""
    from rasa.utils.endpoints import EndpointConfig

    from promptslot_rasa.serving import shared

    if not shutil.which("redis-server") and os.environ.get("CI") != "true":
        pytest.skip("redis-server is not installed")
    monkeypatch.setattr(shared, "LEASE_SECONDS", 1)
    path = tmp_path_factory.mktemp("redis") / "socket"
    command = ["redis-server", "--port", "0", "--unixsocket", path, "--save", ""]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as redis:
        next(line for line in redis.stdout if "ready to accept" in line.lower())
        yield *(shared.RedisLocks(EndpointConfig(f"unix://{path}")) for _ in range(2)), redis
        redis.kill()


async def test_messages_take_turns_in_order_even_past_the_lease(replicas):
    log = []

    async def turn(n):
        async with replicas[n % 2].lock("ann"):
            log.append(n)
            await asyncio.sleep(1.3 if n == 0 else 0.01)
            log.append(n)

    turns = []
    for n in range(6):
        turns.append(asyncio.create_task(turn(n)))
        while not log[1:] and replicas[0].red.llen("lock:queue:ann") <= n:  # until it has arrived
            await asyncio.sleep(0.001)
    await asyncio.gather(*turns)
    assert log == sorted([*range(6)] * 2)
    assert replicas[0].red.keys() == []


async def test_a_dead_replica_loses_its_lock(replicas):
    dying, alive, _ = replicas
    held = dying.lock("ann")
    await held.__aenter__()
    (renewing,) = (task for task in asyncio.all_tasks() if "renew" in repr(task.get_coro()))
    renewing.cancel()
    taking = alive.lock("ann")
    waiting = asyncio.create_task(taking.__aenter__())
    await asyncio.sleep(0.1)
    assert not waiting.done()
    await asyncio.wait_for(waiting, 10)
    await taking.__aexit__(None, None, None)
    with suppress(asyncio.CancelledError):
        await held.__aexit__(None, None, None)


async def test_waiting_for_redis_leaves_the_event_loop_free(replicas):
    async def take():
        async with replicas[0].lock("ann"):
            pass

    replicas[2].send_signal(signal.SIGSTOP)
    taking = asyncio.create_task(take())
    await asyncio.sleep(0.1)
    assert not taking.done()
    replicas[2].send_signal(signal.SIGCONT)
    await taking


async def test_without_redis_the_person_is_told(replicas, load_agent, say):
    agent = load_agent(lock_store=replicas[0])
    assert await say(agent, "hello") == ["Hi"]
    replicas[2].kill()
    replicas[2].wait()
    assert "can't take messages" in (await say(agent, "hello"))[0]
