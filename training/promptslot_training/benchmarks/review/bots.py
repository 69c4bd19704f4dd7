"""The bots of the review benchmark: part of a public set's examples, and a model of them."""

import hashlib
import logging
import random
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from promptslot_training.data.corpus import Corpus, Example
from promptslot_training.trainer import train

logger = logging.getLogger(__name__)

N_HIDDEN = 10


def half_of(examples: Sequence[Example], seed: int) -> list[Example]:
    """Half of each intent's examples."""
    rng, by_intent = random.Random(seed), defaultdict(list)
    for example in examples:
        by_intent[example.intent].append(example)
    return [one for own in by_intent.values() for one in rng.sample(own, (len(own) + 1) // 2)]


def hidden_intents(examples: Sequence[Example], seed: int) -> list[str]:
    return random.Random(seed).sample(sorted({one.intent for one in examples}), N_HIDDEN)


def trained(work: Path, examples: Sequence[Example]) -> Path:
    """The folder of a model of these examples, which is trained only if it is not there."""
    content = ascii(sorted((one.intent, one.text) for one in examples))
    folder = work / hashlib.sha256(content.encode()).hexdigest()[:16]
    if not folder.exists():
        train(Corpus(list(examples)), folder)
    return folder
