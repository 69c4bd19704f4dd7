"""Splitting a corpus for cross-validation."""

import random
from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from promptslot.errors import DataError
from promptslot.words import split_words
from promptslot_training.data.corpus import Corpus, Example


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
