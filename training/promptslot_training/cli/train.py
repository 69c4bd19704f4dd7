"""`promptslot train`."""

import logging
import time
from argparse import ArgumentParser, Namespace
from dataclasses import fields
from pathlib import Path

from promptslot.prompts import STYLES, read_prompts
from promptslot.runtimes import DEVICES
from promptslot_training.data.reader import prompts_beside, read_corpus
from promptslot_training.settings import PRESETS, Settings
from promptslot_training.trainer import train

logger = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("data", nargs="+", type=Path, metavar="DATA", help="Rasa NLU files or folders")
    add("--out", type=Path, required=True, metavar="MODEL", help="the model folder to write")
    add("--preset", choices=PRESETS, help="the kind of model (default: from the data and device)")
    add("--prompts", type=Path, metavar="FILE", help="default: a prompts.yml beside the data")
    add("--backbone", metavar="NAME", help="a RoBERTa or GPT-2, or a promptslot model")
    add("--sentence-encoder", metavar="NAME", help="a BERT or RoBERTa for the intents, or none")
    add("--unlabelled", metavar="FILE", help="messages, one a line, for distilled to learn from")
    add("--language", metavar="CODE", help="such as en or de (default: told from the data)")
    add("--layers", type=int, metavar="N", help="how many of the backbone's layers to keep")
    add("--epochs", type=float, metavar="N", help="default: from the number of examples")
    add("--learning-rate", type=float, metavar="RATE")
    add("--batch-size", type=int, metavar="N")
    add("--style", choices=STYLES, help="the style of prompt that the blanks use")
    add("--answer-intent", metavar="NAME", help="the intent of bare answers (default: inferred)")
    add("--seed", type=int, metavar="S")
    add("--device", choices=DEVICES)


def run(arguments: Namespace) -> None:
    started = time.monotonic()
    given = {field.name: getattr(arguments, field.name) for field in fields(Settings)}
    settings = Settings(**{name: value for name, value in given.items() if value is not None})
    corpus = read_corpus(map(_without_test_set, arguments.data))
    prompts_file = arguments.prompts or prompts_beside(arguments.data[0])
    if prompts_file:
        logger.info("Using the prompts in %s.", prompts_file)
    train(corpus, arguments.out, settings, read_prompts(prompts_file) if prompts_file else None)
    print(f"Wrote {arguments.out} in {time.monotonic() - started:.0f} s.")


def _without_test_set(path: Path) -> Path:
    """The folder that `promptslot snips` writes stands for its training file alone."""
    if {entry.name for entry in path.glob("*.yml")} - {"prompts.yml"} == {"train.yml", "test.yml"}:
        logger.info("Leaving out %s; name it to train on it.", path / "test.yml")
        return path / "train.yml"
    return path
