"""A miniature Snips, and a RoBERTa and a GPT-2 that learn it in a second."""

import json

import pytest

from promptslot_training.benchmarks.paper.recipe import Recipe
from promptslot_training.benchmarks.tasks import snips_prompts
from promptslot_training.data.snips import INTENTS

STARTS = ["I want ", "Get me ", "Find ", "How about ", "Try "]
VALUES = ["Oslo", "New York"]


@pytest.fixture(scope="session")
def snips(tmp_path_factory):
    root = tmp_path_factory.mktemp("snips")
    slots = dict(list(snips_prompts()))
    for intent in INTENTS:
        sentences = [
            {"data": [{"text": f"{intent} {start}"}, {"text": value, "entity": slots[intent]}]}
            for start in STARTS
            for value in VALUES
        ]
        (root / intent).mkdir()
        files = {
            "train_{}": sentences[:4],
            "train_{}_full": sentences,
            "validate_{}": sentences[:1],
        }
        for name, own in files.items():
            (root / intent / f"{name.format(intent)}.json").write_text(json.dumps({intent: own}))
    return str(root)


@pytest.fixture(scope="session")
def recipe(tmp_path_factory):
    import torch
    import transformers as hf

    prompts = [f"{own.question} {own.continuation}." for own in snips_prompts().values()]
    words = [*prompts, *INTENTS, " ".join(["", *STARTS, *VALUES])]
    roberta, gpt2 = tmp_path_factory.mktemp("roberta"), tmp_path_factory.mktemp("gpt2")
    torch.manual_seed(0)

    def vocabulary(tokenizer, folder):
        trained = tokenizer.train_new_from_iterator(words, vocab_size=1000, show_progress=False)
        trained.save_pretrained(folder)
        return {"vocab_size": len(trained), "eos_token_id": trained.eos_token_id}

    shape = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    shape["initializer_range"] = 0.3  # so that random weights give answers that differ
    config = hf.RobertaConfig(
        **vocabulary(hf.RobertaTokenizer(), roberta), **shape, intermediate_size=64
    )
    hf.RobertaForMaskedLM(config).save_pretrained(roberta)
    config = hf.GPT2Config(**vocabulary(hf.GPT2Tokenizer(), gpt2), **shape)
    hf.GPT2LMHeadModel(config).save_pretrained(gpt2)
    return Recipe(
        train=7,
        held_out=2,
        roberta_epochs=3,
        gpt2_epochs=3,
        learning_rate=0.02,
        max_masks=3,
        roberta=str(roberta),
        gpt2=str(gpt2),
    )
