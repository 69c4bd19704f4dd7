"""What the sentence encoder learns: to put each example near the others of its intent."""

import torch
from torch import Tensor
from torch.nn import functional

OFF_TOPIC = -1  # the label of a message that no intent serves
_TEMPERATURE = 0.05
_OFF_TOPIC_COSINE = 0.4  # an example must lie nearer to its intent, and an off-topic one further
_ANCHOR = 2.0  # the pull back to the pretrained vector, which keeps what the encoder knew


class PrototypeLoss:
    """A contrastive loss against prototypes, each the mean of an intent's latest vectors."""

    def __init__(self, pretrained: Tensor, labels: Tensor, n_intents: int) -> None:
        self._pretrained, self._latest = pretrained, pretrained.clone()
        self._labels = labels % (n_intents + 1)  # off-topic messages come last
        self._sums = pretrained.new_zeros(n_intents + 1, pretrained.shape[1])
        self._sums.index_add_(0, self._labels, pretrained)

    @torch.autocast("cpu", enabled=False)
    def __call__(self, vectors: Tensor, examples: list[int]) -> Tensor:
        vectors, labels = vectors.float().cpu(), self._labels[examples]
        cosines = vectors @ functional.normalize(self._sums, dim=1).T
        # An example is all but left out of its own prototype, or it would find itself there.
        others = functional.normalize(self._sums[labels] - 0.9 * self._latest[examples], dim=1)
        cosines = cosines.scatter(1, labels[:, None], (vectors * others).sum(dim=1, keepdim=True))
        cosines = functional.pad(cosines[:, :-1], (0, 1), value=_OFF_TOPIC_COSINE)
        drift = 1 - (vectors * self._pretrained[examples]).sum(dim=1)
        for example, label, vector in zip(examples, labels, vectors.detach(), strict=True):
            self._sums[label] += vector - self._latest[example]
            self._latest[example] = vector
        return functional.cross_entropy(cosines / _TEMPERATURE, labels) + _ANCHOR * drift.mean()
