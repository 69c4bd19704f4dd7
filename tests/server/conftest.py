"""`promptslot serve` as a process, and a small Rasa project with a form."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from promptslot_rasa import patches


@pytest.fixture(autouse=True)
def stock_rasa():
    """Stores, channels and the model server's client replace some of Rasa's functions."""
    yield
    patches.restore()


class Server(subprocess.Popen):
    def __init__(self, program, model, *options, **variables):
        command = [program, "serve", model, "--port", "0", *map(str, options)]
        super().__init__(command, env=os.environ | variables, stderr=subprocess.PIPE, text=True)
        self.url = self.logged("Ready")["url"]

    def logged(self, event):
        for line in self.stderr:
            if json.loads(line)["event"].startswith(event):
                return json.loads(line)
        raise AssertionError(f"the server ended without logging {event}")


@pytest.fixture
def program():
    return Path(sys.executable).with_name("promptslot")


@pytest.fixture
def serve(program):
    started = []

    def start(*arguments, **variables):
        started.append(Server(program, *arguments, **variables))
        return started[-1]

    yield start
    for server in started:
        server.kill()
        server.communicate()


def _slot(name):
    return {"type": "text", "mappings": [{"type": "from_entity", "entity": name}]}


DOMAIN = {
    "version": "3.1",
    "intents": ["book", "weather", "greet", "inform"],
    "entities": ["city", "size"],
    "slots": {name: _slot(name) | {"influence_conversation": False} for name in ("size", "city")},
    "forms": {"table": {"required_slots": ["size", "city"]}},
    "actions": ["action_forecast"],
    "responses": {
        "utter_hi": [{"text": "Hi"}],
        "utter_ask_size": [{"text": "How many?"}],
        "utter_ask_city": [{"text": "Where?"}],
        "utter_booked": [{"text": "Booked for {size} in {city}"}],
    },
}
RULES = """
version: "3.1"
rules:
- {rule: greet, steps: [intent: greet, action: utter_hi]}
- {rule: unsure, steps: [intent: nlu_fallback, action: utter_hi]}
- {rule: forecast, steps: [intent: weather, action: action_forecast]}
- {rule: start, steps: [intent: book, action: table, active_loop: table]}
- rule: finish
  condition: [active_loop: table]
  steps: [action: table, active_loop: null, action: utter_booked]
"""


@pytest.fixture(scope="session")
def archive(tmp_path_factory, tiny_model, tiny_data):
    import rasa

    folder = tmp_path_factory.mktemp("form_bot")
    extractor = {
        "name": "promptslot_rasa.PromptedExtractor",
        "model": str(tiny_model),
        "thresholds": {"size": 0.2},
    }
    config = {
        "recipe": "default.v1",
        "assistant_id": "test",
        "language": "en",
        "pipeline": [extractor, {"name": "FallbackClassifier", "threshold": 0.6}],
        "policies": [{"name": "RulePolicy"}],
    }
    (folder / "config.yml").write_text(yaml.safe_dump(config))
    (folder / "domain.yml").write_text(yaml.safe_dump(DOMAIN))
    (folder / "rules.yml").write_text(RULES)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        return folder / rasa.train("domain.yml", "config.yml", ["rules.yml", str(tiny_data)]).model


@pytest.fixture
def load_agent(archive, monkeypatch):
    """Load the project, with its model in process or behind `server`."""
    from rasa.core.agent import Agent

    def load(server="", **options):
        monkeypatch.setenv("PROMPTSLOT_SERVER", server)
        return Agent.load(archive, **options)

    return load


@pytest.fixture
def say():
    """Send a message to an agent, and give the texts of its replies."""

    async def send(agent, text, sender="ann", **options):
        from rasa.core.channels import UserMessage

        replies = await agent.handle_message(UserMessage(text, sender_id=sender, **options))
        return [reply["text"] for reply in replies]

    return send
