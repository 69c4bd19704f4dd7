"""Pre-training the one-pass network, with the prompt as the only way to tell slots apart."""

import copy
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import torch
from torch import Tensor

from promptslot.models.backbone import Backbone
from promptslot.models.network import Target
from promptslot.models.quick.model import QuickModel
from promptslot.models.quick.network import QuickNetwork
from promptslot.runtimes.pytorch import TorchRuntime
from promptslot.schema import Schema
from promptslot_training.finetuning.loop import Schedule, fine_tune
from promptslot_training.finetuning.pretrained import Weights
from promptslot_training.finetuning.targets import make_target
from promptslot_training.pretraining.batches import Batches

_MOST_BLANKS = 1_000  # of one batch


@dataclass(frozen=True)
class Pretraining:
    backbone: str
    layers: int
    steps: int = 2_200
    intents_a_step: int = 8
    learning_rate: float = 1.2e-4
    masked_share: float = 0.1  # of the tokens, so that a template cannot be learnt by heart
    seed: int = 0
    device: str = "auto"


def pretrain(
    backbone: Backbone, weights: Weights, batches: Batches, settings: Pretraining, checkpoint: Path
) -> Weights:
    """The weights that every project shares. Those that it starts from are left as they are."""
    shape = replace(backbone.shape, n_intents=len(batches.schema.intents))
    shape = replace(shape, n_blanks=_MOST_BLANKS, n_prompt_tokens=1)  # no prompt is stored
    torch.manual_seed(settings.seed)
    network = QuickNetwork(shape, dropout=0.1)
    network.load_shared(weights)
    for offsets in (network.blank_offsets, network.entity_offsets):
        offsets.requires_grad_(False).zero_()

    @cache  # made once the loop has moved the network to its device
    def any_model() -> QuickModel:
        return QuickModel(TorchRuntime(network), backbone, batches.schema, "question")

    def model_of(schema: Schema) -> QuickModel:
        model = copy.copy(any_model())
        model.schema = schema
        return model

    def batch_at(_: int, rng: random.Random) -> list[tuple[QuickModel, Target]]:
        schema, samples = batches.draw(settings.intents_a_step, rng)
        model = model_of(schema)
        targets = [make_target(one, model, _MOST_BLANKS, rng) for one in samples]
        for tokens in (target.message.tokens for target in targets):
            for n in range(1, len(tokens) - 1):
                if rng.random() < settings.masked_share:
                    tokens[n] = model.tokenizer.mask
        return [(model, target) for target in targets]

    def loss(batch: Sequence[tuple[QuickModel, Target]]) -> Tensor:
        (model, *_), targets = zip(*batch, strict=True)
        with network.reading_prompts(model):
            return network.loss(model, targets)

    rate = settings.learning_rate
    fine_tune(
        network,
        batch_at,
        loss,
        Schedule(settings.steps, lambda name: rate * network.rate_factor(name)),
        title="the prompted network",
        device=settings.device,
        seed=settings.seed,
        checkpoint=checkpoint,
    )
    return network.shared(network.state_dict())
