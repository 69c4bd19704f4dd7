import logging
import re
import socket
import subprocess
import sys
from dataclasses import replace

import pytest
import torch

from promptslot import SlotFiller
from promptslot.errors import DataError, ModelError
from promptslot.folder import ModelFolder
from promptslot_training.data.corpus import Corpus, Example
from promptslot_training.data.reader import read_corpus
from promptslot_training.finetuning import loop, slot_model
from promptslot_training.plan import WarmStart, make_plan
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


def test_an_interrupted_run_resumes_to_the_same_weights(corpus, brief, tmp_path, monkeypatch):
    train(corpus, tmp_path / "whole", brief)
    steps, pack = [], slot_model.make_target

    def interrupted_once(*arguments):
        steps.append(1)
        if len(steps) == 4 * 16 + 1:
            raise KeyboardInterrupt
        return pack(*arguments)

    monkeypatch.setattr(loop, "SECONDS_BETWEEN_CHECKPOINTS", 0)
    monkeypatch.setattr(slot_model, "make_target", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        train(corpus, tmp_path / "resumed", brief)
    assert not (tmp_path / "resumed").exists()
    train(corpus, tmp_path / "resumed", brief)
    n_samples = make_plan(corpus, brief).sampler.n_samples + slot_model._CALIBRATION_SAMPLES
    assert len(steps) == n_samples + 1
    assert weights(tmp_path / "resumed") == weights(tmp_path / "whole")
    assert not list((tmp_path / "cache/checkpoints").iterdir())

    train(corpus, tmp_path / "other", replace(brief, seed=1))
    assert weights(tmp_path / "other") != weights(tmp_path / "whole")


def test_two_processes_share_the_training(tiny_data, tiny_backbone, tmp_path):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    # Without MPI, this is the launcher that starts several processes, on a CPU too.
    command = [sys.executable, "-m", "accelerate.commands.launch", "--multi_gpu"]
    command += ["--num_processes", 2, "--main_process_port", port, "-m", "promptslot_training"]
    command += ["train", tiny_data, "--out", tmp_path / "model", "--backbone", tiny_backbone]
    command += ["--preset", "reader", "--epochs", 20, "--learning-rate", 2e-3, "--device", "cpu"]
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert all(re.search(f"{p} on cpu .* in 2 processes", done.stderr) for p in ("quick", "reader"))
    parse = SlotFiller.load(tmp_path / "model").parse("a table for six in San Juan")
    assert [span.text for span in parse.entities] == ["six", "San Juan"]


def test_the_key_follows_the_content_and_not_its_order(corpus, brief):
    key = make_plan(corpus, brief).key
    assert make_plan(Corpus(corpus.examples[::-1] * 2), brief).key == key
    assert make_plan(Corpus(corpus.examples[1:]), brief).key != key
    assert make_plan(replace(corpus, lookups={"city": ["Rome"]}), brief).key != key


def test_a_cached_model_is_reused_unless_it_is_damaged(corpus, brief):
    graph = cached_model(make_plan(corpus, brief)).path / "read.onnx"
    written = graph.stat().st_mtime_ns
    cached_model(make_plan(corpus, brief))
    assert graph.stat().st_mtime_ns == written
    graph.write_bytes(b"")
    assert cached_model(make_plan(corpus, brief)).read("read.onnx")


def test_training_further_keeps_what_was_learnt(corpus, tiny_model, tiny_settings):
    corpus.examples.append(Example("bye for now", "aaa_goodbye"))
    gentle = replace(tiny_settings, learning_rate=1e-6, epochs=1)
    model = cached_model(make_plan(corpus, gentle, warm_start=WarmStart(ModelFolder(tiny_model))))
    parse = SlotFiller.load(model.path).parse("a table for six in San Juan")
    assert (parse.intent.name, [s.text for s in parse.entities]) == ("book", ["six", "San Juan"])


def test_a_project_with_no_entities_gets_a_classifier(corpus, tiny_settings, tmp_path):
    plain = [Example(e.text, e.intent) for e in corpus.examples if e.intent != "inform"]
    train(Corpus(plain), tmp_path / "model", replace(tiny_settings, epochs=8))
    parse = SlotFiller.load(tmp_path / "model").parse("will it rain in Oslo", "city")
    assert (parse.intent.name, parse.entities) == ("weather", ())


def test_the_size_of_a_lookup_table_adds_no_steps(corpus, brief):
    large = replace(corpus, lookups={"city": [f"town {n}" for n in range(100_000)]})
    assert make_plan(large, brief).sampler.n_steps == make_plan(corpus, brief).sampler.n_steps


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        ({"answer_intent": "reply"}, DataError, "answer_intent 'reply' has no examples"),
        ({"backbone": "/no/such/folder"}, ModelError, "cannot load backbone '/no/such/folder'"),
        ({"epochs": -1}, DataError, "epochs must be a number above 0"),
        ({"preset": "gpt2"}, ModelError, "the preset 'gpt2' needs a GPT-2"),
        ({"unlabelled": "logs.txt"}, DataError, "only 'distilled' learns from unlabelled"),
        (
            {"preset": "best"},
            DataError,
            "preset must be one of quick, distilled, reader, gpt2, not 'best'",
        ),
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
    assert backbone in make_plan(Corpus(examples), Settings("quick")).settings.backbone


@pytest.mark.parametrize(
    ("abilities", "expected"), [({"avx512_f": True}, False), ({"avx2": True}, False)]
)
def test_bf16_is_not_emulated(monkeypatch, abilities, expected):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: abilities)
    assert loop.has_bf16("cpu") is expected
