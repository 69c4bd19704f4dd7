"""An action call that comes again, because Rasa could not save the turn that made it."""

import asyncio
import json
import re
import runpy
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest
import time_machine
from alembic import command
from rasa_sdk.executor import ActionExecutor
from sqlalchemy import select, text

from promptslot_actions.dialogue.skill import SKILLS, skill
from promptslot_actions.errors import Refused
from promptslot_actions.settings import Settings
from promptslot_actions.storage import database, idempotency
from promptslot_actions.storage.people import person_key
from promptslot_actions.storage.tables import outcomes

ROOT = Path(__file__).parents[2]


def transaction():
    return database.open_database(Settings.load()).transaction()


def stored():
    with transaction() as connection:
        return connection.execute(select(outcomes)).all()


def run(person, *calls):
    async def send():
        return await asyncio.gather(*map(person.executor.run, calls))

    return person.loop.run_until_complete(send())


def retried(person, call, at_once):
    """The reply, once every try has been seen to return the same responses and events."""
    results = run(person, *[call] * 4) if at_once else run(person, call) + run(person, call)
    assert len({json.dumps(result) for result in results}) == 1
    return person.loop.run_until_complete(person.send(call))


def book(person, time):
    person.say("BookRestaurant", restaurant_name="Copper Kettle", timeRange=time)
    assert person.say("inform", party_size_number=2).startswith("Confirmed")


@pytest.fixture(params=[False, True], ids=["afterwards", "meanwhile"])
def at_once(request):
    return request.param


def test_one_song_is_removed(either_database, you, at_once):
    for song in ("Dreams", "Tutu", "Jolene"):
        you.say("AddToPlaylist", entity_name=song, playlist="gym")
    marked = "remove the [first](object_select) song from my [gym](playlist) playlist"
    assert "Removed “Dreams”" in retried(you, you.call("remove_from_playlist", marked), at_once)
    left = you.say("show_playlist")
    assert "Dreams" not in left and "Tutu" in left and "Jolene" in left


def test_a_booking_moves_by_one_hour(either_database, you, at_once):
    book(you, "tomorrow at 5pm")
    call = you.call("change_booking", "move my booking [an hour later](timeRange)")
    assert "at 6 pm" in retried(you, call, at_once)
    assert "at 6 pm" in you.say("list_bookings")


def test_a_yes_cancels_one_table_and_offers_no_other(either_database, you, at_once):
    book(you, "tomorrow at 5pm")
    book(you, "Friday at 8pm")
    assert "Shall I cancel" in you.say("cancel_booking", timeRange="tomorrow")
    assert retried(you, you.call("affirm", "yes"), at_once).startswith("Cancelled")
    assert you.slots["requested_slot"] is None
    assert you.say("list_bookings").count("A table") == 1


def test_one_track_is_skipped(either_database, you, mpd, at_once):
    you.say("PlayMusic")
    assert "Playing" in retried(you, you.call("skip_track"), at_once)
    assert mpd.status()["song"] == "1"


TALLY = """
import asyncio, os
from sqlalchemy import text
from promptslot_actions.dialogue.skill import skill

def mark(connection, person):
    connection.execute(text("INSERT INTO marks VALUES (:person)"), {"person": person})
    return connection.scalar(text("SELECT count(*) FROM marks"))

@skill("tally", "the tally", "wait")
async def tally(turn):
    await turn.db(mark, turn.person)
    count = await turn.db(mark, turn.person)
    if wait := turn.get("wait"):
        await asyncio.sleep(float(wait))
    if os.getenv("CRASH"):
        os._exit(9)
    turn.say(f"That makes {count}.")
"""
ANOTHER_SERVER = """
import asyncio, json, sys
from rasa_sdk.executor import ActionExecutor
executor = ActionExecutor()
executor.register_package("promptslot_actions.actions")
asyncio.run(executor.run(json.load(sys.stdin)))
"""


@pytest.fixture
def marks(either_database, new_person, tmp_path):
    """Add a skill that knows nothing of retries, and return a count of what it wrote."""
    (tmp_path / "skills").mkdir()
    (tmp_path / "skills/tally.py").write_text(TALLY)
    runpy.run_path("skills/tally.py")
    with transaction() as connection:
        connection.execute(text("CREATE TABLE marks (person TEXT)"))

    def count():
        with transaction() as connection:
            return connection.scalar(text("SELECT count(*) FROM marks"))

    yield count
    del SKILLS["tally"]


@pytest.mark.parametrize("values", [{}, {"wait": 0.4}], ids=["quick", "slow"])
def test_a_skill_of_the_projects_own_acts_once(marks, you, at_once, values):
    assert retried(you, you.call("tally", **values), at_once) == "That makes 2."
    assert marks() == 2


def crash(call, monkeypatch):
    monkeypatch.setenv("CRASH", "1")
    server = subprocess.run([sys.executable, "-c", ANOTHER_SERVER], input=json.dumps(call).encode())
    monkeypatch.delenv("CRASH")
    assert server.returncode == 9


def test_a_crash_before_the_reply_leaves_the_retry_to_act(marks, you, monkeypatch):
    crash(call := you.call("tally"), monkeypatch)
    assert marks() == 0
    assert retried(you, call, at_once=False) == "That makes 2."


def test_after_a_crash_in_a_slow_step_the_retry_does_and_claims_nothing(marks, you, monkeypatch):
    crash(call := you.call("tally", wait=1), monkeypatch)
    monkeypatch.setattr(idempotency, "CALL_SECONDS", 0.2)
    with time_machine.travel(stored()[0].started + 1):
        assert "can't tell whether" in retried(you, call, at_once=False)
    assert marks() == 2


