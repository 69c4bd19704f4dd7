"""Writing examples as Rasa NLU data."""

import json
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import yaml

from promptslot_training.data.corpus import Corpus, Example
from promptslot_training.data.markup import write_markup


def write_examples(path: Path, examples: Iterable[Example], comment: str = "") -> None:
    """Write examples by intent, so that Rasa reads back the same texts and spans.

    Rasa drops repeated examples, and the unlabelled white space around each one.
    """
    by_intent = defaultdict(list)
    for example in examples:
        by_intent[example.intent].append(write_markup(example).strip(" \r\n"))
    lines = [f"# {line}" for line in comment.splitlines()] + ['version: "3.1"', "nlu:"]
    for intent, marked in by_intent.items():
        name = intent if intent.isidentifier() and yaml.safe_load(intent) == intent else None
        heading = f"- intent: {name or _quoted(intent)}"
        # A line of a block cannot hold a line break, and Rasa may take its \u for an escape.
        plain = dict.fromkeys(text for text in marked if text.isprintable() and "\\" not in text)
        if plain:
            lines += [heading, "  examples: |", *(f"    - {text}" for text in plain)]
        if awkward := dict.fromkeys(text for text in marked if text not in plain):
            lines += [heading, "  examples:", *(f"  - text: {_quoted(text)}" for text in awkward)]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def write_corpus_as_json(path: Path, corpus: Corpus) -> None:
    """Write all of a corpus in Rasa's JSON format, which unlike its YAML can hold any span."""
    data = {
        "common_examples": [_as_json(example, corpus.synonyms) for example in corpus.examples],
        "entity_synonyms": [
            {"value": v, "synonyms": [typed]} for typed, v in corpus.synonyms.items()
        ],
        "lookup_tables": [{"name": n, "elements": own} for n, own in corpus.lookups.items() if own],
        "regex_features": [
            {"name": n, "pattern": p} for n, own in corpus.regexes.items() for p in own
        ],
    }
    path.write_text(json.dumps({"rasa_nlu_data": data}), encoding="utf-8")


def _as_json(example: Example, synonyms: dict[str, str]) -> dict[str, object]:
    entities = []
    for label in example.annotations:
        typed = example.text[label.start : label.end]
        slot = {key: name for key, name in vars(label.slot).items() if name}
        place = {"start": label.start, "end": label.end}
        entities.append({**slot, **place, "value": synonyms.get(typed, typed)})
    return {"text": example.text, "intent": example.intent, "entities": entities}


def _quoted(text: str) -> str:
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=2**31).rstrip("\n")
