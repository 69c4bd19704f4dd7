"""Examples that are worded like another intent's, and intents that are worded alike."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

import numpy as np

from promptslot.decoding import Floats
from promptslot_training.checks.coverage import MIN_EXAMPLES
from promptslot_training.checks.findings import Cause, Finding, Findings
from promptslot_training.data.corpus import Example
from promptslot_training.nearest import lexical_encoder
from promptslot_training.report.trial import OFF_TOPIC_INTENTS
from promptslot_training.sampling.sample import Sample

# By how much another intent must be nearer than an example's own, as a difference of cosines.
_LIKELY_MARGIN, _LEAST_MARGIN = 0.3, 0.15
_LEAST_LIKENESS = 0.15  # under which an example is like no intent
_OVERLAP_SHARE = 0.3  # of two intents' examples that lie nearer to the other one


def find_intent_faults(
    examples: Sequence[Example], samples: Sequence[Sample], answer_intents: Collection[str]
) -> Findings:
    """Each example is compared with each intent's centroid, which it is left out of."""
    space = _Space(examples, samples)
    if len(space.examples) < 2:
        return
    strays: dict[tuple[str, str], list[tuple[int, float]]] = defaultdict(list)
    for intent in space.examples:
        for n, rival, margin in space.strays(intent):
            # An answer rightly has the values of the request that it completes.
            if not (intent in answer_intents and space.examples[intent][n].annotations):
                strays[intent, rival].append((n, margin))
    counts = Counter({pair: len(own) for pair, own in strays.items()})
    for (intent, rival), own in strays.items():
        if set(intent.split("+")) & set(rival.split("+")):  # `a+b` is meant to be like `a`
            continue
        both = counts[intent, rival], counts[rival, intent]
        size = len(space.examples[intent]) + len(space.examples[rival])
        if min(both) < 2 or sum(both) < _OVERLAP_SHARE * size:
            yield from space.misfiled(intent, rival, own)
        elif intent < rival:
            example = space.examples[intent][max(own, key=lambda stray: stray[1])[0]]
            message = (
                f"{intent} and {rival} overlap: {sum(both)} of their {size} examples, such as"
                f" {example.text[:60]!r}, are worded more like the other's"
            )
            yield Finding(Cause.OVERLAP, example.place, message, f"{intent} and {rival}")


class _Space:
    """The examples' vectors by intent, with each value read as the name of its entity."""

    def __init__(self, examples: Sequence[Example], samples: Sequence[Sample]) -> None:
        self.examples: dict[str, list[Example]] = defaultdict(list)
        texts: dict[str, list[str]] = defaultdict(list)
        for example, sample in zip(examples, samples, strict=True):
            pieces = (f" {s.entity.replace('_', '')} " if s else text for text, s in sample.pieces)
            self.examples[example.intent].append(example)
            texts[example.intent].append("".join(pieces))
        encode = lexical_encoder(text for own in texts.values() for text in own)
        self._vectors = {intent: encode(own) for intent, own in texts.items()}
        self._centroids = np.array([_unit(own.sum(axis=0)) for own in self._vectors.values()])

    def strays(self, intent: str) -> list[tuple[int, str, float]]:
        """For each example that lies nearer to another intent: its number, that, and the margin."""
        vectors, names = self._vectors[intent], list(self._vectors)
        # Near misses are what an off-topic intent is for.
        if len(vectors) < MIN_EXAMPLES or intent in OFF_TOPIC_INTENTS:
            return []
        own = np.einsum("nw,nw->n", vectors, _unit(vectors.sum(axis=0) - vectors))
        others = vectors @ self._centroids.T
        others[:, names.index(intent)] = -1
        best = others.max(axis=1)
        numbers = np.flatnonzero((best > own) & (best > _LEAST_LIKENESS)).tolist()
        return [(n, names[others[n].argmax()], float(best[n] - own[n])) for n in numbers]

    def misfiled(self, intent: str, rival: str, strays: list[tuple[int, float]]) -> Findings:
        """Those of the strays whose two nearest examples of each intent say the same."""
        for n, by_centroids in strays:
            if by_centroids < _LEAST_MARGIN:
                continue
            example, vector = self.examples[intent][n], self._vectors[intent][n]
            own, theirs = (
                np.delete(self._vectors[intent] @ vector, n),
                self._vectors[rival] @ vector,
            )
            margin = min(by_centroids, np.sort(theirs)[-2:].mean() - np.sort(own)[-2:].mean())
            nearest = self.examples[rival][theirs.argmax()]
            is_conflict = nearest.text.casefold() == example.text.casefold()  # reported as one
            if margin >= _LEAST_MARGIN and not is_conflict:
                message = (
                    f"{example.text[:60]!r} is under {intent}, but is worded like {rival}:"
                    f" {nearest.text[:60]!r} at {nearest.place}"
                )
                subject = f"{example.text!r} under {intent}"
                is_likely, rank = bool(margin >= _LIKELY_MARGIN), -round(100 * margin)
                yield Finding(Cause.INTENT, example.place, message, subject, is_likely, rank)


def _unit(vectors: Floats) -> Floats:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(min=1e-6)
