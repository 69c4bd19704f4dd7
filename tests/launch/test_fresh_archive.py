"""What `rasa train` prints, and when its archive serves for conversation tests."""

import shutil
from contextlib import nullcontext
from pathlib import Path

import pytest

from promptslot.archive import open_model
from promptslot_rasa.testing import pool

pytestmark = pytest.mark.slow

CONFIG = """\
recipe: default.v1
assistant_id: tiny
language: en
pipeline:
  - name: hasty.PromptedExtractor
    preset: quick
    backbone: {backbone}
    sentence_encoder: none
    epochs: 1
    thresholds: {{size: 0.2}}
  - name: FallbackClassifier
    threshold: 0.6
policies:
  - name: RulePolicy
"""
HASTY = """
import os
from promptslot_rasa import PromptedExtractor

if os.getenv("SAVE_EVERY_STEP"):
    from promptslot_training.finetuning import loop

    def save_aloud(*arguments, save=loop._save):
        save(*arguments)
        print("saved a checkpoint")

    loop.SECONDS_BETWEEN_CHECKPOINTS, loop._save = 0, save_aloud
"""


@pytest.fixture(scope="module")
def trained(tmp_path_factory, tiny_backbone, command, user_env):
    """A project after Rasa's own `rasa train`, and what that printed."""
    folder = tmp_path_factory.mktemp("rasa_train") / "tiny"
    shutil.copytree(Path(__file__).parent / "tiny_project", folder)
    (folder / "config.yml").write_text(CONFIG.format(backbone=tiny_backbone))
    (folder / "hasty.py").write_text(HASTY)
    variables = {name: value for name, value in user_env.items() if name != "PROMPTSLOT_MODEL"}
    variables |= {
        "PROMPTSLOT_CACHE": str(folder.parent / "cache"),
        "RASA_TELEMETRY_ENABLED": "false",
        "SAVE_EVERY_STEP": "1",
    }
    done = command("rasa", "train", cwd=folder, env=variables)
    assert done.returncode == 0, done.stderr
    return folder, done.stdout + done.stderr


@pytest.fixture
def project(trained, tmp_path, monkeypatch):
    monkeypatch.delenv("PROMPTSLOT_MODEL", raising=False)
    monkeypatch.setattr(pool, "trained_model", lambda *_, **__: "trained anew")
    return shutil.copytree(trained[0], tmp_path / "tiny")


def model_for_tests(project):
    return pool.Pool(project, nullcontext).model(project)


def test_rasa_train_prints_none_of_accelerates_lines(trained):
    assert "saved a checkpoint" in trained[1]
    assert "[RANK" not in trained[1]


def test_the_archive_is_opened_with_its_thresholds(trained):
    with open_model(trained[0]) as model:
        assert (model.thresholds, model.fallback_threshold) == ({"size": 0.2}, 0.6)
        assert model.load("cpu").schema.entities == {"size"}


def test_a_fresh_archive_is_used_as_it_is(project):
    (archive,) = (project / "models").iterdir()
    (project / "models/nlu-newer.tar.gz").touch()
    with (project / "data/nlu.yml").open("a") as data:
        data.write("# a comment\n")
    assert model_for_tests(project) == archive


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("data/nlu.yml", "- hello", "- good day"),
        ("data/rules.yml", "{action: action_time}", "{action: action_shop}"),
        ("domain.yml", "Hello there", "Good day"),
        ("config.yml", "threshold: 0.6", "threshold: 0.5"),
        ("config.yml", "epochs: 1", "epochs: 2"),
    ],
)
def test_a_change_to_the_project_calls_for_training(project, file, old, new):
    (project / file).write_text((project / file).read_text().replace(old, new))
    assert model_for_tests(project) == "trained anew"


def test_a_newer_archive_of_something_else_is_not_taken(project, trained_tiny):
    (other,) = (trained_tiny / "models").iterdir()
    shutil.copy(other, project / "models/other.tar.gz")
    assert model_for_tests(project) == "trained anew"
    (project / "models/other.tar.gz").write_text("damaged")
    assert model_for_tests(project) == "trained anew"
