"""The process that trains one pipeline on one fold and parses what was held out.

It works on the files in the folder that it is given, and leaves there its results or the cause of
its failure.
"""

import asyncio
import json
import logging
import sys
import time
from pathlib import Path
from typing import Any

import yaml

from promptslot.errors import DataError
from promptslot_rasa.launch.logs import explain, hide_deprecations, log_to
from promptslot_training.data.corpus import Corpus
from promptslot_training.data.writer import write_corpus_as_json

CONFIG, TRAINING, TEXTS = "config.yml", "training.json", "texts.json"
RESULTS, FAILURE = "results.json", "failure.txt"


def write_inputs(folder: Path, config: dict[str, Any], corpus: Corpus) -> None:
    (folder / CONFIG).write_text(yaml.safe_dump(config), encoding="utf-8")
    write_corpus_as_json(folder / TRAINING, corpus)


def train_and_parse(folder: Path) -> None:
    from rasa.core.agent import Agent
    from rasa.model_training import train_nlu
    from rasa.utils.log_utils import configure_structlog

    configure_structlog(logging.INFO)
    started = time.perf_counter()
    archive = train_nlu(str(folder / CONFIG), str(folder / TRAINING), str(folder))
    training_seconds = time.perf_counter() - started
    if not archive:
        raise DataError("Rasa found nothing to train on")
    texts = json.loads((folder / TEXTS).read_bytes())
    parses = asyncio.run(parse_all(Agent.load(archive), texts))
    results = {"training_seconds": training_seconds, "parses": parses}
    # Components leave numpy's numbers and objects of their own in a parse.
    (folder / RESULTS).write_text(json.dumps(results, default=str))


async def parse_all(agent: Any, texts: list[str]) -> list[dict[str, Any]]:
    await best_guess(agent, texts[0])  # the first message pays for warming up
    return [await best_guess(agent, text) for text in texts]


async def best_guess(agent: Any, text: str) -> dict[str, Any]:
    """The parse as it was before any fallback, with its time and whether one followed."""
    from rasa.nlu.classifiers import fallback_classifier

    started = time.perf_counter()
    parse = await agent.parse_message(text)
    seconds = time.perf_counter() - started
    fell_back = fallback_classifier.is_fallback_classifier_prediction(parse)
    if fell_back:
        parse = fallback_classifier.undo_fallback_prediction(parse)
    return {**parse, "seconds": seconds, "fell_back": fell_back}


def main(folder: Path) -> None:
    log_to(folder / "rasa.log", show_errors=False)
    hide_deprecations()
    try:
        train_and_parse(folder)
    except Exception as error:
        (folder / FAILURE).write_text(explain(error), encoding="utf-8")
        sys.exit(1)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
