"""A turn happens once or not at all, with rasa_sdk's own action server."""

import json
import logging
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import pytest
import pytest_asyncio

from promptslot.errors import DataError
from promptslot.server.access import bearer
from promptslot_rasa.launch.action_server import ActionServer, is_healthy
from promptslot_rasa.launch.project import Project

from .platforms import until
from .test_rest import post

pytestmark = pytest.mark.asyncio
PAID = ["One moment.", "Payment sent."]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return shutil.copytree(Path(__file__).parent / "shop", tmp_path_factory.mktemp("c") / "shop")


@pytest.fixture(scope="module")
def loaded_agent(folder):
    import rasa
    from rasa.core.agent import Agent
    from rasa.utils.endpoints import EndpointConfig

    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        archive = folder / rasa.train("domain.yml", "config.yml", "data.yml").model
    return Agent.load(archive, action_endpoint=EndpointConfig())


@pytest.fixture(scope="module")
def action_server(folder):
    server = ActionServer(Project(folder), folder / "actions.log")
    server.wait_until_ready()
    server.keep_running()
    yield server
    server.stop()


class Shop:
    def __init__(self, world, folder, url, database):
        self.world, self.folder, self.url, self.database = world, folder, url, database
        self.agent = world.apps[url].ctx.agent

    def breaks(self, action=None):
        for marker in [*self.folder.glob("action_*"), *self.folder.glob("validate_*")]:
            marker.unlink()
        if action:
            (self.folder / action).touch()

    def runs(self, action):
        """The message id of each time that the action did its work."""
        lines = map(str.split, (self.folder / "ledger").read_text().splitlines())
        return [message_id for name, message_id in lines if name == action]

    async def say(self, text, **fields):
        status, replies = await post(self.world, self.url, sender="ann", message=text, **fields)
        return status, [reply["text"] for reply in replies]

    async def saved(self):
        tracker = await self.agent.tracker_store.retrieve("ann")
        events = tracker.events if tracker else []
        return [event.text for event in events if event.type_name in ("user", "bot")]

    async def failing(self):
        from promptslot_rasa.serving.health import health

        reply = await health(SimpleNamespace(app=self.world.apps[self.url]))
        failing = [name for name, state in json.loads(reply.body).items() if state != "ok"]
        assert reply.status == (503 if failing else 200)
        return failing


@pytest_asyncio.fixture
async def shop(world, folder, action_server, tmp_path, monkeypatch):
    from promptslot_rasa.serving import ConversationStore

    monkeypatch.setattr("rasa.core.jobs.__scheduler", None)
    monkeypatch.setattr("promptslot.server.database.WAIT_SECONDS", 0.2)
    agent, database = world.agent, tmp_path / "conversations.db"
    agent.action_endpoint.__init__(action_server.url, headers=bearer(action_server.token))
    agent.tracker_store = ConversationStore(agent.domain, f"sqlite:///{database}")
    agent.processor.tracker_store = agent.tracker_store
    (folder / "ledger").write_text("")
    shop = Shop(world, folder, await world.serve(Rest=None, WebChat=None), database)
    shop.breaks(None)
    return shop


def is_apology(answer):
    status, texts = answer
    return status == 503 and len(texts) == 1 and "try again" in texts[0]


def outcomes(caplog):
    return [record.fields["outcome"] for record in caplog.records if hasattr(record, "fields")]


async def test_a_failed_payment_is_never_called_sent_and_its_retry_pays(shop, caplog):
    caplog.set_level(logging.INFO, "turns")
    shop.breaks("action_pay")
    for _ in range(2):
        assert is_apology(await shop.say("pay", message_id="m"))
    assert await shop.saved() == [] and "failed in action_pay" in caplog.text

    shop.breaks(None)
    for _ in range(2):
        assert await shop.say("pay", message_id="m") == (200, PAID)
    assert len(shop.runs("action_pay")) == 1 and await shop.saved() == ["pay", *PAID]
    assert outcomes(caplog) == ["failed", "failed", "answered", "repeated"]


async def test_the_web_history_shows_nothing_of_a_failed_turn(shop):
    async def history():
        async with shop.world.http.get(f"{shop.url}/chat/history", headers=cookie) as reply:
            cookie["Cookie"] = reply.headers["Set-Cookie"].partition(";")[0]
            return await reply.text()

    cookie, body = {}, {"message": "pay", "message_id": "m"}
    await history()
    for broken, status in ("action_pay", 503), (None, 200):
        shop.breaks(broken)
        sending = shop.world.http.post(f"{shop.url}/chat/messages", json=body, headers=cookie)
        async with sending as reply:
            assert reply.status == status
        assert (await history()).count("Payment sent.") == (status == 200)


@pytest.mark.parametrize(
    ("text", "broken"),
    [
        ("/vanish", None),
        ("/wander", None),
        ("/book", "validate_table_form"),
        ("/check", "action_mood"),  # a slot's custom mapping
        ("pay", "action_receipt"),
    ],
)
async def test_any_failed_action_abandons_the_turn(shop, text, broken):
    shop.breaks(broken)
    assert is_apology(await shop.say(text))
    assert await shop.saved() == []


