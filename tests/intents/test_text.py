"""What is done to a message's text before any network reads it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tokenizers import Tokenizer, models, pre_tokenizers

from promptslot.intents.connectives import (
    ADVERB,
    CONJUNCTION,
    MARK,
    MARKED_CONJUNCTION,
    Edges,
    marked_cuts,
)
from promptslot.intents.negation import DENIAL, REFUSAL, find_negation
from promptslot.intents.spelling import SpellChecker, text_of
from promptslot.words import split_words

OWN = {"cancel": 3, "my": 5, "booking": 3, "table": 2, "a": 4, "nope": 1, "⭐": 1}
quickly = settings(derandomize=True, deadline=None, max_examples=200)


def checker(is_english=True):
    vocabulary = {
        word: n for n, word in enumerate(["?", "a", "cable", "window", "seat", "cooking"])
    }
    subwords = Tokenizer(models.WordLevel(vocabulary, "?"))
    subwords.pre_tokenizer = pre_tokenizers.Whitespace()
    return SpellChecker(OWN, subwords, is_english)


def read(text, spelling=None):
    spelling = spelling or checker()
    return text_of(spelling.mended(spelling.without_emoji(split_words(text))))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("cancle my bokking", "cancel my booking"),
        ("cancel mybooking", "cancel my booking"),
        ("a tablle, a tble", "a table, a table"),
        ("xable", "table"),  # the bot's own word is likelier than "cable"
        ("a windw seat", "a window seat"),
        ("cooking cable seats Zanzibar 4pm", "cooking cable seats Zanzibar 4pm"),
        ("dont cancel", "don't cancel"),
        ("cancel🙂my booking 👩‍👩‍👧🇮🇪", "cancel my booking"),
        ("👍🏽", "yes"),
        ("🍕!", "slice of pizza !"),
    ],
)
def test_a_message_is_read_as_it_was_meant(typed, meant):
    assert read(typed) == meant


def test_other_languages_are_corrected_only_towards_the_bots_words():
    assert read("cancle windw", checker(is_english=False)) == "cancel windw"


def test_an_emoji_stays_if_it_is_a_value():
    assert [w.text for w in checker().without_emoji(split_words("a ⭐ 🙂"))] == ["a", "⭐"]


def test_what_may_be_a_name_is_left_as_typed_for_finding_values():
    words, spelling = split_words("Cancle a tabel nopa Tabel windw"), checker()
    kept = spelling.surely_mended(words, spelling.mended(words))
    assert text_of(kept) == "cancel a table nopa Tabel windw"


@quickly
@given(st.text())
def test_mending_keeps_every_offset(text):
    words = split_words(text)
    assert [word[1:] for word in checker().mended(words)] == [word[1:] for word in words]


@pytest.mark.parametrize(
    ("text", "polarity", "affirmed", "rest"),
    [
        ("Don't cancel my booking", REFUSAL, "cancel my booking", ""),
        ("no, do not cancel it", REFUSAL, "cancel it", "no"),
        ("there's no need to call, just write", REFUSAL, "call", "just write"),
        ("I don't want a taxi", REFUSAL, "i want a taxi", ""),
        ("I would never rate it 1", REFUSAL, "i would rate it 1", ""),
        ("can you not send these", REFUSAL, "can you send these", ""),
        ("no receipt needed", REFUSAL, "receipt needed", ""),
        ("not feeling great today", DENIAL, "feeling great today", ""),
        ("that isn't right", DENIAL, "that is right", ""),
    ],
)
def test_a_negated_clause_is_said_the_other_way(text, polarity, affirmed, rest):
    negation = find_negation(text)
    assert (negation.polarity, negation.affirmed, negation.rest) == (polarity, affirmed, rest)


@pytest.mark.parametrize(
    "text",
    [
        *("I can't log in", "my card doesn't work", "the parcel has not come", "don't"),
        *("I don't know my pin", "don't forget the milk", "why don't you book it"),
        *("I don't want my card any more", "I'm not sure how to pay", "tie a knot now"),
    ],
)
def test_troubles_and_idioms_are_no_refusals(text):
    assert find_negation(text) is None


@pytest.mark.parametrize(
    ("text", "cuts"),
    [
        ("pay it, and then leave", [(2, 5, ADVERB)]),
        ("pay and go. By the way stay", [(1, 2, CONJUNCTION), (3, 7, ADVERB)]),
        ("pay it, and go", [(2, 4, MARKED_CONJUNCTION)]),
        ("pay it? go", [(2, 3, MARK)]),
        ("and pay on 12/03 at example.org, then", []),
    ],
)
def test_connectives_mark_where_a_request_may_end(text, cuts):
    assert list(marked_cuts(split_words(text))) == cuts


def test_with_no_connective_a_cut_lies_where_examples_end_and_begin():
    examples = ["i need a taxi", "i want my bill", "how do i pay my bill", "when do i leave"] * 3
    edges = Edges.of(list(map(split_words, examples)))
    assert [cut.first for cut in edges.gaps(split_words("show my bill i need a cab"))] == [3]
    assert edges.gaps(split_words("how long do i have to pay")) == []
    assert Edges.of([split_words("hi")]).gaps(split_words("one two three four")) == []
