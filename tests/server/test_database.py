import random
import sqlite3
import threading
import time
from contextlib import closing

import pytest

from promptslot.errors import DataError
from promptslot.server.database import open_engine, scrub


def holds(folder, text):
    return any(
        text.encode() in file.read_bytes() for file in folder.glob("*") if "shm" not in file.name
    )


def run(engine, *statements):
    with engine.begin() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


@pytest.mark.parametrize("wal", [True, False])
def test_deleted_text_leaves_the_files(tmp_path, wal):
    engine = open_engine(f"sqlite:///{tmp_path}/notes.db", "url", wal=wal)
    run(engine, "CREATE TABLE notes (text)", "INSERT INTO notes VALUES ('my secret')")
    run(engine, "DELETE FROM notes")
    scrub(engine)
    assert not holds(tmp_path, "my secret")


def test_no_copy_is_left_of_rows_that_had_moved_between_pages(tmp_path):
    # With secure_delete alone, SQLite 3.40 keeps one of these people's text.
    engine, chance = (
        open_engine(f"sqlite:///{tmp_path}/notes.db", "url", wal=True),
        random.Random(4),
    )
    people, gone = list(range(40)), []
    statements = ["CREATE TABLE t (sender TEXT, n INT, events TEXT, PRIMARY KEY (sender, n))"]
    for n in range(3000):
        person = chance.choice(people)
        if chance.random() < 0.05:
            statements.append(f"DELETE FROM t WHERE sender = 'who{person}x'")
            gone.append(person)
            people.remove(person)
            people.append(39 + len(gone))
        else:
            text = f"secret{person}x{'.' * 90}" * chance.randint(5, 20)
            statements.append(f"INSERT INTO t VALUES ('who{person}x', {n}, '{text}')")
    run(engine, *statements)
    scrub(engine)
    assert [person for person in gone if holds(tmp_path, f"secret{person}x")] == []


def test_deleted_text_leaves_the_log_once_a_reader_has_let_go(tmp_path):
    engine = open_engine(f"sqlite:///{tmp_path}/notes.db", "url", wal=True)
    run(engine, "CREATE TABLE notes (text)", "INSERT INTO notes VALUES ('my secret')")
    with closing(sqlite3.connect(tmp_path / "notes.db")) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM notes").fetchall()
        run(engine, "DELETE FROM notes")
        scrub(engine)
        run(engine, "INSERT INTO notes VALUES ('others go on')")
        assert holds(tmp_path, "my secret")
        reader.rollback()
        deadline = time.monotonic() + 30
        while holds(tmp_path, "my secret") and time.monotonic() < deadline:
            time.sleep(0.1)
        assert not holds(tmp_path, "my secret")
        assert holds(tmp_path, "others go on")


@pytest.mark.parametrize("url", ["", "notes.db", "sqlite://", "mysql://me:secret@localhost/notes"])
def test_another_kind_of_url_is_refused_by_the_name_of_its_setting(url):
    with pytest.raises(DataError, match=r"^THE_URL: expected sqlite:///FILE or postgresql://"):
        open_engine(url, "THE_URL")


def test_turning_on_the_log_waits_for_another_writer(tmp_path):
    other = sqlite3.connect(tmp_path / "notes.db", check_same_thread=False)
    other.execute("BEGIN IMMEDIATE")  # as a second server does that starts in the same moment
    threading.Timer(0.2, other.close).start()
    with open_engine(f"sqlite:///{tmp_path}/notes.db", "url", wal=True).connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