def test_a_slow_step_after_a_write_holds_up_nobody(marks, new_person):
    slow, other = new_person(), new_person()

    async def both():
        waiting = asyncio.create_task(slow.send(slow.call("tally", wait=6)))
        while not await asyncio.to_thread(marks):
            await asyncio.sleep(0.02)
        assert await other.send(other.call("tally")) == "That makes 4."
        assert not waiting.done()
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()
        await asyncio.sleep(0.01)

    slow.loop.run_until_complete(both())


def test_a_call_that_rasa_hangs_up_on_still_ends(marks, you):
    call = you.call("tally", wait=0.5)
    with pytest.raises(asyncio.TimeoutError):
        you.loop.run_until_complete(asyncio.wait_for(you.send(call), 0.3))
    assert retried(you, call, at_once=False) == "That makes 2."


def test_a_refused_write_undoes_itself_alone(marks, you):
    def mark(connection, refuses):
        connection.execute(text("INSERT INTO marks VALUES ('')"))
        if refuses:
            raise Refused("That is too many.")

    @skill("tally", "the tally")
    async def tally(turn):
        await turn.db(mark, False)
        await turn.db(mark, True)

    assert (you.say("tally"), marks()) == ("That is too many.", 1)


def test_a_write_whose_outcome_cannot_be_stored_is_neither_kept_nor_claimed(you):
    with transaction() as connection:
        connection.exec_driver_sql(
            "CREATE TRIGGER full BEFORE UPDATE ON outcomes BEGIN SELECT RAISE(FAIL, 'full'); END"
        )
    assert "can't use my database" in you.say("AddToPlaylist", entity_name="Tutu", playlist="gym")
    assert "no playlists" in you.say("show_playlist")


def test_another_sender_text_or_call_of_the_turn_is_no_retry(marks, you):
    call = you.call("tally")
    [said], tracker = call["tracker"]["events"], call["tracker"]
    for change in (
        {},
        {"sender_id": "another"},
        {"events": [said | {"text": "tally again"}]},
        {"events": [said, {"event": "action", "name": "request_form"}]},
    ):
        run(you, call | {"tracker": tracker | change})
    assert marks() == 8


def test_only_changes_are_remembered_and_for_a_day(either_database, you):
    you.say("list_ratings")
    assert stored() == []
    you.say("RateBook", object_name="Emma", rating_value=4)
    with time_machine.travel(datetime.now(timezone.utc) + timedelta(hours=25)):
        you.say("RateBook", object_name="Dune", rating_value=4)
    [row] = stored()
    assert "you rate “Dune”" in json.loads(row.outcome)["replies"][0]["text"]


def test_forgetting_erases_the_outcomes_and_is_itself_done_once(either_database, you):
    you.say("RateBook", object_name="Emma", rating_value=4)
    you.say("forget_me", "forget that I like [Emma](object_name)")
    call = you.call("affirm", "yes")
    call["tracker"]["events"][0]["metadata"] = {"history_is_erasable": True}
    [first] = run(you, call)
    [row] = stored()
    assert row.person is None and "Emma" not in row.outcome

    you.say("RateBook", object_name="Dune", rating_value=4)
    assert run(you, call) == [first] and first["events"][0]["metadata"]["erase_history"]
    assert "Dune" in you.say("list_ratings")


def test_a_database_of_version_1_keeps_its_rows(either_database, you, monkeypatch):
    upgrade = command.upgrade
    with monkeypatch.context() as released:
        released.setattr(command, "upgrade", lambda config, _: upgrade(config, "1"))
        released.setattr(database, "_databases", {})
        with transaction() as connection:
            assert connection.scalar(text("SELECT version_num FROM alembic_version")) == "1"
            person = person_key(you.sender)
            connection.execute(text(f"INSERT INTO playlists VALUES (7, '{person}', 'gym')"))
            for number, song in enumerate(("Dreams", "Tutu")):
                row = f"({number}, 7, 'song', '{song}', '')"
                connection.execute(text(f"INSERT INTO playlist_items VALUES {row}"))
    call = you.call("remove_from_playlist", playlist="gym", object_select="first")
    assert "Removed “Dreams”" in retried(you, call, at_once=False)
    assert "Tutu" in you.say("show_playlist")


def test_the_how_to_for_other_actions_pays_once(you, tmp_path):
    [code] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/retries.md").read_text(), re.S)
    (tmp_path / "shop.py").write_text(code)
    shop = runpy.run_path("shop.py")
    you.executor = ActionExecutor()
    you.executor.register_action(shop["ActionPay"])

    def call(message_id, *since):
        tracker = {"sender_id": "ann", "slots": {"amount": 5}}
        tracker["latest_message"] = {"message_id": message_id}
        tracker["events"] = [{"event": "user"}, *since]
        return {"next_action": "action_pay", "tracker": tracker, "domain": {}}

    assert retried(you, call("a"), at_once=True).endswith("number 1.")
    assert you.slots == {"amount": None}
    again = call("a", {"event": "action", "name": "action_pay"})
    assert retried(you, again, at_once=False).endswith("number 2.")
    run(you, call("b"), call(None), call(None))
    with closing(sqlite3.connect("shop.db")) as db:
        assert db.execute("SELECT count(*) FROM payments").fetchone() == (5,)
