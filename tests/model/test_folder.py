import errno
import json
import shutil
from pathlib import Path

import pytest

from promptslot import SlotFiller
from promptslot.errors import ModelError
from promptslot.folder import check_replaceable, write_folder

SERVED = ["config.json", "tokenizer.json", "embeddings.safetensors", "read.onnx", "hints.json"]


@pytest.fixture
def model(tiny_model, tmp_path):
    return shutil.copytree(tiny_model, tmp_path / "model")


def test_a_folder_holds_plain_files_and_a_card(model):
    assert {path.suffix for path in model.iterdir()} == {".json", ".safetensors", ".onnx", ".md"}
    assert "| book | city | 24 | Book: the city is ___ |" in (model / "README.md").read_text()


@pytest.mark.parametrize("name", SERVED)
def test_a_missing_file_is_named(model, name):
    (model / name).unlink()
    with pytest.raises(ModelError, match=f"{name}: No such file"):
        SlotFiller.load(model, "cpu")


@pytest.mark.parametrize("name", SERVED)
def test_a_cut_file_is_named(model, name):
    (model / name).write_bytes((model / name).read_bytes()[:-10])
    with pytest.raises(ModelError, match=f"{name} is damaged"):
        SlotFiller.load(model, "cpu")


@pytest.mark.parametrize(
    ("change", "message"),
    [({"promptslot_format": 99}, "format 99.*upgrade"), ({"schema": {}}, "config.json is damaged")],
)
def test_another_configuration_is_refused(model, change, message):
    config = json.loads((model / "config.json").read_text())
    (model / "config.json").write_text(json.dumps(config | change))
    with pytest.raises(ModelError, match=message):
        SlotFiller.load(model)


def test_a_full_disk_leaves_the_previous_model_whole(model, monkeypatch):
    def fail(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = {path: path.read_bytes() for path in model.iterdir()}
    monkeypatch.setattr(Path, "write_text", fail)
    with pytest.raises(ModelError, match=r"cannot write .*model: No space left"):
        write_folder(model, {}, {"read.onnx": b"new"}, "card")
    assert {path: path.read_bytes() for path in model.iterdir()} == before
    assert list(model.parent.iterdir()) == [model]


def test_only_a_model_may_be_replaced(model):
    check_replaceable(model)
    (model / "notes.txt").write_text("mine")
    with pytest.raises(ModelError, match=r"notes\.txt"):
        check_replaceable(model)
