import shutil
from pathlib import Path

import pytest

from promptslot_training.benchmarks.__main__ import main
from promptslot_training.benchmarks.accuracy.report import accuracy_tables
from promptslot_training.benchmarks.calibration import bins_of, calibration_error, pooled
from promptslot_training.benchmarks.figures import Figures, write_tables
from promptslot_training.benchmarks.speed.training import last_epoch_seconds
from promptslot_training.data.snips import INTENTS

ROOT = Path(__file__).parents[2]


def figure(f1):
    bins = bins_of([(0.9, True)] * 10)
    test = {"n": 9, "f1": f1, "intent": 1, "sentence": 1, "span_bins": bins, "intent_bins": bins}
    return {"model": {}, "examples": [70], "tests": dict.fromkeys(("test", "lower", "chat"), test)}


def test_calibration_error_weighs_each_gap_by_its_answers():
    honest = bins_of([(0.75, True)] * 3 + [(0.75, False)])
    boastful = bins_of([(1.0, False)])
    assert calibration_error(honest) == 0
    assert calibration_error(pooled([honest, boastful])) == pytest.approx(1 / 5)


def test_tables_show_the_draws_and_nothing_that_was_not_run(tmp_path):
    crf = Figures(tmp_path / "figures/accuracy/crf.json")
    crf.keep("snips-70/0", figure(0.70))
    crf.keep("snips-70/1", figure(0.74))
    for intent in INTENTS[:-1]:
        crf.keep(f"unseen-{intent}/0", figure(0.2))
    tables = accuracy_tables(tmp_path)
    assert "| `crf` |  | 2 | 72.0 ± 2.8 |" in tables["snips-70"]
    assert "| `crf` | 2 | 0.100 |" in tables["calibration"]
    assert tables["goo"] == "Not run."
    assert "| **Mean of the seven** | – |" in tables["unseen"]
    assert "crf" in (tmp_path / "plots/reliability.svg").read_text()
    crf.keep(f"unseen-{INTENTS[-1]}/0", figure(0.9))
    assert "| **Mean of the seven** | **30.0** |" in accuracy_tables(tmp_path)["unseen"]


def test_only_the_named_tables_are_rewritten(tmp_path):
    page = tmp_path / "page.md"
    text = "a\n<!-- table:x -->\n{}<!-- /table -->\nb\n<!-- table:y -->\nkept\n<!-- /table -->\n"
    page.write_text(text.format(""))
    for table in ("first", r"second \1"):
        write_tables([page], {"x": table})
        assert page.read_text() == text.format(f"{table}\n")


def test_the_tables_in_the_docs_are_those_of_the_kept_figures(tmp_path):
    shutil.copytree(ROOT / "docs", tmp_path / "docs")
    shutil.copy(ROOT / "README.md", tmp_path)
    main(["report", "--docs", str(tmp_path / "docs")])
    for page in tmp_path.rglob("*.md"):
        assert page.read_text() == (ROOT / page.relative_to(tmp_path)).read_text(), page.name


def test_diets_second_epoch_is_read_from_its_progress_bar():
    log = (
        "Epochs:   0%|          | 0/2 [00:00<?, ?it/s]\n"
        "Epochs:  50%|█████     | 1/2 [01:29<01:29, 89.1s/it]\n"
        "Epochs: 100%|██████████| 2/2 [02:37<00:00, 76.9s/it]\n"
        "Epochs: 100%|██████████| 2/2 [02:39<00:00, 78.7s/it, t_loss=9.1]\n"
        "Processed rules: 100%|██████████| 7/7 [00:00<00:00, 99it/s]"
    )
    assert last_epoch_seconds(log) == 68
