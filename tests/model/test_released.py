"""A model that the last release of each earlier format trained must still open, and agree."""

import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from promptslot import Request, SlotFiller
from promptslot.folder import FORMAT_VERSION, ModelFolder
from promptslot_training.data.reader import read_corpus
from promptslot_training.trainer import train

ROOT = Path(__file__).parents[2]
TEXTS = ["a table for six in San Juan", "will it rain in Cork", "hello"]
SCRIPT = """
import json, sys
from promptslot import SlotFiller
from promptslot_training.cli import main
data, out, backbone, *texts = sys.argv[1:]
main(["train", data, "--out", out, "--backbone", backbone, "--learning-rate=2e-3", "--epochs=20"])
print(json.dumps([SlotFiller.load(out).parse(text).as_dict() for text in texts]))
"""


def git(*arguments):
    return subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, check=False).stdout


def cut_down(now, then):
    """Without the keys that have been added since."""
    if isinstance(then, dict):
        return {key: cut_down(now[key], then[key]) for key in then}
    if isinstance(then, list):
        return [cut_down(*pair) for pair in zip(now, then, strict=True)]
    return now


def rounded(parses):
    return json.loads(
        json.dumps(parses), parse_float=lambda text: pytest.approx(float(text), abs=1e-4)
    )


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION))
def test_an_earlier_format_opens_whole(version, tiny_data, tiny_settings, tmp_path):
    changes = git("log", "--format=%H", f"-SFORMAT_VERSION = {version + 1}", "custom_components")
    source = changes and git("archive", f"{changes.split()[-1].decode()}^")
    if not source:
        pytest.skip("needs the repository's history")
    subprocess.run(["tar", "-x", "-C", tmp_path], input=source, check=True)
    path = os.pathsep.join(str(tmp_path / part) for part in ("custom_components", "training"))
    model, environment = tmp_path / "model", {"PYTHONPATH": path, "PROMPTSLOT_CACHE": str(tmp_path)}
    command = [sys.executable, "-c", SCRIPT, tiny_data, model, tiny_settings.backbone, *TEXTS]
    then = json.loads(
        subprocess.check_output(command, env=os.environ | environment).splitlines()[-1]
    )

    assert ModelFolder(model).version == version
    now = SlotFiller.load(model).parse_many(map(Request, TEXTS))
    assert cut_down([parse.as_dict() for parse in now], then) == rounded(then)
    assert [[one.entities for one in parse.requests] for parse in now] == [
        [p.entities] for p in now
    ]
    further = replace(tiny_settings, backbone=str(model), learning_rate=1e-6, epochs=0.2)
    train(read_corpus([tiny_data]), model, further)
    spans = SlotFiller.load(model).parse(TEXTS[0]).entities
    assert [span.text for span in spans] == ["six", "San Juan"]
