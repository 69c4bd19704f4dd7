"""A reader is consulted on the blanks that its first stage is unsure of, and on no others."""

import json
from dataclasses import replace

import pytest
import safetensors.numpy

from promptslot import Request, SlotFiller
from promptslot.folder import ModelFolder, write_folder
from promptslot.models import cascade
from promptslot.models.reader.model import ReaderModel
from promptslot.prompts import made_prompt
from promptslot.runtimes.onnx import OnnxRuntime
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
    loaded = SlotFiller.load(tmp_path / "model", threshold=0.01, prompts=prompts)
    found = spans(loaded.parse("weather in Oslo", intent="weather"))
    assert {slot for slot, _ in found} == {"city"}


def test_each_stage_reads_the_ids_of_its_own_tokenizer(model, tmp_path):
    """The reader's vocabulary is renumbered, with its embeddings, which must change nothing."""
    folder = ModelFolder(model)
    files = {name: folder.read(name) for name in folder.config["files"]}
    tokenizer, table = json.loads(files["tokenizer.json"]), files["embeddings.safetensors"]
    vocabulary, n_special = tokenizer["model"]["vocab"], len(tokenizer["added_tokens"])
    order = [*range(n_special), *reversed(range(n_special, len(vocabulary)))]
    tokenizer["model"]["vocab"] = {token: order[n] for token, n in vocabulary.items()}
    files["tokenizer.json"] = json.dumps(tokenizer).encode()
    files["embeddings.safetensors"] = safetensors.numpy.save(
        {name: rows[order] for name, rows in safetensors.numpy.load(table).items()}
    )
    write_folder(tmp_path / "model", folder.config, files, "")
    before, after = (SlotFiller.load(path, thorough=True) for path in (model, tmp_path / "model"))
    assert [after.parse(text) for text in TEXTS] == [before.parse(text) for text in TEXTS]


LONG = " ".join(f"a table for six in {city}!" for city in ("Lima", "Oslo", "Cork") * 20)


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr("promptslot.slots.BUDGET_TOKENS", 300)
    monkeypatch.setattr(cascade, "_LEAST_DOUBT", 0)


def test_past_the_budget_the_first_stages_answer_stands(model, small_budget, monkeypatch):
    n_tokens, run = [], OnnxRuntime.run

    def counting(self, graph, **inputs):
        n_tokens.append(len(inputs.get("places", ())))  # an input of the reader alone
        return run(self, graph, **inputs)

    monkeypatch.setattr(OnnxRuntime, "run", counting)
    parse = SlotFiller.load(model, "cpu").parse(LONG)
    assert 250 < sum(n_tokens) <= 300
    monkeypatch.setattr(cascade, "_LEAST_DOUBT", 9)
    alone = SlotFiller.load(model, "cpu").parse(LONG)
    assert len(parse.entities) == 120
    assert parse.entities[60:] == alone.entities[60:]
    assert parse.entities[:2] != alone.entities[:2]


@pytest.mark.parametrize("preset", ["reader", "gpt2"])
def test_a_budget_is_each_messages_own_and_is_spent_from_its_start(
    tiny_models, small_budget, preset
):
    prompts = {("weather", "guests"): made_prompt("book", "size")}

    def guests(*texts, **options):
        loaded = SlotFiller.load(tiny_models(preset), prompts=prompts, **options)
        parse = loaded.parse_many(Request(text, intent="weather") for text in texts)[-1]
        return [span.start for span in parse.entities if span.slot.name == "guests"]

    alone, every = guests(LONG), guests(LONG, thorough=True)
    assert 0 < len(alone) < len(every) / 2
    assert alone == every[: len(alone)]
    assert guests(LONG, *TEXTS, LONG) == alone


def test_a_short_message_has_the_budget_for_every_added_slot(model, read, small_budget):
    prompts = {("weather", f"extra{n}"): made_prompt("book", "size") for n in range(50)}
    SlotFiller.load(model, prompts=prompts).parse("weather in Oslo", intent="weather")
    assert len(read) == 51
