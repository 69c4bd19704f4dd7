"""The control: a plain transformers BIO tagger with an intent head, and no prompts."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.torch
import torch
import transformers
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from promptslot import Intent, Parse, Span
from promptslot.words import Word, split_words
from promptslot_training.benchmarks.batching import shuffled_batches
from promptslot_training.benchmarks.tasks import runs_of
from promptslot_training.data.corpus import Example
from promptslot_training.finetuning.loop import Schedule, fine_tune

BATCH_SIZE = 16
_WEIGHTS = "model.safetensors"
_IGNORED = -100

Labelled = tuple[torch.Tensor, torch.Tensor, int]  # tokens, their tags, and the intent
Scorer = Callable[[list[int]], Sequence[Any]]  # tokens -> probabilities of tags, and of intents


class Tagger(torch.nn.Module):
    def __init__(self, encoder: Any, tokenizer: Any) -> None:
        super().__init__()
        self.encoder, self.tokenizer, self.config = encoder, tokenizer, encoder.config
        self.dropout = torch.nn.Dropout(0.1)
        self.tag_head = torch.nn.Linear(self.config.hidden_size, len(self.config.tags))
        self.intent_head = torch.nn.Linear(self.config.hidden_size, len(self.config.intents))

    @classmethod
    def start(cls, backbone: str, layers: int | None, examples: Sequence[Example]) -> "Tagger":
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        config = transformers.AutoConfig.from_pretrained(backbone)
        config.num_hidden_layers = min(layers or 1000, config.num_hidden_layers)
        slots = sorted({label.slot.name for e in examples for label in e.annotations})
        config.tags = ["O", *(f"{place}-{slot}" for slot in slots for place in "BI")]
        config.intents = sorted({example.intent for example in examples})
        encoder = transformers.AutoModel.from_pretrained(
            backbone, config=config, add_pooling_layer=False, dtype=torch.float32
        )
        return cls(encoder, _tokenizer(backbone))

    @classmethod
    def load(cls, folder: Path) -> "Tagger":
        config = transformers.AutoConfig.from_pretrained(folder)
        encoder = transformers.AutoModel.from_config(config, add_pooling_layer=False)
        tagger = cls(encoder, _tokenizer(folder))
        safetensors.torch.load_model(tagger, folder / _WEIGHTS)
        return tagger.eval()

    def save(self, folder: Path) -> None:
        self.config.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)
        safetensors.torch.save_model(self, str(folder / _WEIGHTS))

    def forward(self, tokens: torch.Tensor, mask: Any = None) -> tuple[torch.Tensor, torch.Tensor]:
        states = self.dropout(self.encoder(tokens, mask).last_hidden_state)
        real = (tokens != self.config.pad_token_id)[..., None]
        return self.tag_head(states), self.intent_head((states * real).sum(1) / real.sum(1))

    def fit(self, samples: Sequence[Example], device: str, rate: float | None, seed: int) -> None:
        """One pass over `samples`, with frozen word embeddings."""
        peak = rate or (1e-4 if self.config.num_hidden_layers <= 6 else 5e-5)
        labelled = [self._labelled(example) for example in samples]
        batches = shuffled_batches([own[0] for own in labelled], BATCH_SIZE, random.Random(seed))
        self.encoder.get_input_embeddings().requires_grad_(False)
        fine_tune(
            self,
            lambda step, _: [labelled[n] for n in batches[step]],
            self._loss,
            Schedule(len(batches), lambda name: peak if name.startswith("encoder") else 10 * peak),
            title="the tagger",
            device=device,
            seed=seed,
        )

    def _loss(self, batch: Sequence[Labelled]) -> torch.Tensor:
        rows, labels, intents = zip(*batch, strict=True)
        device, padding = self.encoder.device, self.config.pad_token_id
        tokens = pad_sequence(list(rows), True, padding).to(device)
        tags = pad_sequence(list(labels), True, _IGNORED).to(device)
        tag_scores, intent_scores = self(tokens, tokens != padding)
        loss = cross_entropy(tag_scores.transpose(1, 2), tags, ignore_index=_IGNORED)
        return loss + cross_entropy(intent_scores, torch.tensor(intents, device=device))

    @torch.inference_mode()
    def score(self, tokens: list[int]) -> list[Any]:
        scores = self(torch.tensor([tokens], device=self.encoder.device))
        return [own[0].float().softmax(-1).cpu().numpy() for own in scores]

    def parse(self, text: str, score: Scorer | None = None) -> Parse:
        """In eager PyTorch, unless another runtime's `score` is given."""
        words = split_words(text)
        tokens, firsts = self._tokenize(words)
        by_token, by_intent = (score or self.score)(tokens)
        by_word, spans = by_token[firsts], []
        for slot, first, last in runs_of([self.config.tags[n] for n in by_word.argmax(-1)]):
            start, end = words[first].start, words[last].end
            confidence = float(by_word[first : last + 1].max(-1).min())
            spans.append(Span(slot, start, end, text[start:end], text[start:end], confidence))
        intent = Intent(self.config.intents[np.argmax(by_intent)], float(by_intent.max()))
        return Parse(text, intent, tuple(spans))

    def _tokenize(self, words: list[Word]) -> tuple[list[int], list[int]]:
        """The tokens, and the first of them for each word that fits."""
        encoded = self.tokenizer(
            [word.text for word in words],
            is_split_into_words=True,
            truncation=True,
            max_length=self.config.max_position_embeddings - 2,
        )
        owners = encoded.word_ids()
        firsts = [n for n, own in enumerate(owners) if own is not None and own != owners[n - 1]]
        return encoded["input_ids"], firsts

    def _labelled(self, example: Example) -> Labelled:
        words = split_words(example.text)
        tags = ["O"] * len(words)
        for label in example.annotations:
            covered = (
                n for n, w in enumerate(words) if w.start < label.end and label.start < w.end
            )
            for count, n in enumerate(covered):
                tags[n] = f"{'I' if count else 'B'}-{label.slot.name}"
        tokens, firsts = self._tokenize(words)
        labels = torch.full((len(tokens),), _IGNORED)
        labels[firsts] = torch.tensor([self.config.tags.index(tag) for tag in tags[: len(firsts)]])
        return torch.tensor(tokens), labels, self.config.intents.index(example.intent)


def _tokenizer(name: str | Path) -> Any:
    return transformers.AutoTokenizer.from_pretrained(name, add_prefix_space=True)
