"""Score systems on rows, each draw on its own, so that a stopped run goes on where it was."""

from argparse import ArgumentParser, Namespace
from itertools import product

from promptslot_training.benchmarks.calibration import calibration_error
from promptslot_training.benchmarks.commands import add_bench_arguments, bench_of
from promptslot_training.benchmarks.peers import PEERS
from promptslot_training.benchmarks.rows import ROWS
from promptslot_training.benchmarks.systems import SYSTEMS


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("rows", nargs="+", metavar="ROW", help=f"{ROWS}; without its ending, all of a kind")
    names = ", ".join(SYSTEMS | PEERS)
    add("--systems", nargs="+", default=["default"], metavar="NAME[@TAG]", help=names)
    add("--draws", nargs="+", type=int, default=[0], metavar="N", help="seeds (default: 0)")
    add_bench_arguments(parser)


def run(arguments: Namespace) -> None:
    bench = bench_of(arguments)
    rows = [row for given in arguments.rows for row in bench.sources.expand(given)]
    for name in arguments.systems:
        bench.system(name)  # a misspelt name stops the run now, not hours into it
    for draw, row, name in product(arguments.draws, rows, arguments.systems):
        for test, own in bench.measure_accuracy(row, name, draw, arguments.again)["tests"].items():
            errors = (calibration_error(own[kind]) for kind in ("span_bins", "intent_bins"))
            print(
                f"{row}, {name}, draw {draw}, {test}: F1 {own['f1']:.2%},"
                f" sentences {own['sentence']:.2%}, intents {own['intent']:.2%};",
                "calibration error {:.3f} for spans, {:.3f} for intents".format(*errors),
                flush=True,
            )
