"""The benchmarks' command, and the options that its parts share."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from promptslot.runtimes import DEVICES
from promptslot_training.benchmarks.accuracy import Bench
from promptslot_training.benchmarks.peers import PEERS
from promptslot_training.benchmarks.rows import Sources
from promptslot_training.benchmarks.systems import SYSTEMS

_SETTINGS = {
    "backbone": str,
    "layers": int,
    "epochs": float,
    "learning_rate": float,
    "batch_size": int,
    "style": str,
}


def add_docs_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--docs", type=Path, default=Path("docs"), help="default: %(default)s")


def add_bench_arguments(parser: ArgumentParser) -> None:
    add_docs_argument(parser)
    add = parser.add_argument
    add("--work", type=Path, default=Path("build/benchmark"), help="models (default: %(default)s)")
    add("--again", action="store_true", help="measure what has figures too; models are kept")
    add("--snips", metavar="SOURCE", help="default: $SNIPS_DIR, else the publisher's copy")
    add("--goo", type=Path, metavar="DIR", help="the Goo split: train/ and test/")
    add("--data", type=Path, default=Sources.data, help="chat_test.yml, domains/ and projects/")
    add("--others", type=int, default=Sources.others, help="examples an intent not left out")
    add("--device", choices=DEVICES)
    for name, kind in _SETTINGS.items():
        add(f"--{name.replace('_', '-')}", type=kind, help="for the models that have to be trained")


def bench_of(arguments: Namespace) -> Bench:
    given = vars(arguments)
    settings = {name: given[name] for name in (*_SETTINGS, "device") if given[name] is not None}
    sources = Sources(arguments.snips, arguments.goo, arguments.data, arguments.others)
    return Bench(arguments.work.resolve(), arguments.docs, sources, SYSTEMS | PEERS, settings)
