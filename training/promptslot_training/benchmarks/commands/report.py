"""Write the tables and plots in the docs, and the tables in the README, from the figures."""

from argparse import ArgumentParser, Namespace

from promptslot_training.benchmarks.accuracy_report import accuracy_tables
from promptslot_training.benchmarks.commands import add_docs_argument
from promptslot_training.benchmarks.figures import write_tables
from promptslot_training.benchmarks.speed_report import speed_tables


def add_arguments(parser: ArgumentParser) -> None:
    add_docs_argument(parser)


def run(arguments: Namespace) -> None:
    docs = arguments.docs
    pages = [*docs.glob("*.md"), *docs.parent.glob("README.md")]
    write_tables(pages, accuracy_tables(docs) | speed_tables(docs))
