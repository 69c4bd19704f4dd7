import logging
from dataclasses import replace

import pytest
import torch
import transformers

from promptslot import SlotFiller
from promptslot.errors import DataError, ModelError
from promptslot.folder import ModelFolder
from promptslot.runtimes import read_inputs
from promptslot_training import loop
from promptslot_training.backbone import start_from_backbone
from promptslot_training.data.corpus import Corpus, Example
from promptslot_training.data.reader import read_corpus
from promptslot_training.plan import Earlier, Plan
from promptslot_training.settings import Settings
from promptslot_training.trainer import cached_model, train


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PROMPTSLOT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(logging.getLogger("promptslot_training"), "propagate", True)


@pytest.fixture
def corpus(tiny_data):
    return read_corpus([tiny_data])


@pytest.fixture
def brief(tiny_settings):
    return replace(tiny_settings, epochs=1)


def weights(path):
    return ModelFolder(path).config["files"]["model.safetensors"]


def test_the_layers_compute_what_transformers_does(corpus, tiny_settings):
    plan = Plan(corpus, tiny_settings)
    start = start_from_backbone(plan.settings, plan.course.schema)
    tokens = start.speller.tokens("book a table in Oslo")
    inputs = read_inputs(start.embeddings.look_up(tokens), [], [])
    states = start.network.embed(*(torch.from_numpy(inputs[k]) for k in ("embedded", "positions")))
    for layer in start.network.layers:
        states, _, _ = layer(states, torch.zeros(1))
    reference = transformers.AutoModel.from_pretrained(tiny_settings.backbone).eval()
    expected = reference(torch.tensor([tokens])).last_hidden_state[0]
    assert torch.allclose(states, expected, atol=0.03)  # embeddings are rounded to one byte


def test_an_interrupted_run_resumes_to_the_same_weights(corpus, brief, tmp_path, monkeypatch):
    train(corpus, tmp_path / "whole", brief)
    steps, pack = [], loop.pack

    def interrupted_once(*arguments):
        steps.append(1)
        if len(steps) == 5:
            raise KeyboardInterrupt
        return pack(*arguments)

    monkeypatch.setattr(loop, "SECONDS_BETWEEN_CHECKPOINTS", 0)
    monkeypatch.setattr(loop, "pack", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        train(corpus, tmp_path / "resumed", brief)
    assert not (tmp_path / "resumed").exists()
    train(corpus, tmp_path / "resumed", brief)
    assert len(steps) == Plan(corpus, brief).course.n_steps + 1
    assert weights(tmp_path / "resumed") == weights(tmp_path / "whole")
    assert not list((tmp_path / "cache/checkpoints").iterdir())

    train(corpus, tmp_path / "other", replace(brief, seed=1))
    assert weights(tmp_path / "other") != weights(tmp_path / "whole")


def test_the_fingerprint_follows_the_content_and_not_its_order(corpus, brief):
    fingerprint = Plan(corpus, brief).fingerprint
    assert Plan(Corpus(corpus.examples[::-1] * 2), brief).fingerprint == fingerprint
    assert Plan(Corpus(corpus.examples[1:]), brief).fingerprint != fingerprint
    assert Plan(replace(corpus, lookups={"city": ["Rome"]}), brief).fingerprint != fingerprint


def test_a_cached_model_is_reused_unless_it_is_damaged(corpus, brief):
    graph = cached_model(Plan(corpus, brief)).path / "read.onnx"
    written = graph.stat().st_mtime_ns
    cached_model(Plan(corpus, brief))
    assert graph.stat().st_mtime_ns == written
    graph.write_bytes(b"")
    assert cached_model(Plan(corpus, brief)).read("read.onnx")


def test_training_further_keeps_what_was_learnt(corpus, tiny_model, tiny_settings):
    corpus.examples.append(Example("bye for now", "aaa_goodbye"))
    gentle = replace(tiny_settings, learning_rate=1e-6, epochs=1)
    model = cached_model(Plan(corpus, gentle, earlier=Earlier(ModelFolder(tiny_model))))
    parse = SlotFiller.load(model.path).parse("a table for six in San Juan")
    assert (parse.intent.name, [s.text for s in parse.entities]) == ("book", ["six", "San Juan"])


def test_a_project_with_no_entities_gets_a_classifier(corpus, tiny_settings, tmp_path):
    plain = [Example(e.text, e.intent) for e in corpus.examples if e.intent != "inform"]
    train(Corpus(plain), tmp_path / "model", replace(tiny_settings, epochs=8))
    parse = SlotFiller.load(tmp_path / "model").parse("will it rain in Oslo", "city")
    assert (parse.intent.name, parse.entities) == ("weather", ())


def test_the_size_of_a_lookup_table_adds_no_steps(corpus, brief):
    large = replace(corpus, lookups={"city": [f"town {n}" for n in range(100_000)]})
    assert Plan(large, brief).course.n_steps == Plan(corpus, brief).course.n_steps


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        ({"answer_intent": "reply"}, DataError, "answer_intent 'reply' has no examples"),
        ({"backbone": "/no/such/folder"}, ModelError, "cannot load backbone '/no/such/folder'"),
        ({"epochs": -1}, DataError, "epochs must be a number above 0"),
        ({"preset": "best"}, DataError, "preset must be one of quick, not 'best'"),
    ],
)
def test_a_bad_setting_is_named(corpus, brief, tmp_path, change, error, message):
    with pytest.raises(error, match=message):
        train(corpus, tmp_path / "model", replace(brief, **change))


@pytest.mark.parametrize(
    ("text", "backbone"),
    [
        ("i need to change the date of my flight", "distilroberta"),
        ("book a table in Oslo in May", "distilroberta"),
        ("ich möchte das Datum für meinen Flug ändern", "xlm-roberta"),
        ("ik wil de datum van mijn vlucht wijzigen", "xlm-roberta"),
        ("хочу поменять дату рейса", "xlm-roberta"),
    ],
)
def test_the_backbone_fits_the_language(text, backbone):
    examples = [Example(f"{text} {n}", "change") for n in range(20)]
    assert backbone in Plan(Corpus(examples), Settings()).settings.backbone


@pytest.mark.parametrize(
    ("abilities", "expected"), [({"avx512_f": True}, False), ({"avx2": True}, False)]
)
def test_bf16_is_not_emulated(monkeypatch, abilities, expected):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: abilities)
    assert loop.has_bf16("cpu") is expected
