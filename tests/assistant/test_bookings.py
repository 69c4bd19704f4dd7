import asyncio
import base64
import re
import subprocess
import sys
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest
import time_machine
from hypothesis import given, settings
from hypothesis import strategies as st
from icalendar import Calendar

from promptslot_actions.commands import bookings as bookings_command
from promptslot_actions.dining.seating import Sitting, free_table

KETTLE = {"restaurant_name": "Copper Kettle", "timeRange": "tomorrow at 7"}


def at_once(pairs):
    async def send():
        return await asyncio.gather(*(person.send(call) for person, call in pairs))

    return pairs[0][0].loop.run_until_complete(send())


def test_a_repeated_action_call_books_once(either_database, you):
    call = you.call("BookRestaurant", **KETTLE, party_size_number="2")
    replies = at_once([(you, call)] * 8)
    assert len(set(replies)) == 1 and replies[0].startswith("Confirmed")
    assert you.say("list_bookings").count("A table") == 1


def test_a_relative_time_sent_again_later_books_once(you):
    wish = KETTLE | {"timeRange": "in two hours", "party_size_number": "2"}
    assert you.say("BookRestaurant", **wish).startswith("Confirmed")
    you.slots.clear()  # the replica was killed before it saved the turn
    with time_machine.travel(datetime.now(timezone.utc) + timedelta(minutes=2)):
        assert "haven't added another" in you.say("BookRestaurant", **wish)


def test_a_repeated_call_does_not_revive_a_cancelled_booking(either_database, you):
    call = you.call("BookRestaurant", **KETTLE, party_size_number="2")
    first = at_once([(you, call)])
    you.say("cancel_booking")
    you.say("affirm")
    assert at_once([(you, call)]) == first
    with time_machine.travel(datetime.now(timezone.utc) + timedelta(hours=25)):  # not remembered
        assert "has been cancelled" in at_once([(you, call)])[0]
    assert "no upcoming" in you.say("list_bookings")


def test_simultaneous_bookings_stay_within_capacity(either_database, new_person):
    people = [new_person() for _ in range(24)]
    replies = at_once(
        [(p, p.call("BookRestaurant", **KETTLE, party_size_number="2")) for p in people]
    )
    assert sum(reply.startswith("Confirmed") for reply in replies) == 3
    assert sum("no table for 2" in reply for reply in replies) == 21


RACER = """
import sys
from datetime import datetime, timedelta
from promptslot_actions.dining.venues import read_venues
from promptslot_actions.settings import Settings
from promptslot_actions.storage import bookings, database

settings = Settings.load()
[venue] = read_venues(settings.venues_file)
print(flush=True)
input()
won = 0
for day in range(25):
    key = f"{sys.argv[1]} {day}"
    wish = bookings.Wish(key, venue.eatery, datetime(2099, 1, 1, 19) + timedelta(day), 6)
    with database.open_database(settings).transaction() as connection:
        won += bool(bookings.reserve(connection, key, wish, venue))
print(won)
"""


def test_separate_servers_migrate_once_and_share_one_table(either_database):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    racers = [subprocess.Popen([sys.executable, "-c", RACER, name], **pipes) for name in "abc"]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        print(file=racer.stdin, flush=True)
    assert sum(int(racer.communicate()[0]) for racer in racers) == 25


@settings(max_examples=200, derandomize=True, database=None)
@given(
    st.lists(st.integers(1, 6), min_size=1, max_size=4),
    st.lists(st.tuples(st.integers(0, 10), st.integers(1, 7)), max_size=20),
)
def test_accepted_parties_can_each_keep_one_table(tables, wishes):
    held = []
    for half_hours, party in wishes:
        starts = datetime(2027, 1, 1) + timedelta(minutes=30 * half_hours)
        ends = starts + timedelta(hours=2)
        if seats := free_table(tuple(tables), held, starts, ends, party):
            held.append(Sitting(starts, ends, party, seats))
    assert held or all(party > max(tables) for _, party in wishes)
    free_from = [datetime.min] * len(tables)
    for sitting in sorted(held, key=lambda sitting: sitting.starts):
        table = next(
            i
            for i, size in enumerate(tables)
            if size == sitting.seats >= sitting.party and free_from[i] <= sitting.starts
        )
        free_from[table] = sitting.ends


def test_a_change_that_does_not_fit_keeps_the_booking(new_person):
    you, other = new_person(), new_person()
    other.say("BookRestaurant", **KETTLE, party_size_number="6")
    you.say("BookRestaurant", **KETTLE, party_size_number="2")
    assert "stands as it was" in you.say("inform", party_size_number="5")
    you.say("cancel")
    assert "table for 2" in you.say("list_bookings")


def test_cancelling_frees_the_table(new_person):
    you, other = new_person(), new_person()
    you.say("BookRestaurant", **KETTLE, party_size_number="6")
    you.say("cancel", "cancel that")
    you.say("affirm")
    assert "Confirmed" in other.say("BookRestaurant", **KETTLE, party_size_number="6")


def test_moving_to_another_place_asks_before_giving_up_a_table(you):
    you.say("BookRestaurant", **KETTLE, party_size_number="2")
    assert "give up your table" in you.say("inform", "no, at [Nopa](restaurant_name)")
    assert "stands as it was" in you.say("deny", "no")
    assert "table for 4 at The Copper Kettle" in you.say("inform", "for [4](party_size_number)")


