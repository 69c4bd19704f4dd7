"""The two models' shortcuts, against what plain transformers computes."""

import pytest
import torch
import transformers

from promptslot_training.benchmarks.paper import language_model
from promptslot_training.benchmarks.paper.experiment import Experiment
from promptslot_training.benchmarks.paper.gpt2 import Gpt2, cut
from promptslot_training.benchmarks.paper.roberta import Roberta


@pytest.fixture
def lines(recipe, snips, tmp_path, monkeypatch):
    monkeypatch.setattr(language_model, "has_bf16", lambda device: False)
    return Experiment(recipe, snips, tmp_path).held_out["continuation"]


@torch.no_grad()
def test_roberta_answers_a_batch_as_it_would_one_line(recipe, lines):
    model = Roberta(recipe, "cpu")
    plain = transformers.RobertaForMaskedLM.from_pretrained(recipe.roberta)
    answers, tokenizer = model.answer(lines), model.tokenizer

    def fill(line, k):
        ids = tokenizer(line.before + "<mask>" * k + line.after, return_tensors="pt").input_ids
        return plain(ids).logits[ids == tokenizer.mask_token_id].log_softmax(-1)

    def words(scores):
        return tokenizer.decode(scores.argmax(-1), skip_special_tokens=True).strip()

    for line, free, told in zip(lines, answers["roberta"], answers["roberta_told"], strict=True):
        true = model.tokenize(line)[1]
        scores = fill(line, len(true))
        assert told.text == words(scores)
        assert told.losses == pytest.approx((-scores[range(len(true)), true]).tolist(), abs=1e-3)
        tries = [fill(line, k) for k in (1, 2, 3)]
        assert free.text == words(max(tries, key=lambda own: own.amax(-1).mean()))


@torch.no_grad()
def test_gpt2_answers_a_batch_as_it_would_one_line(recipe, lines):
    model = Gpt2(recipe, "cpu")
    plain = transformers.GPT2LMHeadModel.from_pretrained(recipe.gpt2)
    for line, answer in zip(lines, model.answer(lines)["gpt2"], strict=True):
        before, true, _ = model.tokenize(line)
        labels = torch.tensor([[-100] * len(before) + true])
        loss = plain(torch.tensor([before + true]), labels=labels).loss.item()
        assert sum(answer.losses) / len(true) == pytest.approx(loss, abs=1e-3)
        written = plain.generate(torch.tensor([before]), max_new_tokens=recipe.max_tokens)
        text = model.tokenizer.decode(written[0, len(before) :])
        assert answer.text == cut(text, line.after, "<|endoftext|>")


@pytest.mark.parametrize(
    ("written", "after", "answer"),
    [
        ("\n\nThe Ivy\nWhich one", ".", "The Ivy"),
        (" Nopa. It is good.", ".", "Nopa"),
        (" Nov. the 21st.<end><end>", ".", "Nov. the 21st"),
        (" three people at noon", " people.", "three"),
        (" my owner's own list", " own playlist.", "my owner's"),
        ("<end>", ".", ""),
    ],
)
def test_gpt2s_answer_is_cut_from_what_follows_it(written, after, answer):
    assert cut(written, after, "<end>") == answer
