"""The loss: name the intent, and make the labelled reading the likeliest."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from promptslot.network import APART, Network
from promptslot_training.batches import Batch


class Objective(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, batch: Batch) -> Tensor:
        intents, words, keys, values = self.network.read(
            batch.embedded,
            batch.positions,
            batch.token_mask,
            batch.pooling,
            batch.first_tokens,
            batch.last_tokens,
        )
        scores = self.network.fill(
            words, keys, values, batch.blanks, batch.asked, batch.blank_mask
        ).float()
        # [lesson, word, blank, (starts, is inside, ends)], with padding ruled out
        scores = scores[batch.words_of[:, :, None], batch.blanks_of[:, None, :]]
        real = (batch.words_of[:, :, None] >= 0) & (batch.blanks_of[:, None, :] >= 0)
        scores = scores.masked_fill(~real[..., None], APART)
        wanted = torch.zeros_like(scores)
        for lesson, blank, first, last in batch.spans.tolist():
            wanted[lesson, first, blank, 0] = wanted[lesson, last, blank, 2] = 1
            wanted[lesson, first : last + 1, blank, 1] = 1
        right = (scores * wanted).sum()
        slot_loss = (log_total(scores).sum() - right) / len(batch.intents)
        return slot_loss + 2 * functional.cross_entropy(intents.float(), batch.intents)


def log_total(scores: Tensor) -> Tensor:
    """For each lesson, the log of the summed weights of all its readings."""
    between = scores.new_zeros(len(scores), 1)  # readings with no span open
    within = scores.new_full((len(scores), scores.shape[2]), APART)  # with each blank's open
    for word in scores.unbind(dim=1):
        starts, inside, ends = word.unbind(dim=-1)
        within = torch.logaddexp(within, between + starts) + inside
        between = torch.cat([between, within + ends], dim=1).logsumexp(dim=1, keepdim=True)
    return between
