"""Converting the Snips 2017 benchmark to Rasa NLU data."""

import json
import os
import random
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib import resources
from pathlib import Path
from typing import Any

from promptslot.errors import DataError
from promptslot.results import Slot
from promptslot_training.data.corpus import Annotation, Example
from promptslot_training.data.snips_source import PUBLISHER, fetch
from promptslot_training.data.writer import write_examples

INTENTS = (
    "AddToPlaylist",
    "BookRestaurant",
    "GetWeather",
    "PlayMusic",
    "RateBook",
    "SearchCreativeWork",
    "SearchScreeningEvent",
)
_CREDIT = (
    "From the Snips 2017 benchmark (CC0), crowdsourced and labelled for Snips:"
    ' Coucke et al. 2018, "Snips Voice Platform", arXiv 1805.10190.'
)


def convert(
    source: str | None, out: Path, per_intent: int | None = None, seed: int = 0
) -> tuple[int, int]:
    """Write train.yml, test.yml and prompts.yml, and give the sizes of the first two."""
    train, test = read_snips(source, per_intent, seed)
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".snips.", dir=out) as scratch:
        write_examples(Path(scratch, "train.yml"), train, _CREDIT)
        write_examples(Path(scratch, "test.yml"), test, _CREDIT)
        if not (out / "prompts.yml").exists():  # it is there to be edited
            prompts = resources.files(__package__).joinpath("snips_prompts.yml")
            Path(scratch, "prompts.yml").write_bytes(prompts.read_bytes())
        for path in Path(scratch).iterdir():
            path.replace(out / path.name)
    return len(train), len(test)


def read_snips(
    source: str | None, per_intent: int | None = None, seed: int = 0
) -> tuple[list[Example], list[Example]]:
    """Training and test examples. No test sentence is among the former.

    A sample is drawn from the publisher's pool of 300, and only then from the full set.
    """
    if per_intent is not None and per_intent < 1:
        raise DataError(f"the number of examples an intent must be at least 1, not {per_intent}")
    origin = source or os.environ.get("SNIPS_DIR") or PUBLISHER
    with ThreadPoolExecutor(len(INTENTS)) as downloads:
        parts = list(downloads.map(lambda intent: _read_intent(origin, intent), INTENTS))
    test = [example for *_, own_test in parts for example in own_test]
    held_out = {_wording(example) for example in test}
    rng, train = random.Random(seed), []
    for pool, full, _ in parts:
        if per_intent:
            rng.shuffle(pool)
            rng.shuffle(full)
        usable = [one for one in dict.fromkeys(pool + full) if _wording(one) not in held_out]
        train += usable[:per_intent]
    return train, test


def _wording(example: Example) -> str:
    return " ".join(example.text.lower().split()).rstrip(".?! ")


def _read_intent(source: str, intent: str) -> list[list[Example]]:
    names = (f"train_{intent}.json", f"train_{intent}_full.json", f"validate_{intent}.json")
    return [_read_file(source, intent, name) for name in names]


def _read_file(source: str, intent: str, name: str) -> list[Example]:
    content = fetch(source, intent, name)
    try:
        # Given bytes, json accepts the emoji that one file stores as a surrogate pair.
        return [_example(entry["data"], intent) for entry in json.loads(content)[intent]]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise DataError(f"{source}: {name} is not a Snips file: {error!r:.120}") from error


def _example(chunks: list[dict[str, Any]], intent: str) -> Example:
    text, annotations = "", []
    for chunk in chunks:
        part = chunk["text"].encode("utf-16", "surrogatepass").decode("utf-16")
        part = part if text else part.lstrip()
        if "entity" in chunk and part.strip():
            start = len(text) + len(part) - len(part.lstrip())
            annotations.append(Annotation(Slot(chunk["entity"]), start, start + len(part.strip())))
        text += part
    return Example(text.rstrip(), intent, tuple(annotations))
