"""Time promptslot beside its peers. Each part is one table, measured whole in one run."""

from argparse import ArgumentParser, Namespace

from promptslot.errors import DataError
from promptslot_training.benchmarks import speed, speed_answering, speed_training
from promptslot_training.benchmarks.commands import add_bench_arguments, bench_of, report
from promptslot_training.benchmarks.figures import Figures
from promptslot_training.benchmarks.race import Parts, Race
from promptslot_training.benchmarks.speed_report import SPEED_FIGURES, table_of
from promptslot_training.benchmarks.timing import processor, stopwatch

PARTS: Parts = {
    "training": speed_training.training,  # first, since it leaves the peers' models for the rest
    "agent": speed_answering.agent,
    "bulk": speed_answering.bulk,
    **speed.PARTS,
    "loading": speed_answering.loading,
    "large-training": speed_training.large_training,
}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"default: all of {', '.join(PARTS)}")
    add("--presets", nargs="+", default=Race.presets, choices=(*Race.presets, "default"))
    add("--peers", nargs="*", default=Race.peers, choices=Race.peers)
    add("--row", default=Race.row, help="the models' data (default: %(default)s)")
    add("--large-row", default=Race.large_row, metavar="ROW", help="default: %(default)s")
    add("--messages", type=int, default=Race.n_messages, metavar="N", help="for the part 'bulk'")
    add("--seconds", type=float, default=Race.seconds, help="for each figure that is sampled")
    add_bench_arguments(parser)
    parser.set_defaults(device="cpu")


def run(arguments: Namespace) -> None:
    if unknown := [part for part in arguments.parts if part not in PARTS]:
        raise DataError(f"there is no part '{unknown[0]}'; expected some of {', '.join(PARTS)}")
    race = Race(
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
        seconds, rows = stopwatch(PARTS[part], race)
        figures.keep(part, {"machine": processor(), "took": round(seconds), "rows": rows})
        print(table_of(figures.read()[part]), end="\n\n", flush=True)
        report.run(arguments)
