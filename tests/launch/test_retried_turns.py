"""The assistant's rules, actions and stores under `run`, when Rasa cannot save a turn.

Messages are `/intent{...}` payloads, so no model needs training.
"""

import json
import shutil
import sqlite3
import uuid
from contextlib import closing
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from promptslot_rasa.cli.init import copy_assistant

CONFIG = """\
recipe: default.v1
assistant_id: test
language: en
pipeline: [{name: KeywordIntentClassifier}]
policies: [{name: RulePolicy}]
"""


def test_a_turn_that_was_not_saved_acts_once_when_it_is_sent_again(tmp_path, terminal):
    copy_assistant(project := tmp_path / "assistant")
    shutil.rmtree(project / "data/nlu")
    (project / "config.yml").write_text(CONFIG)
    (project / "data/snips.yml").write_text("nlu: [{intent: greet, examples: '- hello'}]")
    server = terminal("promptslot-assistant", "run", project, "--demo")
    url = server.wait_for_url()

    def say(intent, message_id=None, **values):
        body = {"sender": "ann", "message": f"/{intent}{json.dumps(values)}"}
        body["message_id"] = message_id or uuid.uuid4().hex
        with build_opener(ProxyHandler({})).open(Request(url, json.dumps(body).encode())) as reply:
            return "\n".join(part["text"] for part in json.load(reply))

    def say_twice(intent, **values):
        with closing(sqlite3.connect(project / ".promptslot/demo/conversations.db")) as writer:
            writer.execute("BEGIN IMMEDIATE")
            with pytest.raises(HTTPError, match="503"):
                say(intent, f"the {intent}", **values)
        return say(intent, f"the {intent}", **values)

    for song in ("Dreams", "Tutu"):
        say("AddToPlaylist", entity_name=song, playlist="gym")
    assert "Removed “Dreams”" in say_twice(
        "remove_from_playlist", playlist="gym", object_select="first"
    )
    assert "Tutu" in say("show_playlist")

    for name, time in (("Nopa", "in 3 days at 8pm"), ("Zuni", "tomorrow at 5pm")):
        say("BookRestaurant", restaurant_name=name, timeRange=time, party_size_number=2)
    assert "at 6 pm" in say_twice("change_booking", timeRange="an hour later")

    assert "Shall I cancel" in say("cancel_booking", restaurant_name="Zuni")
    assert "Cancelled" in say_twice("affirm")
    assert "Shall I cancel" not in say("affirm")
    left = say("list_bookings")
    assert "Nopa" in left and "Zuni" not in left
    assert server.survivors(server.sendintr) == []
