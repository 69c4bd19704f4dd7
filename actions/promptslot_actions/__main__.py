"""`python -m promptslot_actions`, for a machine that has the action server without Rasa."""

import argparse
import sys

from promptslot.errors import PromptslotError
from promptslot_actions.commands import bookings, doctor, import_listings, serve


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m promptslot_actions")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (serve, doctor, import_listings, bookings):
        own = commands.add_parser(
            module.__name__.rpartition(".")[2].replace("_", "-"), help=module.__doc__
        )
        own.set_defaults(run=module.run)
        module.add_arguments(own)
    arguments = parser.parse_args()
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        arguments.run(arguments)
    except (PromptslotError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
