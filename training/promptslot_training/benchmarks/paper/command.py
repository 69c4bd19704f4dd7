"""Reproduce the paper on Snips, and write the tables and plots of docs/paper.md."""

from argparse import ArgumentParser, Namespace
from dataclasses import fields
from pathlib import Path

from promptslot.errors import DataError
from promptslot.runtimes import DEVICES, choose_device
from promptslot_training.benchmarks.figures import Figures, add_docs_argument
from promptslot_training.benchmarks.paper.recipe import Recipe, flag
from promptslot_training.benchmarks.paper.report import write_page


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--snips", help="a folder with Snips' JSON (default: $SNIPS_DIR, else a download)")
    add_docs_argument(parser)
    add("--work", type=Path, default="build/paper", help="for checkpoints (default: %(default)s)")
    add("--device", choices=DEVICES, default="auto")
    add("--page-only", action="store_true", help="redraw the page from the stored figures")
    for option in fields(Recipe):
        meaning = f"{option.metadata['help']} (default: %(default)s)"
        add(flag(option.name), type=type(option.default), default=option.default, help=meaning)


def run(arguments: Namespace) -> None:
    recipe = Recipe(**{option.name: getattr(arguments, option.name) for option in fields(Recipe)})
    page, figures = arguments.docs / "paper.md", Figures(arguments.docs / "figures/paper.json")
    if not page.is_file():
        raise DataError(f"{page} is missing; run this in a clone of promptslot, or give --docs")
    if not arguments.page_only:
        from promptslot_training.benchmarks.paper.experiment import Experiment

        experiment = Experiment(recipe, arguments.snips, arguments.work)
        for name, figure in experiment.run(choose_device(arguments.device)).items():
            figures.keep(name, figure)
    if not figures.read():
        raise DataError(f"{figures.path} has no figures; run without --page-only")
    write_page(figures.read(), arguments.docs)
    print(f"Wrote {page} and its plots from {figures.path}.")
