"""One slot-filling network on its way from a pretrained backbone to a model folder's files."""

import random
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import torch
from accelerate import Accelerator

from promptslot import folder
from promptslot.errors import ModelError
from promptslot.models import MODELS
from promptslot.models.backbone import Backbone
from promptslot.models.base import Budget, NetworkModel, SlotQuery
from promptslot.models.network import Network, Target
from promptslot.models.quick.model import QuickModel
from promptslot.models.quick.network import QuickNetwork
from promptslot.models.transformer import save_weights
from promptslot.prompts import made_prompt
from promptslot.results import Slot
from promptslot.runtimes import Runtime
from promptslot.runtimes.pytorch import TorchRuntime
from promptslot.schema import Blank, Schema
from promptslot.words import split_words
from promptslot_training.export.onnx import export_graphs
from promptslot_training.finetuning.delta import with_delta
from promptslot_training.finetuning.loop import Schedule, fine_tune, has_bf16
from promptslot_training.finetuning.pretrained import architecture_of, from_hub, from_model
from promptslot_training.finetuning.targets import make_target
from promptslot_training.sampling.sampler import Sampler
from promptslot_training.settings import Settings

_CALIBRATION_SAMPLES = 96


@dataclass(frozen=True)
class SlotModel:
    settings: Settings
    schema: Schema
    backbone: Backbone
    network: Network
    follows_prompts: bool  # it descends from our pre-trained weights

    @classmethod
    @torch.no_grad()
    def start(
        cls, settings: Settings, schema: Schema, initial: folder.ModelFolder | None = None
    ) -> "SlotModel":
        """From the settings' backbone, or in a warm start from one of our own models."""
        assert settings.backbone and settings.preset and settings.style
        name, kind = str(initial.path) if initial else settings.backbone, MODELS[settings.preset]
        if architecture_of(name) != kind.architecture:
            raise ModelError(
                f"the preset '{settings.preset}' needs a {kind.architecture}, and '{name}' is none"
            )
        layers = settings.layers
        backbone, base = from_model(initial, layers) if initial else from_hub(name, layers)
        weights = with_delta(base) if kind.is_pretrained and not initial else base
        follows_prompts = weights is not base or bool(
            initial
            and kind.is_pretrained
            and initial.config.get(folder.FOLLOWS_PROMPTS)
            and initial.config["shape"]["n_layers"] == backbone.shape.n_layers
        )
        torch.manual_seed(settings.seed)
        shape = kind.network_class().shape_for(backbone, schema, settings.style)
        network = kind.network_class()(shape, dropout=0.1).eval()
        started = cls(settings, schema, replace(backbone, shape=shape), network, follows_prompts)
        network.initialise(weights, started.model())
        if follows_prompts and isinstance(network, QuickNetwork):
            network.trust_prompts()
        if initial:
            network.keep_labels(weights, Schema.from_dict(initial.config["schema"]), schema)
        return started

    def model(self, runtime: Runtime | None = None) -> NetworkModel:
        """As it is served, by default on the network where that now lies."""
        assert self.settings.preset and self.settings.style
        runtime = runtime or TorchRuntime(self.network)
        return MODELS[self.settings.preset](
            runtime, self.backbone, self.schema, self.settings.style
        )

    def fit(self, sampler: Sampler, checkpoint: Path, later: float = 0) -> Accelerator:
        settings, network, rate = self.settings, self.network, self.settings.learning_rate
        assert rate
        model = cache(self.model)  # made once the loop has moved the network to its device

        def batch_at(step: int, rng: random.Random) -> list[Target]:
            samples, n_empty = sampler.batch_at(step, rng), sampler.recipe.n_empty
            return [make_target(one, model(), n_empty, rng) for one in samples]

        return fine_tune(
            network,
            batch_at,
            lambda targets: network.loss(model(), targets),
            Schedule(sampler.n_steps, lambda name: rate * network.rate_factor(name)),
            title=str(settings.preset),
            device=settings.device,
            seed=settings.seed,
            checkpoint=checkpoint,
            later=later,
        )

    def export(self, sampler: Sampler) -> dict[str, bytes]:
        own = self
        if not self.schema.blanks and self.model().reads_prompts:
            # A model that learnt no slot may be given prompts later, and needs its graph for them.
            slot = Slot("value")
            blanks = (Blank(name, slot, made_prompt(name, slot)) for name in self.schema.intents)
            own = replace(self, schema=replace(self.schema, blanks=tuple(blanks)))
        files = self.backbone.files() | {folder.WEIGHTS: save_weights(self.network)}
        graphs = export_graphs(self.network, own._trace, lambda copy: own._calibrate(copy, sampler))
        return files | {folder.GRAPHS[name]: graph for name, graph in graphs.items()}

    def _trace(self, runtime: Runtime) -> None:
        model = self.model(runtime)
        encoding = model.encode([model.tokenizer.message(split_words(t)) for t in ("a b", "c d e")])
        if self.schema.blanks:
            model.score(encoding, [SlotQuery(n, [0, 0], None, Budget()) for n in range(2)])
            if self.follows_prompts and isinstance(model, QuickModel):
                model.summarise(self.schema.blanks[:1] * 2)

    def _calibrate(self, network: Network, sampler: Sampler) -> None:
        rng, model = random.Random(0), self.model(TorchRuntime(network))
        targets = [
            make_target(one, model, 1, rng) for one in sampler.draw(_CALIBRATION_SAMPLES, rng)
        ]
        with torch.autocast("cpu", torch.bfloat16, enabled=has_bf16("cpu")):
            for first in range(0, len(targets), 8):
                network.loss(model, targets[first : first + 8])
