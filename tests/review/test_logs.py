"""Reading files of messages, and databases that the tracker stores themselves have written."""

import asyncio
import json
import sqlite3
import time

import pytest

from promptslot.errors import DataError
from promptslot_rasa.review.logs import files, stores
from promptslot_rasa.review.logs.index import Index
from promptslot_rasa.review.logs.sources import open_source
from promptslot_rasa.review.logs.turns import Sign, turns_of
from promptslot_rasa.review.wording import key_of

TEXTS = ["a café, please", 'say "hi"; bye']
FILES = {
    "log.txt": 'a café, please\n\nsay "hi"; bye\n',
    "log.csv": 'id,Text\n1,"a café, please"\n,\n2,"say ""hi""; bye"\n',
    "excel.csv": 'Chats in May\n\nSender ID;Message\n1;a café, please\n2;"say ""hi"";\nbye"\n',
    "one.csv": 'text\na café, please\n"say ""hi""; bye"\n',
    "log.tsv": 'text\tconfidence\na café, please\t0,5\nsay "hi"; bye\t\n',
    "log.jsonl": "".join(json.dumps({"text": text}) + "\n" for text in TEXTS),
}
ENDPOINTS = {
    "ours": "tracker_store:\n  type: promptslot_rasa.serving.ConversationStore\n",
    "rasa": "tracker_store:\n  type: SQL\n  db: ${REVIEW_DATABASE}\n",
}


def turns_in(source):
    return [turn for _, turns in source.read(source.stamps()) for turn in turns]


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_files_read_alike_however_they_were_saved(project, name, encoding, newline):
    (path := project.folder / name).write_bytes(FILES[name].replace("\n", newline).encode(encoding))
    assert [turn.text for turn in turns_in(open_source(project, str(path))) if turn.text] == TEXTS


def test_excels_own_encoding_is_read(project):
    (path := project.folder / "log.csv").write_bytes(FILES["excel.csv"].encode("cp1252"))
    assert [turn.text for turn in turns_in(open_source(project, str(path))) if turn.text] == TEXTS


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("log.csv", b"id,words\n1,hi\n", "no header row with a column named 'text'"),
        ("log.csv", b"id,text\n1,hi\n2,well, yes\n", r"log\.csv:3: more cells"),
        ("log.csv", b'id,text\n1,"hi\n2,yes\n', r"log\.csv:3: unexpected end"),
        ("log.jsonl", b'{"text": "hi"}\n{"text": 4}\n', r"log\.jsonl:2: expected JSON"),
        ("log.txt", b"hi\ncaf\xe9\n", r"log\.txt:2: .*UTF-8"),
        ("log.xlsx", b"PK\3\4\0\0", "is not text"),
        ("log.txt", b"hi\n" * 400, "larger than"),
    ],
)
def test_a_bad_file_is_refused_with_its_place(project, monkeypatch, name, content, cause):
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 1000)
    (path := project.folder / name).write_bytes(content)
    with pytest.raises(DataError, match=cause):
        open_source(project, str(path)).stamps()


@pytest.mark.parametrize(
    ("endpoints", "cause"),
    [
        ("", "no tracker store.*--messages"),
        ("tracker_store: {type: redis}", "of type 'redis'"),
        ("tracker_store: {type: sql}", r"rasa\.db: no such file"),
        ("tracker_store: {type: sql, db: config.yml}", "cannot read .* not a database"),
    ],
)
def test_a_store_that_cannot_be_read_is_named(project, endpoints, cause):
    (project.folder / "endpoints.yml").write_text(endpoints)
    with pytest.raises(DataError, match=cause):
        open_source(project)
    assert not (project.folder / "rasa.db").exists()


def test_repeats_are_counted_and_buttons_left_out(project, write_log):
    log = write_log("Table for 2!", "table  for 12", "/greet", "x" * 1001, "", "hi")
    wordings = Index(open_source(project, str(log)), project.folder / "index").wordings()
    counts = dict(zip(wordings.keys.tolist(), wordings.counts.tolist(), strict=True))
    assert counts == {key_of("table for 3"): 2, key_of("hi"): 1}


def test_a_new_session_ends_a_form_although_its_slots_are_carried_over():
    said, asks = {"event": "user"}, {"event": "slot", "name": "requested_slot", "value": "city"}
    events = [asks, said, asks, {"event": "session_started"}, asks, said]
    assert [turn.signs for turn in turns_of(enumerate(events))] == [Sign.ASKED_AGAIN, 0]


