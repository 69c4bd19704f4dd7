"""What the two language models share: loading, perplexity and fine-tuning."""

import math
import random
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar

import torch
import transformers
from torch import Tensor

from promptslot.errors import ModelError
from promptslot_training.benchmarks.batching import by_length, shuffled_batches
from promptslot_training.benchmarks.figures import Figures
from promptslot_training.benchmarks.paper.measures import Answer
from promptslot_training.benchmarks.paper.recipe import Recipe
from promptslot_training.benchmarks.paper.text import Line
from promptslot_training.finetuning.loop import Schedule, fine_tune, has_bf16

Tokens = list[int]
_N_EVALUATIONS = 4  # of the held-out perplexity, besides the one before training


class LanguageModel(ABC):
    """A pretrained model whose word embeddings, which are also its output layer, stay frozen."""

    architecture: ClassVar[str]

    def __init__(self, name: str, recipe: Recipe, device: str, **changes: Any) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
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

    @contextmanager
    def reading(self) -> Iterator[None]:
        self.network.eval()
        with torch.no_grad(), torch.autocast(self.device, torch.bfloat16, enabled=self.in_bf16):
            yield

    def perplexity(self, lines: Sequence[Line]) -> float:
        """Of whole lines, under the pretraining objective, with the same masks every time."""
        torch.manual_seed(self.recipe.seed)
        rows = self.rows(lines)
        with self.reading():
            losses = [self.losses([rows[n] for n in batch]) for batch in by_length(rows)]
        return math.exp(torch.cat(losses).mean())

    def fine_tune(
        self, lines: Sequence[Line], watched: Sequence[Line], epochs: int, saved: Path
    ) -> list[tuple[float, float]]:
        """Train in place, from what the folder `saved` holds. Gives (epoch, perplexity)."""
        recipe, rows, rng = self.recipe, self.rows(lines), random.Random(self.recipe.seed)
        batches = [b for _ in range(epochs) for b in shuffled_batches(rows, recipe.batch_size, rng)]
        n_steps, curve = len(batches), Figures(saved / "curve.json")
        evaluated = sorted({n_steps * n // _N_EVALUATIONS for n in range(_N_EVALUATIONS + 1)})

        def evaluate(n_done: int) -> None:
            if n_done in evaluated:
                curve.keep(str(n_done), {"perplexity": self.perplexity(watched)})

        def loss(batch: Sequence[Tokens]) -> Tensor:
            losses = self.losses(list(batch))
            return losses.sum() / max(len(losses), 1)  # by chance, a batch may have no mask

        evaluate(0)
        fine_tune(
            self.network,
            lambda step, _: [rows[n] for n in batches[step]],
            loss,
            Schedule(n_steps, lambda _: recipe.learning_rate, 0, (0.9, 0.999), weight_decay=0),
            title=self.architecture,
            device=self.device,
            seed=recipe.seed,
            checkpoint=saved / "checkpoint",
            after_step=evaluate,
        )
        self.network.to(self.device)
        return [(epochs * n / n_steps, curve.read()[str(n)]["perplexity"]) for n in evaluated]


def loss_of(log_probabilities: Tensor, tokens: Tensor) -> Tensor:
    return torch.nn.functional.nll_loss(log_probabilities, tokens, reduction="none")
