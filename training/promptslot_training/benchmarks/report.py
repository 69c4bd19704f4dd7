"""Write the tables and plots in the docs, and the tables in the README, from the figures."""

from argparse import ArgumentParser, Namespace

from promptslot_training.benchmarks.accuracy.report import accuracy_tables
from promptslot_training.benchmarks.figures import add_docs_argument, write_docs
from promptslot_training.benchmarks.public.report import public_tables
from promptslot_training.benchmarks.review.report import review_tables
from promptslot_training.benchmarks.speed.report import speed_tables


def add_arguments(parser: ArgumentParser) -> None:
    add_docs_argument(parser)


def run(arguments: Namespace) -> None:
    docs = arguments.docs
    tables = accuracy_tables(docs) | speed_tables(docs) | public_tables(docs)
    write_docs(docs, tables | review_tables(docs))
