"""From a sentence's vector to a score for each intent, by its likeness to the examples."""

from dataclasses import asdict, dataclass
from functools import cached_property

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from promptslot.decoding import Floats

_KERNEL_SHARPNESS = 4.0


def kernel(cosines: Floats) -> Floats:
    return np.exp(_KERNEL_SHARPNESS * (cosines - 1))


@dataclass(frozen=True)
class Head:
    """Scores an intent by its prototype, by kernel ridge regression and by its nearest example.

    The prototype tells best what is far from every intent, so it has most say in how high the best
    score is. The other two have more in the order. At a best score of zero, a message is as likely
    to be off-topic as not.
    """

    prototypes: Floats  # [intent, width]
    examples: Floats  # [example, width], in the order of their labels
    weights: Floats  # [example, intent]
    offset: Floats
    labels: NDArray[np.int64]  # of each example, with -1 for those that are off-topic
    polarities: NDArray[np.int64]  # of each example, as in `negation`
    affirmed: Floats  # [negated example, width]: each of them with its negation taken out

    @classmethod
    def from_bytes(cls, content: bytes) -> "Head":
        return cls(**safetensors.numpy.load(content))

    def to_bytes(self) -> bytes:
        return safetensors.numpy.save(asdict(self))

    def score(self, vectors: Floats) -> Floats:
        # einsum leaves BLAS's threads asleep, which would go on spinning beside ONNX Runtime's.
        cosines = np.einsum("nw,ew->ne", vectors, self.examples)
        regression = np.einsum("ne,ei->ni", kernel(cosines), self.weights)
        prototypes = np.einsum("nw,iw->ni", vectors, self.prototypes)
        order = prototypes / 2 + regression * 0.75 + self._nearest(cosines) / 4
        rows, best = np.arange(len(vectors)), order.argmax(axis=1)
        height = (prototypes + regression / 2 - order)[rows, best]
        return order + height[:, None] - self.offset

    def negated_likeness(self, affirmed: Floats, polarity: int) -> Floats:
        """For each intent, a score for the negated example that is most like a negated message.

        Both are compared with their negations taken out. An intent that has a likelier example
        of another polarity gets minus infinity: its examples do not say that this is what it means.
        """
        cosines = self.examples @ affirmed
        cosines[self.polarities > 0] = self.affirmed @ affirmed
        is_same = self.polarities == polarity
        same, other = self._nearest(np.where([is_same, ~is_same], cosines, -np.inf))
        return np.where(same > other - 0.05, same - self.offset, -np.inf)

    def _nearest(self, cosines: Floats) -> Floats:
        """From [row, example] to each row's highest for each intent."""
        return np.maximum.reduceat(cosines, self._first_examples, axis=1)

    @cached_property
    def _first_examples(self) -> NDArray[np.int64]:
        return np.searchsorted(self.labels, np.arange(len(self.prototypes)))
