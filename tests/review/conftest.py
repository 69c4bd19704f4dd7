"""A small project to review, with a model of its examples and a log of messages."""

import json
import shutil

import pytest

from promptslot_rasa.launch.project import Project
from promptslot_rasa.review.data import ProjectData
from promptslot_rasa.review.logs.sources import open_source
from promptslot_rasa.review.session import Review

CONFIG = """language: en
pipeline:
  - name: promptslot_rasa.PromptedExtractor
  - name: FallbackClassifier
    threshold: 0.4
"""
DOMAIN = """version: "3.1"
intents:
  - book
  - weather  # the forecast
  - greet
  - inform

# What the forms need.
entities:
  - city
  - size
"""


@pytest.fixture
def project(tmp_path, tiny_data):
    (tmp_path / "data").mkdir()
    shutil.copy(tiny_data, tmp_path / "data")
    (tmp_path / "config.yml").write_text(CONFIG)
    (tmp_path / "domain.yml").write_text(DOMAIN)
    return Project.at(tmp_path)


@pytest.fixture(scope="session")
def model(request):
    return request.getfixturevalue("tiny_classified")


@pytest.fixture
def write_log(project):
    """A message is a text, or a JSON object."""

    def write(*messages):
        records = ({"text": own} if isinstance(own, str) else own for own in messages)
        path = project.folder / "log.jsonl"
        path.write_text("".join(f"{json.dumps(record)}\n" for record in records))
        return path

    return write


@pytest.fixture
def start(project, model, write_log):
    """Start a review of these messages, or with none of the log as it is."""

    def started(*messages, test_share=0, model=model):
        log = write_log(*messages) if messages else project.folder / "log.jsonl"
        return Review(ProjectData(project), open_source(project, str(log)), model, test_share)

    return started


@pytest.fixture
def parcels():
    """Messages of an intent that the project lacks."""
    things = ("parcel", "package", "delivery", "shipment")
    forms = ("where is my {}", "track my {} please", "my {} has not arrived", "is my {} on its way")
    return [form.format(thing) for thing in things for form in forms]
