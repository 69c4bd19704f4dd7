"""`promptslot snips`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from promptslot_training.data.snips import convert


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "source",
        nargs="?",
        metavar="SOURCE",
        help="a folder or URL with the publisher's JSON (default: $SNIPS_DIR, else a download)",
    )
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write")
    parser.add_argument("--per-intent", type=int, metavar="N", help="sample N training examples")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="seed of the sample")


def run(arguments: Namespace) -> None:
    out = arguments.out
    n_train, n_test = convert(arguments.source, out, arguments.per_intent, arguments.seed)
    print(f"{out} holds train.yml ({n_train:,} examples), test.yml ({n_test:,}) and prompts.yml.")
