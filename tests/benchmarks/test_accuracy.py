import shutil

import pytest

from promptslot.folder import ModelFolder
from promptslot_training.benchmarks.figures import Figures


def kept(tmp_path, system):
    return Figures(tmp_path / f"docs/figures/accuracy/{system}.json").read()


def test_a_model_that_is_there_is_scored_once(benchmark, tmp_path, tiny_model, capsys):
    model = shutil.copytree(tiny_model, tmp_path / "work/domain-tiny/quick-0")
    benchmark("accuracy domain --systems quick", backbone="never/loaded")
    assert kept(tmp_path, "quick")["domain-tiny/0"]["tests"]["test"]["f1"] > 0.8
    printed = capsys.readouterr().out
    shutil.rmtree(model)
    benchmark("accuracy domain --systems quick", backbone="never/loaded")
    assert capsys.readouterr().out == printed


@pytest.mark.parametrize("system", ["tagger", "crf+augmented"])
def test_the_controls_learn(benchmark, tmp_path, system):
    benchmark(f"accuracy domain-tiny --systems {system} --learning-rate 2e-3 --epochs 20")
    test = kept(tmp_path, system)["domain-tiny/0"]["tests"]["test"]
    assert test["f1"] > 0.7
    assert sum(n for n, *_ in test["intent_bins"]) == test["n"] == 4


def test_the_model_with_50_examples_continues_from_the_one_without(benchmark, tmp_path):
    benchmark("accuracy unseen50-RateBook unseen-RateBook --systems reader --others 2 --epochs 0.2")
    without, with_50 = (
        ModelFolder(tmp_path / f"work/{kind}-RateBook/reader-0") for kind in ("unseen", "unseen50")
    )
    assert "RateBook" not in without.config["schema"]["intents"]
    assert "RateBook" in with_50.config["schema"]["intents"]
    figures = kept(tmp_path, "reader")
    assert figures["unseen50-RateBook/0"]["examples"] == [12, 50]
    assert figures["unseen-RateBook/0"]["tests"]["test"]["n"] == 4


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("accuracy snips-ten", "there is no row 'snips-ten'"),
        ("accuracy goo", "needs --goo"),
        ("accuracy snips-10 --systems quick dieet", "there is no system 'dieet'"),
        ("speed bulky", "there is no part 'bulky'"),
    ],
)
def test_a_wrong_name_is_refused_before_any_training(benchmark, tmp_path, words, message):
    with pytest.raises(SystemExit, match=message):
        benchmark(words)
    assert not (tmp_path / "work").exists()
