"""`quick` on its real backbone, with no prompts, in two projects from other domains."""

import logging

import pytest

OURS = {"name": "promptslot_rasa.PromptedExtractor", "preset": "quick"}
FALLBACK = {"name": "FallbackClassifier", "threshold": 0.5}


@pytest.fixture(scope="module")
def travel(sample_bot):
    selector = {"name": "ResponseSelector", "epochs": 30, "learning_rate": 0.01, "random_seed": 1}
    features = ("WhitespaceTokenizer", "CountVectorsFeaturizer")
    pipeline = (*features, OURS, "EntitySynonymMapper", selector, FALLBACK)
    return sample_bot("travel").configure(*pipeline).train()


@pytest.fixture(scope="module")
def helpdesk(sample_bot):
    bot, notes = sample_bot("helpdesk").configure(OURS, FALLBACK), logging.Handler()
    bot.notes = []
    notes.emit = lambda record: bot.notes.append(record.getMessage())
    logging.getLogger("promptslot_training").addHandler(notes)
    bot.train()
    logging.getLogger("promptslot_training").removeHandler(notes)
    return bot


CASES = {
    "unseen values": ("fly from Tirana to Maputo", ["city:from=Tirana", "city:to=Maputo"]),
    "values that move": ("a flight to Maputo from Tirana", ["city:to=Maputo", "city:from=Tirana"]),
    "an abbreviation": ("book a flight to St. Louis", ["city:to=St. Louis"]),
    "a question mark": ("any flights to Kigali?", ["city:to=Kigali"]),
    "lower case": ("fly from havana to lima", ["city:from=havana", "city:to=lima"]),
    "upper case": ("FLY FROM HAVANA TO LIMA", ["city:from=HAVANA", "city:to=LIMA"]),
    "and": ("cancel KD83LA and P0W7ZZ", ["booking_ref=KD83LA", "booking_ref=P0W7ZZ"]),
    "an inline value": ("flights to nyc", ["city:to=New York"]),
    "a synonym in no example": ("book a flight to Bombay", ["city:to=Mumbai"]),
    "an unrelated intent": ("what's the weather in Lisbon", []),
    "groups": (
        "2 adults and 3 infants to Oslo",
        ["count#1=2", "traveller#1=adults", "count#2=3", "traveller#2=infants", "city:to=Oslo"],
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_entities(travel, case):
    text, expected = CASES[case]
    assert travel.found(text) == expected


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("👩‍👩‍👧 fly from Bogota\u0301 to Lima 🙂", ["Bogota\u0301", "Lima"]),
        ("a flight from Paris to Paris", ["Paris", "Paris"]),
    ],
)
def test_offsets_point_at_the_right_letters(travel, text, values):
    first, second = travel.parse(text)["entities"]
    assert [text[e["start"] : e["end"]] for e in (first, second)] == values
    assert (first["start"], second["start"]) == (text.index(values[0]), text.rindex(values[1]))


def test_a_request_at_the_end_of_a_long_message_is_found(travel):
    text = "It has been a very long week and nothing has gone quite as planned. " * 60
    parse = travel.parse(f"{text}I want to fly from Oslo to Lima.")
    assert parse["intent"]["name"] == "book_flight"
    assert [e["start"] - len(text) for e in parse["entities"]] == [19, 27]


def test_retrieval_intents_and_multi_intents_keep_their_meaning(travel):
    assert travel.talk("can I bring my dog").latest_bot_utterance.text.startswith("Small pets")
    both = travel.parse("I need a flight to Oslo and a hotel")
    assert both["intent"]["name"] == "book_flight+book_hotel"


def test_bare_answers_fill_slots_that_are_named_unlike_their_entities(travel):
    tracker = travel.talk("book a flight", "Tirana", "maputo", "next Saturday")
    slots = [tracker.get_slot(name) for name in ("origin", "destination", "departure_day")]
    assert slots == ["Tirana", "maputo", "next Saturday"]
    assert travel.last_parse("book a flight", "Tirana")["intent"]["name"] == "inform"


@pytest.mark.parametrize("text", ["hmm, let me think", "wait a second please", "i have no clue"])
def test_a_non_answer_fills_nothing(travel, text):
    assert travel.last_parse("book a flight", text)["entities"] == []


def test_a_new_request_during_a_form_is_seen_as_one(travel):
    parse = travel.last_parse("book a flight", "what is the status of my booking AB12CD")
    assert parse["intent"]["name"] == "check_booking"
    assert [entity["entity"] for entity in parse["entities"]] == ["booking_ref"]


def test_an_optional_slot_can_be_given_during_a_form(travel):
    [entity] = travel.last_parse("book a flight", "with Lufthansa")["entities"]
    assert (entity["entity"], entity["value"]) == ("airline", "Lufthansa")


def test_a_form_with_free_text_and_unlabelled_names_is_completed(helpdesk):
    answers = [
        "Noor Rahman",
        "noor.r@example.org",
        "shipping",
        "chromebook",
        "it smells odd",
        "yes",
    ]
    tracker = helpdesk.talk("something is broken", *answers)
    names = ("full_name", "email", "team", "device", "description", "urgent")
    assert [tracker.get_slot(name) for name in names] == [*answers[:-1], True]
    assert any("examples of 'inform' may lack a label" in note for note in helpdesk.notes)


def test_a_name_may_hold_an_apostrophe_and_a_hyphen(helpdesk):
    tracker = helpdesk.talk("something is broken", "my name is Anne-Marie O'Neill")
    assert tracker.get_slot("full_name") == "Anne-Marie O'Neill"


def test_an_entity_known_only_from_answers_is_found_in_a_request(helpdesk):
    assert "email=kim@example.net" in helpdesk.found("I forgot my password, I'm kim@example.net")


def test_such_an_entity_is_found_in_another_sentence_of_a_long_message(helpdesk):
    filler = "It was fine all of last week and then this morning it was not. " * 4
    found = helpdesk.found(f"Excel and Outlook crash on my laptop. {filler}Use kim@example.net")
    assert {"device=laptop", "email=kim@example.net"} <= set(found)


def test_most_off_topic_messages_fall_back_with_no_out_of_scope_intent(helpdesk):
    texts = [
        "what is the capital of peru",
        "recommend a good novel",
        "how long do elephants live",
        "i would like two tickets for the opera",
        "is it going to snow",
        "sing me a song",
    ]
    intents = [helpdesk.parse(text)["intent"]["name"] for text in texts]
    assert intents.count("nlu_fallback") >= 4
