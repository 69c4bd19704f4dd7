"""Rasa's own server around one small bot, with the platforms' stand-ins beside it."""

import asyncio
import copy
import os
import shutil
import socket
import subprocess
import time
from contextlib import AsyncExitStack
from pathlib import Path

import aiohttp
import pytest
import pytest_asyncio
from aiohttp import web
from aiohttp.test_utils import TestServer

from promptslot_rasa import patches

from .platforms import SlackStandIn, TelegramStandIn, TwilioStandIn


@pytest.fixture(autouse=True)
def stock_rasa():
    """Stores, channels and the model server's client replace some of Rasa's functions."""
    yield
    patches.restore()


@pytest.fixture
def nowhere():
    """A loopback URL that refuses every connection."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{reserved.getsockname()[1]}"


@pytest.fixture(scope="session")
def archive(tmp_path_factory):
    import rasa

    folder = shutil.copytree(Path(__file__).parent / "project", tmp_path_factory.mktemp("c") / "p")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        return folder / rasa.train("domain.yml", "config.yml", "data.yml").model


@pytest.fixture(scope="session")
def loaded_agent(archive):
    from rasa.core.agent import Agent
    from rasa.utils.endpoints import EndpointConfig

    return Agent.load(archive, action_endpoint=EndpointConfig())


class Actions:
    """An action server that echoes whatever the bot has no rule for, or does as a test says."""

    def __init__(self):
        self.calls = []  # the tracker of each
        self.responses = None
        self.events = []
        self.is_broken = False
        self.may_answer = asyncio.Event()
        self.may_answer.set()

    @property
    def heard(self):
        return [call["latest_message"]["text"] for call in self.calls]

    async def run(self, request):
        self.calls.append(tracker := (await request.json())["tracker"])
        await self.may_answer.wait()
        if self.is_broken:
            raise web.HTTPInternalServerError
        echo = [{"text": f"You said {tracker['latest_message']['text']}"}]
        return web.json_response({"events": self.events, "responses": self.responses or echo})


class Redis:
    def __init__(self, folder):
        self.folder = folder
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]

    def start(self):
        options = f"--bind 127.0.0.1 --port {self.port} --appendonly yes --logfile log".split()
        self.process = subprocess.Popen(["redis-server", *options], cwd=self.folder)
        ping = ["redis-cli", "-p", str(self.port), "ping"]
        while b"PONG" not in subprocess.run(ping, capture_output=True).stdout:
            assert self.process.poll() is None
            time.sleep(0.01)

    def kill(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture
def redis(tmp_path):
    if not shutil.which("redis-server") and not os.getenv("CI"):
        pytest.skip("needs redis-server")
    server = Redis(tmp_path)
    server.start()
    yield server
    server.kill()


class World:
    def __init__(self, agent, stack):
        self.agent, self.stack, self.actions = agent, stack, Actions()
        self.apps = {}  # by URL

    async def listen(self, *routes):
        app = web.Application()
        app.add_routes(routes)
        server = await self.stack.enter_async_context(TestServer(app, shutdown_timeout=0.01))
        return str(server.make_url("")).rstrip("/")

    async def serve(self, redis=None, host="127.0.0.1", with_api=False, **channels):
        """Start a replica with these entries of credentials.yml, and give its URL."""
        from rasa.core.lock_store import InMemoryLockStore, RedisLockStore
        from rasa.core.run import _create_single_channel, configure_app

        paths = {
            name: name if name.islower() else f"promptslot_rasa.channels.{name}"
            for name in channels
        }
        app = configure_app(
            [_create_single_channel(paths[name], options) for name, options in channels.items()],
            enable_api=with_api,
            use_uvloop=False,
        )
        app.config.MOTD = app.config.ACCESS_LOG = False
        app.ctx.agent = copy.copy(self.agent)
        locks = RedisLockStore("127.0.0.1", redis.port) if redis else InMemoryLockStore()
        app.ctx.agent.lock_store = locks
        listener = socket.create_server(("127.0.0.1", 0))
        server = await app.create_server(sock=listener, return_asyncio_server=True)
        self.stack.callback(server.server.close)
        app.state.host = host  # what `rasa run -i` says; the tests listen on loopback regardless
        await server.startup()
        await server.before_start()
        await server.after_start()
        self.stack.push_async_callback(server.before_stop)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self.apps[url] = app
        return url

    async def platform(self, name, redis=None, **options):
        """A stand-in for the platform, with a replica that it delivers to."""
        kind = {"slack": SlackStandIn, "twilio": TwilioStandIn}.get(name, TelegramStandIn)
        platform = kind(self.http, polling=name == "telegram-polling")
        platform.url = await self.listen(web.post("/{path:.*}", platform.handle))
        platform.credentials = {platform.CHANNEL: platform.options() | options}
        platform.bot = await self.serve(redis, **platform.credentials)
        return platform


@pytest_asyncio.fixture
async def world(loaded_agent, monkeypatch):
    from rasa.core.tracker_store import InMemoryTrackerStore
    from sanic import Sanic

    monkeypatch.setattr(Sanic, "test_mode", True)  # several apps of one name
    monkeypatch.setattr("promptslot_rasa.channels.platform_api.FIRST_PAUSE_SECONDS", 0.01)
    monkeypatch.setattr("promptslot_rasa.channels.messenger.SWEEP_SECONDS", 0.1)
    loaded_agent.tracker_store = InMemoryTrackerStore(loaded_agent.domain)
    loaded_agent.processor.tracker_store = loaded_agent.tracker_store
    async with AsyncExitStack() as stack:
        world = World(loaded_agent, stack)
        loaded_agent.action_endpoint.url = await world.listen(web.post("/", world.actions.run))
        world.http = await stack.enter_async_context(aiohttp.ClientSession())
        yield world
        world.actions.may_answer.set()


@pytest.fixture
def one_minute(monkeypatch):
    """Keeps the rate limit's minute from ending in the middle of a test."""
    monkeypatch.setattr("promptslot_rasa.channels.channel.this_minute", lambda: (7, 15))
