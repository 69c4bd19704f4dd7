"""Start the action server on loopback."""

import logging
import os
from argparse import ArgumentParser, Namespace
from datetime import datetime

from promptslot_actions.dining.venues import read_venues
from promptslot_actions.language.times import read_time
from promptslot_actions.settings import Settings
from promptslot_actions.storage.bookings import check_venues
from promptslot_actions.storage.database import open_database


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=5055)
    parser.add_argument("--demo", action="store_true", help="use stand-ins with sample data")


def run(arguments: Namespace) -> None:
    if arguments.demo:
        _use_stand_ins()
    settings = Settings.load()
    venues = read_venues(settings.venues_file)  # so that a mistake stops the start, not a booking
    with open_database(settings).transaction() as connection:
        check_venues(connection, venues)
    read_time("tomorrow at 7", datetime.now(settings.zone))  # the first call is slow
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    from rasa_sdk.endpoint import create_app  # slow to import, and it prints warnings

    # No origins: a web page must not be able to call the actions as someone else.
    app = create_app("promptslot_actions.actions", cors_origins=[])
    app.run("127.0.0.1", arguments.port, access_log=False)


def _use_stand_ins() -> None:
    from promptslot_actions.demo.server import StandIns

    os.environ.pop("PROMPTSLOT_DATABASE_URL", None)
    folder = Settings.load().data_folder / "demo"
    os.environ.update(
        StandIns().environment(), PROMPTSLOT_DATA=str(folder), PROMPTSLOT_SAMPLE_DATA="1"
    )
