"""A date such as 4/6, which is in April for some and in June for others."""

import pytest

from promptslot_actions.language import numbers

BOOK = "book [Nopa](restaurant_name) for [2](party_size_number) on [{} at 7](timeRange)"


@pytest.mark.parametrize(("home", "day"), [("Galway", "4 June"), ("Portland Oregon", "6 April")])
def test_the_persons_home_decides(you, home, day):
    you.say("set_home", f"I live in [{home}](city)")
    assert f"{day} at 7 pm" in you.say("BookRestaurant", BOOK.format("4/6"))


def test_with_no_home_it_asks_and_keeps_the_hour(you):
    assert you.say("BookRestaurant", BOOK.format("4/6")) == "Which day do you mean by “4/6”?"
    assert you.buttons == ["4 June 2027", "6 April 2027"]
    assert "6 April at 7 pm" in you.say("inform", "[april](timeRange)")


def test_another_day_settles_the_question(you):
    you.say("BookRestaurant", BOOK.format("4/6"))
    assert "11 March at 7 pm" in you.say("inform", "[tomorrow](timeRange)")


@pytest.mark.parametrize(("typed", "day"), [("4/16", "16 April"), ("Friday 4/6", "4 June")])
def test_a_date_with_one_reading_needs_no_question(you, typed, day):
    assert f"{day} at 7 pm" in you.say("BookRestaurant", BOOK.format(typed))


def test_skills_still_find_number_where_the_how_to_says():
    assert numbers.number("84.50 euros") == 84.5
