"""python -m promptslot_training.benchmarks COMMAND"""

from collections.abc import Sequence

from promptslot_training.cli import dispatch

COMMANDS = {
    "accuracy": "train and score systems on rows of the accuracy benchmark",
    "speed": "time promptslot beside its peers",
    "public": "score systems on a folder of public sets of intents and slots",
    "review": "measure what reviewing a log gains on public sets, and how soon it starts",
    "gpu": "check and time every preset on a GPU, with no network and no Rasa",
    "paper": "reproduce the paper on Snips",
    "report": "write the tables and plots in the docs from the figures that are kept",
}


def main(argv: Sequence[str] | None = None) -> None:
    package = "promptslot_training.benchmarks"
    in_folders = ("accuracy", "speed", "public", "review", "paper")
    modules = {name: f"{package}.{name}.command" for name in in_folders}
    dispatch("benchmark", package, COMMANDS, argv, modules)


if __name__ == "__main__":
    main()
