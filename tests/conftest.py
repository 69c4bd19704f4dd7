"""Fixtures for every suite: a toy backbone, and a model trained from it in seconds."""

import functools
import itertools
import os
import shutil
from dataclasses import replace

import pytest

os.environ["RASA_TELEMETRY_ENABLED"] = "false"

CITIES = ["Dublin", "Oslo", "New York", "Lima", "San Juan", "Cork"]
SIZES = ["2", "three", "4", "six"]


def _tiny_nlu():
    examples = {
        "book": [
            f"{start} for [{size}](size) in [{city}](city)"
            for (size, city), start in zip(
                itertools.product(SIZES, CITIES), itertools.cycle(["book a table", "a table"])
            )
        ],
        "weather": [
            f"{start} in [{city}](city)"
            for start in ("weather", "will it rain", "what is the forecast")
            for city in CITIES
        ],
        "greet": ["hello", "hi there", "good morning", "hey"],
        "inform": ["[Oslo](city)", "[4](size)", "in [Lima](city)", "[six](size) people"],
    }
    blocks = (
        f"- intent: {intent}\n  examples: |\n" + "".join(f"    - {line}\n" for line in lines)
        for intent, lines in examples.items()
    )
    return 'version: "3.1"\nnlu:\n' + "".join(blocks)


@pytest.fixture(scope="session")
def tiny_data(tmp_path_factory):
    """An NLU file with the intents book, weather, greet and inform, and slots city and size."""
    path = tmp_path_factory.mktemp("tiny_data") / "nlu.yml"
    path.write_text(_tiny_nlu())
    return path


def _write_backbone(path, family, **sizes):
    import torch
    import transformers

    tokenizer, config, model = (
        getattr(transformers, family + part) for part in ("Tokenizer", "Config", "Model")
    )
    words = "".join(c if c.isalnum() else " " for c in _tiny_nlu())
    tokenizer = tokenizer().train_new_from_iterator([words], vocab_size=500, show_progress=False)
    tokenizer.save_pretrained(path)
    torch.manual_seed(0)
    usual = {"hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 2}
    model(config(vocab_size=len(tokenizer), **usual, **sizes)).save_pretrained(path)
    return path


@pytest.fixture(scope="session")
def tiny_backbone(tmp_path_factory):
    """The folder of a two-layer RoBERTa with random weights."""
    sizes = {"intermediate_size": 128, "max_position_embeddings": 130, "layer_norm_eps": 1e-5}
    return _write_backbone(tmp_path_factory.mktemp("tiny_backbone"), "Roberta", **sizes)


@pytest.fixture(scope="session")
def tiny_gpt2(tmp_path_factory):
    """The folder of a two-layer GPT-2 with random weights."""
    path = tmp_path_factory.mktemp("tiny_gpt2")
    return _write_backbone(path, "GPT2", n_positions=128, initializer_range=0.08)


@pytest.fixture(scope="session")
def tiny_models(tmp_path_factory, tiny_data, tiny_settings, tiny_model, tiny_gpt2):
    """Gives the folder of a model of any preset that has learnt `tiny_data`."""
    from promptslot_training.data.reader import read_corpus
    from promptslot_training.trainer import train

    @functools.cache
    def model_of(preset):
        if preset == "quick":
            return tiny_model
        path = tmp_path_factory.mktemp(preset)
        backbone = str(tiny_gpt2) if preset == "gpt2" else tiny_settings.backbone
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("PROMPTSLOT_CACHE", str(path / "cache"))
            settings = replace(tiny_settings, preset=preset, backbone=backbone)
            train(read_corpus([tiny_data]), path / "model", settings)
        return path / "model"

    return model_of


@pytest.fixture(scope="session")
def tiny_settings(tiny_backbone):
    from promptslot_training.settings import Settings

    return Settings(
        "quick",
        str(tiny_backbone),
        learning_rate=2e-3,
        epochs=40,
        device="cpu",
        sentence_encoder="none",
    )


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory, tiny_data, tiny_settings):
    """The folder of a model that has learnt `tiny_data`. Copy it before changing it."""
    from promptslot_training.data.reader import read_corpus
    from promptslot_training.trainer import train

    path = tmp_path_factory.mktemp("tiny_model") / "model"
    train(read_corpus([tiny_data]), path, tiny_settings)
    return path


@pytest.fixture(scope="session")
def tiny_classified(tmp_path_factory, tiny_data, tiny_settings):
    """The same as `tiny_model`, with an intent classifier on the real sentence encoder."""
    from promptslot_training.data.reader import read_corpus
    from promptslot_training.trainer import train

    path = tmp_path_factory.mktemp("tiny_classified") / "model"
    train(read_corpus([tiny_data]), path, replace(tiny_settings, sentence_encoder=None))
    return path


@pytest.fixture
def chromium():
    """Playwright's options for launching a Chromium that can reach this machine alone."""
    path = shutil.which("chromium") or shutil.which("google-chrome")
    if not path and not os.getenv("CI"):
        pytest.skip("needs Chromium")
    only_here = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return {"executable_path": path, "args": [only_here]}
