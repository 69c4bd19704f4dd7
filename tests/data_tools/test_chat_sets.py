"""The assistant's examples, and the chat sets that they must stay apart from."""

import re
from collections import Counter
from itertools import combinations
from pathlib import Path

from promptslot_training.data.reader import read_corpus

ROOT = Path(__file__).parents[2]
OWN = ROOT / "rasa_project/data/nlu"
TEST, DEV = ROOT / "tests/data/chat_test.yml", ROOT / "tests/data/chat_dev.yml"


def sentences(path):
    return {tuple(re.findall(r"\w+", e.text.lower())) for e in read_corpus([path]).examples}


def pairs(path):
    examples = read_corpus([path]).examples
    return Counter((e.intent, a.slot.name) for e in examples for a in e.annotations)


def test_no_sentence_is_shared_between_training_test_and_development():
    for first, second in combinations([OWN, TEST, DEV], 2):
        assert not sentences(first) & sentences(second), (first, second)


def test_the_test_set_covers_all_53_snips_pairs_and_training_shows_each_three_times():
    tested, trained = pairs(TEST), pairs(OWN)
    assert len(tested) == 53
    assert [pair for pair in tested if trained[pair] < 3] == []