def test_a_stray_word_or_a_relative_number_changes_nothing(you):
    you.say("BookRestaurant", **KETTLE, party_size_number="4")
    assert "not sure" in you.say("inform", "[asdf](restaurant_name)")
    assert "in all" in you.say("inform", "we'll be [2](party_size_number) more")
    assert "table for 6" in you.say("inform", "6")


@pytest.mark.parametrize(
    ("intent", "remark"),
    [
        ("inform", "I'll tell my friends [tomorrow](timeRange)"),
        ("affirm", "ok, talk on sunday"),
        ("GetWeather", "what about the weather [tomorrow](timeRange)"),
    ],
)
def test_a_passing_remark_does_not_move_a_booking(you, intent, remark):
    you.say("BookRestaurant", **{**KETTLE, "timeRange": "friday 7pm"}, party_size_number="4")
    you.say(intent, remark)
    assert "Friday 12 March" in you.say("list_bookings")


def test_an_hour_later_is_applied_once(you):
    you.say("BookRestaurant", **KETTLE, party_size_number="4")
    you.say("change_booking", timeRange="an hour later")
    assert (
        "table for 3 at The Copper Kettle in Dublin tomorrow, Thursday 11 March at 8 pm"
        in you.say("inform", party_size_number="3")
    )


def test_another_hour_is_offered_for_the_same_day(you):
    you.say("BookRestaurant", **{**KETTLE, "timeRange": "9am"}, party_size_number="4")
    assert "Thursday 11 March at 1 pm" in you.say("inform", you.buttons[-1])


@pytest.mark.parametrize(
    ("distance", "count"),
    [("within 400 metres", 1), ("walking distance", 3), ("within 1.5 miles", 4)],
)
def test_distance_limits_a_search(you, distance, count):
    you.say(
        "BookRestaurant",
        city="Cork",
        spatial_relation=distance,
        party_size_number=2,
        timeRange="friday 7pm",
    )
    assert len(you.buttons) == count


@pytest.mark.parametrize(
    ("messages", "times"),
    [
        (["move my [friday](timeRange) table to [sunday](timeRange)"], ["Sat 7", "Sun 7"]),
        (["change the booking on [friday](timeRange) to [8](timeRange)"], ["Fri 8", "Sat 7"]),
        (["change [friday](timeRange)'s booking", "[6pm](timeRange)"], ["Fri 6", "Sat 7"]),
        (
            ["change my booking", "the [friday](timeRange) one", "[6](timeRange)"],
            ["Fri 6", "Sat 7"],
        ),
        (["change my [sunday](timeRange) booking to [8](timeRange)"], ["Fri 7", "Sat 7"]),
        (["move it to [sunday](timeRange) at [8](timeRange)"], ["Fri 7", "Sun 8"]),
    ],
)
def test_the_right_one_of_two_is_changed(you, messages, times):
    for day in ("friday", "saturday"):
        you.say("BookRestaurant", **{**KETTLE, "timeRange": f"{day} 7pm"}, party_size_number=2)
    you.say("change_booking", messages[0])
    for message in messages[1:]:
        you.say("inform", message)
    found = re.findall(r"on (...)\w+ \d+ March at (\d)", you.say("list_bookings"))
    assert [" ".join(pair) for pair in found] == times


def test_a_value_after_not_is_left_out(you):
    you.say("BookRestaurant", **KETTLE, party_size_number=4)
    reply = you.say("inform", "for [2](party_size_number), not [4](party_size_number)")
    assert "table for 2" in reply


def test_the_operators_venue_is_not_taken_for_a_namesake_abroad(you):
    reply = you.say("BookRestaurant", **KETTLE, party_size_number=2, city="Dublin", state="Ohio")
    assert "only a request" in reply


def test_a_wish_that_cannot_be_honoured_is_named(you):
    reply = you.say(
        "BookRestaurant", **KETTLE, party_size_number=2, facility="spa", cuisine="irish"
    )
    assert "I couldn't take “spa” into account" in reply


@pytest.mark.parametrize("channel", ["cmdline", "rest"])
def test_the_calendar_keeps_text_as_text_and_time_in_its_zone(new_person, channel):
    you, name = new_person(channel=channel), "Sakura House"
    you.say(
        "BookRestaurant",
        restaurant_name=name,
        city="Tokyo",
        timeRange="friday 7pm",
        party_size_number=2,
    )
    you.say(
        "BookRestaurant",
        restaurant_name="A;B,\r\nEND:VEVENT",
        timeRange="saturday 7pm",
        party_size_number=2,
    )
    reply = you.say("booking_calendar")
    if channel == "cmdline":
        content = Path(reply.split(": ")[-1]).read_bytes()
    else:
        content = base64.b64decode(you.responses[0]["attachment"].split(",")[1])
    tokyo, odd = Calendar.from_ical(content).walk("VEVENT")
    assert tokyo["dtstart"].dt == datetime(2027, 3, 12, 10, tzinfo=timezone.utc)
    assert (odd["summary"], odd["status"]) == (
        "Request: table for 2 at A;B, END:VEVENT",
        "TENTATIVE",
    )
    assert odd["dtstart"].dt == datetime(2027, 3, 13, 19)


def test_the_operator_sees_confirmed_bookings(you, command, capsys):
    reference = you.say("BookRestaurant", **KETTLE, party_size_number=3).split()[-1].strip(".")
    command(bookings_command)
    assert f"2027-03-11 19:00  {reference}  3 at a table for 4" in capsys.readouterr().out
