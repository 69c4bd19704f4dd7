"""Typing a choice in the shell."""

import pytest

from promptslot_rasa.launch.console import Prompt


def offer(*titles):
    prompt = Prompt()
    prompt.show({"text": "Which?", "buttons": [{"title": t, "payload": f"/{t}"} for t in titles]})
    return prompt


@pytest.mark.parametrize(
    ("titles", "typed", "sent"),
    [
        (["Maine", "Oregon"], "2", "/Oregon"),
        (["Maine", "Oregon"], "maine", "/Maine"),
        (["Maine", "Oregon"], "3", "3"),
        (["Maine", "Oregon"], "the second one", "the second one"),
        (["2", "4", "6"], "2", "/2"),
        (["2", "4", "6"], "3", "3"),
        (["Dune", "Dune"], "dune", "dune"),
    ],
)
def test_a_title_or_a_number_presses_its_button(titles, typed, sent):
    assert offer(*titles).choose(typed) == sent


def test_buttons_last_for_one_message():
    prompt = offer("Maine", "Oregon")
    prompt.choose("book a table")
    assert prompt.choose("2") == "2"


def test_a_reply_cannot_command_the_terminal(capsys):
    Prompt().show({"text": "a\x1b[2Jb\nc", "buttons": [{"title": "d\x1b]0;e\x07"}]})
    shown = capsys.readouterr().out
    assert "a[2Jb\nc" in shown
    assert "1. d]0;e" in shown
