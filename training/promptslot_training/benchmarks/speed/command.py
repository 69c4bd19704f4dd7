"""Time promptslot beside its peers. Each part is one table, measured whole in one run."""

from argparse import ArgumentParser, Namespace

from promptslot.errors import DataError
from promptslot_training.benchmarks import report
from promptslot_training.benchmarks.bench import add_bench_arguments, bench_of
from promptslot_training.benchmarks.figures import Figures
from promptslot_training.benchmarks.speed import in_rasa, model, training
from promptslot_training.benchmarks.speed.report import SPEED_FIGURES, table_of
from promptslot_training.benchmarks.speed.run import SpeedRun
from promptslot_training.benchmarks.timing import processor, stopwatch

PARTS = {
    "training": training.training,  # first, since it leaves the peers' models for the rest
    "agent": in_rasa.agent,
    "bulk": in_rasa.bulk,
    "python": model.python_call,
    "transformers": model.against_transformers,
    "loading": in_rasa.loading,
    "server": model.server,
    "lengths": model.lengths,
    "shapes": model.shapes,
    "added-slots": model.added_slots,
    "large-training": training.large_training,
}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"default: all of {', '.join(PARTS)}")
    add("--presets", nargs="+", default=SpeedRun.presets, choices=(*SpeedRun.presets, "default"))
    add("--peers", nargs="*", default=SpeedRun.peers, choices=SpeedRun.peers)
    add("--row", default=SpeedRun.row, help="the models' data (default: %(default)s)")
    add("--large-row", default=SpeedRun.large_row, metavar="ROW", help="default: %(default)s")
    add(
        "--messages", type=int, default=SpeedRun.n_messages, metavar="N", help="for the part 'bulk'"
    )
    add("--seconds", type=float, default=SpeedRun.seconds, help="for each figure that is sampled")
    add_bench_arguments(parser)
    parser.set_defaults(device="cpu")


def run(arguments: Namespace) -> None:
    if unknown := [part for part in arguments.parts if part not in PARTS]:
        raise DataError(f"there is no part '{unknown[0]}'; expected some of {', '.join(PARTS)}")
    speed_run = SpeedRun(
        bench_of(arguments),
        *(arguments.row, arguments.large_row, arguments.presets, arguments.peers),
        *(arguments.messages, arguments.seconds),
    )
    figures = Figures(arguments.docs / SPEED_FIGURES)
    for part in arguments.parts or PARTS:
        if part in figures.read() and not arguments.again:
            print(f"{part}: measured before; --again repeats it\n")
            continue
        print(f"{part}...", flush=True)
        seconds, rows = stopwatch(PARTS[part], speed_run)
        figures.keep(part, {"machine": processor(), "took": round(seconds), "rows": rows})
        print(table_of(figures.read()[part]), end="\n\n", flush=True)
        report.run(arguments)
