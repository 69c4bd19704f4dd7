"""Distillation: a teacher labels text that nobody has, for a quicker student to learn from."""

import logging
import random
from collections.abc import Sequence

import numpy as np
from tqdm import tqdm

from promptslot import Request, SlotFiller
from promptslot.folder import ModelFolder
from promptslot.models.backbone import Backbone
from promptslot.words import split_words
from promptslot_training.data.corpus import Example
from promptslot_training.sampling.sample import Sample
from promptslot_training.sampling.sampler import Sampler
from promptslot_training.scoring import annotations_of
from promptslot_training.settings import Settings

logger = logging.getLogger(__name__)

_COPIES = 20  # of each example
_MOST_COPIES = 1_200
_NEIGHBOURS = 15
_CHANCE_IN_VALUE, _CHANCE_ELSEWHERE = 0.4, 0.12  # that a word gives way to a neighbour
_LEAST_INTENT_CONFIDENCE = 0.5
_BATCH = 64


def pseudo_label(
    teacher: ModelFolder,
    sampler: Sampler,
    n_examples: int,
    unlabelled: Sequence[str],
    settings: Settings,
) -> list[Sample]:
    """The teacher's labels for the unlabelled messages, and for reworded copies of the examples."""
    rng = random.Random(settings.seed)
    copies = sampler.draw(min(_COPIES * n_examples, _MOST_COPIES), rng)
    copies = [sample for sample in copies if sample.slots and sample.asked is None]
    neighbours = _neighbours(teacher, {w.text for c in copies for w in split_words(c.text)})
    requests = [Request(_reworded(copy, neighbours, rng), intent=copy.intent) for copy in copies]
    requests += map(Request, unlabelled)
    logger.info("The teacher labels %d copies and %d messages.", len(copies), len(unlabelled))
    filler, samples = SlotFiller.load(teacher.path, settings.device, thorough=True), []
    for first in tqdm(range(0, len(requests), _BATCH), desc="Labelling", disable=None):
        batch = requests[first : first + _BATCH]
        for request, parse in zip(batch, filler.parse_many(batch), strict=True):
            if request.intent or parse.intent.confidence >= _LEAST_INTENT_CONFIDENCE:
                intent = str(request.intent or parse.intent.name)
                example = Example(request.text, intent, annotations_of(parse))
                samples.append(Sample.from_example(example))
    return samples


def _reworded(sample: Sample, neighbours: dict[str, Sequence[str]], rng: random.Random) -> str:
    """Words that no example holds are where the teacher knows more than the labels say."""
    parts = []
    for text, slot in sample.pieces:
        for word in reversed(split_words(text)):
            near = neighbours.get(word.text)
            if near and rng.random() < (_CHANCE_IN_VALUE if slot else _CHANCE_ELSEWHERE):
                text = text[: word.start] + rng.choice(near) + text[word.end :]
        parts.append(text)
    return "".join(parts)


def _neighbours(teacher: ModelFolder, words: set[str]) -> dict[str, Sequence[str]]:
    """For each longer word that is one token, the whole words whose embeddings lie nearest."""
    backbone = Backbone.from_folder(teacher)
    tokenizer, embeddings = backbone.tokenizer, backbone.embeddings
    whole = {
        token: tokenizer.subwords.decode([token]).strip()
        for subword, token in sorted(tokenizer.subwords.get_vocab().items())
        if subword[0] in "Ġ▁" and len(subword) > 3  # the marks for a space before
    }
    whole = {token: text for token, text in whole.items() if text.isalpha()}
    if not whole:
        return {}
    texts, table = list(whole.values()), embeddings.look_up(list(whole))
    table -= table.mean(axis=0)
    table /= np.linalg.norm(table, axis=1, keepdims=True).clip(min=1e-6)
    rows = {token: row for row, token in enumerate(whole)}
    neighbours: dict[str, Sequence[str]] = {}
    for word in words:
        first, *rest = tokenizer.tokens(word)
        if len(word) > 3 and not rest and first in rows:
            nearest = np.argsort(-(table @ table[rows[first]]))[:_NEIGHBOURS]
            stem = word.lower()[:4]
            neighbours[word] = [texts[n] for n in nearest if not texts[n].lower().startswith(stem)]
    return neighbours
