"""A reader is consulted on the blanks that its first stage is unsure of, and on no others."""

from dataclasses import replace

import pytest

from promptslot import SlotFiller
from promptslot.folder import ModelFolder
from promptslot.models import cascade
from promptslot.models.reader.model import ReaderModel
from promptslot.prompts import made_prompt
from promptslot_training.data.corpus import Corpus, Example
from promptslot_training.trainer import train

TEXTS = ["a table for six in Lima", "weather in Oslo", "in San for Juan 4 2", "rain York six"]


@pytest.fixture(scope="module")
def model(tiny_models):
    return tiny_models("reader")


@pytest.fixture
def read(monkeypatch):
    """The slots whose prompts the reader has read."""
    slots, score = [], ReaderModel.score

    def noting(self, encoding, queries):
        slots.extend(self.schema.blanks[b].slot.name for one in queries for b in one.blanks)
        return score(self, encoding, queries)

    monkeypatch.setattr(ReaderModel, "score", noting)
    return slots


def spans(parse):
    return {(span.slot.name, span.text): span.confidence for span in parse.entities}


def test_a_sure_first_stage_answers_alone(model, read, monkeypatch):
    monkeypatch.setattr(cascade, "_LEAST_DOUBT", 0.2)  # a toy model is never very sure
    alone = SlotFiller.load(model).parse(TEXTS[0], intent="book")
    assert (list(spans(alone)), read) == ([("size", "six"), ("city", "Lima")], [])
    SlotFiller.load(model, thorough=True).parse(TEXTS[0], intent="book")
    assert sorted(read) == ["city", "size"]


def test_doubt_brings_in_the_reader_at_little_loss(model, read):
    parses = [SlotFiller.load(model).parse(text, intent="book") for text in TEXTS]
    assert read
    thorough = SlotFiller.load(model, thorough=True)
    for parse in parses:
        expected = spans(thorough.parse(parse.text, intent="book"))
        assert spans(parse) == pytest.approx(expected, abs=0.1)


def test_a_reader_that_learnt_no_slot_takes_one_from_a_prompt(tiny_settings, tmp_path, monkeypatch):
    monkeypatch.setenv("PROMPTSLOT_CACHE", str(tmp_path / "cache"))
    corpus = Corpus([Example("hello", "greet"), Example("weather in Oslo", "weather")])
    train(corpus, tmp_path / "model", replace(tiny_settings, preset="reader", epochs=1))
    assert not ModelFolder(tmp_path / "model").config["schema"]["blanks"]
    prompts = {("weather", "city"): made_prompt("weather", "city")}
    filler = SlotFiller.load(tmp_path / "model", threshold=0.01, prompts=prompts)
    found = spans(filler.parse("weather in Oslo", intent="weather"))
    assert {slot for slot, _ in found} == {"city"}
