import json
import logging
import os
import shutil
from unittest.mock import patch

import pytest
import structlog

from promptslot_training.benchmarks.__main__ import main
from promptslot_training.benchmarks.systems.rasa import start_rasa
from promptslot_training.data.snips import INTENTS

TEST_SET = """\
nlu:
- intent: weather
  examples: |
    - will it rain in [Oslo](city)
    - weather in [San Juan](city)
- intent: book
  examples: |
    - a table for [six](size) in [Lima](city)
- intent: inform
  metadata: {requested_slot: city}
  examples: |
    - [Cork](city)
"""


@pytest.fixture(autouse=True, scope="module")
def process_left_as_it_was():
    """The commands set up logging and Rasa's environment for their whole process."""
    monkeypatch = pytest.MonkeyPatch()
    for logger in map(logging.getLogger, ("promptslot", "promptslot_training")):
        for name in ("handlers", "propagate"):
            monkeypatch.setattr(logger, name, getattr(logger, name))
    logs = structlog.get_config()
    with patch.dict(os.environ):
        yield
    monkeypatch.undo()
    start_rasa.cache_clear()
    structlog.configure(**logs)


@pytest.fixture(scope="session")
def data(tmp_path_factory, tiny_data):
    """A folder like tests/data, whose one domain is `tiny`."""
    folder = tmp_path_factory.mktemp("benchmark_data")
    domain = folder / "domains/tiny"
    domain.mkdir(parents=True)
    shutil.copy(tiny_data, domain / "train.yml")
    (domain / "test.yml").write_text(TEST_SET)
    (folder / "chat_test.yml").write_text(TEST_SET)
    return folder


@pytest.fixture(scope="session")
def snips(tmp_path_factory):
    """Snips in miniature. Each test sentence is in the full training file too."""
    folder = tmp_path_factory.mktemp("small_snips")
    for intent in INTENTS:
        entries = [
            {"data": [{"text": f"{intent} in "}, {"text": f"İzmir {n}", "entity": "city"}]}
            for n in range(70)
        ]
        files = {"train_{}": entries[:20], "train_{}_full": entries, "validate_{}": entries[-4:]}
        (folder / intent).mkdir()
        for name, own in files.items():
            (folder / intent / f"{name.format(intent)}.json").write_text(json.dumps({intent: own}))
    return str(folder)


@pytest.fixture
def benchmark(tmp_path, data, snips, tiny_backbone):
    """Runs the command, with its docs in tmp_path/docs and its models in tmp_path/work."""

    def run(words, backbone=tiny_backbone):
        places = {"docs": tmp_path / "docs", "work": tmp_path / "work", "data": data}
        options = places | {"snips": snips, "backbone": backbone, "device": "cpu"}
        options["sentence-encoder"] = "none"
        main([*words.split(), *(f"--{name}={value}" for name, value in options.items())])

    (tmp_path / "docs").mkdir()
    return run
