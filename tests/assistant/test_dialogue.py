"""Parses that the model gets wrong, which the conversations cannot produce at will."""

import pytest

from promptslot_actions.dialogue.message import Message
from promptslot_actions.dialogue.values import bare_answer, fitted


@pytest.mark.parametrize("label", ["city", "state", "country", "geographic_poi", "poi"])
def test_a_town_is_found_under_any_label(you, label):
    assert "In Galway, Ireland" in you.say("GetWeather", **{label: "galway"})


@pytest.mark.parametrize(
    ("values", "place"),
    [
        ({"city": "texas"}, "middle of Texas"),
        ({"state": "New York"}, "In New York"),
        ({"city": "portland maine"}, "Portland, Maine"),
        ({"city": "Dublin", "state": "OH"}, "Dublin, Ohio"),
        ({"city": "London", "country": "Canada"}, "London, Ontario"),
        ({"city": "Phoenix Park, Dublin"}, "Phoenix Park"),
        ({"city": "Cork", "country": "Japan"}, "can't find"),
        ({"city": "Port"}, "can't find"),
    ],
)
def test_place_names(you, values, place):
    assert place in you.say("GetWeather", **values)


def test_a_correction_taken_for_a_state_replaces_the_town(you):
    you.say("GetWeather", city="Dublin")
    assert "In Cork" in you.say("inform", "no, in [Cork](state)")


@pytest.mark.parametrize(
    "time",
    [
        "[friday](timeRange) at [8](timeRange)",
        "[march](timeRange) [12th 8pm](timeRange)",
        "friday at [8](timeRange)",
    ],
)
def test_a_time_in_pieces(you, time):
    reply = you.say(
        "BookRestaurant", f"[2](party_size_number) at [Copper Kettle](restaurant_name) {time}"
    )
    assert "Friday 12 March at 8 pm" in reply


def test_a_bare_answer_goes_to_the_slot_that_was_asked(you):
    you.say("BookRestaurant", "book a table")
    you.say("inform", "at [The Copper Kettle](city)")
    you.say("RateBook", "[4](rating_value)")
    assert "table for 4 at The Copper Kettle in Dublin today" in you.say(
        "inform", "[7](party_size_number)"
    )


def test_a_name_that_the_model_misses_can_be_insisted_on(you):
    you.say("AddToPlaylist", entity_name="Tutu")
    assert "Added" not in you.say("out_of_scope", "order a pizza")
    assert "playlist “order a pizza”" in you.say("out_of_scope", you.buttons[0])


def test_it_is_the_result_picked_out_and_positions_still_work(you):
    you.say("SearchCreativeWork", object_name="Dune", object_type="book")
    assert "Which one" in you.say("RateBook", "rate it [4](rating_value)")
    assert "Messiah" in you.say("inform", "2")
    assert "Messiah” by Frank Herbert 5" in you.say("RateBook", "rate it [5](rating_value)")
    assert "Children" in you.say(
        "RateBook", "rate the [third](object_select) one [1](rating_value)"
    )


def test_one_more_song_is_not_a_correction(you):
    you.say("AddToPlaylist", entity_name="Tutu", playlist="mix")
    you.say("inform", "and [Dreams](track) too")
    assert you.say("show_playlist").count(" by ") == 2


def test_a_new_request_is_not_saved_as_home(you):
    you.say("GetWeather", current_location="here")
    assert "remember" not in you.say("GetWeather", "weather in [Paris](city)")


def test_a_whole_new_question_drops_the_unfinished_one(you):
    you.say("GetWeather", condition_description="rain", timeRange="sunday")
    reply = you.say("GetWeather", "is it [cold](condition_temperature) in [Oslo](city)")
    assert "Oslo, Norway now" in reply and "rain" not in reply


@pytest.mark.parametrize("label", ["movie_name", "city", "location_name"])
def test_a_film_is_found_under_any_label(you, label):
    reply = you.say("SearchScreeningEvent", **{label: "casablanca"})
    assert "“Casablanca” at" in reply and "Alien" not in reply and "into account" not in reply


def test_a_private_landmark_is_asked_about(you):
    you.say("set_home", city="Oslo")
    assert "know where “my hotel” is" in you.say(
        "BookRestaurant", poi="my hotel", spatial_relation="near"
    )
    assert "how many" in you.say("inform", "[Cork](city)")


def test_making_a_playlist_does_not_add_what_is_playing(you):
    you.say("PlayMusic", artist="Queen")
    assert "empty playlist" in you.say("AddToPlaylist", "create a playlist called [gym](playlist)")
    assert you.say("show_playlist") == "“gym” is empty."


def test_a_cinema_is_found_by_its_district(you):
    reply = you.say("SearchScreeningEvent", location_name="Soho")
    assert "at Lantern Cinema" in reply and "Regent" not in reply


def test_a_refused_time_is_no_answer():
    parse = {"intent": {"name": "inform"}, "negated": [{"start": 13, "end": 16}]}
    message = Message.from_event({"text": "anything but 8pm", "parse_data": parse})
    assert bare_answer(message, "timeRange") is None
    assert fitted(message, ("timeRange",), "timeRange") == []
