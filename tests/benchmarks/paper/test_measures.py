"""The prompted text, and how answers to it are scored."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from promptslot.errors import DataError
from promptslot_training.benchmarks.paper.measures import Answer, bleu, compare, locate, summarise
from promptslot_training.benchmarks.paper.report import winner
from promptslot_training.benchmarks.paper.text import lines_of, split
from promptslot_training.benchmarks.tasks import snips_prompts
from promptslot_training.data.corpus import Example
from promptslot_training.data.markup import read_markup

PROMPTS = snips_prompts()


def lines(*marked, style="question"):
    examples = [
        Example(text, "BookRestaurant", tuple(label for label, _ in labels))
        for text, labels in map(read_markup, marked)
    ]
    return lines_of(examples, PROMPTS, style)


def answers(*texts):
    return [Answer(text, [1.0]) for text in texts]


def test_each_filled_slot_gives_a_line_in_the_papers_form():
    marked = "Book for\n[three](party_size_number) at [Nopa](restaurant_name)"
    assert [line.text for line in lines(marked)] == [
        "Book for three at Nopa. For how many people? three.",
        "Book for three at Nopa. Which restaurant? Nopa.",
    ]
    assert [line.text for line in lines(marked + "?", style="continuation")] == [
        "Book for three at Nopa? I'll book a table for three people.",
        "Book for three at Nopa? I'll book a table for you at Nopa.",
    ]
    assert [line.answer for line in lines("[Oslo](city) or [Cork](city)")] == ["Oslo"]


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.integers(1, 30), st.integers(1, 9), st.integers())
def test_no_held_out_wording_is_trained_on(n_train, n_held_out, seed):
    examples = [Example(form.format(n), "a") for n in range(10) for form in ("go {}", "Go  {}.")]
    train, held_out = split(examples, n_train, n_held_out, seed)
    assert (len(train), len(held_out)) == (min(n_train, 10 - n_held_out), n_held_out)
    numbers = [one.text.strip("Ggo .") for one in train + held_out]
    assert len(set(numbers)) == len(numbers)


def test_holding_out_everything_is_refused():
    with pytest.raises(DataError, match="leaves none"):
        split([Example("hi", "a")], 5, 1, 0)


def test_an_answer_is_located_as_whole_words_in_any_case():
    assert locate("new york", "in New\nYork") == (3, 11)
    assert locate("in", "dine in") == (5, 7)
    assert [locate(answer, "dine in, now") for answer in ("", "din", "(", ".*")] == [None] * 4


def test_bleu_is_one_for_a_short_right_answer():
    assert bleu("oslo", "Oslo") == pytest.approx(1)
    assert bleu("New", "New York") == pytest.approx(math.exp(-1))
    assert bleu("", "Oslo") == bleu("Cork", "Oslo") == 0


def test_an_invented_answer_costs_recall_and_a_wrong_span_precision_too():
    own = lines(*(f"eat in [{city}](city)" for city in ("Oslo", "Cork", "Lima", "Rome")))
    figure = summarise(own, answers("Oslo", "Cork", "Paris", "eat"))
    assert figure["f1"] == pytest.approx(2 * 2 / (4 + 3))
    assert figure["bleu_by_intent"] == {"BookRestaurant": pytest.approx(0.5)}
    assert (figure["copied"], figure["answer_perplexity"]) == (0.75, pytest.approx(math.e))


def test_the_bootstrap_is_paired_and_tells_sentences_from_slots():
    own = lines(*(f"{n}: [Oslo](city) [Utah](state) [pub](restaurant_type)" for n in range(40)))
    right = answers(*["Oslo", "Utah", "pub"] * 40)
    patchy = answers(*["Oslo", "Utah", "pub", "", "", ""] * 20)
    one_slot_lost = answers(*["Oslo", "Utah", ""] * 40)
    assert compare(own, patchy, patchy)["f1"] == {"gap": 0, "sentences": [0, 0], "slots": [0, 0]}
    spread = 1.96 * math.sqrt(0.25 / 40)
    interval = compare(own, right, patchy)["bleu"]["sentences"]
    assert interval == pytest.approx([0.5 - spread, 0.5 + spread], abs=0.02)
    assert winner(compare(own, right, patchy)["f1"]) == "continuations"
    assert winner(compare(own, one_slot_lost, right)["f1"]) == "questions, for these prompts"
    assert winner(compare(own, patchy, patchy[3:] + patchy[:3])["f1"]) == "neither"
