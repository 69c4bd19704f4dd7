"""Cross-validation: making folds, and running each in a process and a folder of its own."""

import json
import random
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

from promptslot.errors import DataError, ModelError
from promptslot.results import Intent, Parse, Slot, Span
from promptslot.words import split_words
from promptslot_rasa.comparison import worker
from promptslot_rasa.comparison.pipelines import Pipeline
from promptslot_rasa.launch.child import Child
from promptslot_rasa.launch.environment import rasa_environment
from promptslot_rasa.launch.logs import one_line
from promptslot_training.data.corpus import Corpus, Example
from promptslot_training.report.trial import Outcome, Trial


class Fold(NamedTuple):
    training: Corpus  # with all the synonyms, lookup tables and regexes
    held_out: list[Example]


def make_folds(corpus: Corpus, n_folds: int, seed: int) -> list[Fold]:
    """Deal each intent's examples out evenly.

    Examples that differ only in case or punctuation stay together, or the test would be too easy.
    """
    alike: dict[tuple[str, ...], list[Example]] = defaultdict(list)
    for example in corpus.examples:
        words = [word.text for word in split_words(example.text.casefold())]
        alike[tuple([word for word in words if word[0].isalnum()] or words)].append(example)
    if not 2 <= n_folds <= len(alike):
        raise DataError(
            f"cannot make {n_folds} folds of {len(alike)} different examples:"
            " there must be at least 2 folds, with an example for each"
        )
    groups = list(alike.values())
    random.Random(seed).shuffle(groups)
    groups.sort(key=lambda group: group[0].intent)
    fold_of = {example: n % n_folds for n, group in enumerate(groups) for example in group}
    return [
        Fold(
            replace(corpus, examples=[e for e in corpus.examples if fold_of[e] != n]),
            [e for e in corpus.examples if fold_of[e] == n],
        )
        for n in range(n_folds)
    ]


def cross_validate(
    project: Path, pipelines: Sequence[Pipeline], folds: list[Fold], off_topic: Sequence[str] = ()
) -> list[Trial]:
    """The pipelines take turns, so that a broken one shows early and both meet the same load.

    The folds share out the off-topic messages.
    """
    results: list[list[dict[str, Any]]] = [[] for _ in pipelines]
    for n, fold in enumerate(folds, start=1):
        texts = [*(example.text for example in fold.held_out), *off_topic[n - 1 :: len(folds)]]
        for pipeline, own in zip(pipelines, results, strict=True):
            print(f"Fold {n} of {len(folds)}: training {pipeline.name}...", file=sys.stderr)
            own.append(_run(project, pipeline, fold.training, texts))

    examples = [example for fold in folds for example in fold.held_out]
    labelled = {label.slot.entity for example in examples for label in example.annotations}
    trials = []
    for pipeline, own in zip(pipelines, results, strict=True):
        parses, others = [], []
        for fold, result in zip(folds, own, strict=True):
            parses += result["parses"][: len(fold.held_out)]
            others += [parse_of(one["text"], one) for one in result["parses"][len(fold.held_out) :]]
        outcomes = [_outcome(*pair, labelled) for pair in zip(examples, parses, strict=True)]
        outcomes.sort(key=lambda outcome: outcome.example.intent)
        seconds = mean(result["training_seconds"] for result in own)
        has_fallback = bool(pipeline.components("FallbackClassifier"))
        trials.append(Trial(pipeline.name, outcomes, seconds, has_fallback, others))
    return trials


def _run(project: Path, pipeline: Pipeline, training: Corpus, texts: list[str]) -> dict[str, Any]:
    with tempfile.TemporaryDirectory(prefix="promptslot-compare-") as name:
        scratch = Path(name)
        worker.write_inputs(scratch, pipeline.config, training)
        (scratch / worker.TEXTS).write_text(json.dumps(texts))
        # In the project's folder, where its own components and prompts are found.
        child = Child([worker.__name__, name], project, _environment(name), subprocess.PIPE)
        try:
            printed = child.process.communicate()[0].decode(errors="replace")
        finally:
            child.stop()
        if status := child.process.returncode:
            failure = scratch / worker.FAILURE
            cause = failure.read_text(encoding="utf-8") if failure.exists() else printed[-500:]
            cause = one_line(cause) or f"it ended with status {status}, perhaps for lack of memory"
            raise ModelError(f"the {pipeline.name} pipeline failed: {cause}")
        return json.loads((scratch / worker.RESULTS).read_bytes())


def _environment(scratch: str) -> dict[str, str]:
    """Nothing is written into the project, and no earlier model shortens the training."""
    environment = rasa_environment()
    environment.pop("PROMPTSLOT_MODEL", None)
    return environment | {
        "LOG_LEVEL": "WARNING",  # turns off the bars that Rasa draws for every step
        "PROMPTSLOT_CACHE": scratch,
        "PYTHONDONTWRITEBYTECODE": "1",
        "RASA_CACHE_DIRECTORY": scratch,
        "RASA_MAX_CACHE_SIZE": "0",
        "TMPDIR": scratch,
    }


def _outcome(example: Example, parsed: dict[str, Any], labelled: set[str]) -> Outcome:
    entities = [found for found in parsed["entities"] if found["entity"] in labelled]
    parse = parse_of(example.text, parsed | {"entities": entities})
    return Outcome(example, parse, parsed["seconds"], parsed["fell_back"])


def parse_of(text: str, parsed: dict[str, Any]) -> Parse:
    """Read a parse that is in Rasa's shape."""
    shift = len(text) - len(text.lstrip())  # Rasa counts from the stripped text
    spans = []
    for found in parsed["entities"]:
        if "start" in found:
            slot = Slot(found["entity"], found.get("role"), found.get("group"))
            start, end = int(found["start"]) + shift, int(found["end"]) + shift
            confidence = float(found.get("confidence_entity", 1))
            spans.append(Span(slot, start, end, text[start:end], str(found["value"]), confidence))
    intent = Intent(parsed["intent"]["name"], float(parsed["intent"]["confidence"]))
    return Parse(text, intent, tuple(spans))