def conversation():
    """A turn's events at a time."""
    from rasa.shared.core import events as e

    def turn(text, intent, reply, *others):
        said = e.UserUttered(text, {"name": intent, "confidence": 0.9})
        return [said, *others, e.BotUttered(reply), e.ActionExecuted("action_listen")]

    def asks(slot):
        return e.SlotSet("requested_slot", slot)

    return [
        turn("wibble", "nlu_fallback", "Pardon?"),
        turn("book a table", "book", "Where?", e.ActiveLoop("table"), asks("city")),
        turn("by the sea", "inform", "Where?", asks("city")),
        turn("Ystad", "nlu_fallback", "Booked.", asks(None), e.ActiveLoop(None)),
        turn("is it wet out", "greet", "Hi."),
        turn("no, the weather", "weather", "Sunny?"),
        turn("no, thanks", "deny", "Pardon?", e.ActionExecuted("action_default_fallback")),
    ]


@pytest.fixture(params=ENDPOINTS)
def save(request, project, monkeypatch):
    """Has the store that the project's endpoints.yml names save a conversation."""
    from rasa.core.tracker_store import TrackerStore
    from rasa.utils.endpoints import read_endpoint_config

    from promptslot_rasa import patches

    monkeypatch.chdir(project.folder)
    monkeypatch.delenv("PROMPTSLOT_DATA", raising=False)
    monkeypatch.setenv("REVIEW_DATABASE", "chats.db")
    (project.folder / "endpoints.yml").write_text(ENDPOINTS[request.param])
    store = TrackerStore.create(read_endpoint_config("endpoints.yml", "tracker_store"))
    monkeypatch.chdir(project.data)

    async def saving(sender, turns):
        for events in turns:
            tracker = await store.get_or_create_tracker(sender)
            for event in events:
                tracker.update(event)
            await store.save(tracker)

    yield lambda sender, turns: asyncio.run(saving(sender, turns))
    patches.restore()


@pytest.mark.slow
def test_a_store_gives_each_turn_with_its_signs_and_neighbours(project, save):
    save("ann", conversation())
    source = open_source(project)
    assert {turn.text: turn.signs for turn in turns_in(source)} == {
        "wibble": Sign.FALLBACK,
        "book a table": 0,
        "by the sea": Sign.ASKED_AGAIN,
        "Ystad": Sign.ANSWERED,
        "is it wet out": Sign.CORRECTED,
        "no, the weather": 0,
        "no, thanks": Sign.FALLBACK,
    }
    (found,) = Index(source, project.folder / "index").occurrences(key_of("by the sea"))
    assert (found.turn.asked, found.turn.replies) == ("city", ["Where?"])
    assert [turn.text for turn in (*found.before, *found.after)] == ["book a table", "Ystad"]


@pytest.mark.slow
def test_a_later_start_reads_only_what_changed_and_drops_what_was_erased(
    project, save, monkeypatch
):
    path, turns = project.folder / "index", conversation()
    for sender, turn in zip(("ann", "bob", "cy"), turns, strict=False):
        save(sender, [turn])
    earlier = Index(source := open_source(project), path)
    save("bob", turns[4:5])
    with sqlite3.connect(source.name) as database:
        is_ours = source.name.endswith("conversations.db")
        table = "conversation_turns WHERE sender" if is_ours else "events WHERE sender_id"
        database.execute(f"DELETE FROM {table} = 'ann'")
    assert not list(earlier.occurrences(key_of("wibble")))

    read, asked_for = source.read, []
    monkeypatch.setattr(source, "read", lambda senders: asked_for.extend(senders) or read(senders))
    keys = Index(source, path).wordings().keys.tolist()
    assert asked_for == ["bob"]
    assert set(keys) == set(map(key_of, ["book a table", "by the sea", "is it wet out"]))
    assert key_of("wibble").to_bytes(8, "little") not in path.read_bytes()


@pytest.mark.slow
def test_a_large_store_is_refused_unless_days_narrow_it(project, save, monkeypatch, time_machine):
    time_machine.move_to(time.time() - 10 * 86_400)
    save("ann", conversation())
    time_machine.shift(10 * 86_400)
    save("bob", conversation()[:1])
    monkeypatch.setattr(stores, "MAX_ROWS", 7)
    with pytest.raises(DataError, match="give --days"):
        open_source(project).stamps()
    assert list(open_source(project, days=2).stamps()) == ["bob"]


@pytest.mark.slow
def test_an_event_brokers_file_is_read(project, write_log):
    events = (event.as_dict() | {"sender_id": "ann"} for turn in conversation() for event in turn)
    turns = turns_in(open_source(project, str(write_log(*events))))
    assert (turns[2].text, turns[2].signs) == ("by the sea", Sign.ASKED_AGAIN)
