"""Damaged data gets a problem with its place, never a crash. PROMPTSLOT_FUZZ_SCALE runs longer."""

import json
import os
import random
from pathlib import Path

import pytest
import yaml

from promptslot_training.checks import check_corpus
from promptslot_training.checks.project import Config, Domain
from promptslot_training.data.reader import read_data

N_ROUNDS = 400 * int(os.environ.get("PROMPTSLOT_FUZZ_SCALE", "1"))
YAML = b"""version: "3.1"
nlu:
- &first
  intent: faq/go
  examples: |
    - to [NYC](city:New York) or [Cork]{"entity": "city", "role": "to", "value": 1}
    - [2][{"entity": "size"}, {"entity": "day", "group": "1"}] \\u00e9
- intent: inform
  metadata: {a: [1]}
  examples:
  - text: "[Oslo](city)"
- <<: *first
- {synonym: big, examples: "- large"}
- {lookup: city, examples: "- Lima"}
- {regex: zip, examples: "- [0-9]{5}"}
"""
LABEL = {"start": 3, "end": 7, "entity": "city", "role": "to", "value": "C"}
JSON = {
    "rasa_nlu_data": {
        "common_examples": [{"text": "to Cork", "intent": "go", "entities": [LABEL]}],
        "entity_synonyms": [{"value": "big", "synonyms": ["large"]}],
        "regex_features": [{"name": "zip", "pattern": "[0-9]{5}"}],
        "lookup_tables": [{"name": "city", "elements": ["Lima"]}],
    }
}
SCRAPS = [*b"[ ] { } ( ) : - \" ' \\ | > & * ! # / \\ud83d !!set <<: \xff \0".split(), b"\n", b" "]
VALUES = [None, True, -1, 1.5, 10**30, "", " ", "a\0", "x" * 300, "(?a)(?u)", [], [[]], {}, [{}]]


def damage_bytes(content, rng):
    for _ in range(rng.randint(1, 3)):
        at, other = rng.randrange(len(content)), rng.randrange(len(content))
        scrap = rng.choice([b"", rng.choice(SCRAPS), content[other : other + 20]])
        content = content[:at] + scrap + content[at + rng.choice([0, 0, 1, 8]) :]
    return content


def damage_tree(tree, rng):
    if not isinstance(tree, dict | list) or not tree or rng.random() < 0.1:
        return rng.choice(VALUES)
    copy = tree.copy()
    key = rng.choice(list(tree) if isinstance(tree, dict) else range(len(tree)))
    copy[key] = damage_tree(tree[key], rng)
    if rng.random() < 0.1:
        del copy[key]
    return copy


TREE = yaml.safe_load(YAML)
DAMAGES = {
    "bytes.yml": lambda rng: damage_bytes(YAML, rng),
    "bytes.json": lambda rng: damage_bytes(json.dumps(JSON).encode(), rng),
    "tree.yml": lambda rng: yaml.dump(damage_tree(TREE, rng), Dumper=yaml.CSafeDumper).encode(),
    "tree.json": lambda rng: json.dumps(damage_tree(JSON, rng)).encode(),
}


@pytest.mark.filterwarnings("ignore::FutureWarning", "ignore::DeprecationWarning")
@pytest.mark.parametrize("name", DAMAGES)
def test_damaged_files_are_read_or_explained(write, name):
    rng, n_refused, n_read, checked = random.Random(0), 0, 0, set()
    for _ in range(N_ROUNDS):
        content = DAMAGES[name](rng)
        write(name, content)
        reading = read_data([Path(name)])
        texts = [problem.text for problem in reading.problems]
        if reading.examples and (key := repr(reading.corpus())) not in checked:
            checked.add(key)
            findings = check_corpus(reading.corpus(), {}, Config(), Domain(), name)
            texts += [f"{finding.place}: {finding.message}" for finding in findings]
        for text in texts:
            assert text.startswith(name), content
            assert "\n" not in text, content
        for example in reading.examples:
            assert example.text.encode(), content
            assert all(0 <= a.start < a.end <= len(example.text) for a in example.annotations)
        n_refused += any(problem.fatal for problem in reading.problems)
        n_read += bool(reading.examples)
    assert min(n_refused, n_read) > N_ROUNDS / 20
