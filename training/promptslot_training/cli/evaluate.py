"""`promptslot evaluate`."""

import json
import logging
import math
import time
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from rich.console import Console
from rich.progress import track

from promptslot import Parse, SlotFiller
from promptslot.archive import find_model
from promptslot.errors import DataError, MessageError, PromptslotError
from promptslot.results import Intent
from promptslot_training.cli.model_arguments import add_model_arguments, named_model
from promptslot_training.data.corpus import Example
from promptslot_training.data.reader import read_corpus
from promptslot_training.data.unlabelled import read_unlabelled
from promptslot_training.report.files import check_destination, scores_as_dict, write_errors
from promptslot_training.report.page import write_report
from promptslot_training.report.tables import make_tables, print_table
from promptslot_training.report.trial import OFF_TOPIC_INTENTS, Outcome, Trial

logger = logging.getLogger(__name__)

_MEASURES = {  # that can be given a minimum, by their keys in --json
    "f1": "exact-span F1",
    "intent_accuracy": "intent accuracy",
    "sentence_accuracy": "whole-sentence accuracy",
}


def add_arguments(parser: ArgumentParser) -> None:
    add_model_arguments(parser)
    add = parser.add_argument
    add("data", nargs="+", type=Path, metavar="DATA", help="labelled data it was not trained on")
    add("--off-topic", type=Path, metavar="FILE", help="messages that no intent serves, one a line")
    add("--errors", type=Path, metavar="FILE", help="write the wrong parses, as YAML")
    add("--report", type=Path, metavar="FILE", help="write scores and wrong parses, as HTML")
    add("--json", action="store_true", help="print the scores as JSON")
    for key, name in _MEASURES.items():
        option = f"--min-{key.replace('_', '-')}"
        add(option, type=_share, default=0, metavar="P", help=f"fail if {name} is under P")


def _share(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= 1:
            return float(text)
    raise ArgumentTypeError(f"expected a share from 0 to 1, such as 0.85, got '{text}'")


def run(arguments: Namespace) -> None:
    for path in filter(None, (arguments.errors, arguments.report)):
        check_destination(path, [*arguments.data, *filter(None, [arguments.off_topic])])
        if path.resolve() == find_model(arguments.model).resolve():
            raise DataError(f"{path} is the model: name another file")
    with named_model(arguments) as model:
        filler = model.load(arguments.device, arguments.prompts)
    examples, off_topic = [], read_unlabelled(arguments.off_topic) if arguments.off_topic else []
    for example in read_corpus(arguments.data).examples:
        if example.intent in OFF_TOPIC_INTENTS and example.intent not in filler.schema.intents:
            off_topic.append(example.text)
        else:
            examples.append(example)
    if not examples:
        raise DataError(
            "the data has only off-topic examples; add some that the model should serve"
        )
    notes = list(_unknown_labels(filler, examples))
    for note in notes:
        logger.warning(note)
    console = Console(stderr=True)
    shown = track(
        examples, "Parsing", console=console, transient=True, disable=not console.is_terminal
    )
    outcomes = [_try(filler, example) for example in shown]
    others = [_try(filler, Example(text, OFF_TOPIC_INTENTS[0])).parse for text in off_topic]
    trial = Trial("model", outcomes, off_topic=others)

    if arguments.json:
        print(json.dumps(scores_as_dict(trial)))
    else:
        for table in reversed(make_tables([trial])):
            print_table(table)
    if arguments.errors:
        write_errors(arguments.errors, trial)
        logger.info(
            "Wrote the wrong parses (%d) to %s.", len(trial.scores.errors), arguments.errors
        )
    elif trial.scores.errors and not (arguments.report or arguments.json):
        print("To see the wrong parses, add --errors errors.yml or --report report.html.")
    if arguments.report:
        title = f"{model.source} on {', '.join(map(str, arguments.data))}"
        method = "Each example is parsed alone, with the model's own intent and no form's question."
        write_report(arguments.report, title, [trial], [method, *notes])
        logger.info("Wrote %s.", arguments.report)
    if shortfalls := list(_shortfalls(trial, arguments)):
        raise PromptslotError("; ".join(shortfalls))


def _shortfalls(trial: Trial, arguments: Namespace) -> Iterator[str]:
    scores = scores_as_dict(trial)
    for key, name in _MEASURES.items():
        score, least = scores[key], getattr(arguments, f"min_{key}")
        if score < least and not math.isclose(score, least):
            is_void = key == "f1" and not trial.scores.spans.expected
            cause = ", as the data labels no values" * is_void
            yield f"{name} is {score:.4f}, under the minimum of {least}{cause}"


def _try(filler: SlotFiller, example: Example) -> Outcome:
    started = time.perf_counter()
    try:
        parse = filler.parse(example.text)
    except MessageError as error:
        logger.warning("%s: counted as wrong: %s", example.place, error)
        parse = Parse(example.text, Intent(None, 0.0))
    return Outcome(example, parse, time.perf_counter() - started)


def _unknown_labels(filler: SlotFiller, examples: list[Example]) -> Iterator[str]:
    intents = {example.intent for example in examples} - set(filler.schema.intents)
    slots = {a.slot.name for e in examples for a in e.annotations} - set(filler.schema.slots)
    for kind, names in (("intents", intents), ("slots", slots)):
        if names:
            listed = ", ".join(map(repr, sorted(names)[:10])) + ", ..." * (len(names) > 10)
            yield f"The model does not know these {kind}, so they count as wrong: {listed}."
