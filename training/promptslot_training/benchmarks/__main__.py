"""python -m promptslot_training.benchmarks COMMAND"""

from collections.abc import Sequence

from promptslot_training.cli import dispatch

COMMANDS = {
    "accuracy": "train and score systems on rows of the accuracy benchmark",
    "speed": "time promptslot beside its peers",
    "report": "write the tables and plots in the docs from the figures that are kept",
}


def main(argv: Sequence[str] | None = None) -> None:
    dispatch("benchmark", "promptslot_training.benchmarks.commands", COMMANDS, argv)


if __name__ == "__main__":
    main()
