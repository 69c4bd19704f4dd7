"""Which values a message refuses. Values are in brackets, and refused ones have a minus."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from promptslot.negated import find_negated


@pytest.mark.parametrize(
    "marked",
    [
        "play anything but [-jazz]",
        "any day but [-Friday]",
        "play nothing but [jazz]",
        "with [ham] but without [-egg], [-tuna] or [-olives]",
        "with [ham], no [-olives]",
        "not [-Cork], [Dublin]",
        "not in the [-morning]",
        "at [8] instead of [-7]",
        "at [7], no [8]",
        "[friday] no [saturday]",
        "no, [olives]",
        "i have no [heating]",
        "why not [Friday]",
        "I DON’T WANT   [-onions] and [-garlic]",
        "it is minus [5]",
        "a knot [tie]",
        "eine Pizza ohne [-Pilze] und [-Ei]",
    ],
)
def test_a_value_is_refused_by_the_words_before_it(marked):
    text, places, expected = "", [], []
    for before, minus, value in re.findall(r"([^[]*)\[(-?)([^]]*)]", marked):
        text += before + value
        places.append((len(text) - len(value), len(text)))
        expected.append(bool(minus))
    assert find_negated(text, places) == expected


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["not", "and", ",", "no", "é", "VALUE"])))
def test_each_value_gets_an_answer_and_none_is_refused_without_a_cue(words):
    text = " ".join(words)
    places = [match.span() for match in re.finditer("VALUE", text)]
    negated = find_negated(text, places)
    assert len(negated) == len(places)
    assert "no" in text or not any(negated)
