"""The arguments by which `parse` and `evaluate` name a model."""

import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from promptslot.archive import OpenModel, open_model
from promptslot.options import DEFAULT_THRESHOLD
from promptslot.runtimes import DEVICES

logger = logging.getLogger(__name__)


def add_model_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "model",
        type=Path,
        metavar="MODEL",
        help="a model folder, an archive from `rasa train`, or a project with one in its models/",
    )
    add("--prompts", type=Path, metavar="FILE", help="adds slots that the model lacks")
    add(
        "--threshold",
        type=float,
        help=f"least confidence of a span (default: the archive's, or {DEFAULT_THRESHOLD})",
    )
    add("--device", choices=DEVICES, default="auto")


@contextmanager
def named_model(arguments: Namespace) -> Iterator[OpenModel]:
    with open_model(arguments.model, arguments.threshold) as model:
        if model.source != arguments.model:
            logger.info("Using %s.", model.source)
        if not model.names_intents:
            logger.warning(
                "This pipeline takes its intents from another component, which is not run here;"
                " these intents are PromptedExtractor's own."
            )
        yield model
