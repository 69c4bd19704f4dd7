"""What is derived from a project's data before any network sees it."""

import json
import random

import numpy as np
import pytest

from promptslot import Slot
from promptslot.decoding import best_fillings, forward_backward
from promptslot.gazetteers import Gazetteers
from promptslot.words import split_words
from promptslot_training.data.corpus import Annotation, Corpus, Example
from promptslot_training.data.reader import read_corpus
from promptslot_training.plan import make_plan
from promptslot_training.sampling.language import guess_language
from promptslot_training.sampling.sample import Sample
from promptslot_training.settings import Settings

CITY = Slot("city")


@pytest.fixture
def corpus(tiny_data):
    return read_corpus([tiny_data])


def sampled(corpus, **settings):
    sampler = make_plan(corpus, Settings("quick", **settings)).sampler
    rng = random.Random(0)
    return [sample for step in range(sampler.n_steps) for sample in sampler.batch_at(step, rng)]


def intents_of_bare_cities(corpus, **settings):
    return {
        sample.intent
        for sample in sampled(corpus, **settings)
        if sample.asked is not None and sample.text.lower() == "cork"
    }


def renamed(corpus, old, new):
    return Corpus(
        [
            Example(e.text, new if e.intent == old else e.intent, e.annotations)
            for e in corpus.examples
        ]
    )


def test_bare_answers_take_the_intent_that_holds_such_answers_whatever_its_name(corpus):
    assert intents_of_bare_cities(renamed(corpus, "inform", "angabe")) == {"angabe"}


def test_the_answer_intent_can_be_chosen(corpus):
    assert intents_of_bare_cities(corpus, answer_intent="greet") == {"greet"}


def test_with_no_answer_intent_none_is_invented(corpus):
    requests = Corpus([example for example in corpus.examples if example.intent != "inform"])
    assert intents_of_bare_cities(requests) == {"book", "weather"}


def test_a_stock_phrase_that_the_project_has_claimed_is_not_taught_as_nothing(corpus):
    def has_stock_phrase():
        return any("hang on" in one.text and one.intent is None for one in sampled(corpus))

    assert has_stock_phrase()
    corpus.examples.append(Example("hang on please", "wait"))
    assert not has_stock_phrase()


def test_a_label_grows_to_whole_words_and_the_first_of_two_stays():
    labels = (Annotation(CITY, 4, 8), Annotation(Slot("name"), 7, 11))
    sample = Sample.from_example(Example("to New York!", "fly", labels))
    assert sample.pieces == (("to ", None), ("New York", CITY), ("!", None))


def found_with_gazetteers(corpus, text, score):
    """What is found when the network gives every span the same score."""
    gazetteers = Gazetteers.from_json(make_plan(corpus, Settings()).data.gazetteers.to_json())
    words = split_words(text)
    scores = np.full((len(words), len(words), 1), float(score))
    scores[np.tri(len(words), k=-1, dtype=bool)] = -np.inf
    for *place, bonus in gazetteers.bonuses(text, words, [CITY]):
        scores[tuple(place)] += bonus
    (found,) = best_fillings(forward_backward(scores[None]))
    fillings = (filling for filling in found if filling.confidence > 0.4)
    return [text[words[filling.first].start : words[filling.last].end] for filling in fillings]


@pytest.mark.parametrize(
    "listing",
    [
        {"lookups": {"city": ["St. John's"]}},
        {"lookups": {"places": ["St. John's", "Oslo", "Lima", "Cork"]}},
        {"regexes": {"city": [r"st\. \w+’s"]}},
        {"synonyms": {"St. John's": "Cork"}},
    ],
    ids=["lookup", "lookup of another name", "regex", "synonym"],
)
def test_a_gazetteer_settles_a_doubt_but_does_not_overrule(corpus, listing):
    text, listed = "off to ST. JOHN’S now", Corpus(corpus.examples, **listing)
    assert found_with_gazetteers(corpus, text, -3) == []
    assert found_with_gazetteers(listed, text, -3) == ["ST. JOHN’S"]
    assert found_with_gazetteers(listed, text, -12) == []


