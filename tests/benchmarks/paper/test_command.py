"""The whole command, on tiny models."""

import itertools
import re
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest
import torch

from promptslot_training.benchmarks.__main__ import main
from promptslot_training.benchmarks.figures import Figures
from promptslot_training.benchmarks.paper.recipe import flag
from promptslot_training.benchmarks.paper.report import tables
from promptslot_training.finetuning import loop

DOCS = Path(__file__).parents[3] / "docs"


@pytest.fixture(scope="module")
def run(recipe, snips):
    def run(folder, *more):
        shutil.copy(DOCS / "paper.md", folder)
        options = asdict(recipe) | {"snips": snips, "docs": folder, "work": folder, "device": "cpu"}
        main(["paper", *(f"{flag(name)}={value}" for name, value in options.items()), *more])
        return Figures(folder / "figures/paper.json").read()

    return run


@pytest.fixture(scope="module")
def finished(run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("paper")
    return folder, run(folder)


def test_both_models_learn_and_the_page_gets_every_table_and_plot(finished):
    folder, figures = finished
    for model in ("roberta", "gpt2"):
        curve = figures[f"{model}/perplexity"]["curve"]
        assert curve[-1][1] < curve[0][1] / 3
    assert figures["run"]["sentences"] == {"train": 49, "held_out": 14}
    page = (folder / "paper.md").read_text(encoding="utf-8")
    assert set(re.findall(r"<!-- table:(\S+)", page)) == set(tables(figures))
    assert all(table in page for table in tables(figures).values())
    plots = {folder / name for name in re.findall(r"\((plots/\S+)\)", page)}
    assert plots == set(folder.glob("plots/*"))


def test_a_stopped_run_carries_on_to_the_same_figures(run, finished, tmp_path, monkeypatch):
    steps, clip = itertools.count(1), torch.nn.utils.clip_grad_norm_

    def stopping(*arguments, **options):
        if next(steps) == 30:
            raise KeyboardInterrupt
        return clip(*arguments, **options)

    monkeypatch.setattr(torch.nn.utils, "clip_grad_norm_", stopping)
    monkeypatch.setattr(loop, "SECONDS_BETWEEN_CHECKPOINTS", 0)
    with pytest.raises(SystemExit, match="130"):
        run(tmp_path)
    assert run(tmp_path) == finished[1]
    assert next(steps) == 2 * 21 + 2  # of both models' steps, only the stopped one was repeated
    assert not list(tmp_path.rglob("checkpoint"))


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--train=0", "--train must be above 0"),
        ("--page-only", "has no figures"),
        ("--docs=nowhere", "paper.md is missing"),
        ("--roberta={gpt2}", "as a RobertaForMaskedLM: it is a gpt2"),
    ],
)
def test_a_mistake_gets_one_line(run, recipe, tmp_path, option, message):
    with pytest.raises(SystemExit, match=message):
        run(tmp_path, option.format(gpt2=recipe.gpt2))


@pytest.mark.skipif(not (DOCS / "figures/paper.json").exists(), reason="no figures are stored")
def test_the_page_shows_the_stored_figures():
    page = (DOCS / "paper.md").read_text(encoding="utf-8")
    for table in tables(Figures(DOCS / "figures/paper.json").read()).values():
        assert table in page
