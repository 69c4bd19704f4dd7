"""Each check of a turn can pass, and can fail."""

import re

import pytest

from promptslot_rasa.testing.turn import Turn

TURN = Turn(
    replies=["Booked for\n 4.", "Anything else?"],
    buttons=[{"title": "Yes", "payload": "/affirm"}, {"title": "Yes, more", "payload": "/more"}],
    intent="book",
    confidence=0.9,
    entities={"city": ["Cork", "Rome"], "size": ["four"]},
    slots={"size": 4.0, "code": "007", "paid": False, "empty": None, "at": {"days": [1, 2]}},
    actions=["form", "book", "action_listen"],
    form=None,
    errors=[],
)


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        ("reply", ["booked FOR 4", "else"], ["else", "for 5"]),
        ("not_reply", ["sorry"], ["sorry", "BOOKED"]),
        ("reply_matches", [re.compile(r"\d\.\nAny")], [re.compile(r"\d\d")]),
        ("buttons", ["more"], ["No"]),
        ("buttons", ["Yes"], []),
        ("not_buttons", ["No"], ["yes"]),
        ("intent", "book", "Book"),
        ("form", None, "form"),
        ("entities", {"city": ["Cork", "Rome"]}, {"city": "Cork"}),
        ("entities", {"size": "four", "date": None}, {"size": None}),
        ("slots", {"size": "4"}, {"size": "four"}),
        ("slots", {"code": "007"}, {"code": "7"}),
        ("slots", {"paid": "false"}, {"paid": None}),
        ("slots", {"empty": None}, {"empty": "None"}),
        ("slots", {"at": {"days": ["1", "2"]}}, {"at": {"days": ["1"]}}),
        ("actions", ["form", "action_listen"], ["book", "form"]),
        ("not_actions", ["cancel"], ["book"]),
    ],
)
def test_a_check_tells_right_from_wrong(key, right, wrong):
    assert TURN.problems({key: right}) == []
    (problem,) = TURN.problems({key: wrong})
    assert problem.startswith(f"{key}: ")


def test_a_whole_title_wins_over_a_part_of_another():
    assert TURN.payloads("yes") == ["/affirm"]
    assert TURN.payloads("more") == ["/more"]
    assert TURN.payloads("ye") == ["/affirm", "/more"]
