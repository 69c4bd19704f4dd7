"""Start the action server."""

import asyncio
import logging
import os
from argparse import ArgumentParser, Namespace
from datetime import datetime
from typing import Any

from promptslot.server.access import ACTIONS_TOKEN, guard, token_for
from promptslot.server.logs import log_as_json
from promptslot.values.times import read_time
from promptslot_actions.dining.venues import read_venues
from promptslot_actions.errors import Unavailable
from promptslot_actions.settings import Settings
from promptslot_actions.storage.bookings import check_venues
from promptslot_actions.storage.database import Database, open_database
from promptslot_actions.storage.idempotency import expire

logger = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", help=f"any but loopback needs {ACTIONS_TOKEN}"
    )
    parser.add_argument("--port", type=int, default=5055)
    parser.add_argument("--demo", action="store_true", help="use stand-ins with sample data")


def run(arguments: Namespace) -> None:
    token = token_for(arguments.host, ACTIONS_TOKEN)
    if arguments.demo:
        _use_stand_ins()
    settings = Settings.load()
    venues = read_venues(settings.venues_file)  # so that a mistake stops the start, not a booking
    database = open_database(settings)
    with database.transaction() as connection:
        check_venues(connection, venues)
    read_time("tomorrow at 7", datetime.now(settings.zone))  # the first call is slow
    log_as_json()
    from rasa_sdk.endpoint import create_app  # slow to import, and it logs warnings

    app = create_app("promptslot_actions.actions", cors_origins=[])
    guard(app, token, open_paths=["/health"])
    _report_health(app, database)
    database.engine.dispose()  # Sanic may fork
    app.run(arguments.host, arguments.port, access_log=False)


def _report_health(app: Any, database: Database) -> None:
    """The SDK's /health says "ok" whatever happens."""
    from sanic.response import json

    def query() -> None:
        with database.transaction() as connection:
            expire(connection)  # a write, as a turn needs

    @app.on_request
    async def check(request: Any) -> Any:
        try:
            if request.path == "/health":
                await asyncio.to_thread(query)
        except Unavailable as error:
            logger.warning("%s", error)
            return json({"status": "the database is failing"}, 503)
        return None


def _use_stand_ins() -> None:
    from promptslot_actions.demo.server import StandIns

    os.environ.pop("PROMPTSLOT_DATABASE_URL", None)
    folder = Settings.load().data_folder / "demo"
    os.environ.update(
        StandIns().environment(), PROMPTSLOT_DATA=str(folder), PROMPTSLOT_SAMPLE_DATA="1"
    )
