"""Train if needed, start the actions and serve the project's channels on loopback."""

import argparse
import sys

from promptslot_rasa.launch.environment import RASA_PORT, free_port
from promptslot_rasa.launch.launcher import add_launch_arguments, launch
from promptslot_rasa.launch.project import Project


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_launch_arguments(parser)
    parser.add_argument(
        "--port", metavar="N", type=int, help=f"default: {RASA_PORT}, or another if that is busy"
    )


def run(arguments: argparse.Namespace) -> None:
    project = Project.at(arguments.folder)
    # Rasa checks the port too, but only after the training.
    port = [] if arguments.port is None else ["--port", str(free_port(arguments.port))]
    print("Starting Rasa...", file=sys.stderr)
    launch(project, arguments, ["run", *port])
