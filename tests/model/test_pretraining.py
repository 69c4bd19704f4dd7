"""The corpus, the command that pre-trains on it, and the weights that the package ships."""

import random
import re
from functools import partial

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from promptslot import Slot
from promptslot.errors import DataError
from promptslot.gazetteers import Gazetteers
from promptslot.models.base import Budget
from promptslot.pipeline import Passage, Pipeline, Tuning
from promptslot.prompts import Prompt
from promptslot.schema import Blank, Schema
from promptslot.windows import Window
from promptslot.words import split_words
from promptslot_training.finetuning.delta import SHIPPED, with_delta, write_delta
from promptslot_training.finetuning.pretrained import from_hub
from promptslot_training.finetuning.slot_model import SlotModel
from promptslot_training.pretraining.__main__ import main
from promptslot_training.pretraining.batches import Batches
from promptslot_training.pretraining.faked import faked_values
from promptslot_training.pretraining.trades import CORPUS, read_trade, read_trades
from promptslot_training.recipes import RECIPES
from promptslot_training.sampling.pools import common_pools
from promptslot_training.settings import Settings


@pytest.fixture(scope="module")
def pools():
    return faked_values(0) | common_pools()


@pytest.fixture(scope="module")
def batches(pools):
    return Batches(read_trades(list(pools)), pools)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(seed=st.integers())
def test_any_batch_is_plain_text_with_a_blank_for_each_question(batches, seed):
    schema, samples = batches.draw(8, random.Random(seed))
    for sample in samples:
        assert split_words(sample.text) and not re.search(r"[{}]", sample.text)
        assert sample.asked is None or schema.blanks[sample.asked].intent == sample.intent


@pytest.mark.parametrize(
    ("written", "slip", "fault"),
    [
        ("can {stylist} fit", "can {barber} fit", "there is no slot 'barber'"),
        ("can {stylist} fit", "can {stylist fit", "stray brace"),
        ("values: [additive]", "values: [additives]", "there is no pool 'additives'"),
        ("The stylist is ___", "The stylist is", "needs a blank"),
    ],
)
def test_a_slip_in_a_trade_is_named_with_its_file(pools, tmp_path, written, slip, fault):
    path = tmp_path / "salon.yml"
    path.write_text((CORPUS / "trades/hair_salon.yml").read_text().replace(written, slip))
    with pytest.raises(DataError, match=f"salon.yml: .*{fault}"):
        read_trade(path, list(pools))


def test_a_delta_restores_the_weights_of_its_own_backbone_alone(tmp_path):
    torch.manual_seed(0)
    base = {"layers.0.attention_norm.bias": torch.randn(8), "matrix": torch.randn(64, 64)}
    trained = {name: weight + 0.01 * torch.randn_like(weight) for name, weight in base.items()}
    trained["head"] = torch.randn(4, 8)
    write_delta(tmp_path / "delta.npz", base, trained)
    restored = with_delta(base, tmp_path / "delta.npz")
    assert (restored["matrix"] - trained["matrix"]).std() < 0.002
    assert torch.allclose(restored["head"], trained["head"], atol=0.02)
    assert with_delta(trained, tmp_path / "delta.npz") is trained


def test_the_command_resumes_and_writes_weights_for_the_backbone(
    tiny_backbone, tmp_path, monkeypatch, request
):
    def pretrain(out):
        main([f"--backbone={tiny_backbone}", "--steps=3", "--intents-a-step=2", f"--out={out}"])

    request.addfinalizer(partial(torch.set_num_threads, torch.get_num_threads()))
    torch.set_num_threads(1)  # several add up a shared prompt's gradients in any order
    monkeypatch.setenv("PROMPTSLOT_CACHE", str(tmp_path))
    monkeypatch.setattr("promptslot_training.finetuning.loop.SECONDS_BETWEEN_CHECKPOINTS", 0)
    pretrain(whole := tmp_path / "whole.npz")
    with pytest.raises(SystemExit, match="No such file"):
        pretrain(tmp_path / "missing/delta.npz")
    assert list(tmp_path.glob("checkpoints/*/step"))
    pretrain(out := tmp_path / "resumed.npz")
    assert out.read_bytes() == whole.read_bytes()

    _, base = from_hub(str(tiny_backbone), None)
    trained = with_delta(base, out)
    assert "heads.blank.weight" in trained and "heads.intent.weight" not in trained
    assert not torch.equal(trained["layers.0.up.weight"], base["layers.0.up.weight"])


@torch.no_grad()
def test_the_shipped_weights_find_values_by_their_prompts_alone():
    prompts = {
        "a": Prompt("How many people?", "The number of people is ___"),
        "b": Prompt("Where to?", "You are going to ___"),
        "c": Prompt("Which day?", "The day of the trip is ___"),
    }
    schema = Schema(("go",), tuple(Blank("go", Slot(name), own) for name, own in prompts.items()))
    backbone, layers = RECIPES["quick"].english
    chosen = Settings("quick", backbone, layers=layers, style="continuation")
    pipeline = Pipeline(SlotModel.start(chosen, schema).model(), Gazetteers({}, {}, {}), Tuning())

    text = "get three of us on a coach to Leeds tomorrow"
    words = split_words(text)
    (found,) = pipeline.predict(
        [Passage(text, Window(words, 0, len(text)), None, "go", True, Budget())]
    )
    values = {found.frame.slots[one[0]].name: words[one[1]].text for one in found.frame.fillings}
    assert values == {"a": "three", "b": "Leeds", "c": "tomorrow"}
    assert SHIPPED.stat().st_size < 20_000_000
