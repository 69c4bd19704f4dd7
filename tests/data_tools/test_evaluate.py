"""`promptslot evaluate`, and the report that it shares with `compare`."""

import json
import re
from pathlib import Path

import pytest
import yaml

from promptslot.results import Intent, Parse, Slot, Span
from promptslot_training.data.corpus import Annotation, Example
from promptslot_training.report.page import write_report
from promptslot_training.report.tables import make_tables, verdict
from promptslot_training.report.trial import Outcome, Trial

CITY = Slot("city")


@pytest.fixture
def data(write_nlu):
    """Sentences that the tiny model knows: two labelled as it learnt them, and two not."""
    return write_nlu(
        weather=[
            "weather in [Oslo](city)",
            "will it rain in [Lima](city)",
            "weather in [Cork](town)",
        ],
        thanks=["hello"],
    )


def test_scores_are_those_counted_by_hand(promptslot, tiny_model, data):
    status, printed = promptslot("evaluate", tiny_model, data, "--json")
    scores = json.loads(printed)
    assert status == 0
    assert scores["f1"] == pytest.approx(2 / 3)
    assert (scores["intent_accuracy"], scores["sentence_accuracy"]) == (0.75, 0.5)
    assert {slot: own["f1"] for slot, own in scores["by_slot"].items()} == {"city": 0.8, "town": 0}


def test_what_each_threshold_lets_in_and_refuses():
    def outcome(label, name, confidence):
        return Outcome(Example("text", label), Parse("text", Intent(name, confidence)), 0.001)

    good = [("book", "book", 0.9), ("book", "book", 0.35), ("book", "pay", 0.65)]
    good += [("pay", "out_of_scope", 0.9)]
    labelled = [("out_of_scope", "out_of_scope", 0.9), ("out_of_scope", "pay", 0.8)]
    further = [Parse("text", Intent("pay", confidence)) for confidence in (0.4, 0.05)]
    trial = Trial("model", [outcome(*row) for row in good + labelled], off_topic=further)
    rows = {row.threshold: row[1:] for row in trial.at_thresholds()}
    assert (rows[0.3], rows[0.4]) == ((0.5, 0.25, 0.25), (0.5, 0.5, 0.25))
    assert (rows[0.7], rows[0.9]) == ((0.25, 0.75, 0), (0, 0.75, 0))


def test_off_topic_messages_count_for_thresholds_alone(promptslot, tiny_model, write, write_nlu):
    data = write_nlu(greet=["hello"], out_of_scope=["weather in Oslo"])
    more = write("more.txt", "hey\n")
    _, printed = promptslot("evaluate", tiny_model, data, "--off-topic", more, "--json")
    scores = json.loads(printed)
    assert (scores["examples"], scores["intent_accuracy"]) == (1, 1)
    expected = {"threshold": 0.4, "off_topic_let_in": 1, "good_refused": 0, "wrong_let_in": 0}
    assert expected in scores["by_threshold"]


def test_tables_errors_and_page(promptslot, tiny_model, data):
    _, printed = promptslot("evaluate", tiny_model, data, "--errors", "e.yml", "--report", "r.html")
    assert re.search(r"Exact-span F1 +66.7", printed)
    assert re.search(r"city +2 +66.7 +100.0 +80.0", printed)
    assert re.search(r"weather +3 +100.0 +66.7", printed)
    weather, thanks = errors = yaml.safe_load(Path("e.yml").read_text())
    assert 0.5 < weather.pop("intent_confidence") <= 1
    assert 0.5 < weather["wrong"][0].pop("confidence") <= 1
    assert thanks.pop("intent_confidence") == 0 < thanks.pop("wrong_intent_confidence")
    assert errors == [
        {
            "place": "nlu.yml:6",
            "text": "weather in Cork",
            "intent": "weather",
            "missed": [{"slot": "town", "text": "Cork", "start": 11}],
            "wrong": [{"slot": "city", "text": "Cork", "start": 11}],
        },
        {
            "place": "nlu.yml:9",
            "text": "hello",
            "intent": "thanks",
            "wrong_intent": "greet",
            "missed": [],
            "wrong": [],
        },
    ]
    page = Path("r.html").read_text(encoding="utf-8")
    assert "Errors: 2" in page
    assert '<mark class="wrong">Cork<small>city</small></mark>' in page
    assert "does not know these slots" in page


