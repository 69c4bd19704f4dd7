"""Runs the conversations against local stand-ins and a scratch database."""

import pytest

from promptslot_actions.demo.server import SERVICES, StandIns


@pytest.fixture(scope="session")
def stand_ins():
    servers = StandIns()
    yield servers
    servers.close()


@pytest.fixture(scope="session")
def action_server_env(stand_ins, tmp_path_factory):
    return {
        **stand_ins.environment(),
        "PROMPTSLOT_DATA": str(tmp_path_factory.mktemp("assistant")),
        "PROMPTSLOT_DATABASE_URL": None,
        "PROMPTSLOT_TIMEZONE": "Europe/Dublin",
    }


@pytest.fixture(autouse=True)
def _silence(stand_ins):
    stand_ins.player.reset()


@pytest.fixture
def no_network(stand_ins):
    """Replies that the action server has cached still work, so ask about something new."""
    stand_ins.faults.update(dict.fromkeys(SERVICES, "down"))
    yield
    stand_ins.faults.clear()
