"""ConversationStore, and turns that fail or come twice."""

import asyncio
import socket
import sqlite3
import subprocess
import time
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import pytest
import time_machine
from aiohttp import web
from aiohttp.test_utils import TestServer

from promptslot.errors import PromptslotError

pytestmark = pytest.mark.asyncio


@pytest.fixture
def database(tmp_path):
    return tmp_path / "state/conversations.db"


@pytest.fixture
def start(load_agent, database):
    """An agent as it is after a restart."""
    from rasa.utils.endpoints import EndpointConfig

    from promptslot_rasa.serving import ConversationStore

    def load(actions=None, **options):
        store = ConversationStore(host=f"sqlite:///{database}", **options)
        return load_agent(tracker_store=store, action_endpoint=actions and EndpointConfig(actions))

    return load


def texts(tracker):
    return [event.text for event in tracker.events if event.type_name == "user"]


async def test_a_form_goes_on_after_a_restart(start, say):
    agent = start()
    for text in ("hello", "/restart", "/book", "three"):
        await say(agent, text)
    agent = start()
    assert await say(agent, "Cork") == ["Booked for three in Cork"]
    assert texts(await agent.tracker_store.retrieve("ann")) == ["/book", "three", "Cork"]
    assert texts(await agent.tracker_store.retrieve_full_tracker("ann"))[0] == "hello"
    assert list(await agent.tracker_store.keys()) == ["ann"]


async def test_a_form_goes_on_in_a_database_of_the_first_release(start, say, database):
    database.parent.mkdir()
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(Path(__file__).with_name("conversation_turns_1.sql").read_text())
        (saved,) = connection.execute("SELECT max(saved) FROM conversation_turns").fetchone()
    agent = start()
    with time_machine.travel(saved + 1):  # before the session expires
        assert await say(agent, "three", message_id="2") == ["Where?"]
        assert await say(agent, "Cork") == ["Booked for three in Cork"]
    assert texts(await agent.tracker_store.retrieve("ann")) == ["/book", "three", "Cork"]


async def test_recent_turns_bound_a_turn_and_change_no_reply(start, load_agent, say):
    script = ["hello", "/book", "three", "hello", "Cork", "hello", "hello", "/book", "/restart"]
    script = (script + script[:-1] * 2) * 2
    agent, stock = start(recent_turns=2), load_agent()
    for text in script:
        assert await say(agent, text) == await say(stock, text)
        assert len(texts(await agent.processor.get_tracker("ann"))) <= 5
    assert await agent.tracker_store.retrieve("ann") == await stock.tracker_store.retrieve("ann")
    assert texts(await agent.tracker_store.retrieve_full_tracker("ann")) == script


async def test_a_message_that_was_answered_is_not_run_again(start, say):
    agent = start()
    await say(agent, "/book")
    for _ in range(2):
        assert await say(agent, "three", message_id="1") == ["Where?"]
    assert texts(await agent.tracker_store.retrieve("ann")) == ["/book", "three"]


async def test_a_broken_store_is_admitted_and_the_form_survives_it(start, say, database):
    from promptslot_rasa.serving.health import faults

    agent = start()
    await say(agent, "/book")
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("ALTER TABLE conversation_turns RENAME TO aside")
        assert "can't take messages" in (await say(agent, "three"))[0]
        assert "tracker store" in await faults(agent)
        connection.execute("ALTER TABLE aside RENAME TO conversation_turns")
    assert await say(agent, "three") == ["Where?"]


async def test_of_two_replicas_without_a_lock_only_one_saves(start, say):
    one, other = start(), start()
    await say(one, "/book")
    replies = await asyncio.gather(say(one, "three"), say(other, "six"))
    assert sorted("can't tell whether" in said[-1] for said in replies) == [False, True]
    assert len(texts(await one.tracker_store.retrieve("ann"))) == 2


async def test_a_turn_without_its_action_server_is_not_kept(start, say):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        agent = start(f"http://127.0.0.1:{closed.getsockname()[1]}")
        await say(agent, "hello")
        (apology,) = await say(agent, "/weather")
    assert "can't tell whether" in apology
    assert texts(await agent.tracker_store.retrieve("ann")) == ["hello"]


async def test_a_tracker_is_replaced_whole_or_not_at_all(start, say, database):
    from rasa.shared.core.events import UserUttered
    from rasa.shared.core.trackers import DialogueStateTracker

    agent, other = start(), DialogueStateTracker.from_events("ann", [UserUttered("replaced")])
    await say(agent, "hello")
    with closing(sqlite3.connect(database)) as connection:
        fail = "BEFORE INSERT ON conversation_turns BEGIN SELECT RAISE(ABORT, 'full'); END"
        connection.execute(f"CREATE TRIGGER fail {fail}")
        with pytest.raises(PromptslotError):
            await agent.tracker_store.save(other)
        assert texts(await agent.tracker_store.retrieve("ann")) == ["hello"]
        connection.execute("DROP TRIGGER fail")
    await agent.tracker_store.save(other)
    assert texts(await agent.tracker_store.retrieve_full_tracker("ann")) == ["replaced"]


@pytest.mark.parametrize("is_being_read", [False, True])
async def test_an_action_can_erase_a_conversation_from_the_disk(
    start, say, database, is_being_read
):
    def on_disk():
        # Another process reads them: closing a file here would drop SQLite's locks on it.
        # SQLite may delete its log meanwhile, which is no failure.
        return subprocess.run(["cat", *database.parent.iterdir()], capture_output=True).stdout

    async def forget(_):
        erasing = {"event": "slot", "name": "city", "value": None}
        return web.json_response({"events": [erasing | {"metadata": {"erase_history": True}}]})

    app = web.Application()
    app.router.add_post("/", forget)
    async with TestServer(app) as actions:
        agent = start(str(actions.make_url("/")))
        await say(agent, "hello zebra")
        await say(agent, "hello giraffe", "bob", metadata={"erase_history": True})
        reader = sqlite3.connect(database)
        if is_being_read:
            reader.execute("BEGIN").execute("SELECT * FROM conversation_turns").fetchall()
        assert "deleted this chat's history" in (await say(agent, "/weather"))[-1]
        assert (b"zebra" in on_disk()) == is_being_read
        reader.close()
    deadline = time.monotonic() + 30
    while b"zebra" in on_disk() and time.monotonic() < deadline:
        await asyncio.sleep(0.1)
    assert b"zebra" not in on_disk() and b"giraffe" in on_disk()
    assert await say(agent, "hello") == ["Hi"]


async def test_old_turns_expire(start, say):
    agent = start(keep_days=30)
    for days, sender in ((0, "old"), (29, "recent"), (31, "new")):
        with time_machine.travel(datetime.now() + timedelta(days=days)):
            await say(agent, "hello", sender)
    assert set(await agent.tracker_store.keys()) == {"recent", "new"}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"host": "mysql://a:secret@127.0.0.1/b"}, "url: expected sqlite"),
        ({"host": "postgresql://a:secret@127.0.0.1:PORT/b"}, "Connection refused"),
        ({"keep_days": "a month"}, "keep_days must be a number"),
        ({"dialect": "sqlite"}, "no option 'dialect'"),
    ],
)
async def test_a_bad_setting_stops_the_start_without_showing_the_password(options, cause):
    from promptslot_rasa.serving import ConversationStore

    with socket.socket() as closed, pytest.raises(PromptslotError, match=cause) as raised:
        closed.bind(("127.0.0.1", 0))
        port = str(closed.getsockname()[1])
        ConversationStore(**{key: value.replace("PORT", port) for key, value in options.items()})
    assert "secret" not in str(raised.value)
