"""Our networks beside transformers' own, on the same weights."""

from dataclasses import replace

import numpy as np
import pytest
import torch
import transformers

from promptslot.models.base import Budget, SlotQuery
from promptslot.words import split_words
from promptslot_training.data.reader import read_corpus
from promptslot_training.finetuning.slot_model import SlotModel
from promptslot_training.plan import make_plan

TEXTS = ("book a table in Oslo", "hey")


@pytest.fixture
def begin(tiny_data, tiny_settings):
    def begun(preset, backbone):
        settings = replace(tiny_settings, preset=preset, backbone=str(backbone))
        plan = make_plan(read_corpus([tiny_data]), settings)
        start = SlotModel.start(plan.settings, plan.sampler.schema)
        return start, [start.backbone.tokenizer.message(split_words(text)) for text in TEXTS]

    with torch.no_grad():
        yield begun


def test_the_quick_layers_compute_what_transformers_does(begin, tiny_backbone):
    start, (message, _) = begin("quick", tiny_backbone)
    seen = []
    start.network.stack[-1].feed_forward_norm.register_forward_hook(lambda *io: seen.append(io[-1]))
    start.model().encode([message])
    states = seen[0][: len(message.tokens)]
    reference = transformers.AutoModel.from_pretrained(tiny_backbone).eval()
    expected = reference(torch.tensor([message.tokens])).last_hidden_state[0]
    assert torch.allclose(states, expected, atol=0.03)  # embeddings are rounded to one byte


def test_an_untrained_reader_gives_its_checkpoints_answers(begin, tiny_backbone, tmp_path):
    reference = transformers.AutoModelForQuestionAnswering.from_pretrained(tiny_backbone).eval()
    reference.save_pretrained(tmp_path)
    transformers.AutoTokenizer.from_pretrained(tiny_backbone).save_pretrained(tmp_path)
    start, messages = begin("reader", tmp_path)
    model, queries = start.model(), [SlotQuery(n, [1, 0], None, Budget()) for n in range(2)]
    scores = model.score_words(model.encode(messages), queries)
    tokenizer = start.backbone.tokenizer
    question = tokenizer.tokens(start.schema.blanks[0].prompt.question)
    for message, own in zip(messages, scores, strict=True):
        before = [tokenizer.opening, *question, tokenizer.closing]
        tokens = [*before, tokenizer.closing, *message.tokens[1:]]
        starts = reference(torch.tensor([tokens])).start_logits[0]
        expected = starts[[len(before) + n for n in message.first_tokens]] - starts[0]
        assert torch.allclose(own[: len(expected), 1, 0], expected, atol=0.01)


def test_gpt2_continues_from_its_cache_as_transformers_does_from_scratch(begin, tiny_gpt2):
    start, messages = begin("gpt2", tiny_gpt2)
    model, prompts = start.model(), [[5, 6, 7], [8, 9]]
    cache, seen = model.encode(messages).states
    _, _, cache, seen = model.extend(cache, seen[[0, 0]], prompts)
    _, states, _, _ = model.extend(cache, seen, [[10], [11]])
    reference = transformers.AutoModelForCausalLM.from_pretrained(tiny_gpt2).eval()
    head = torch.from_numpy(
        start.backbone.embeddings.look_up(np.arange(reference.config.vocab_size))
    )
    for prompt, last, state in zip(prompts, (10, 11), states, strict=False):
        expected = reference(torch.tensor([[*messages[0].tokens, *prompt, last]])).logits[0, -1]
        assert torch.allclose(head @ state, expected, atol=0.01)
