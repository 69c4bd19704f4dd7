"""Reading conversation files."""

from datetime import datetime, timezone

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from promptslot.errors import DataError
from promptslot_rasa.testing.script import read_conversations

TURN = "conversations:\n  - name: a\n    turns:\n      - user: hi\n"
KEYS = [
    "conversations",
    "name",
    "turns",
    "now",
    "timezone",
    "env",
    "fixtures",
    "user",
    "press",
    "as",
    "reply",
    "not_reply",
    "reply_matches",
    "buttons",
    "not_buttons",
    "intent",
    "entities",
    "slots",
    "actions",
    "not_actions",
    "form",
]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("scripts") / "talk.yml"

    def read_text(text, encoding="utf-8"):
        path.write_bytes(text.encode(encoding))
        return read_conversations(path)

    return read_text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TURN + "        replay: x", "5: unknown key 'replay'; did you mean 'reply'"),
        (TURN + "    timzone: UTC", "5: unknown key 'timzone'; did you mean 'timezone'"),
        (TURN.replace("conversations", "conversation"), "1: unknown key 'conversation'"),
        (TURN + "        reply: a\n        reply: b", "6: 'reply' is given twice"),
        (TURN + "        reply: #1 choice", "5: the value is missing"),
        (TURN + "        reply: ''", "5: the text is empty"),
        (TURN + "        not_reply: []", "5: expected a list with at least one item"),
        (TURN + "        slots: {}", "5: expected at least one name"),
        (TURN + "        reply: [booked: yes]", "5: expected text; quote it"),
        (TURN + "        reply_matches: (", "5: not a regular expression"),
        (TURN + "        press: Yes", "4: a turn needs either 'user' or 'press'"),
        (TURN + "        now: 01/02/2026", "5: '01/02/2026' is not a time"),
        (TURN + "        now: 1930", "5: '1930' is not a time"),
        (TURN + "timezone: Dublin", "5: 'Dublin' is not a zone"),
        (TURN + "  - name: a\n    turns: [user: x]", "5: two conversations are named 'a'"),
        ("conversations:\n  - name: a", "2: 'turns' is missing"),
        ("", "1: the file is empty"),
    ],
)
def test_a_mistake_is_named_with_its_line(read, text, message):
    with pytest.raises(DataError) as raised:
        read(text)
    assert f"talk.yml:{message}" in str(raised.value)


def test_values_stay_as_they_were_typed(read):
    text = TURN.replace("hi", "no") + "        slots: {a: 19:30, b: 007, c: ~, d: 'null'}"
    (step,) = read(text)[0].steps
    assert step.text == "no"
    assert step.checks == {"slots": {"a": "19:30", "b": "007", "c": None, "d": "null"}}


def test_a_conversation_builds_on_the_settings_of_its_file(read):
    top = "now: 2026-07-01 12:00\nenv: {A: 1, B: 2}\nfixtures: one\n"
    own = "    timezone: Asia/Tokyo\n    env: {B: null}\n    fixtures: [two]"
    (conversation,) = read(top + TURN + own)
    assert conversation.now == datetime(2026, 7, 1, 3, tzinfo=timezone.utc)
    assert conversation.env == {"A": "1", "B": None}
    assert conversation.fixtures == ("one", "two")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(read, encoding):
    text = TURN.replace("hi", "Café")
    assert read(text.replace("\n", "\r\n"), encoding) == read(text)


def test_rasas_own_test_stories_are_passed_over(read):
    assert read('version: "3.1"\nstories:\n  - story: a\n') == []


scalars = st.none() | st.integers() | st.text(max_size=8) | st.datetimes().map(str)
trees = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=4,
)
extras = st.dictionaries(st.sampled_from(KEYS), trees, max_size=1)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(level=st.integers(0, 2), extra=extras)
def test_any_file_is_read_or_refused_in_one_line(read, level, extra):
    turn = {"user": "hi"}
    conversation = {"name": "a", "turns": [turn]}
    top = {"conversations": [conversation]}
    (top, conversation, turn)[level].update(extra)
    try:
        assert all(each.name and each.steps for each in read(yaml.safe_dump(top)))
    except DataError as error:
        assert "talk.yml:" in str(error)
        assert "\n" not in str(error)
