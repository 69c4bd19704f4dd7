"""Score systems on rows, each seed on its own, so that a stopped run goes on where it was."""

from argparse import ArgumentParser, Namespace
from itertools import product

from promptslot_training.benchmarks.bench import (
    SYSTEMS,
    add_bench_arguments,
    bench_of,
    system_named,
)
from promptslot_training.benchmarks.calibration import calibration_error
from promptslot_training.benchmarks.tasks import ROWS


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("rows", nargs="+", metavar="ROW", help=f"{ROWS}; without its ending, all of a kind")
    names = ", ".join(SYSTEMS)
    add("--systems", nargs="+", default=["default"], metavar="NAME[@TAG]", help=names)
    add("--seeds", "--draws", nargs="+", type=int, default=[0], metavar="N", help="default: 0")
    add_bench_arguments(parser)


def run(arguments: Namespace) -> None:
    bench = bench_of(arguments)
    rows = [row for given in arguments.rows for row in bench.sources.expand(given)]
    names = [name.replace("+varied", "+augmented") for name in arguments.systems]
    for name in names:
        system_named(name)  # a misspelt name stops the run now, not hours into it
    for seed, row, name in product(arguments.seeds, rows, names):
        for test, own in bench.measure_accuracy(row, name, seed, arguments.again)["tests"].items():
            errors = (calibration_error(own[kind]) for kind in ("span_bins", "intent_bins"))
            print(
                f"{row}, {name}, seed {seed}, {test}: F1 {own['f1']:.2%},"
                f" sentences {own['sentence']:.2%}, intents {own['intent']:.2%};",
                "calibration error {:.3f} for spans, {:.3f} for intents".format(*errors),
                flush=True,
            )
