"""The intent classifier on its way from a pretrained sentence encoder to a model folder's files."""

import json
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from importlib import resources
from itertools import islice

import numpy as np
import torch
import yaml

from promptslot import folder
from promptslot.errors import ModelError
from promptslot.intents.connectives import Edges
from promptslot.intents.encoder import SentenceEncoder
from promptslot.intents.head import Head
from promptslot.intents.network import EncoderNetwork
from promptslot.intents.spelling import SpellChecker, is_emoji, text_of
from promptslot.models.backbone import Backbone
from promptslot.prompts import as_words
from promptslot.runtimes.onnx import OnnxRuntime
from promptslot.runtimes.pytorch import TorchRuntime
from promptslot.words import split_words
from promptslot_training.export.onnx import export_graphs
from promptslot_training.finetuning.loop import Schedule, fine_tune, has_bf16
from promptslot_training.finetuning.pretrained import architecture_of, from_hub
from promptslot_training.intents.head import fit_head, prototypes_of
from promptslot_training.intents.objective import OFF_TOPIC, PrototypeLoss
from promptslot_training.plan import Plan
from promptslot_training.sampling.sample import Piece, Sample
from promptslot_training.workload import classifier_samples

_RATE = 2e-4
_BATCH, _OFF_TOPIC_A_BATCH = 32, 4
_LEAST_A_ROUND = 8  # an intent with fewer examples has them repeated
_CLAIMED = 0.45  # a stock off-topic phrase that is nearer than this to an example is dropped
_MEANINGFUL = 0.25  # an intent's name that is nearer than this to its examples counts as one
_MOST_LISTED_WORDS = 50_000
_ROLE = "sentence_encoder"


def train_classifier(plan: Plan) -> folder.Contents:
    return _Training(plan).run()


