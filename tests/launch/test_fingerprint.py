"""Which changes to a project call for training."""

import shutil
from pathlib import Path

import pytest

from promptslot_rasa.launch.fingerprint import fingerprint
from promptslot_rasa.launch.project import Project

COMPONENTS = (
    "  - name: parts.spelling.Fixer\n    prompts: wording.yml\n    unlabelled: log.txt\npolicies:"
)


@pytest.fixture
def project(tmp_path):
    folder = shutil.copytree(Path(__file__).parent / "tiny_project", tmp_path / "tiny")
    config = folder / "config.yml"
    config.write_text(config.read_text().replace("policies:", COMPONENTS))
    return Project.at(folder)


@pytest.mark.parametrize(
    ("file", "addition", "matters"),
    [
        ("config.yml", "    core_fallback_threshold: 0.5", True),
        ("domain.yml", "  utter_bye: [text: Bye]", True),
        ("data/more/nlu.yml", "nlu: []", True),
        ("prompts.yml", "order: {}", True),
        ("wording.yml", "order: {}", True),
        ("log.txt", "another message", True),
        ("parts/spelling.py", "LIMIT = 2", True),
        ("config.yml", "# what Rasa adds when it fills in defaults", False),
        ("parts/__pycache__/spelling.pyc", "bytes", False),
        ("data/.nlu.yml.swp", "an open editor", False),
        ("actions.py", "LIMIT = 2", False),
        ("conversations/shop.yml", "# more", False),
    ],
)
def test_only_what_the_model_is_made_from_counts(project, file, addition, matters):
    before = fingerprint(project)
    path = project.folder / file
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as stream:
        stream.write(addition)
    assert (fingerprint(project) != before) == matters


def test_another_preset_needs_another_model(project, monkeypatch):
    before = fingerprint(project)
    monkeypatch.setenv("PROMPTSLOT_PRESET", "gpt2")
    assert fingerprint(project) != before


def test_a_moved_project_keeps_its_model(project, tmp_path):
    before = fingerprint(project)
    assert fingerprint(Project.at(project.folder.rename(tmp_path / "moved"))) == before


@pytest.mark.parametrize(
    ("endpoints", "module"),
    [
        ("# all comments", "actions"),
        ("action_endpoint:\n", "actions"),
        ("action_endpoint: {url: 'http://localhost:5055/webhook'}", "actions"),
        ("action_endpoint: {url: 'https://actions.example/webhook'}", None),
        ("action_endpoint: {actions_module: shop.actions}", "shop.actions"),
    ],
)
def test_endpoints_say_which_actions_to_serve(project, endpoints, module):
    (project.folder / "endpoints.yml").write_text(endpoints)
    assert project.actions_module == module
