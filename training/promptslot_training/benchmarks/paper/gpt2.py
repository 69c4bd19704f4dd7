"""GPT-2, trained on every next token, and answering by writing on from the prompt."""

import re
from collections.abc import Sequence

from torch import Tensor

from promptslot_training.benchmarks.batching import by_length
from promptslot_training.benchmarks.paper.language_model import LanguageModel, Tokens, loss_of
from promptslot_training.benchmarks.paper.measures import Answer
from promptslot_training.benchmarks.paper.recipe import Recipe
from promptslot_training.benchmarks.paper.text import Line

_ROWS_TO_WRITE = 128  # each step reads all the weights, whatever the number of rows


class Gpt2(LanguageModel):
    architecture = "GPT2LMHeadModel"

    def __init__(self, recipe: Recipe, device: str) -> None:
        # The same function as its own `gelu_new`, in one operation.
        super().__init__(recipe.gpt2, recipe, device, activation_function="gelu_pytorch_tanh")

    def losses(self, rows: list[Tokens]) -> Tensor:
        return self._losses_from(rows, [1] * len(rows))

    def answer(self, lines: Sequence[Line]) -> dict[str, list[Answer]]:
        prompts, true, _ = zip(*map(self.tokenize, lines), strict=True)
        rows = [prompt + answer for prompt, answer in zip(prompts, true, strict=True)]
        written: dict[int, str] = {}
        losses: dict[int, Tensor] = {}
        with self.reading():
            for batch in by_length(prompts, _ROWS_TO_WRITE):
                written.update(zip(batch, self._write([prompts[n] for n in batch]), strict=True))
            for batch in by_length(rows):
                own = self._losses_from([rows[n] for n in batch], [len(prompts[n]) for n in batch])
                losses.update(zip(batch, own.split([len(true[n]) for n in batch]), strict=True))
        answers = [
            Answer(cut(written[n], line.after, self.tokenizer.eos_token), losses[n].tolist())
            for n, line in enumerate(lines)
        ]
        return {"gpt2": answers}

    def _losses_from(self, rows: list[Tokens], starts: list[int]) -> Tensor:
        ids, real = self.pad(rows)
        wanted = real[:, 1:] & (real.cumsum(1)[:, :-1] >= ids.new_tensor(starts)[:, None])
        scores = self.log_probabilities(ids[:, :-1], real[:, :-1], wanted)
        return loss_of(scores, ids[:, 1:][wanted])

    def _write(self, prompts: list[Tokens]) -> list[str]:
        ids, real = self.pad(prompts, "left")
        end = self.tokenizer.eos_token_id
        written = self.network.generate(
            ids,
            attention_mask=real.long(),
            do_sample=False,
            max_new_tokens=self.recipe.max_tokens,
            eos_token_id=end,
            pad_token_id=end,
        )
        return self.tokenizer.batch_decode(written[:, ids.shape[1] :])


def cut(written: str, after: str, end_of_text: str) -> str:
    """The answer within what GPT-2 wrote, given the rest of the prompt's sentence."""
    text, ended, _ = written.lstrip().partition(end_of_text)
    if ended and text.endswith(after):
        return text.removesuffix(after).strip()
    next_word = re.match(r" \w+", after)
    stop = r"\n|[.?!](\s|$)" + (rf"|{next_word[0]}\b" if next_word else "")
    return re.split(stop, text, maxsplit=1)[0].strip()
