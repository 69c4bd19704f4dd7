import asyncio
import json
import logging
import socket

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from promptslot.errors import PromptslotError
from promptslot_actions.commands import doctor
from promptslot_actions.demo import server
from promptslot_actions.dialogue import runner
from promptslot_actions.dialogue.skill import SKILLS
from promptslot_actions.services import web

TABLE = {"cuisine": "italian", "city": "Cork", "party_size_number": "2", "timeRange": "friday 7pm"}
NEEDS = {  # a request that needs the service, and part of its proper reply
    "geocoding": ("GetWeather", {"city": "Oslo"}, "°C"),
    "forecast": ("GetWeather", {"city": "Oslo"}, "°C"),
    "photon": ("GetWeather", {"state": "TX"}, "°F"),
    "overpass": ("BookRestaurant", TABLE, "Which italian"),
    "openlibrary": ("SearchCreativeWork", {"object_name": "Emma", "object_type": "book"}, "Austen"),
    "musicbrainz": ("SearchCreativeWork", {"object_name": "Tutu", "object_type": "song"}, "Davis"),
    "tvmaze": ("SearchCreativeWork", {"object_name": "The Wire", "object_type": "show"}, "2002"),
    "wikidata": ("SearchCreativeWork", {"object_name": "Tetris"}, "puzzle"),
    "clusterflick_venues": ("SearchScreeningEvent", {"movie_name": "Alien"}, "10 pm"),
    "clusterflick": ("SearchScreeningEvent", {"movie_name": "Alien"}, "10 pm"),
}
FUZZ = settings(
    derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=3,
)


@pytest.mark.parametrize("fault", ["down", "broken", b"<html>", b"null", b'{"error": true}'])
@pytest.mark.parametrize("service", NEEDS)
def test_a_failing_service_gets_a_plain_reply_and_loses_nothing(you, stand_ins, service, fault):
    intent, values, proper = NEEDS[service]
    stand_ins.faults[service] = fault
    reply = you.say(intent, **values)
    assert reply.startswith("Sorry") and "try again" in reply and "my side" not in reply
    stand_ins.faults.clear()
    assert proper in you.say("nlu_fallback", "try again")


def test_slow_services_share_one_deadline(new_person, stand_ins, monkeypatch):
    assert web.TURN_SECONDS < runner.TURN_SECONDS < 8
    monkeypatch.setattr(web, "TURN_SECONDS", 0.3)
    stand_ins.faults.update(dict.fromkeys(NEEDS, "slow"))
    assert "taking too long" in new_person().say("GetWeather", city="Oslo")
    assert "saved your request" in new_person().say(
        "BookRestaurant", **TABLE, restaurant_name="Nopa"
    )
    assert "Saved" in new_person().say("RateBook", object_name="Emma", rating_value="4")
    assert "will it rain" not in new_person().say("greet")


def test_a_silent_player_is_given_up_on(you, monkeypatch):
    monkeypatch.setattr(web, "TURN_SECONDS", 0.3)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        monkeypatch.setenv("MPD_PORT", str(silent.getsockname()[1]))
        assert "player is taking too long" in you.say("PlayMusic", genre="jazz")
        assert "Added" in you.say("AddToPlaylist", entity_name="Tutu", playlist="jazz")


def test_a_throttling_service_is_left_alone_for_as_long_as_it_asks(you, stand_ins):
    stand_ins.faults["wikidata"] = "throttled"
    assert "too busy" in you.say("SearchCreativeWork", object_name="Tetris")
    stand_ins.faults.clear()
    assert "too busy" in you.say("affirm", "try again")
    assert stand_ins.calls["wikidata"] == 1
    you.loop.run_until_complete(asyncio.sleep(1.1))
    assert "puzzle" in you.say("affirm", "try again")


def test_the_rate_limit_holds_back_a_second_call_and_the_cache_spares_it(
    you, stand_ins, monkeypatch
):
    monkeypatch.delenv("PROMPTSLOT_UNLIMITED")
    monkeypatch.setattr(web, "TURN_SECONDS", 0.5)  # Open Library allows one call a second
    for title in ("Emma", "Emma", "Dune"):
        you.say("SearchCreativeWork", object_name=title, object_type="book")
    assert stand_ins.calls["openlibrary"] == 1


