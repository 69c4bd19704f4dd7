"""Reading a public set, and making harder messages from it: typos, and pairs of requests."""

import json
import random
import re
from collections.abc import Sequence
from pathlib import Path

from promptslot import Request, Slot
from promptslot.errors import DataError
from promptslot_training.benchmarks.tasks import Case, Task
from promptslot_training.data.corpus import Annotation, Example
from promptslot_training.data.reader import read_corpus

OUT_OF_SCOPE = "out_of_scope"
TRAINING = "train.yml"
N_PAIRS = 500
JOINERS = (
    *(" and ", ", and ", " and then ", ", then ", " and also ", " also ", ". Also, "),
    *(" plus ", ", ", ". ", " "),
)
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_NEIGHBOURS = {
    key: row[max(n - 1, 0) : n] + row[n + 1 : n + 2]
    for row in _KEYBOARD
    for n, key in enumerate(row)
}
_LONG_WORD = re.compile(r"[^\W\d_]{4,}")


def set_names(folder: Path, split: str) -> list[str]:
    """The sets that have both training data and that split."""
    paths = sorted(folder.glob(f"*/{split}.jsonl"))
    return [path.parent.name for path in paths if path.with_name(TRAINING).is_file()]


def read_set(folder: Path, split: str) -> Task:
    path, cases = folder / f"{split}.jsonl", []
    for number, line in enumerate(path.read_bytes().splitlines(), start=1):
        try:
            cases.append(_case(json.loads(line)))
        except (KeyError, TypeError, ValueError) as error:
            raise DataError(
                f"{path}:{number}: expected JSON with text, intent and slots ({error!r})"
            ) from None
    if all(case.example.intent == OUT_OF_SCOPE for case in cases):
        raise DataError(f"{path} has no message that is in scope")
    return Task(read_corpus([folder / TRAINING]), {split: cases})


def has_slots(task: Task) -> bool:
    return any(example.annotations for example in task.corpus.examples)


def _case(line: dict) -> Case:
    """A form asks for one slot at a time, so of several that were asked for, the first is given."""
    labels = (Annotation(Slot.from_name(s["slot"]), s["start"], s["end"]) for s in line["slots"])
    example = Example(line["text"], line["intent"], tuple(labels))
    asked = next(map(Slot.from_name, line.get("requested_slot") or ()), None)
    return Case(Request(example.text, asked), example)


def with_typo(text: str, seed: int) -> str:
    """One typo in a word of four or more letters. A message with no such word stays as it is."""
    words = list(_LONG_WORD.finditer(text))
    if not words:
        return text
    rng = random.Random(f"{seed}/{text}")
    start, end = rng.choice(words).span()
    letters = range(start, end)
    # For each kind of typo, the edits that it allows: start, end and replacement.
    swaps = [(n, n + 2, text[n + 1] + text[n]) for n in letters[:-1] if text[n] != text[n + 1]]
    drops = [(n, n + 1, "") for n in letters]
    doublings = [(n, n, text[n]) for n in letters]
    slips = [(n, n + 1, key) for n in letters for key in _NEIGHBOURS.get(text[n].lower(), "")]
    joins = [(n, n + 1, "") for n in (start - 1, end) if 0 < n < len(text) - 1 and text[n] == " "]
    kind = rng.choice([edits for edits in (swaps, drops, doublings, slips, joins) if edits])
    first, last, replacement = rng.choice(kind)
    return text[:first] + replacement + text[last:]


def joined_pairs(examples: Sequence[Example], seed: int) -> list[tuple[str, list[str]]]:
    """Messages made of two examples of different intents, each with those intents in order."""
    rng, pairs = random.Random(seed), []
    for first in rng.sample(examples, min(N_PAIRS, len(examples))):
        if others := [example for example in examples if example.intent != first.intent]:
            second, joiner = rng.choice(others), rng.choice(JOINERS)
            text = first.text.rstrip(" .?!") + joiner + second.text.lstrip()
            pairs.append((text, [first.intent, second.intent]))
    return pairs
