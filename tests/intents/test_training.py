"""Training the intent classifier, and serving it beside a network that fills slots."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch
import transformers

from promptslot import SlotFiller
from promptslot.errors import ModelError
from promptslot.folder import ModelFolder
from promptslot.intents.encoder import SentenceEncoder
from promptslot.prompts import made_prompt
from promptslot.runtimes.pytorch import TorchRuntime
from promptslot.server.protocol import ServedParse
from promptslot_training.data.corpus import Corpus, Example
from promptslot_training.data.reader import read_corpus
from promptslot_training.intents.training import start_encoder
from promptslot_training.plan import WarmStart, make_plan
from promptslot_training.recipes import ENGLISH_ENCODER
from promptslot_training.settings import Settings
from promptslot_training.trainer import train


@pytest.fixture(scope="module")
def filler(tiny_classified):
    return SlotFiller.load(tiny_classified)


@pytest.mark.slow
def test_the_encoder_computes_what_transformers_does():
    texts, (backbone, network) = ["hello", "call me a taxi, please"], start_encoder(ENGLISH_ENCODER)
    tokenizer = transformers.AutoTokenizer.from_pretrained(ENGLISH_ENCODER)
    reference = transformers.AutoModel.from_pretrained(ENGLISH_ENCODER).eval()
    with torch.no_grad():
        vectors = SentenceEncoder(TorchRuntime(network), backbone).encode(texts)
        for text, vector in zip(texts, vectors, strict=True):
            mean = reference(**tokenizer(text, return_tensors="pt"))[0][0].mean(0).numpy()
            assert vector @ mean / np.linalg.norm(mean) > 0.999


def test_only_data_that_could_have_slots_gets_a_network(hotel_data):
    corpus, prompts = read_corpus([hotel_data]), {("greet", "name"): made_prompt("greet", "name")}
    for settings in Settings(), Settings("quick"):
        assert not make_plan(corpus, settings).needs_network
    assert make_plan(corpus, Settings("reader")).needs_network
    assert make_plan(corpus, Settings("quick", sentence_encoder="none")).needs_network
    assert make_plan(corpus, Settings(), prompts).needs_network


def test_another_language_gets_a_multilingual_encoder():
    corpus = Corpus([Example("ich möchte einen Tisch für zwei", "book")])
    assert "multilingual" in make_plan(corpus, Settings()).sentence_encoder


def test_a_model_with_no_network_parses_without_torch(hotel, hotel_folder):
    script = "import sys, promptslot as p; print(p.SlotFiller.load(sys.argv[1]).parse('hey').intent"
    script += ".name, 'torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script, hotel_folder]) == b"greet False\n"
    assert not (hotel_folder / "read.onnx").exists()


def test_a_model_with_no_network_is_no_backbone_but_may_be_finetuned(
    hotel, hotel_folder, tiny_data
):
    corpus = read_corpus([tiny_data])
    with pytest.raises(ModelError, match="fills no slots, so it cannot be a backbone"):
        make_plan(corpus, Settings(backbone=str(hotel_folder)))
    plan = make_plan(corpus, Settings("quick"), warm_start=WarmStart(ModelFolder(hotel_folder)))
    assert plan.needs_network
    assert plan.initial is None


def test_an_encoder_that_cannot_serve_is_named(hotel_data, tiny_gpt2, tmp_path):
    corpus = read_corpus([hotel_data])
    for name, cause in (str(tiny_gpt2), "must be a pretrained BERT"), ("/no/such", "cannot load"):
        with pytest.raises(ModelError, match=f"{cause}.*'{name}'"):
            train(corpus, tmp_path / "model", Settings(sentence_encoder=name))


@pytest.mark.parametrize("n_intents", [1, 2])
def test_one_example_an_intent_is_enough(n_intents, tiny_backbone, tmp_path):
    examples = [Example("will it rain", "weather"), Example("book a table", "book")][:n_intents]
    for _ in "first", "in its place":
        train(Corpus(examples), tmp_path / "model", Settings(sentence_encoder=str(tiny_backbone)))
    filler = SlotFiller.load(tmp_path / "model")
    assert [filler.parse(e.text).intent.name for e in examples] == [e.intent for e in examples]


def test_examples_of_off_topic_messages_keep_their_like_out(hotel, hotel_data, tmp_path):
    near = ["change my booking", "move my reservation to June", "I want to extend my stay"]
    corpus, text = read_corpus([hotel_data]), "can i alter my booking"
    more = replace(corpus, examples=corpus.examples + [Example(t, "out_of_scope") for t in near])
    train(more, tmp_path / "model")
    assert hotel.parse(text).intent.name == "cancel_booking"
    assert SlotFiller.load(tmp_path / "model").parse(text).intent.name == "out_of_scope"


def test_each_request_keeps_its_own_values(filler):
    parse = filler.parse("what is the forecast in Oslo and book a table for six in Lima")
    found = [(one.intent.name, [span.text for span in one.entities]) for one in parse.requests]
    assert found == [("weather", ["Oslo"]), ("book", ["six", "Lima"])]
    assert parse.entities == parse.requests[0].entities
    assert all(parse.text[s.start : s.end] == s.text for s in parse.requests[1].entities)
    assert ServedParse.from_dict(parse.as_dict()).requests == parse.requests


def test_typos_and_emoji_leave_the_values_as_they_were_typed(filler):
    parse = filler.parse("book a tabel for six in Lima🌮")
    assert [(span.text, span.start) for span in parse.entities] == [("six", 17), ("Lima", 24)]


def test_a_refusal_falls_back_however_many_values_it_has(filler):
    assert filler.parse("book a table for six in San Juan").intent.confidence > 0.9
    assert filler.parse("don't book a table for six in San Juan").intent.confidence < 0.4


@pytest.mark.parametrize(("text", "slot"), [("San Juan", "city"), ("Cork", "city"), ("2", "size")])
def test_an_answer_to_a_form_never_falls_back(filler, text, slot):
    parse = filler.parse(text, slot)
    assert (parse.intent.name, [span.text for span in parse.entities]) == ("inform", [text])
    assert parse.intent.confidence > 0.8


def test_an_intent_with_no_slots_does_not_run_the_network(filler, monkeypatch):
    from promptslot.models.quick.model import QuickModel

    monkeypatch.delattr(QuickModel, "encode")
    assert filler.parse("hi there").intent.name == "greet"
    with pytest.raises(AttributeError):
        filler.parse("weather in Oslo")
