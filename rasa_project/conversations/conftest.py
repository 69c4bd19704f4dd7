"""Runs the conversations against local stand-ins and a scratch database."""

import sqlite3
from contextlib import closing
from pathlib import Path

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
def _fresh_start(stand_ins, action_server_env):
    """Everyone shares the player and the venue's tables, so each conversation clears them."""
    stand_ins.player.reset()
    database = Path(action_server_env["PROMPTSLOT_DATA"], "assistant.db")
    if database.exists():
        with closing(sqlite3.connect(database)) as connection, connection:
            connection.execute("DELETE FROM bookings")


@pytest.fixture
def no_network(stand_ins):
    """What the action server has cached still works, so use this on a server of its own."""
    stand_ins.faults.update(dict.fromkeys(SERVICES, "down"))
    yield
    stand_ins.faults.clear()
