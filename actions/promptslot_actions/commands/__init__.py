"""The operator's commands. Each module has `add_arguments` and `run`."""

from argparse import ArgumentParser
from pathlib import Path


def add_project(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--project", type=Path, metavar="DIR", help="the assistant's folder (default: this one)"
    )
