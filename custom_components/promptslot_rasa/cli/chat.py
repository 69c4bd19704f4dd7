"""Train if needed, start the actions and open `rasa shell`."""

import argparse
import sys

from promptslot_rasa.launch.launcher import add_launch_arguments, launch
from promptslot_rasa.launch.project import Project


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_launch_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    project = Project.at(arguments.folder)
    print("Starting Rasa...", file=sys.stderr)
    launch(project, arguments, ["shell", "--conversation-id", project.identity()])