async def test_a_failed_action_of_rasas_own_abandons_the_turn(shop, monkeypatch, nowhere):
    from rasa.core.nlg import CallbackNaturalLanguageGenerator
    from rasa.utils.endpoints import EndpointConfig

    responses = CallbackNaturalLanguageGenerator(EndpointConfig(nowhere))
    monkeypatch.setattr(shop.agent.processor, "nlg", responses)
    assert is_apology(await shop.say("pay"))
    assert await shop.saved() == shop.runs("action_pay") == []


async def test_a_forms_rejection_is_no_failure(shop):
    await shop.say("/book")
    assert await shop.say("/check") == (200, ["We are open.", "Which city?"])


async def test_a_repeat_is_known_from_the_store_even_if_it_had_no_reply(shop):
    from rasa.core.lock_store import InMemoryLockStore

    for _ in range(2):
        assert await shop.say("/quiet", message_id="m") == (200, [])
        shop.agent.lock_store = InMemoryLockStore()  # as after a restart
    assert len(shop.runs("action_pay")) == 1


@pytest.mark.parametrize("name", ["slack", "telegram", "twilio", "rest"])
async def test_typing_a_failed_message_again_is_a_retry_and_a_third_time_is_not(shop, name):
    if name == "rest":  # Rasa's own, which has no ids
        shop.url = await shop.world.serve(rest=None)
    else:
        platform = await shop.world.platform(name)

    async def pay(n_replies):
        if name == "rest":
            return (await shop.say("pay"))[1]
        await platform.deliver(platform.message("pay"))
        shown = await platform.read(n_replies)
        return [each.text for each in (shown if n_replies > 1 else [shown])]

    shop.breaks("action_receipt")
    (apology,) = await pay(1)
    shop.breaks(None)
    assert "try again" in apology and await pay(2) == await pay(2) == PAID
    first, retry, new = shop.runs("action_pay")
    assert first == retry != new


async def test_different_messages_never_share_an_id(shop):
    shop.breaks("action_receipt")
    for sender, text, given in ("a", "pay", 1), ("a", "pay", 2), ("a", "pay!", 1), ("b", "pay", 1):
        await post(shop.world, shop.url, sender=sender, message=text, message_id=given)
    assert len(set(shop.runs("action_pay"))) == 4


async def test_a_reminder_is_set_by_a_whole_turn_and_is_whole_itself(shop, caplog):
    from rasa.core import jobs

    caplog.set_level(logging.INFO, "turns")
    scheduler, telegram = await jobs.scheduler(), await shop.world.platform("telegram")
    shop.breaks("action_receipt")
    await telegram.ask("/remind")
    assert scheduler.get_jobs() == []

    for n_turns, broken in (3, "action_pay"), (5, None):
        shop.breaks(None)
        await telegram.deliver(telegram.message("/remind"))
        await until(scheduler.get_jobs)
        assert not telegram.unread
        shop.breaks(broken)
        scheduler.get_jobs()[0].modify(next_run_time=datetime.now())
        await until(lambda n=n_turns: len(outcomes(caplog)) == n)
    assert [shown.text for shown in await telegram.read(2)] == PAID
    assert outcomes(caplog) == ["failed", "answered", "failed", "answered", "answered"]


async def test_an_external_event_is_whole_too(shop):
    url = await shop.world.serve(with_api=True, Rest=None)

    async def trigger():
        path = f"{url}/conversations/ann/trigger_intent"
        async with shop.world.http.post(path, json={"name": "pay"}) as reply:
            return reply.status, [m["text"] for m in (await reply.json()).get("messages", [])]

    shop.breaks("action_pay")
    assert await trigger() == (500, []) and await shop.saved() == []
    shop.breaks(None)
    assert await trigger() == (200, PAID) and (await shop.saved())[1:] == PAID


async def test_a_message_past_the_projects_limit_is_refused_unparsed(shop, monkeypatch):
    from promptslot_rasa.serving.turns import max_characters

    shop.agent.action_endpoint.kwargs["max_message_characters"] = 20
    assert await shop.say("pay".ljust(20, "!")) == (200, PAID)
    monkeypatch.setattr(shop.agent.processor, "graph_runner", None)
    status, body = await post(shop.world, shop.url, message="pay".ljust(21, "!"))
    assert status == 413 and "up to 20 characters" in body["error"]
    shop.url = await shop.world.serve(rest=None)
    assert await shop.say("pay".ljust(21, "!")) == (200, [body["error"]])

    shop.agent.action_endpoint.kwargs["max_message_characters"] = "many"
    with pytest.raises(DataError, match="max_message_characters must be a whole number"):
        max_characters(shop.agent)


async def test_health_fails_while_the_store_can_be_read_but_not_written(shop):
    assert await shop.failing() == []
    with closing(sqlite3.connect(shop.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert await shop.failing() == ["tracker store"]
        assert is_apology(await shop.say("pay"))
    assert await shop.failing() == [] == list(await shop.agent.tracker_store.keys())


async def test_a_dead_action_server_fails_health_until_it_has_been_restarted(
    shop, action_server, caplog
):
    for _ in range(2):
        action_server.process.kill()
        action_server.process.wait()
        assert await shop.failing() == ["action server"]
        assert is_apology(await shop.say("pay"))
        await until(lambda: is_healthy(action_server.port), seconds=120)
        assert await shop.failing() == [] and await shop.say("pay") == (200, PAID)
    assert "restarts in 1 s" in caplog.text and "restarts in 2 s" in caplog.text
