import sqlite3
import subprocess
import time
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select

from promptslot.errors import DataError
from promptslot_actions.settings import Settings
from promptslot_actions.storage.database import Database, open_database
from promptslot_actions.storage.people import person_key
from promptslot_actions.storage.tables import metadata


def fill(person, word):
    person.say("set_home", city="Cork")
    person.say(
        "BookRestaurant", restaurant_name=word, timeRange="tomorrow 7pm", party_size_number=2
    )
    person.say("booking_calendar")
    person.say("RateBook", object_name=word, object_type="album", rating_value=4)
    person.say("AddToPlaylist", entity_name=word, playlist=word)
    person.say("PlayMusic", artist="Queen")


def everything(person):
    return "\n".join(map(person.say, ("list_bookings", "list_ratings", "show_playlist")))


def test_the_migrations_make_the_present_schema(either_database):
    with open_database(Settings.load()).transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_people_are_kept_apart_and_forgotten_alone(either_database, new_person, tmp_path):
    you, other = new_person(channel="cmdline"), new_person(sender="' OR 1=1 --\0\ud800")
    fill(you, "Zanzibar")
    fill(other, "Quixote")
    assert everything(you).count("Zanzibar") == 4 and "Quixote" not in everything(you)
    assert "matches" in other.say("cancel_booking", restaurant_name="Zanzibar")

    you.say("forget_me")
    assert "Shall I delete" in you.say("affirm", "😀")
    reply = you.say("affirm", "yes")
    assert "deleted your" in reply and "history is kept apart" in reply

    with open_database(Settings.load()).transaction() as connection:
        rows = repr([connection.execute(select(table)).all() for table in metadata.tables.values()])
    assert "Zanzibar" not in rows + repr(you.slots) and person_key(you.sender) not in rows
    assert not any(
        b"Zanzibar" in path.read_bytes() for path in tmp_path.rglob("*.*") if path.is_file()
    )
    assert everything(other).count("Quixote") == 4


def test_forgetting_leaves_no_text_in_the_files_once_a_reader_has_gone(you, tmp_path):
    def holds_text():  # read by another process: closing a file drops this one's SQLite locks
        return subprocess.run(["grep", "-rqa", "Zanzibar", tmp_path]).returncode == 0

    fill(you, "Zanzibar")
    with closing(sqlite3.connect(tmp_path / ".promptslot/assistant.db")) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM ratings").fetchall()
        you.say("forget_me")
        assert "deleted your" in you.say("affirm", "yes")
        assert holds_text()
        reader.rollback()
        for _ in range(100):
            if not holds_text():
                break
            time.sleep(0.1)
        assert not holds_text()


def test_a_newer_database_is_refused(tmp_path):
    Database(url := f"sqlite:///{tmp_path}/a.db")
    with closing(sqlite3.connect(tmp_path / "a.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(DataError, match="newer promptslot"):
        Database(url)


def test_with_the_database_down_nothing_is_claimed_or_lost(you, monkeypatch, free_port):
    with monkeypatch.context() as broken:
        broken.setenv("PROMPTSLOT_DATABASE_URL", f"postgresql://a:secret@127.0.0.1:{free_port}/a")
        reply = you.say("RateBook", object_name="Emma", rating_value="4")
    assert "can't use my database" in reply and "Saved" not in reply and "127.0" not in reply
    assert "Saved: you rate “Emma”" in you.say("affirm", "try again")


def test_correcting_the_title_restores_the_earlier_rating(you):
    you.say("RateBook", object_name="Dune", rating_value="5")
    you.say("RateBook", object_name="Dune", rating_value="2")
    you.say("inform", "no, I meant [Dune Messiah](object_name)")
    assert you.say("list_ratings").splitlines()[1:] == [
        "1. “Dune Messiah” by Frank Herbert: 2 out of 5",
        "2. “Dune” by Frank Herbert: 5 out of 5",
    ]
