"""RoBERTa, trained on random masks, and answering by filling a run of them."""

from collections.abc import Sequence

import torch
import transformers
from torch import Tensor

from promptslot_training.benchmarks.batching import by_length
from promptslot_training.benchmarks.paper.language_model import LanguageModel, Tokens, loss_of
from promptslot_training.benchmarks.paper.measures import Answer
from promptslot_training.benchmarks.paper.recipe import Recipe
from promptslot_training.benchmarks.paper.text import Line


class Roberta(LanguageModel):
    architecture = "RobertaForMaskedLM"

    def __init__(self, recipe: Recipe, device: str) -> None:
        super().__init__(recipe.roberta, recipe, device)
        self._masker = transformers.DataCollatorForLanguageModeling(self.tokenizer)

    def losses(self, rows: list[Tokens]) -> Tensor:
        ids, real = self.pad(rows)
        masked, labels = (
            part.to(self.device) for part in self._masker.torch_mask_tokens(ids.cpu())
        )
        chosen = labels >= 0
        return loss_of(self.log_probabilities(masked, real, chosen), labels[chosen])

    def answer(self, lines: Sequence[Line]) -> dict[str, list[Answer]]:
        """Freely, taking the length that it finds likeliest; and told the true length."""
        encoded = [self.tokenize(line) for line in lines]
        lengths = range(1, self.recipe.max_masks + 1)
        tries = [(n, k) for n, (_, true, _) in enumerate(encoded) for k in {*lengths, len(true)}]
        rows = [
            encoded[n][0] + [self.tokenizer.mask_token_id] * k + encoded[n][2] for n, k in tries
        ]
        written, confidences, losses = {}, {}, {}
        with self.reading():
            for batch in by_length(rows):
                own = [tries[row] for row in batch]
                ids, real = self.pad([rows[row] for row in batch])
                scores = self.log_probabilities(ids, real, ids == self.tokenizer.mask_token_id)
                for (n, k), blank in zip(own, scores.split([k for _, k in own]), strict=True):
                    best = blank.max(-1)
                    written[n, k], confidences[n, k] = (
                        best.indices.tolist(),
                        best.values.mean().item(),
                    )
                    if k == len(true := encoded[n][1]):
                        losses[n] = loss_of(blank, torch.tensor(true, device=self.device)).tolist()
        answers: dict[str, list[Answer]] = {"roberta": [], "roberta_told": []}
        for n, (_, true, _) in enumerate(encoded):
            _, likeliest = max((confidences[n, k], k) for k in lengths)
            for way, k in (("roberta", likeliest), ("roberta_told", len(true))):
                text = self.tokenizer.decode(written[n, k], skip_special_tokens=True)
                answers[way].append(Answer(text.strip(), losses[n]))
        return answers