def test_an_overpass_remark_is_a_failure(you, stand_ins):
    stand_ins.faults["overpass"] = b'{"elements": [], "remark": "runtime error: Query timed out"}'
    assert "can't read" in you.say("BookRestaurant", **TABLE)


def spoil(data, reply):
    """Replace one part of a reply, at any depth, with arbitrary JSON."""
    if not reply or not isinstance(reply, dict | list) or not data.draw(st.integers(0, 7)):
        return data.draw(JSON)
    key = data.draw(st.sampled_from(list(reply) if isinstance(reply, dict) else range(len(reply))))
    reply[key] = spoil(data, reply[key])
    return reply


@pytest.mark.parametrize("service", NEEDS)
def test_any_one_wrong_field_is_survived(new_person, stand_ins, monkeypatch, service):
    intent, values, _ = NEEDS[service]
    honest, replies = server.SERVICES[service], []
    monkeypatch.setitem(
        server.SERVICES, service, lambda q: replies.append(honest(q)) or replies[-1]
    )
    new_person().say(intent, **values)
    good = json.dumps(next(reply for reply in replies if not isinstance(reply, str)))

    @settings(FUZZ, max_examples=30)
    @given(st.data())
    def check(data):
        web._gates.clear()
        spoilt = spoil(data, json.loads(good))
        monkeypatch.setitem(
            server.SERVICES, service, lambda q: r if isinstance(r := honest(q), str) else spoilt
        )
        reply = new_person().say(intent, **values)
        assert reply and "my side" not in reply

    check()


VALUES = st.sampled_from(
    [
        "Dublin",
        "Portland",
        "Copper Kettle",
        "Dune",
        "Queen",
        "2",
        "9/10",
        "-1",
        "1e999",
        "first",
        "this",
        "tomorrow at 7",
        "june",
        "an hour later",
        "near me",
        "song",
        "rain",
        "%",
        '"\\',
        "x" * 500,
        "\ud800",
    ]
)


def test_any_messages_in_any_order_get_replies(new_person, caplog):
    talk = ["inform", "inform", "affirm", "deny", "cancel", "help", "nlu_fallback"]

    @settings(FUZZ, max_examples=150)
    @given(st.data())
    def check(data):
        you, slots = new_person(), ["timeRange"]
        for _ in range(6):
            intent = data.draw(st.sampled_from(sorted(SKILLS)) | st.sampled_from(talk))
            slots = SKILLS[intent].slots if intent in SKILLS and SKILLS[intent].slots else slots
            values = data.draw(st.dictionaries(st.sampled_from(slots), VALUES | JSON, max_size=4))
            pressed = data.draw(st.booleans()) and you.buttons
            reply = you.say("inform", you.buttons[0]) if pressed else you.say(intent, **values)
            assert all(response["text"].strip() for response in you.responses) and reply
            assert not [r for r in caplog.records if r.levelno >= logging.ERROR]
            you.slots = json.loads(json.dumps(you.slots, allow_nan=False))

    check()


def test_an_oversized_message_is_refused_and_the_form_goes_on(you):
    you.say("BookRestaurant", restaurant_name="Copper Kettle")
    assert "too long" in you.say("inform", "4 " * 50_000)
    assert "day and time" in you.say("inform", "4")


def test_doctor_passes_and_names_what_fails(command, stand_ins, capsys, monkeypatch):
    command(doctor)
    assert "FAILED" not in capsys.readouterr().out
    stand_ins.faults.update(tvmaze="down", photon=b'{"features": []}')
    monkeypatch.setenv("PROMPTSLOT_DATABASE_URL", "mysql://user:secret@host/db")
    with pytest.raises(PromptslotError, match="4 checks failed"):
        command(doctor)
    report = capsys.readouterr().out
    failed = [line.split()[1] for line in report.splitlines() if line.startswith("FAILED")]
    assert failed == ["database", "listings", "photon", "tvmaze"] and "secret" not in report
