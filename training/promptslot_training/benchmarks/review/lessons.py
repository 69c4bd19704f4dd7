"""What labels teach and what groups find, with the true labels standing in for the reviewer."""

import random
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from promptslot import Request, SlotFiller
from promptslot.folder import ModelFolder
from promptslot_rasa.review.groups import Groups
from promptslot_rasa.review.logs.files import MessageFile
from promptslot_rasa.review.logs.index import Index
from promptslot_rasa.review.order import Queue
from promptslot_rasa.review.pool import Assessor, Pool, most_promising
from promptslot_rasa.review.wording import cleaned, key_of
from promptslot_training.benchmarks.figures import Figure
from promptslot_training.benchmarks.public.sets import OUT_OF_SCOPE
from promptslot_training.data.corpus import Example
from promptslot_training.scoring import score

N_GROUPS = 20


def by_key(examples: Sequence[Example]) -> dict[int, Example]:
    return {key_of(cleaned(example.text)): example for example in examples}


def pool_of(model: Path, examples: Sequence[Example], log: Sequence[Example]) -> Pool:
    """As review has it for a bot of these examples, from a file of the log's bare texts."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "log.txt")
        path.write_text("\n".join(cleaned(one.text) for one in log), encoding="utf-8")
        index = Index(MessageFile(path), Path(scratch, "index"))
        assessor = Assessor(ModelFolder(model), Path(scratch, "vectors"))
        return assessor.pool(index, most_promising(index, by_key(examples)))


def in_review_order(pool: Pool) -> Iterator[int]:
    queue = Queue(pool)
    while (key := queue.first()) is not None:
        queue.close(queue.with_near_duplicates(key), taught=[key])
        yield key


def in_random_order(pool: Pool, seed: int) -> list[int]:
    keys = sorted(pool.wordings.keys.tolist())
    return random.Random(seed).sample(keys, len(keys))


def in_scope(examples: Sequence[Example]) -> list[Example]:
    return [example for example in examples if example.intent != OUT_OF_SCOPE]


def accuracy(model: Path, tests: Sequence[Example]) -> float:
    parses = SlotFiller.load(model, "cpu").parse_many(Request(one.text) for one in tests)
    return score(zip(tests, parses, strict=True)).intent_accuracy


def found_by_groups(pool: Pool, log: Sequence[Example], hidden: Sequence[str]) -> Figure:
    """An intent is found if more than half of one of the largest groups has it."""
    truths, found, n_alike, n_grouped = by_key(log), set(), 0, 0
    for _, keys in Groups(pool).largest_first(Queue(pool).is_open)[:N_GROUPS]:
        ((intent, count),) = Counter(truths[key].intent for key in keys).most_common(1)
        if intent in hidden and count > len(keys) / 2:
            found.add(intent)
        n_alike, n_grouped = n_alike + count, n_grouped + len(keys)
    return {"hidden": len(hidden), "found": len(found), "purity": n_alike / max(n_grouped, 1)}
