import json
import subprocess
import sys
from pathlib import Path

import pytest


def promptslot(*arguments, given=""):
    command = [Path(sys.executable).with_name("promptslot"), *map(str, arguments)]
    return subprocess.run(command, input=given, capture_output=True, text=True, check=False)


def test_train_writes_a_model_with_the_prompts_beside_the_data(tiny_data, tiny_backbone, tmp_path):
    (tmp_path / "train.yml").write_text(tiny_data.read_text())
    (tmp_path / "test.yml").write_text("nlu:\n- intent: held_out\n  examples: |\n    - hush\n")
    (tmp_path / "prompts.yml").write_text("prompts: {book: {city: {continuation: Off to ___}}}")
    options = ("--backbone", tiny_backbone, "--epochs", 1)
    done = promptslot("train", tmp_path, "--out", tmp_path / "model", *options)
    assert done.returncode == 0, done.stderr
    assert "left" in done.stderr.splitlines()[-1]
    card = (tmp_path / "model/README.md").read_text()
    assert "Off to ___" in card
    assert "held_out" not in card


def test_parse_shows_spans_and_filled_prompts(tiny_model):
    shown = promptslot("parse", tiny_model, "weather in Oslo", "--show-prompts").stdout
    assert shown.splitlines()[2].split()[::2] == ["city", "Oslo"]
    assert "Weather: the city is [Oslo]" in shown


def test_each_json_line_gets_a_reply_whatever_came_before(tiny_model):
    lines = ["{", json.dumps({"text": "x" * 100_000}), "x" * 2_500_000, '{"text": 3}', ""]
    lines.append(json.dumps({"text": "Cork", "requested_slot": "city"}))
    done = promptslot("parse", tiny_model, "--json", given="\n".join(lines))
    *refused, last = map(json.loads, done.stdout.splitlines())
    assert [reply["line"] for reply in refused] == [1, 2, 3, 4]
    assert "line 2: the message has 100,000 characters" in done.stderr
    assert done.returncode == 1
    assert last["intent"]["name"] == "inform"
    [entity] = last["entities"]
    assert entity.pop("confidence_entity") > 0.5
    assert entity == {"entity": "city", "start": 0, "end": 4, "value": "Cork"}


@pytest.mark.parametrize(
    "arguments",
    [("parse", "{}", "hi"), ("train", "{}", "--out", "{}2"), ("snips", "{}", "--out", "{}2")],
)
def test_a_missing_path_gets_one_line(tmp_path, arguments):
    done = promptslot(*(argument.format(tmp_path / "gone") for argument in arguments))
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    assert str(tmp_path / "gone") in line
    assert not list(tmp_path.iterdir())