def test_listed_values_stand_in_for_labelled_ones(corpus):
    corpus.lookups["city"] = ["Tromsø"]
    assert any(("Tromsø", CITY) in sample.pieces for sample in sampled(corpus))


TERSE = """reset password, vpn not working, printer jammed, laptop broken, account locked, no wifi,
    screen flickering, install excel, email bouncing, forgot username, keyboard dead, disk full"""


@pytest.mark.parametrize(
    ("texts", "is_english"),
    [
        (TERSE, True),
        ("refill prescription, dosage ibuprofen, side effects, pharmacy hours, knee pain", True),
        ("table at the café, i want a jalapeño pizza, a 5µg dose please", True),
        ("i want to book a table, what is the weather, 我想订一张桌子, 明天天气怎么样", False),
        (
            "passwort vergessen, drucker kaputt, konto gesperrt, rechnung ändern, wlan langsam",
            False,
        ),
        ("wachtwoord vergeten, printer kapot, afspraak wijzigen, factuur opvragen", False),
        ("stampante rotta, password dimenticata, conto bloccato, rete lenta", False),
        ("nataka kubadilisha tarehe, nimesahau nenosiri, habari za asubuhi", False),
    ],
)
def test_english_is_told_from_other_languages(texts, is_english):
    samples = [Sample.from_example(Example(text, "any")) for text in texts.split(",") * 10]
    assert (guess_language(samples) == "en") is is_english


def corpus_with(entity, values, frame="i choose {}"):
    before = frame.index("{}")
    labels = [(Annotation(Slot(entity), before, before + len(value)),) for value in values]
    texts = map(frame.format, values)
    return Corpus([Example(text, "go", own) for text, own in zip(texts, labels, strict=True)])


@pytest.mark.parametrize(
    ("entity", "values", "common"),
    [
        ("where", ["France", "Peru", "Kenya", "Japan"], "Brazil"),
        ("home_town", ["Ballyhaunis", "Tubbercurry", "Knocknagoshel", "Borrisokane"], "Berlin"),
        ("town_type", ["Ballyhaunis", "Tubbercurry", "Knocknagoshel", "Borrisokane"], None),
        ("where", ["France", "Peru"] * 5, None),
    ],
    ids=["by its values", "by its name", "by neither", "few values that repeat"],
)
def test_an_entity_gets_the_common_values_that_suit_it(entity, values, common):
    corpus = Corpus(
        [corpus_with(entity, [one], f"{n} go {{}}").examples[0] for n, one in enumerate(values)]
    )
    stored = json.loads(make_plan(corpus, Settings(language="en")).data.gazetteers.to_json())
    added = set(stored["entries"][entity]) - {value.lower() for value in values}
    assert common.lower() in added if common else not added


def test_a_name_with_no_label_teaches_nothing_of_its_entity():
    corpus = corpus_with("person", ["Ana", "Bo Li", "Chidi", "Dev"], "please ring {}")
    corpus.examples += [Example("get me Thomas now", "go"), Example("please ring", "go")]
    unsure = {one.text: one.unsure for one in make_plan(corpus, Settings()).data.examples}
    assert (unsure["get me Thomas now"], unsure["please ring"]) == (("person",), ())


@pytest.mark.parametrize(
    ("labelled", "fills"),
    [(CITY, CITY), (Slot("city", "avoid"), Slot("city", "avoid")), (None, None)],
    ids=["the same slot", "a role", "not at all"],
)
def test_a_refused_value_fills_what_the_examples_label_it_as(labelled, fills):
    corpus = corpus_with("city", ["Oslo", "Lima"])
    labels = (Annotation(labelled, 4, 8),) if labelled else ()
    corpus.examples.append(Example("not Rome", "go", labels))
    assert make_plan(corpus, Settings()).sampler.schema.slot_if_negated(CITY, "go") == fills
