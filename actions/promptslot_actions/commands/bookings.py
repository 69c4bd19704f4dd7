"""List the confirmed bookings at your venues."""

from argparse import ArgumentParser, Namespace
from datetime import date, datetime, time

from promptslot_actions.commands import add_project
from promptslot_actions.settings import Settings
from promptslot_actions.storage import bookings
from promptslot_actions.storage.database import open_database


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--since", type=date.fromisoformat, metavar="YYYY-MM-DD", help="default: today"
    )
    add_project(parser)


def run(arguments: Namespace) -> None:
    since = datetime.combine(arguments.since or date.today(), time.min)
    with open_database(Settings.load(arguments.project)).transaction() as connection:
        found = bookings.at_venues(connection, since)
    for b in found:
        print(
            f"{b.starts:%Y-%m-%d %H:%M}  {b.reference}  {b.party} at"
            f" a table for {b.seats}  {b.eatery}"
        )
    if not found:
        print(f"No confirmed bookings since {since:%Y-%m-%d}.")
