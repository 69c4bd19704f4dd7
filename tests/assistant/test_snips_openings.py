"""Every Snips test sentence as an opening message, through the real model and Rasa."""

import json
import os
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(not os.environ.get("SNIPS_DIR"), reason="needs SNIPS_DIR")


@pytest.fixture(scope="module")
def rasa_project_dir():
    return Path(__file__).parents[2] / "rasa_project"


@pytest.fixture(scope="module")
def action_server_env(_servers, tmp_path_factory):
    _servers.faults.clear()
    folder = str(tmp_path_factory.mktemp("openings"))
    return {**_servers.environment(), "PROMPTSLOT_DATA": folder, "PROMPTSLOT_DATABASE_URL": None}


@pytest.mark.asyncio(loop_scope="session")
async def test_each_gets_a_reply_and_no_exception(rasa_assistant):
    sentences = [
        "".join(piece["text"] for piece in sentence["data"])
        for path in sorted(Path(os.environ["SNIPS_DIR"]).glob("*/validate_*.json"))
        for listed in json.loads(path.read_bytes()).values()
        for sentence in listed
    ]
    bad = []
    for sentence in sentences:
        turn = await rasa_assistant.person().say(sentence)
        reply = " ".join(turn.replies)
        if turn.errors or not reply.strip() or "my side" in reply:
            bad.append(sentence)
    assert len(sentences) == 700 and bad == []