class _Training:
    def __init__(self, plan: Plan) -> None:
        assert plan.sentence_encoder
        self._plan, self._intents = plan, plan.sampler.schema.intents
        self._backbone, self._network = start_encoder(plan.sentence_encoder)
        self._vocabulary = _vocabulary_of(plan)
        subwords = self._backbone.tokenizer.subwords
        self._spelling = SpellChecker(self._vocabulary, subwords, plan.settings.is_english)
        phrases = resources.files(__package__).joinpath("phrases.yml").read_bytes()
        self._phrases = yaml.load(phrases, Loader=yaml.CBaseLoader)

    def run(self) -> folder.Contents:
        samples, pretrained = self._gather()
        labels = self._labels(samples)
        self._fine_tune(
            samples, PrototypeLoss(pretrained, torch.tensor(labels), len(self._intents))
        )
        texts = self._texts(samples)
        graph = self._export(texts)
        # The head is fitted to the vectors as they are served.
        encoder = SentenceEncoder(OnnxRuntime({"read": graph}), self._backbone)
        head = fit_head(encoder, texts, labels, self._plan.settings.is_english)
        config = {
            "sentence_encoder": self._plan.sentence_encoder,
            "shape": asdict(self._backbone.shape),
            "is_english": self._plan.settings.is_english,
            "pleasantries": self._pleasantries(encoder, head),
        }
        edges = Edges.of([split_words(example.text) for example in self._plan.data.examples])
        files = {
            folder.GRAPHS["read"]: graph,
            folder.HEAD: head.to_bytes(),
            folder.VOCABULARY: json.dumps(self._vocabulary).encode(),
            folder.EDGES: json.dumps(edges._asdict()).encode(),
        }
        return folder.Contents(config, self._backbone.files() | files)

    def _gather(self) -> tuple[list[Sample], torch.Tensor]:
        """The examples, the names of intents and off-topic phrases, with their present vectors."""
        examples, stock = self._plan.data.examples, self._plan.sampler.phrases
        names = [Sample((Piece(as_words(name)),), name) for name in self._intents]
        phrases = (*self._phrases["off_topic"], *stock.off_topic, *stock.non_answers)
        off_topic = [Sample((Piece(text),), None) for text in phrases]
        encoder = self._encoder(self._network)
        with torch.no_grad(), torch.autocast("cpu", torch.bfloat16, enabled=has_bf16("cpu")):
            own, named, others = (
                encoder.encode(self._texts(group)) for group in (examples, names, off_topic)
            )
        prototypes = prototypes_of(own, self._labels(examples), len(self._intents))
        is_kept = [
            *[True] * len(examples),
            *((named * prototypes).sum(axis=1) > _MEANINGFUL),
            *((others @ np.concatenate([own, named]).T).max(axis=1) < _CLAIMED),
        ]
        samples, kept = [*examples, *names, *off_topic], np.flatnonzero(is_kept)
        return [samples[n] for n in kept], torch.tensor(np.concatenate([own, named, others])[kept])

    def _fine_tune(self, samples: list[Sample], loss: PrototypeLoss) -> None:
        settings, sampler = self._plan.settings, self._plan.sampler
        order = _in_rounds(samples, random.Random(settings.seed))
        off_topic = [n for n, sample in enumerate(samples) if sample.intent is None]
        encoder = cache(lambda: self._encoder(self._network))  # once the loop has moved it

        def batch_at(step: int, rng: random.Random) -> list[tuple[int, list[int]]]:
            chosen = order[step * _BATCH : (step + 1) * _BATCH]
            chosen += rng.sample(off_topic, min(_OFF_TOPIC_A_BATCH, len(off_topic)))
            texts = (self._read(sampler.reword(samples[n], rng)) for n in chosen)
            return list(zip(chosen, map(encoder().tokenize, texts), strict=True))

        def loss_of(batch: Sequence[tuple[int, list[int]]]) -> torch.Tensor:
            return loss(encoder().run([run for _, run in batch]), [n for n, _ in batch])

        schedule = Schedule(len(order) // _BATCH, lambda _: _RATE, warm_up=0.1)
        options = {"title": "the intents", "device": settings.device, "seed": settings.seed}
        fine_tune(self._network, batch_at, loss_of, schedule, **options)  # type: ignore[arg-type]

    def _export(self, texts: list[str]) -> bytes:
        typical = random.Random(0).sample(texts, min(len(texts), 192))
        return export_graphs(
            self._network,
            lambda runtime: SentenceEncoder(runtime, self._backbone).encode(["a b", "c d e"]),
            lambda copy: self._encoder(copy).encode(typical),
        )["read"]

    def _pleasantries(self, encoder: SentenceEncoder, head: Head) -> list[int]:
        scores = head.score(encoder.encode(self._phrases["pleasantries"]))
        taken = set(scores.argmax(axis=1)[scores.max(axis=1) > 0.1].tolist())
        schema = self._plan.sampler.schema
        return sorted(n for n in taken if not schema.has_own_slots(self._intents[n]))

    def _encoder(self, network: EncoderNetwork) -> SentenceEncoder:
        return SentenceEncoder(TorchRuntime(network), self._backbone)

    def _labels(self, samples: Sequence[Sample]) -> np.ndarray:
        numbers: dict[str | None, int] = {name: n for n, name in enumerate(self._intents)}
        return np.array([numbers.get(sample.intent, OFF_TOPIC) for sample in samples])

    def _texts(self, samples: Sequence[Sample]) -> list[str]:
        return [self._read(sample.text) for sample in samples]

    def _read(self, text: str) -> str:
        """As a message is read when it is served."""
        return text_of(self._spelling.mended(self._spelling.without_emoji(split_words(text))))


def check_encoder(name: str) -> None:
    if folder.is_model(name) or architecture_of(name, _ROLE) == "GPT-2":
        raise ModelError(f"{_ROLE} must be a pretrained BERT or RoBERTa, and '{name}' is none")


def start_encoder(name: str) -> tuple[Backbone, EncoderNetwork]:
    check_encoder(name)
    backbone, weights = from_hub(name, None, _ROLE)
    network = EncoderNetwork(backbone.shape, dropout=0.1).eval()
    network.load_state_dict(weights, strict=False)
    return backbone, network


def _in_rounds(samples: Sequence[Sample], rng: random.Random) -> list[int]:
    """The examples in the order of training."""
    counts = Counter(sample.intent for sample in samples)
    one_round = [
        n
        for n, sample in enumerate(samples)
        if sample.intent is not None
        for _ in range(max(1, round(_LEAST_A_ROUND / counts[sample.intent])))
    ]
    size = classifier_samples(len(one_round))
    order: list[int] = []
    while len(order) < size:
        order += rng.sample(one_round, len(one_round))
    return order[:size]


def _vocabulary_of(plan: Plan) -> dict[str, int]:
    """The words of the data. An emoji counts only as part of a value."""
    pieces = (piece for example in plan.data.examples for piece in example.pieces)
    counts = Counter(
        word.text.lower()
        for text, slot in pieces
        for word in split_words(text)
        if slot or not is_emoji(word.text)
    )
    values = (value for own in plan.data.listed.values() for value in own)
    listed = (word.text.lower() for value in values for word in split_words(value))
    return dict.fromkeys(islice(listed, _MOST_LISTED_WORDS), 1) | counts
