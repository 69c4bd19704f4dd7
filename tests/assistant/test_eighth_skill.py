"""Follows docs/adding-a-skill.md, with a toy backbone so that training takes seconds."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import yaml

from promptslot_training.data.reader import read_corpus
from promptslot_training.trainer import train

ROOT = Path(__file__).parents[2]
CORRECTIONS = """version: "3.1"
nlu:
  - intent: inform
    examples: |
      - actually make it [six](party_size_number)
      - actually make it [3](party_size_number)
      - make it [four](party_size_number)
"""


def test_the_how_to_works(tmp_path, tiny_settings):
    project = tmp_path / "assistant"
    left_out = shutil.ignore_patterns(
        ".*", "models", "nlu", "snips.yml", "prompts.yml", "__pycache__"
    )
    shutil.copytree(ROOT / "rasa_project", project, ignore=left_out)
    page = (ROOT / "docs/adding-a-skill.md").read_text()
    for name, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", page, re.S):
        path = project / name
        if path.exists():
            merged = yaml.safe_load(path.read_text())
            for key, more in yaml.safe_load(text).items():
                merged[key] = merged[key] | more if isinstance(more, dict) else merged[key] + more
            text = yaml.safe_dump(merged, sort_keys=False)
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
    (project / "data/nlu/general.yml").write_text(CORRECTIONS)
    train(
        read_corpus([project / "data/nlu"]), tmp_path / "model", replace(tiny_settings, epochs=150)
    )

    environment = {**os.environ, "PROMPTSLOT_MODEL": str(tmp_path / "model"), "SNIPS_DIR": ""}
    command = [sys.executable, "-m", "pytest", "conversations/split_bill.yml"]
    result = subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)
    assert "1 passed" in result.stdout, result.stdout + result.stderr
