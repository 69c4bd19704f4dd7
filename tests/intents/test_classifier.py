"""What people type to a bot with no entities, none of it among the bot's examples."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from promptslot import Request

FALLBACK = 0.4


def understood(filler, text):
    return [r.intent.name for r in filler.parse(text).requests if r.intent.confidence >= FALLBACK]


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("could you get me a cab", "call_taxi"),
        ("helllo", "greet"),
        ("thnaks", "thanks"),
        ("cancle my bokking", "cancel_booking"),
        ("whats the wifipassword", "ask_wifi"),
        ("👎", "deny"),
        ("i cant log in to my account", "reset_password"),
        ("the wifi isn't working", "ask_wifi"),
        ("don't send me newsletters", "unsubscribe"),
        ("don't forget to call me a taxi", "call_taxi"),
        ("don't cancel my booking, just call me a taxi", "call_taxi"),
        ("not feeling great today", "mood_unhappy"),
        ("that's not right", "deny"),
        ("send up fish and chips", "order_food"),
        ("hi, what's the wifi password?", "ask_wifi"),
        ("yes, book a room", "book_room"),
        ("get me a cab then cancel my reservation", "cancel_booking+call_taxi"),
    ],
)
def test_one_request(hotel, text, intent):
    assert understood(hotel, text) == [intent]


@pytest.mark.parametrize(
    "text",
    [
        *("who won the world cup", "buy bitcoin", "is there a pool", "asdkjh", "?"),
        *("don't cancel my booking", "no need to call a taxi", "i dont need room service"),
        *("ok don't cancel my reservation", "I have a booking for tomorrow, don't cancel it"),
    ],
)
def test_what_is_off_topic_or_refused_falls_back(hotel, text):
    assert understood(hotel, text) == []


def test_a_rare_word_is_not_taken_for_a_typo(hotel):
    assert hotel.parse("a bagel please").intent.name == "order_food"  # and not "a Basel please"


def test_emoji_change_nothing(hotel):
    plain, decorated = hotel.parse("get me a cab"), hotel.parse("🚕🚕 get me a cab🙏")
    assert decorated.intent_ranking == plain.intent_ranking


@pytest.mark.parametrize("joint", [" and ", ", then ", ". Also, ", "? ", " plus "])
def test_two_requests_are_both_found(hotel, joint):
    first, second = "what's the wifi password", "order me a sandwich"
    parse = hotel.parse(first + joint + second)
    found = [(one.text, one.intent.name) for one in parse.requests]
    assert found == [(first, "ask_wifi"), (second, "order_food")]
    assert parse.intent == parse.requests[0].intent


def test_three_requests(hotel):
    text = "book me a room, then order some dinner, and also tell me the wifi password"
    assert understood(hotel, text) == ["book_room", "order_food", "ask_wifi"]


def test_a_request_is_found_in_the_middle_of_a_long_message(hotel):
    story = "My aunt grows roses and paints the sea from her porch in Maine every summer. " * 20
    assert understood(hotel, f"{story}Please call me a taxi. {story}") == ["call_taxi"]


pieces = st.sampled_from(["book a room", "don't", "call a cab", " and ", ", ", "🙂", " ", "\ud83d"])


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.lists(pieces | st.text(max_size=8), max_size=8).map("".join), max_size=4))
def test_any_messages_give_sound_parses_alone_and_together(hotel, texts):
    for text, parse in zip(texts, hotel.parse_many(map(Request, texts)), strict=True):
        alone = hotel.parse(text)
        assert parse.intent.confidence == pytest.approx(alone.intent.confidence, abs=0.02)
        assert 0 <= sum(intent.confidence for intent in parse.intent_ranking) <= 1.0001
        edges = [edge for one in parse.requests for edge in (one.start, one.end)]
        assert edges == sorted(edges)
        assert all(one.text == text[one.start : one.end] != "" for one in parse.requests)
