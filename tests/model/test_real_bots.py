"""Faults that real bots have met, on `quick` with its real backbone and default settings."""

from pathlib import Path

import pytest

from promptslot import SlotFiller
from promptslot.prompts import Prompt
from promptslot_training.data.reader import read_corpus
from promptslot_training.plan import make_plan
from promptslot_training.settings import Settings
from promptslot_training.trainer import cached_model

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def model():
    corpus = read_corpus([Path(__file__).with_name("shop.yml")])
    return cached_model(make_plan(corpus, Settings("quick", device="cpu"))).path


@pytest.fixture(scope="module")
def shop(model):
    return SlotFiller.load(model, "cpu")


def named(spans):
    return [f"{span.slot.name}={span.text}" for span in spans]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("can't log in to my mail, it's urgent", ["priority=urgent"]),
        ("no, make it low", ["priority=low"]),
        ("add 7kg of apples", ["amount=7", "unit=kg", "item=apples"]),
        ("book a tasting for 6ppl", ["guests=6"]),
        ("send flowers to Thomas", ["person=Thomas"]),
        ("a pizza with everything except ham", ["topping:without=ham"]),
        ("add lemons limes mint", ["item=lemons", "item=limes", "item=mint"]),
    ],
)
def test_the_values_are_found(shop, text, expected):
    assert named(shop.parse(text).entities) == expected


def test_an_id_does_not_decide_the_intent(shop):
    parse = shop.parse("cancel order AB-1234")
    assert (parse.intent.name, named(parse.entities)) == ("cancel", ["order_id=AB-1234"])
    assert parse.intent.confidence > 0.4


def test_a_refused_value_fills_no_slot(shop):
    parse = shop.parse("play anything but jazz")
    assert (named(parse.entities), named(parse.negated)) == ([], ["genre=jazz"])
    assert parse.as_dict()["requests"][0]["negated"][0]["value"] == "jazz"


@pytest.mark.parametrize(
    "text",
    [
        "hello my friend",
        "good evening",
        "thanks a lot mate",
        "bye for now",
        "how are you doing",
        "no way",
        "you have been really helpful",
    ],
)
def test_small_talk_holds_no_value(shop, text):
    assert shop.parse(text).entities == ()


def test_a_prompt_alone_adds_a_slot(model, shop):
    text = "send a gift to Anna in Glasgow"
    prompts = {("send_gift", "town"): Prompt("To which city?", "It goes to the city of ___")}
    assert "town=Glasgow" in named(SlotFiller.load(model, prompts=prompts).parse(text).entities)
    assert "town" not in shop.schema.slots
