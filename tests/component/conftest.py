"""Training and talking to Rasa projects inside the test process."""

import asyncio
import contextlib
import os
import shutil
import uuid
from pathlib import Path

import pytest
import yaml

PROJECTS = Path(__file__).parents[1] / "data/projects"


class Bot:
    """A Rasa project in a folder of its own."""

    def __init__(self, folder):
        self.folder = folder

    def configure(self, *pipeline, language="en"):
        config = {
            "recipe": "default.v1",
            "assistant_id": "test",
            "language": language,
            "pipeline": [{"name": part} if isinstance(part, str) else part for part in pipeline],
            "policies": [{"name": "RulePolicy"}],
        }
        (self.folder / "config.yml").write_text(yaml.safe_dump(config))
        return self

    @contextlib.contextmanager
    def entered(self):
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(self.folder)
            patch.delenv("PROMPTSLOT_MODEL", raising=False)
            patch.setenv("PROMPTSLOT_CACHE", os.fspath(self.folder / "cache"))
            yield

    def train(self, **options):
        import rasa
        from rasa.core.agent import Agent

        with self.entered():
            self.archive = rasa.train("domain.yml", "config.yml", "data", **options).model
            self.agent = Agent.load(self.archive)
        return self

    def parse(self, text):
        return asyncio.run(self.agent.parse_message(text))

    def found(self, text):
        """The entities of a message, as `entity:role#group=value`."""
        from promptslot_rasa.extractor_data import slot_of

        return [f"{slot_of(e).name}={e['value']}" for e in self.parse(text)["entities"]]

    def talk(self, *messages):
        """The tracker of a new conversation."""

        async def converse(sender):
            for message in messages:
                await self.agent.handle_text(message, sender_id=sender)
            return await self.agent.tracker_store.retrieve(sender)

        return asyncio.run(converse(uuid.uuid4().hex))

    def last_parse(self, *messages):
        """The parse of a conversation's last message, which `latest_message` skips in a form."""
        said = [event for event in self.talk(*messages).events if event.type_name == "user"]
        return said[-1].parse_data


@pytest.fixture(scope="session")
def sample_bot(tmp_path_factory):
    def copy(name):
        return Bot(shutil.copytree(PROJECTS / name, tmp_path_factory.mktemp(name) / name))

    return copy


@pytest.fixture
def tiny_bot(tmp_path, tiny_data):
    (tmp_path / "data").mkdir()
    shutil.copy(tiny_data, tmp_path / "data")
    domain = {
        "version": "3.1",
        "intents": ["book", "weather", "greet", "inform"],
        "entities": ["city", "size"],
        "responses": {"utter_hi": [{"text": "Hi"}], "utter_rain": [{"text": "Rain"}]},
    }
    rules = [{"rule": "greet", "steps": [{"intent": "greet"}, {"action": "utter_hi"}]}]
    (tmp_path / "domain.yml").write_text(yaml.safe_dump(domain))
    (tmp_path / "data/rules.yml").write_text(yaml.safe_dump({"version": "3.1", "rules": rules}))
    return Bot(tmp_path)
