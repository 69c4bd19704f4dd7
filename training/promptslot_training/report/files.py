"""The files that an evaluation writes beside its page."""

from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

import yaml

from promptslot.errors import DataError
from promptslot_training.data.corpus import Annotation
from promptslot_training.data.reader import data_files
from promptslot_training.report.trial import Trial
from promptslot_training.scoring import Tally, annotations_of


def check_destination(path: Path, data: Iterable[Path]) -> None:
    """Refuse, before the work is done, a file that cannot or must not be written."""
    if path.is_dir() or not path.parent.is_dir():
        raise DataError(f"{path}: name a file in a folder that exists")
    if any(path.resolve() == file.resolve() for given in data for file in data_files(given)):
        raise DataError(f"{path} is among the data: name another file")


def write_errors(path: Path, trial: Trial) -> None:
    """A YAML list of the examples whose intent or spans came out wrong."""
    errors = []
    for example, parse in trial.scores.errors:
        expected = set(example.annotations)
        found = dict(zip(annotations_of(parse), parse.entities, strict=True))
        confidences = {one.name: round(one.confidence, 3) for one in parse.intent_ranking}
        entry: dict[str, Any] = {
            "place": example.place,
            "text": example.text,
            "intent": example.intent,
            "intent_confidence": confidences.get(example.intent, 0.0),
        }
        if parse.intent.name != example.intent:
            entry["wrong_intent"] = parse.intent.name
            entry["wrong_intent_confidence"] = round(parse.intent.confidence, 3)
        missed = _in_order(expected - found.keys())
        entry["missed"] = [_described(example.text, span) for span in missed]
        entry["wrong"] = [
            _described(example.text, span) | {"confidence": round(found[span].confidence, 3)}
            for span in _in_order(found.keys() - expected)
        ]
        errors.append(entry)
    with path.open("w", encoding="utf-8") as file:
        style: dict[str, Any] = {
            "sort_keys": False,
            "allow_unicode": True,
            "default_flow_style": None,
        }
        yaml.dump(errors, file, yaml.CSafeDumper, width=200, **style)


def scores_as_dict(trial: Trial) -> dict[str, Any]:
    """The figures as shares from 0 to 1, for scripts."""
    scores = trial.scores
    return {
        "examples": scores.n_examples,
        **_tally(scores.spans),
        "intent_accuracy": scores.intent_accuracy,
        "sentence_accuracy": scores.sentence_accuracy,
        "median_latency_ms": 1000 * trial.latency(50),
        "by_threshold": [row._asdict() for row in trial.at_thresholds()],
        "by_slot": {name: _tally(tally) for name, tally in sorted(scores.by_slot.items())},
        "by_intent": {name: _tally(tally) for name, tally in sorted(scores.by_intent.items())},
    }


def _tally(tally: Tally) -> dict[str, float]:
    return {"f1": tally.f1, "precision": tally.precision, "recall": tally.recall, **asdict(tally)}


def _in_order(spans: Iterable[Annotation]) -> list[Annotation]:
    return sorted(spans, key=lambda span: (span.start, span.end, span.slot.name))


def _described(text: str, span: Annotation) -> dict[str, Any]:
    return {"slot": span.slot.name, "text": text[span.start : span.end], "start": span.start}
