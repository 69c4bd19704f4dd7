"""What the two language models share: loading, batching, and perplexity."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar

import torch
import transformers
from torch import Tensor

from promptslot.errors import ModelError
from promptslot_training.benchmarks.paper.measures import Answer
from promptslot_training.benchmarks.paper.recipe import Recipe
from promptslot_training.benchmarks.paper.text import Line
from promptslot_training.finetuning.loop import has_bf16, keep_freed_memory

Tokens = list[int]
_ROWS_TO_READ = 48


class LanguageModel(ABC):
    """A pretrained model whose word embeddings, which are also its output layer, stay frozen."""

    architecture: ClassVar[str]

    def __init__(self, name: str, recipe: Recipe, device: str, **changes: Any) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        keep_freed_memory()
        architecture = getattr(transformers, self.architecture)
        try:
            config = transformers.AutoConfig.from_pretrained(name, **changes)
            if not isinstance(config, architecture.config_class):
                raise ValueError(f"it is a {config.model_type}")
            self.tokenizer: Any = transformers.AutoTokenizer.from_pretrained(name)
            self.network = architecture.from_pretrained(name, config=config, dtype=torch.float32)
        except Exception as error:  # the hub and the file readers share no base class
            cause = str(error).strip().partition("\n")[0]
            raise ModelError(f"cannot load '{name}' as a {self.architecture}: {cause}") from error
        self.recipe, self.device, self.in_bf16 = recipe, device, has_bf16(device)
        self.network.get_input_embeddings().requires_grad_(False)
        # GPT-2's logits lie near -100, where bf16 counts in halves. Taking away the mean row brings
        # them near zero and changes no probability.
        output = self.network.get_output_embeddings()
        centred = (output.weight - output.weight.mean(0)).detach()
        output.weight = torch.nn.Parameter(
            centred.bfloat16() if self.in_bf16 else centred, requires_grad=False
        )
        self.network.to(device)

    @abstractmethod
    def losses(self, rows: list[Tokens]) -> Tensor:
        """The pretraining objective's loss on each token that it predicts."""

    @abstractmethod
    def answer(self, lines: Sequence[Line]) -> dict[str, list[Answer]]:
        """The lines' answers, for each way in which the model can write them."""

    def tokenize(self, line: Line) -> tuple[Tokens, Tokens, Tokens]:
        """The tokens before the answer, in it, and after it."""
        before, answer, after = (
            self.tokenizer.encode(text, add_special_tokens=False)
            for text in (line.before, f" {line.answer}", line.after)
        )
        return [self.tokenizer.bos_token_id, *before], answer, [*after, self.tokenizer.eos_token_id]

    def rows(self, lines: Sequence[Line]) -> list[Tokens]:
        return [[*before, *answer, *after] for before, answer, after in map(self.tokenize, lines)]

    def pad(self, rows: list[Tokens], side: Any = "right") -> tuple[Tensor, Tensor]:
        """The rows as a matrix, and where its real tokens are."""
        tensors = [torch.tensor(row) for row in rows]
        ids = torch.nn.utils.rnn.pad_sequence(tensors, True, -1, side).to(self.device)
        return ids.masked_fill(ids < 0, self.tokenizer.eos_token_id), ids >= 0

    def log_probabilities(self, ids: Tensor, real: Tensor, wanted: Tensor) -> Tensor:
        """What the model predicts at the wanted places; its head runs on no others."""
        states = self.network.base_model(ids, attention_mask=real, use_cache=False)[0]
        return self.network.lm_head(states[wanted]).float().log_softmax(-1)

    def precision(self) -> torch.autocast:
        return torch.autocast(self.device, torch.bfloat16, enabled=self.in_bf16)

    @contextmanager
    def reading(self) -> Iterator[None]:
        self.network.eval()
        with torch.no_grad(), self.precision():
            yield

    def perplexity(self, lines: Sequence[Line]) -> float:
        """Of whole lines, under the pretraining objective, with the same masks every time."""
        torch.manual_seed(self.recipe.seed)
        rows = self.rows(lines)
        with self.reading():
            losses = [self.losses([rows[n] for n in batch]) for batch in by_length(rows)]
        return math.exp(torch.cat(losses).mean())


def by_length(rows: Sequence[Tokens], size: int = _ROWS_TO_READ) -> list[list[int]]:
    """The rows' numbers, in batches that need little padding."""
    order = sorted(range(len(rows)), key=lambda n: len(rows[n]))
    return [order[start : start + size] for start in range(0, len(order), size)]


def loss_of(log_probabilities: Tensor, tokens: Tensor) -> Tensor:
    return torch.nn.functional.nll_loss(log_probabilities, tokens, reduction="none")