def test_a_score_under_its_minimum_fails_once_the_files_are_written(promptslot, tiny_model, data):
    met = ("--min-f1", 0.66, "--min-intent-accuracy", 0.75)
    assert promptslot("evaluate", tiny_model, data, *met)[0] == 0
    unmet = ("--min-sentence-accuracy", 0.6, "--errors", "e.yml", "--json")
    status, printed = promptslot("evaluate", tiny_model, data, *met, *unmet)
    assert status == "promptslot: whole-sentence accuracy is 0.5000, under the minimum of 0.6"
    assert json.loads(printed)["examples"] == 4 and Path("e.yml").exists()
    assert promptslot("evaluate", tiny_model, data, "--min-f1", 85)[0] == 2


def test_an_overlong_example_counts_as_wrong(promptslot, tiny_model, write_nlu):
    path = write_nlu(greet=["hello", "hello " * 5_000])
    assert (
        json.loads(promptslot("evaluate", tiny_model, path, "--json")[1])["intent_accuracy"] == 0.5
    )


@pytest.mark.parametrize(
    ("out", "message"), [("nlu.yml", "is among the data"), ("no/e.yml", "a folder that exists")]
)
def test_a_bad_destination_is_refused(promptslot, tiny_model, data, out, message):
    before = data.read_bytes()
    assert message in promptslot("evaluate", tiny_model, ".", "--errors", out)[0]
    assert data.read_bytes() == before


def trial(name, pattern, text="to Cork", **more):
    """A trial that finds the city wherever `pattern` has a 1."""
    example = Example(text, "go", (Annotation(CITY, 3, 7),), "nlu.yml:4")
    found = (Span(CITY, 3, 7, text[3:7], text[3:7], 1.0),)
    parses = (Parse(text, Intent("go", 1.0), found * int(digit)) for digit in pattern)
    return Trial(name, [Outcome(example, p, 0.002, not p.entities) for p in parses], **more)


def test_two_trials_side_by_side(tmp_path):
    trials = [trial("old", "11000"), trial("new", "10110", has_fallback=True)]
    summary = {row[0].text: row[1:] for row in make_tables(trials)[0].rows}
    assert summary["Exact-span F1"] == [("57.1", False), ("75.0", True)]
    assert summary["Fallback rate"] == [("-", False), ("40.0", False)]
    assert summary["Median latency, ms"] == [("2.0", False), ("2.0", False)]
    write_report(tmp_path / "r.html", "title", trials, [])
    headings = re.findall("<summary>(.*)</summary>", (tmp_path / "r.html").read_text())
    assert headings == ["Only new is right: 2", "Only old is right: 1", "Both are wrong: 1"]


@pytest.mark.parametrize(
    ("old", "new", "finding"),
    [
        ("1100", "1011", "is neither clearly"),
        ("1100" * 50, "1011" * 50, "is better: +19.0"),
        ("1011" * 50, "1100" * 50, "is worse: -19.0"),
    ],
)
def test_the_verdict_allows_for_chance(old, new, finding):
    assert finding in verdict(trial("old", old), trial("new", new))


def test_text_stays_text_in_the_page(tmp_path):
    markup = "to <b>x</b><script>alert(1)</script>"
    write_report(tmp_path / "r.html", markup, [trial(markup, "0", markup)], [markup], markup)
    page = (tmp_path / "r.html").read_text()
    assert "&lt;script&gt;" in page
    assert not re.search("<(script|b)>", page)
